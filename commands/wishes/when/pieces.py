"""The pieces of time in a wish, and the days that they name. `now` is in the person's zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from commands import times
from commands.grammar.fields import Fields
from commands.times import DAY
from commands.wishes.message.marks import Mark

MIDNIGHT, MORNING = time(), time(7)

_MOST_DAYS = 366


@dataclass(frozen=True)
class Leaning:
    """What the rest of the wish suggests, where its times leave it open."""

    recurs: bool = False
    sleep: bool = False
    inverse: bool = False
    """The times are the only ones at which something may come."""
    is_general: bool = False


class Pieces:
    """The marks of time in a wish, by what they say."""

    def __init__(self, marks: Sequence[Mark], now: datetime, leaning: Leaning) -> None:
        self.now, self.leaning = now, leaning
        self.marks = [mark for mark in marks if not mark["excepted"]]
        self.excepted = {day for mark in marks if mark["excepted"] for day in weekdays_of(mark, now)}
        self.weekdays = {day for mark in self.of("t_days") for day in mark["weekday"]}
        self.dates = sorted({day for mark in self.of("t_date", "t_dates") for day in dates_of(mark, now)})
        self.week = next((mark for mark in self.of("t_date") if not mark["first"] and not mark["all_day"]), None)
        parts = (mark["part"] or (mark["first"] or {}).get("part") for mark in self.marks)
        self.parts = [part for part in parts if part]
        self.is_habit = any(mark.kind == "t_habit" or mark["habit"] for mark in self.marks)
        self.is_once = bool(self.of("t_once"))

    def of(self, *kinds: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def last(self, *kinds: str) -> Mark | None:
        return next(iter(self.of(*kinds)[::-1]), None)

    def at(self, day: date, clock: time = MIDNIGHT) -> datetime:
        return times.elapse(datetime.combine(day, clock, self.now.tzinfo), timedelta())


def first_day(said: Fields, now: datetime) -> date:
    day = next((day for day in times.named_days(said, now) if day >= now.date()), None)
    if day is None:
        raise ValueError("the day is past, or on no calendar")
    return day


def dates_of(mark: Mark, now: datetime) -> list[date]:
    today = now.date()
    if mark["all_day"]:
        return []
    if mark["first"] is None:
        if mark["month"]:
            return [day for offset in range(31) if (day := today + offset * DAY).month == today.month]
        monday = today + (7 * mark["week"] - today.weekday()) * DAY
        return [day for offset in range(7) if (day := monday + offset * DAY) >= today]
    first_said, last_said = mark["first"], mark["last"]
    if mark["same_month"]:
        first_said, last_said = {**last_said, **first_said}, {**first_said, **last_said}
    first = first_day(first_said, now)
    if mark["more_days"]:
        # "This weekend", said on Sunday, is what is left of it.
        first += 7 * DAY * (bool(mark["next_week"]) - (today.weekday() == 6))
        return [day for day in (first, first + DAY) if day >= today]
    last = first
    if last_said:
        # A bare weekday is the next after the first day, and any other date is counted from today.
        follows = "weekday" in last_said and "week" not in last_said
        last = first_day(last_said, datetime.combine(first + DAY, MIDNIGHT, now.tzinfo) if follows else now)
    if not 0 <= (last - first).days < _MOST_DAYS:
        raise ValueError("the days are the wrong way round, or too many")
    return [first + offset * DAY for offset in range((last - first).days + 1)]


def weekdays_of(mark: Mark, now: datetime) -> set[int]:
    if mark.kind == "t_days":
        return set(mark["weekday"])
    return {day.weekday() for day in dates_of(mark, now)} if mark.kind in ("t_date", "t_dates") else set()
