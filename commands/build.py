"""From requests to typed commands.

A command's fields are filled by name from those of its request, so a new intent needs nothing here unless one of its
values has to be worked out.
"""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, cast, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ValidationError

from commands.grammar.fields import Fields
from commands.meaning import Request
from commands.names import snake_case
from commands.times.clock import DAY, Lean, clock_time, has_clock
from commands.times.moments import elapse, end_of_spell, has_day, length_minutes, next_moment
from commands.times.repeats import schedule
from commands.types import THIS, Command, Remind, Timezone, Unclear

_MODELS: dict[str, type[BaseModel]] = {
    intent: model
    for model in get_args(get_args(Command)[0])
    for intent in get_args(model.model_fields["intent"].annotation)
}
_TOPIC_LEANS: dict[str, Lean] = {
    "morning_calendar": "morning",
    "evening_prep": "evening",
    "weekly_recap": "evening",
    "streak_saver": "evening",
}


class _NoSuchTimeError(Exception):
    """A time was said, but is past or on no calendar."""


def build(requests: list[Request], now: datetime) -> tuple[Command, ...]:
    """The sure commands in their order, then at most one `unclear` for the rest."""
    commands: list[Command] = []
    guesses: list[Command] = []
    lacking: list[str] = []
    for request in requests:
        for fields in _variants(request.fields):
            command = _command(request.intent, fields, now)
            if command is None:
                lacking.append(request.intent)
            elif request.sure and not fields.get("unsure") and not (isinstance(command, Remind) and not command.at):
                commands.append(command)
                if isinstance(command, Timezone):
                    now = now.astimezone(ZoneInfo(command.zone))
            else:
                guesses.append(command)
    if guesses or lacking:
        commands.append(Unclear(guesses=tuple(guesses), about=None if guesses else lacking[0]))
    return tuple(dict.fromkeys(commands))


def _variants(fields: Fields) -> Iterator[Fields]:
    """One set of fields for each topic, and for each of the clock times in "at 8 and at 20"."""
    if "new_topic" in fields:
        yield {**fields, "topic": snake_case(fields["new_topic"])}
    elif "topic" in fields:
        for topic in [topic for topic in fields["topic"] if topic != THIS] or [THIS]:
            yield {**fields, "topic": topic}
    else:
        yield fields
        if second := fields.get("when", {}).get("second_clock"):
            day = {name: value for name, value in fields["when"].items() if name not in _CLOCK_FIELDS}
            yield {**fields, "when": {**day, **second}}


_CLOCK_FIELDS = frozenset({"hour", "minute", "minutes_to", "minutes_into", "half", "part", "exact"})


def _command(intent: str, fields: Fields, now: datetime) -> Command | None:
    """None when a value is missing."""
    model = _MODELS[intent]
    try:
        values = {**fields, **_shared_values(fields, now), **_WORKED_OUT.get(intent, lambda *_: {})(fields, now)}
        known = {name: values[name] for name in model.model_fields if name in values}
        return None if fields.get("incomplete") else cast(Command, model(intent=intent, **known))
    except (_NoSuchTimeError, ValidationError, OverflowError, ValueError):
        return None


def _found(moment: datetime | None) -> datetime:
    if moment is None:
        raise _NoSuchTimeError
    return moment


def _shared_values(fields: Fields, now: datetime) -> dict[str, Any]:
    values: dict[str, Any] = {}
    if "until" in fields:
        values["until"] = _found(end_of_spell(fields["until"], now))
    if "length" in fields:
        values["minutes"] = round(length_minutes(fields["length"])) or None
    return values


def _quiet(fields: Fields, now: datetime) -> Fields:
    return {} if "until" in fields else {"until": elapse(now, DAY)}


def _snooze(fields: Fields, now: datetime) -> Fields:
    return {"until": _found(next_moment(fields["when"], now))} if "when" in fields else {}


def _quiet_hours(fields: Fields, _: datetime) -> Fields:
    start, end = fields.get("start", {}), fields.get("end", {})
    # "From 1 to 3pm" is all in the afternoon.
    siesta = end.get("half") == "pm" and start.get("hour", 24) % 12 < end["hour"] % 12
    return {"start": clock_time(start, "daytime" if siesta else "evening"), "end": clock_time(end, _end_lean(start))}


def _end_lean(start: Fields) -> Lean:
    return "daytime" if "11:59" < (clock_time(start, "evening") or "") < "16:00" else "morning"


def _timezone(fields: Fields, _: datetime) -> Fields:
    if "utc_ahead" not in fields and "utc_behind" not in fields:
        return {}
    # The Etc zones count westwards.
    west = fields.get("utc_behind", 0) - fields.get("utc_ahead", 0)
    return {"zone": f"Etc/GMT{west:+}" if west else "UTC"}


def _reschedule(fields: Fields, _: datetime) -> Fields:
    return {"time": clock_time(fields.get("time", {}), _TOPIC_LEANS.get(fields.get("topic", ""), "daytime"))}


def _remind(fields: Fields, now: datetime) -> Fields:
    said = fields["when"]
    when = schedule(said, now) if said.keys() - {"lead"} else None
    return {"at": when.at, "repeat": when.repeat} if when else {"at": None}


def _move_reminder(fields: Fields, now: datetime) -> Fields:
    said = fields.get("when", {})
    keep = None if has_day(said) == has_clock(said) else "time" if has_day(said) else "day"
    # The reminder's own day is unknown here, so a bare hour is read as on any named day: 5 is 17:00.
    if keep == "day" and (clock := clock_time(said, "daytime")):
        said = {"hour": int(clock[:2]), "minute": int(clock[3:]), "exact": True}
    return {"at": _found(next_moment(said, now) if said else None), "keep": keep}


_WORKED_OUT: dict[str, Callable[[Fields, datetime], Fields]] = {
    "quiet": _quiet,
    "snooze": _snooze,
    "quiet_hours": _quiet_hours,
    "timezone": _timezone,
    "reschedule": _reschedule,
    "remind": _remind,
    "move_reminder": _move_reminder,
}
