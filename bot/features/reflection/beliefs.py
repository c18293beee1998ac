"""Beliefs about a person. Each stands for a command that they could have given themselves."""

from datetime import datetime, time, timedelta
from typing import Any

from bot.chat.rules import edits
from bot.chat.settings import SETTINGS, Situation
from bot.core.people import Person
from bot.core.preferences import PREFERENCE, change_preferences, revert_preferences
from bot.store import activity, inbox, reflections
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.reflections import Edit, EditDetails, EditState, PreferenceChange
from commands import types
from gate import (
    MOST_QUIET_HOURS_ADDED,
    OWN,
    Belief,
    How,
    Lane,
    Rule,
    Subject,
    hour_patterns,
    length_patterns,
    quiet_hours_around,
    topic_patterns,
    value_of,
)

TOPIC = "reflection"
KINDS = frozenset(Belief)
_HOWS: dict[str, How] = {Belief.UNWANTED: How.NEVER, Belief.NO_EMERGENCY: How.NO_EMERGENCY, Belief.WANTED: How.ALWAYS}


async def noticed(person: Person) -> list[Edit]:
    prefs, tuning, now = person.prefs, person.config.reflection, person.now
    since = now - tuning.look_back
    history = await activity.observed(person.tx, person.id, since, but_topic=TOPIC)
    signs = await activity.moments(person.tx, person.id, since, inbox.MESSAGE, inbox.REACTION, inbox.RECEIPT)
    found = (
        *hour_patterns(history, signs, prefs, tuning, now),
        *topic_patterns(history, prefs, tuning, now),
        *length_patterns(history, prefs, tuning),
    )
    return [
        Edit(
            user_id=person.id,
            kind=one.belief,
            subject=one.topic,
            details=EditDetails(at=f"{one.at:%H:%M}" if one.at else None, count=one.count, out_of=one.out_of),
            made_at=now,
        )
        for one in found
    ]


async def adopt(person: Person, belief: Edit, cause: str) -> EditDetails:
    """Gives the belief's details, with what it takes to withdraw it. Raises as its command would."""
    command, before, overrides = _command(belief), person.prefs, person.loaded.overrides
    if isinstance(command, Rule):
        values = edits.setting(before, person.now, command)
    else:
        values = SETTINGS[command.intent](command, Situation(before, person.configured, person.now))
    await change_preferences(person, values, cause)
    changed = {
        name: PreferenceChange(old_value=value_of(before, name), new_value=new, was_default=name not in overrides)
        for name in values
        if (new := value_of(person.prefs, name)) != value_of(before, name)
    }
    return belief.details.model_copy(update={"changed": changed})


async def withdraw(person: Person, belief: Edit, cause: str) -> None:
    """Restores what was before, but nothing that the person has set otherwise since."""
    changed = belief.details.changed
    for name, change in changed.items():
        now, old, new = value_of(person.prefs, name), change.old_value, change.new_value
        if now != new and isinstance(now, dict) and isinstance(old, dict) and isinstance(new, dict):
            # The other end of the quiet hours has moved since, and stays where it is.
            restored = now | {end: old[end] for end in new if now[end] == new[end] != old[end]}
            if restored["start"] != restored["end"]:
                await change_preferences(person, {name: restored}, cause)
    common: dict[str, Any] = {"user_id": person.id, "cause": cause, "kind": PREFERENCE, "changed_at": person.now}
    await revert_preferences(
        person, [Change(subject=name, **common | dict(change)) for name, change in changed.items()]
    )


async def held(person: Person) -> list[Edit]:
    """Those that were approved, and that no later setting has overtaken."""
    return [edit for edit in await reflections.edits_of(person.tx, person.id) if is_held(person, edit)]


def is_held(person: Person, edit: Edit) -> bool:
    if edit.state is not EditState.APPLIED or edit.kind not in KINDS:
        return False
    prefs, topic, at = person.prefs, person.prefs.topic(edit.subject), edit.details.at
    return {
        Belief.LATE_START: bool(at and prefs.quiet_hours and prefs.quiet_hours.end == time.fromisoformat(at)),
        Belief.EARLY_END: bool(at and prefs.quiet_hours and prefs.quiet_hours.start == time.fromisoformat(at)),
        Belief.UNWANTED: bool(topic.muted),
        Belief.NO_EMERGENCY: not topic.emergency,
        Belief.WANTED: topic.always,
        Belief.BRIEF: prefs.voice == "brief",
    }[Belief(edit.kind)]


def bears_on(person: Person, belief: Edit, entry: Entry) -> bool:
    item = entry.item
    if belief.settled_at is None or (entry.sent_at and entry.sent_at < belief.settled_at):
        return False
    if belief.kind == Belief.BRIEF:
        return item.source == OWN
    if belief.subject:
        return item.topic == belief.subject
    if item.lane in (Lane.CRITICAL, Lane.TIMED, Lane.DIGEST):
        return False
    # A briefing that the belief has moved arrives just as quiet hours end.
    stretch = quiet_hours_around(person.prefs, item.arrived_at) or quiet_hours_around(
        person.prefs, item.arrived_at - timedelta(minutes=1)
    )
    return stretch is not None and (belief.kind == Belief.LATE_START or _is_evening(item.arrived_at, stretch))


def _is_evening(moment: datetime, quiet: tuple[datetime, datetime]) -> bool:
    return moment - quiet[0] < timedelta(hours=MOST_QUIET_HOURS_ADDED)


def _command(belief: Edit) -> types.Command | Rule:
    at = belief.details.at
    if how := _HOWS.get(belief.kind):
        return Rule(how=how, what=(Subject(topic=belief.subject),))
    commands: dict[str, types.Command] = {
        Belief.LATE_START: types.QuietHours(end=at),
        Belief.EARLY_END: types.QuietHours(start=at),
        Belief.BRIEF: types.Voice(style="brief"),
    }
    return commands[belief.kind]
