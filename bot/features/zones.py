"""A rule with `how: zone` sets the person's time zone while it applies, and then puts back the one before."""

from dataclasses import dataclass
from functools import partial

from bot.base.codec import codec, dumped
from bot.base.ids import new_id
from bot.chat.feature import Feature
from bot.core.people import Hooks, People, Person
from bot.core.preferences import PREFERENCE, change_preferences, revert_preferences
from bot.store import erasure, kv, timers
from bot.store.changes import Change
from bot.store.engine.tx import Tx
from bot.store.timers import Timer
from gate import EVER, How, Preferences, Rule, is_rule_field

TIMER = "zone"
_ZONE = "timezone"
_MARK = "stay "


@dataclass(frozen=True)
class Stay:
    """A rule that has been applied."""

    rule_id: str
    zone: str
    home: str | None
    """What the person had stated before. None if their zone was the config's."""


def feature(people: People) -> Feature:
    async def start() -> None:
        await people.database.transact(partial(_follow_config, people))

    hooks = Hooks(timers={TIMER: follow}, preferences_changed=[_follow_rules], clock_set_back=[follow])
    return Feature(hooks=hooks, start=start)


async def follow(person: Person, _name: str = "") -> None:
    """Goes by what applies now, so it does not matter how many starts and ends the bot was down for."""
    rules, now = _zone_rules(person.prefs), person.now
    changes_at = (moment for rule in rules for moment in (rule.since, rule.until) if moment and moment > now)
    await person.set_timer(TIMER, "", min(changes_at, default=None))
    applying = [rule for rule in rules if (rule.since or now) <= now and not rule.is_over(now)]
    # A side trip within a longer stay begins later. Of equals, the last is the newest.
    rule = max(applying[::-1], key=lambda one: one.since or one.made_at or EVER, default=None)
    stored = await kv.get(person.tx, _MARK + person.id)
    stay: Stay | None = codec(Stay).validate_json(stored) if stored else None
    if (rule and rule.id) == (stay and stay.rule_id):
        return
    # A zone that the person has set meanwhile is the one to keep, or to come back to.
    untouched = stay if stay and stay.zone == person.prefs.timezone else None
    if rule and rule.timezone:
        home = untouched.home if untouched else person.loaded.overrides.get(_ZONE)
        await kv.put(person.tx, _MARK + person.id, dumped(Stay(rule.id, rule.timezone, home)))
        await change_preferences(person, {_ZONE: rule.timezone}, new_id(), undoable=False)
    else:
        await kv.put(person.tx, _MARK + person.id, None)
        if untouched:
            await _go_home(person, untouched)


async def _go_home(person: Person, stay: Stay) -> None:
    arrival = Change(
        user_id=person.id,
        cause=new_id(),
        kind=PREFERENCE,
        subject=_ZONE,
        old_value=stay.home,
        new_value=stay.zone,
        was_default=stay.home is None,
        changed_at=person.now,
    )
    await revert_preferences(person, [arrival])


async def _follow_rules(person: Person, names: set[str]) -> None:
    if any(map(is_rule_field, names)):
        await follow(person)


async def _follow_config(people: People, tx: Tx) -> None:
    """Such a rule may have come into the config, or have left it while it applied."""
    users = people.config.users
    away = {name.removeprefix(_MARK) for name in await kv.names_from(tx, _MARK)} & users.keys()
    concerned = away | {name for name, user in users.items() if _zone_rules(user)}
    for name in concerned - await erasure.forgotten_among(tx, concerned):
        await timers.put(tx, Timer(name, TIMER, "", people.clock()))


def _zone_rules(prefs: Preferences) -> list[Rule]:
    return [rule for rule in prefs.rules if rule.how is How.ZONE]
