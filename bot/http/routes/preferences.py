"""`/v1/users/{id}/preferences`."""

from aiohttp import web
from pydantic import Field, ValidationError

from bot.base.errors import RefusalError, describe
from bot.base.ids import new_id
from bot.core.forwarding import unwilling
from bot.core.people import Person
from bot.core.preferences import TooManyRulesError, change_preferences
from bot.http.auth import token_of
from bot.http.requests import ACCESS, parsed, people_of, read_body
from bot.language.files import language_codes
from gate import ListedRule, Preferences, PreferencesPatch, RuleChanges, Values, patched, rules_in, within_range

routes = web.RouteTableDef()


class ShownPreferences(Preferences):
    rules: tuple[ListedRule, ...] = Field(default=(), description="Those that no other field stands for.")


@routes.get("/v1/users/{id}/preferences")
async def get_preferences(request: web.Request) -> web.Response:
    return await people_of(request).act(_user(request), _shown)


@routes.patch("/v1/users/{id}/preferences")
async def patch_preferences(request: web.Request) -> web.Response:
    user = _user(request)
    patch = parsed(await read_body(request))

    async def work(person: Person) -> web.Response:
        try:
            await _check_rules(person, patch)
            await change_preferences(person, within_range(patched(person.prefs, patch, person.now))[0], cause=new_id())
        except ValidationError as error:
            raise RefusalError(422, "invalid", describe(error, PreferencesPatch)) from None
        except TooManyRulesError as error:
            raise RefusalError(422, "too_many_rules", str(error)) from None
        if person.prefs.language not in language_codes():
            raise RefusalError(422, "invalid", f"language: must be one of {', '.join(language_codes())}")
        return await _shown(person)

    return await people_of(request).act(user, work)


async def _check_rules(person: Person, patch: Values) -> None:
    given, known = rules_in(patch), {rule.id for rule in person.prefs.rules}
    place, changes = ("rules.add", given) if isinstance(given, RuleChanges) else ("rules", RuleChanges(add=given))
    nameable = person.config.nameable(person.id)
    for index, rule in enumerate(changes.add):
        # One that they have already may name a source that has left the config since.
        if rule.id not in known and (mistake := nameable.mistake_in(rule)):
            raise RefusalError(422, "invalid", f"{place}[{index}].{mistake}")
        if rule.id not in known and rule.is_over(person.now):
            raise RefusalError(422, "invalid", f"{place}[{index}].until: has passed")
        if rule.id not in known and (receiver := await unwilling(person, rule.to)):
            fix = f"needs {person.id} in their `reminders_from` first"
            raise RefusalError(422, "invalid", f"{place}[{index}].to: {receiver} {fix}")
    for index, rule_id in enumerate(changes.drop):
        if rule_id not in known:
            raise RefusalError(422, "invalid", f"rules.drop[{index}]: this person has no rule with that ID")


def _user(request: web.Request) -> str:
    request.app[ACCESS].admin(token_of(request))
    if request.match_info["id"] not in people_of(request).config.users:
        raise RefusalError(404, "not_found", "there is no such person under `users` in the config")
    return request.match_info["id"]


async def _shown(person: Person) -> web.Response:
    fields = person.prefs.model_dump(mode="json", include=set(Preferences.model_fields) - {"rules"})
    standing = (rule for rule in person.prefs.rules if not rule.is_over(person.now))
    rules = [{"id": rule.id} | rule.model_dump(mode="json", exclude_defaults=True) for rule in standing]
    return web.json_response(fields | {"rules": rules})
