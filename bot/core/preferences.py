"""The one way in which a preference changes."""

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from bot.core.gatekeeper import run_gate, tick
from bot.core.people import Person
from bot.store import changes, preferences
from bot.store.changes import Change
from gate import Restore, Values, effective, value_of

PREFERENCE = "preference"


async def change_preferences(person: Person, values: Values, cause: str, *, undoable: bool = True) -> None:
    """Raises `ValidationError`, and changes nothing, if a value is not allowed."""
    before, overrides = person.prefs, person.loaded.overrides
    after = effective(person.configured, overrides | to_jsonable_python(values))
    values = {name: value_of(after, name) for name in values}
    for name, value in values.items():
        if value != value_of(before, name):
            await _record(person, name, value, cause, undoable=undoable)
    await _state(person, values)


async def revert_preferences(person: Person, reverted: list[Change]) -> None:
    """Takes back changes, newest first, but not one that a later change has overtaken."""
    for change in reverted:
        if value_of(person.prefs, change.subject) != change.new_value:
            continue
        overrides = {name: value for name, value in person.loaded.overrides.items() if name != change.subject}
        restored = {} if change.was_default else {change.subject: change.old_value}
        value = value_of(effective(person.configured, overrides | restored), change.subject)
        await _record(person, change.subject, value, change.cause, undoable=False)
        await preferences.remove(person.tx, person.id, change.subject)
        person.loaded.overrides = overrides
        await _state(person, restored, announce=False)
    await _announce(person, {change.subject for change in reverted})
    if reverted:
        await run_gate(person, Restore(min(change.changed_at for change in reverted)))


async def follow_language(person: Person, language: str | None) -> None:
    """Not a change that the person asked for, so it is neither logged nor undone."""
    if language is not None and language != person.prefs.language:
        await _state(person, {"language": language}, announce=False)


async def _state(person: Person, values: Values, *, announce: bool = True) -> None:
    for name, value in values.items():
        await preferences.put(person.tx, person.id, name, value)
    person.loaded.overrides = person.loaded.overrides | values
    person.loaded.prefs = effective(person.configured, person.loaded.overrides)
    if announce:
        await _announce(person, set(values))


async def _announce(person: Person, names: set[str]) -> None:
    for listener in person.people.hooks.preferences_changed:
        await listener(person, names)
    await tick(person)
    person.wake_outbox()


async def _record(person: Person, name: str, value: JsonValue, cause: str, *, undoable: bool) -> None:
    old = value_of(person.prefs, name)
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
