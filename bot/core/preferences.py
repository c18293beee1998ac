"""The one way in which a preference changes."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from bot.core.gatekeeper import run_gate, tick
from bot.core.people import Person
from bot.core.rooms import Room
from bot.language.address import is_polite
from bot.store import changes, preferences
from bot.store.changes import Change
from commands.types import Command
from gate import (
    MOST_RULES,
    Preferences,
    Restore,
    Values,
    effective,
    is_rule_field,
    rules_of,
    values_of,
    values_without,
)

PREFERENCE = "preference"
# Long enough for "why?" and "until Friday instead" to find a rule that has just ended.
OVER_RULES_KEPT_FOR = timedelta(days=7)


class TooManyRulesError(Exception):
    def __init__(self) -> None:
        super().__init__(f"rules: the limit is {MOST_RULES} a person, mutes and quiet hours included; drop one first")


async def change_preferences(person: Person, values: Values, cause: str, *, undoable: bool = True) -> None:
    """Changes nothing if it raises: `ValidationError` for a value that is not allowed, or `TooManyRulesError`."""
    after = effective(person.configured, person.loaded.overrides | to_jsonable_python(values))
    # A store from before the limit may be over it already.
    if (count := _count_rules(after, person.now)) > MOST_RULES and count > _count_rules(person.prefs, person.now):
        raise TooManyRulesError
    old, values = values_of(person.prefs, values), values_of(after, values)
    for name, value in values.items():
        if value != old[name]:
            await _record(person, name, old[name], value, cause, undoable=undoable)
    spent = {name: value for name, value in _long_over(person, after).items() if name not in values}
    await changes.close(person.tx, person.id, PREFERENCE, spent)
    await _store(person, person.loaded.overrides | spent | values)
    await _announce(person, set(values))


async def revert_preferences(person: Person, reverted: list[Change]) -> None:
    """Takes back changes, newest first, but not one that a later change has overtaken."""
    names, overrides = {change.subject for change in reverted}, dict(person.loaded.overrides)
    current, configured = values_of(person.prefs, names), values_of(person.configured, names)
    for change in reverted:
        name = change.subject
        if current[name] != change.new_value:
            continue
        current[name] = overrides[name] = configured[name] if change.was_default else change.old_value
        await _record(person, name, change.new_value, current[name], change.cause, undoable=False)
        if change.was_default:
            del overrides[name]
    await _store(person, overrides)
    await _announce(person, names)
    for one in await _concerned(person) if reverted else ():
        await run_gate(one, Restore(min(change.changed_at for change in reverted)))


async def follow_language(person: Person, language: str | None) -> None:
    """Not a change that the person asked for, so it is neither logged nor undone."""
    if language is not None and language != person.prefs.language:
        await _store(person, person.loaded.overrides | {"language": language})


async def follow_address(person: Person, text: str, commands: Sequence[Command]) -> None:
    """As `follow_language`, for the familiar and the polite "you"."""
    carried = [getattr(one, "text", None) or "" for said in commands for one in getattr(said, "guesses", [said])]
    polite = is_polite(text, person.prefs.language, carried)
    if polite is not None and polite != person.prefs.writes_politely:
        await _store(person, person.loaded.overrides | {"writes_politely": polite})


def _count_rules(prefs: Preferences, now: datetime) -> int:
    return sum(not rule.is_over(now) for rule in rules_of(prefs))


def _long_over(person: Person, prefs: Preferences) -> Values:
    """What to set so that the person's own rules that ended long ago are gone."""
    over = (values_without(prefs, rule) for rule in rules_of(prefs) if rule.is_over(person.now - OVER_RULES_KEPT_FOR))
    stated = (values for values in over if not person.loaded.overrides.keys().isdisjoint(values))
    return {name: value for values in stated for name, value in values.items()}


async def _store(person: Person, overrides: Values) -> None:
    before = person.loaded.overrides
    # Only a rule from the config needs a record of having been dropped.
    dropped = [name for name, value in overrides.items() if value is None and is_rule_field(name)]
    needless = {name for name, rule in values_of(person.configured, dropped).items() if rule is None}
    overrides = {name: value for name, value in overrides.items() if name not in needless}
    for name in before.keys() - overrides.keys():
        await preferences.remove(person.tx, person.id, name)
    for name, value in overrides.items():
        if name not in before or before[name] != value:
            await preferences.put(person.tx, person.id, name, value)
    person.loaded.overrides, person.loaded.prefs = overrides, effective(person.configured, overrides)


async def _announce(person: Person, names: set[str]) -> None:
    if isinstance(person, Room):
        await person.publish()
    else:
        for listener in person.people.hooks.preferences_changed:
            await listener(person, names)
    for one in await _concerned(person):
        await tick(one)
        one.wake_outbox()


async def _concerned(person: Person) -> list[Person]:
    """Those whose gates go by these preferences."""
    return await person.people_waiting() if isinstance(person, Room) else [person]


async def _record(person: Person, name: str, old: JsonValue, value: JsonValue, cause: str, *, undoable: bool) -> None:
    change = Change(
        user_id=person.id,
        cause=cause,
        kind=PREFERENCE,
        subject=name,
        old_value=old,
        new_value=value,
        was_default=name not in person.loaded.overrides,
        changed_at=person.now,
        undoable=undoable,
    )
    await changes.add(person.tx, change)
    person.log("preference_changed", name=name, old=old, new=value)
    if name == "enabled":
        person.log("opted_in" if value else "opted_out")
