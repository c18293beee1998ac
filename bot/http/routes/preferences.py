"""`/v1/users/{id}/preferences`."""

from aiohttp import web
from pydantic import ValidationError

from bot.base.errors import RefusalError, describe
from bot.base.ids import new_id
from bot.core.people import Person
from bot.core.preferences import change_preferences
from bot.http.auth import token_of
from bot.http.requests import ACCESS, parsed, people_of, read_body
from bot.language.files import language_codes
from gate import Preferences, patched, within_range

routes = web.RouteTableDef()


@routes.get("/v1/users/{id}/preferences")
async def get_preferences(request: web.Request) -> web.Response:
    return await people_of(request).act(_user(request), _shown)


@routes.patch("/v1/users/{id}/preferences")
async def patch_preferences(request: web.Request) -> web.Response:
    user = _user(request)
    patch = parsed(await read_body(request))

    async def work(person: Person) -> web.Response:
        try:
            await change_preferences(person, within_range(patched(person.prefs, patch))[0], cause=new_id())
        except ValidationError as error:
            raise RefusalError(422, "invalid", describe(error, Preferences)) from None
        if person.prefs.language not in language_codes():
            raise RefusalError(422, "invalid", f"language: must be one of {', '.join(language_codes())}")
        return await _shown(person)

    return await people_of(request).act(user, work)


def _user(request: web.Request) -> str:
    request.app[ACCESS].admin(token_of(request))
    if request.match_info["id"] not in people_of(request).config.users:
        raise RefusalError(404, "not_found", "there is no such person under `users` in the config")
    return request.match_info["id"]


async def _shown(person: Person) -> web.Response:
    return web.json_response(text=person.prefs.model_dump_json(include=set(Preferences.model_fields)))
