"""The hours of a day that a wish names. People leave out "am" and "pm", and often one of the two edges."""

from datetime import date, datetime, time, timedelta
from itertools import product

from commands import times
from commands.grammar.fields import Fields
from commands.times import DAY
from commands.wishes.message.marks import Mark
from commands.wishes.when.pieces import MIDNIGHT, MORNING, Pieces

Hours = tuple[time, time]

_HOUR = timedelta(hours=1)

PARTS: dict[str, Hours] = {
    "morning": (time(6), time(12)),
    "afternoon": (time(12), time(18)),
    "evening": (time(18), MORNING),
    "night": (time(22), MORNING),
    "day": (MORNING, time(18)),
    "lunch": (time(12), time(13)),
    "dinner": (time(18), time(20)),
    "work": (time(9), time(17)),
}

_EARLIEST_MORNING_HOUR = 4


def hours_of(said: Pieces) -> tuple[list[Hours], str | None]:
    """The stretches of a day, and which edge was left unsaid."""
    if ranges := said.of("t_hours"):
        return [_range(said, mark["start"], mark["end"], outside=bool(mark["outside"])) for mark in ranges], None
    start, at, length, end = said.last("t_from"), said.last("t_at"), said.last("t_length"), _end(said)
    if end and end["end"] and (first := (start and start["start"]) or (at and at.start < end.start and at["at"])):
        if start and start["onward"] and end.kind != "t_before":
            return [_overnight(said, first, end["end"])], None
        return [_range(said, first, end["end"], outside=end.kind == "t_before")], None
    if first := (start and start["start"]) or ((length or (end and end["morning"])) and at and at["at"]):
        opens = clock_of(said, first, "evening" if start and start["onward"] else "daytime")
        lasts = timedelta(minutes=times.length_minutes(length["length"])) if length else DAY
        closes = (datetime.combine(said.now, opens) + lasts).time() if lasts < DAY else MORNING
        return [(opens, closes if closes != opens else MIDNIGHT)], None if lasts < DAY else "end"
    if end and end["end"]:
        return [(MIDNIGHT, clock_of(said, end["end"], "morning" if said.leaning.sleep else "daytime"))], "start"
    return [PARTS[part] for part in dict.fromkeys(said.parts)], None


def _end(said: Pieces) -> Mark | None:
    """In "after 7, and give it to me at 8 in the morning", the second hour is the end."""
    start, end, at = said.last("t_from"), said.last("t_till", "t_before"), said.last("t_at")
    if start is None or (end and not end["morning"]):
        return end
    if (
        at
        and at.start > start.start
        and (at["at"].get("half") == "am" or "morning" in (at["at"].get("part"), *said.parts))
    ):
        return Mark("t_till", at.start, at.end, {"end": at["at"]})
    return None


def _overnight(said: Pieces, start: Fields, end: Fields) -> Hours:
    """What begins "after 7" ends in the morning, if its end can be read so."""
    opens = clock_of(said, start, "daytime" if start["hour"] < MORNING.hour else "evening")
    readings = map(as_time, times.clock_readings(end))
    return opens, min(readings, key=lambda one: (not time(5) <= one <= time(12), one < opens))


def with_part(said: Pieces, clock: Fields) -> Fields:
    """With "in the evening", "until 9" is until 21:00. With "in the morning", 12 and 3 are still by day."""
    part = next((part for part in said.parts if part in ("morning", "afternoon", "evening", "night")), None)
    is_open = clock.keys().isdisjoint({"half", "part", "exact"})
    is_unlikely = part == "morning" and clock.get("hour", 0) % 12 < _EARLIEST_MORNING_HOUR
    return {**clock, "part": part} if part and is_open and not is_unlikely else clock


def clock_of(said: Pieces, clock: Fields, lean: times.Lean) -> time:
    return as_time(times.clock_readings(with_part(said, clock), lean)[0])


def as_time(since_midnight: timedelta) -> time:
    return (datetime.combine(date.min, MIDNIGHT) + since_midnight % DAY).time()


def _range(said: Pieces, start: Fields, end: Fields, *, outside: bool = False) -> Hours:
    """Of the ways to read two bare hours, the shortest that is within waking hours, unless it is about sleep."""
    is_today = not (said.weekdays or said.is_habit or said.leaning.recurs) and said.dates in ([], [said.now.date()])
    so_far = (said.now - said.at(said.now.date())) / _HOUR

    def oddness(pair: tuple[timedelta, timedelta]) -> float:
        opens, lasts = pair[0] % DAY / _HOUR, (pair[1] - pair[0]) % DAY / _HOUR or 24
        closes = opens + lasts
        spans_the_night = closes > 27 or opens < 3 < closes
        wants_night = outside or (lasts >= 6 and (said.leaning.sleep or (opens % 12 >= 9 and closes % 12 > 5)))
        by_day = 6 * (spans_the_night or wants_night) + 5 * (opens < 7) + 3 * (closes > 24)
        is_too_long, is_past = lasts > 12 and not outside, is_today and closes <= so_far
        tie_break = lasts / 10 + opens / 100
        return (0 if spans_the_night and wants_night else by_day) + 20 * is_too_long + 4 * is_past + tie_break

    readings = product(times.clock_readings(with_part(said, start)), times.clock_readings(end))
    opens, closes = map(as_time, min(readings, key=oddness))
    if opens == closes:
        raise ValueError("the hours are empty")
    return opens, closes
