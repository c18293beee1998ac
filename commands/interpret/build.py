"""From requests to typed commands. Most fields are filled by name from the request; times have to be worked out."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from typing import cast, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from commands import times
from commands.grammar.fields import Fields
from commands.interpret.names import snake_case
from commands.interpret.requests import Request
from commands.types import THIS, Birthday, Command, Remind, Timezone, Unclear

_MODELS: dict[str, type[BaseModel]] = {
    intent: model
    for model in get_args(get_args(Command)[0])
    for intent in get_args(model.model_fields["intent"].annotation)
}
_PARTS_OF_A_DAY = {
    "morning": (None, "12:00"),
    "afternoon": ("12:00", "18:00"),
    "evening": ("17:00", None),
    "night": ("17:00", None),
}
# "After 8" is the evening's, and "after 9" the morning's.
_LATEST_EVENING_START = timedelta(hours=21)


def build(requests: list[Request], now: datetime) -> tuple[Command, ...]:
    """The sure commands in their order, then at most one `unclear` for the rest."""
    commands: list[Command] = []
    guesses: list[Command] = []
    lacking: list[Unclear] = []
    unused = next((request.fields["unused"] for request in requests if "unused" in request.fields), None)
    for request in requests:
        for fields in _variants(request.fields):
            command = _command(request.intent, fields, now)
            if command is None:
                lacking.append(Unclear(about=request.intent, subject=fields.get("topic") or fields.get("text") or None))
            elif request.sure and _is_whole(command, fields):
                commands.append(command)
                if isinstance(command, Timezone):
                    now = now.astimezone(ZoneInfo(command.zone))
            else:
                guesses.append(command)
    commands += [Unclear(guesses=tuple(guesses), unused=unused)] if guesses else lacking[:1]
    return tuple(dict.fromkeys(commands))


def _is_whole(command: Command, fields: Fields) -> bool:
    return not (fields.get("unsure") or "unused" in fields or (isinstance(command, Remind) and not command.at))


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
            day = {name: value for name, value in fields["when"].items() if name not in times.CLOCK_FIELDS}
            yield {**fields, "when": {**day, **second}}


def _command(intent: str, fields: Fields, now: datetime) -> Command | None:
    """None when a value is missing."""
    model = _MODELS[intent]
    try:
        values = _values_of(intent, fields, now)
        known = {name: values[name] for name in model.model_fields if name in values}
        return None if fields.get("incomplete") else cast(Command, model(intent=intent, **known))
    except (OverflowError, ValueError):
        return None


def _values_of(intent: str, fields: Fields, now: datetime) -> Fields:
    """Raises ValueError when a time that was said does not exist."""
    values = {**fields, **_utc_zone(fields)}
    if "until" in fields:
        values["until"] = _found(times.end_of_spell(fields["until"], now))
    if "length" in fields:
        values["minutes"] = round(times.length_minutes(fields["length"])) or None
    if "dollars" in fields:
        values["cents"] = round(fields["dollars"] * 100)
    if (born := fields.get("born", {})).keys() >= {"month", "day"}:
        values["birthday"] = Birthday(person=born["person"], month=born["month"], day=born["day"])
    return {**values, **_WORKED_OUT[intent](fields, now)} if intent in _WORKED_OUT else values


def _found(moment: datetime | None) -> datetime:
    if moment is None:
        raise ValueError("the time is past, or on no calendar")
    return moment


def _quiet(fields: Fields, now: datetime) -> Fields:
    return {} if "until" in fields else {"until": times.elapse(now, times.DAY)}


def _snooze(fields: Fields, now: datetime) -> Fields:
    return {"until": _found(times.next_moment(fields["when"], now))} if "when" in fields else {}


def _quiet_hours(fields: Fields, _: datetime) -> Fields:
    start, end = fields.get("start", {}), fields.get("end", {})
    return {"start": times.clock_time(start, _start_lean(start, end)), "end": times.clock_time(end, _end_lean(start))}


def _start_lean(start: Fields, end: Fields) -> times.Lean:
    """Quiet hours "from 1 to 3pm" or "from 9 to 16" are all in the daytime."""
    ends = times.clock_time(end, "night") or ""
    if not "14:00" <= ends <= "20:00":
        return "evening"
    return "daytime" if (times.clock_time(start, "daytime") or "") < ends else "night"


def _end_lean(start: Fields) -> times.Lean:
    begins = times.clock_time(start, "evening") or ""
    return "night" if begins >= "16:00" else "daytime" if begins >= "12:00" else "morning"


def _utc_zone(fields: Fields) -> Fields:
    if "utc_ahead" not in fields and "utc_behind" not in fields:
        return {}
    # The Etc zones count westwards.
    west = fields.get("utc_behind", 0) - fields.get("utc_ahead", 0)
    return {"zone": f"Etc/GMT{west:+}" if west else "UTC"}


def _reschedule(fields: Fields, _: datetime) -> Fields:
    return {"time": times.clock_time(fields.get("time", {}), times.TOPIC_LEANS.get(fields.get("topic", ""), "daytime"))}


def _remind(fields: Fields, now: datetime) -> Fields:
    said = fields["when"]
    there = {**said.get("in_zone", {}), **_utc_zone(said.get("in_zone", {}))}
    now_there = now.astimezone(ZoneInfo(there["zone"])) if there else now
    when = times.schedule(said, now_there) if said.keys() - {"lead"} else None
    return {"at": when.at.astimezone(now.tzinfo), "repeat": when.repeat} if when else {"at": None}


def _move_reminder(fields: Fields, now: datetime) -> Fields:
    said = fields.get("when", {})
    keep = None if times.has_day(said) == times.has_clock(said) else "time" if times.has_day(said) else "day"
    # The reminder's own day is unknown here, so a bare hour is read as on any named day: 5 is 17:00.
    if keep == "day":
        hour, minute = times.hour_and_minute(said)
        said = {"hour": hour, "minute": minute, "exact": True}
    return {"at": _found(times.next_moment(said, now) if said else None), "keep": keep}


def _add_task(fields: Fields, now: datetime) -> Fields:
    return {"due_at": _found(times.next_moment(fields["when"], now, times.TASK_HOUR))} if "when" in fields else {}


def days_asked_about(fields: Fields, now: datetime) -> Fields:
    if not times.has_day(said := fields.get("when", {})):
        return {"first_day": now.date()} if said else {}
    days = [day for day in times.days_after(said, now) if day >= now.date()]
    whole_week = said.keys() == {"week"}
    return {"first_day": min(days), "days": fields.get("days", 7 if whole_week else 1)}


def _calendar(fields: Fields, now: datetime) -> Fields:
    """With no day it is about today, and with only a month about all of it."""
    said = {**fields.get("hours", {}), **fields.get("when", {})}
    if "after" in said and not times.has_day(said):
        moment = _found(times.next_moment(said, now))
        return {"first_day": moment.date(), "days": 1, "at": f"{moment:%H:%M}"}
    asked = {"first_day": now.date(), "days": 1, **days_asked_about(fields, now)}
    if said and said.keys() <= {"month", "month_ahead"}:
        asked["days"] = monthrange(asked["first_day"].year, asked["first_day"].month)[1] - asked["first_day"].day + 1
    return {**asked, **hours_asked_about({**fields, "when": said}, asked["first_day"], now)}


def hours_asked_about(fields: Fields, day: date, now: datetime) -> Fields:
    said = fields.get("when", {})
    part = {"part": said["part"]} if "part" in said else {}
    if "hour" in said:
        readings = times.clock_readings(said)
        # "At 8", asked after lunch, is this evening's.
        gone = timedelta(hours=now.hour if day == now.date() else 0)
        return {"at": _clock(next((one for one in readings if one >= gone), readings[0])), "start": None, "end": None}
    starts, ends = (
        times.clock_readings({**part, **fields[name]}) if name in fields else [] for name in ("start", "end")
    )
    if starts and ends:
        end = min((one for one in ends if one > starts[0]), default=min(ends))
        start = max((one for one in starts if one < end), default=starts[0])
        return {"start": _clock(start), "end": _clock(end)}
    first, last = _PARTS_OF_A_DAY.get(part.get("part", ""), (None, None))
    if starts:
        first = _clock(max(starts) if max(starts) < _LATEST_EVENING_START else starts[0])
    elif ends:
        last = _clock(ends[0])
    return {"start": first, "end": last if not (first and last) or first < last else None}


def _clock(since_midnight: timedelta) -> str:
    return "{:02}:{:02}".format(*divmod(since_midnight % times.DAY // timedelta(minutes=1), 60))


_WORKED_OUT: dict[str, Callable[[Fields, datetime], Fields]] = {
    "quiet": _quiet,
    "snooze": _snooze,
    "quiet_hours": _quiet_hours,
    "reschedule": _reschedule,
    "remind": _remind,
    "move_reminder": _move_reminder,
    "add_task": _add_task,
    "calendar": _calendar,
    "reminders": days_asked_about,
    "wind_down": _quiet_hours,
}
