"""When a rule applies, put together from the pieces of time in a wish. `now` is in the person's zone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import product

from commands import times
from commands.grammar.fields import Fields
from commands.times import DAY
from commands.wishes.marks import Mark
from gate import MEETINGS, WEEKDAYS, Window

Hours = tuple[time, time]

MIDNIGHT, MORNING = time(), time(7)
_HOUR = timedelta(hours=1)
_PARTS: dict[str, Hours] = {
    "morning": (time(6), time(12)),
    "afternoon": (time(12), time(18)),
    "evening": (time(18), MORNING),
    "night": (time(22), MORNING),
    "day": (MORNING, time(18)),
    "lunch": (time(12), time(13)),
    "dinner": (time(18), time(20)),
    "work": (time(9), time(17)),
}
_GUESSED_PARTS = ("lunch", "dinner")
_WORKDAYS, _WEEK = frozenset(range(5)), frozenset(range(7))
_MOST_DAYS = 366
_EARLIEST_MORNING_HOUR = 4


@dataclass(frozen=True)
class Period:
    when: tuple[Window, ...] = ()
    since: datetime | None = None
    until: datetime | None = None
    is_guessed: bool = False
    open_end: str | None = None
    """"start" or "end", if the wish gave only the other edge of hours that recur."""

    def __bool__(self) -> bool:
        return bool(self.when or self.since or self.until)


@dataclass(frozen=True)
class Leaning:
    """What the rest of the wish suggests, where its times leave it open."""

    recurs: bool = False
    sleep: bool = False
    inverse: bool = False
    """The times are the only ones at which something may come."""
    is_general: bool = False


class _Said:
    """The pieces, by what they say."""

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


def period_of(marks: Sequence[Mark], now: datetime, leaning: Leaning) -> Period:
    """Raises `ValueError` if the time is past, or on no calendar."""
    said = _Said(marks, now, leaning)
    _read_days_as_meant(said)
    period = _from_moment_to_moment(said) or (_recurring(said) if _recurs(said) else _once(said))
    if period.until and (period.until <= now or (period.since and period.until <= period.since)):
        raise ValueError("the time is past")
    is_guessed = any(part in _GUESSED_PARTS for part in said.parts) and not said.of("t_hours", "t_till", "t_length")
    return replace(period, since=period.since if period.since and period.since > now else None, is_guessed=is_guessed)


def _read_days_as_meant(said: _Said) -> None:
    """ "Tuesday and Thursday, 6 to 8" is every week, and "weekdays next week" is not."""
    named = [mark for mark in said.of("t_date", "t_dates") if mark["first"]]
    are_bare = bool(named) and all(
        mark["first"].keys() <= {"weekday", "cost"} and not mark["more_days"] for mark in named
    )
    days = {day.weekday() for mark in named for day in dates_of(mark, said.now)}
    if said.week and named:
        week = dates_of(said.week, said.now)
        said.dates = [day for day in week if day.weekday() in days] if are_bare else said.dates
    elif (
        are_bare
        and not said.is_once
        and (said.is_habit or (len(days) > 1 and said.of("t_hours", "t_from", "t_before")))
    ):
        said.weekdays, said.dates = said.weekdays | days, []
    elif (said.is_once or _is_this_weekend(said)) and said.weekdays and not said.dates:
        coming = [said.now.date() + offset * DAY for offset in range(7)]
        said.weekdays, said.dates = set(), [day for day in coming if day.weekday() in said.weekdays]


def is_a_bare_weekday(mark: Mark) -> bool:
    return (
        mark.kind == "t_date"
        and bool(mark["first"])
        and mark["first"].keys() <= {"weekday", "cost"}
        and not mark["more_days"]
    )


def _is_this_weekend(said: _Said) -> bool:
    """ "Quiet at the weekend", with no hours, is more often of this one than of all."""
    is_usual = all(mark["usual"] and len(mark["weekday"]) == 2 for mark in said.of("t_days"))
    return is_usual and said.leaning.is_general and not said.is_habit and len(said.marks) == len(said.of("t_days"))


def _recurs(said: _Said) -> bool:
    has_hours = bool(said.of("t_hours", "t_from", "t_before", "t_till") or said.parts)
    if said.weekdays or said.excepted or said.of("t_meetings") or any(mark["outside"] for mark in said.marks):
        return True
    if len(said.dates) > 1:
        return has_hours or (said.dates[-1] - said.dates[0]).days >= len(said.dates) or said.leaning.inverse
    if said.dates or said.is_once or not has_hours:
        return False
    has_bounds = bool(said.of("t_till_date", "t_from_date")) and bool(said.of("t_hours"))
    return said.is_habit or has_bounds or ((said.leaning.recurs or said.leaning.inverse) and not said.of("t_length"))


def _recurring(said: _Said) -> Period:
    days = (
        said.weekdays or {day.weekday() for day in said.dates} or (_WORKDAYS if "work" in said.parts else _WEEK)
    ) - said.excepted
    hours, open_end = _hours(said)
    if said.of("t_meetings"):
        windows = [_window(days, one, MEETINGS) for one in hours or [None]]
    elif said.leaning.inverse != any(mark["outside"] and mark.kind == "t_part" for mark in said.marks):
        windows = [_window(_WEEK, (end, start)) for start, end in hours[:1]]
        windows += [_window(_WEEK - days, None)] if days != _WEEK else []
        open_end = None
    elif hours and said.weekdays and _are_alternatives(said):
        windows, open_end = [*(_window(_WEEK, one) for one in hours), _window(days, None)], None
    else:
        windows = _paired(said) or [_window(days, one) for one in hours or [None]]
    since, until = _bounds(said)
    if said.dates:
        crosses = any(window.has_hours and window.end < window.start for window in windows)
        first = windows[0].start if crosses else MIDNIGHT
        since, until = (
            said.at(said.dates[0], first),
            said.at(said.dates[-1] + DAY, windows[0].end if crosses else MIDNIGHT),
        )
    elif length := said.last("t_length"):
        is_long = times.length_minutes(length["length"]) >= 24 * 60 or "months" in length["length"]
        until = times.end_of_spell(length.fields, since or said.now) if is_long else until
    return Period(tuple(windows), since, until, open_end=open_end)


def _are_alternatives(said: _Said) -> bool:
    """ "After 6 or at weekends" is either, and "after 6 at weekends" is both."""
    days, hours = said.of("t_days"), said.of("t_hours", "t_from", "t_before", "t_till", "t_part")
    return len(days) == 1 and bool(hours) and bool(max(days[0], hours[0], key=lambda mark: mark.start)["listed"])


def _paired(said: _Said) -> list[Window]:
    """As in "weekdays 12 to 1 and weekends 2 to 4", or "weekday evenings and all weekend"."""
    days, hours = said.of("t_days"), said.of("t_hours", "t_from", "t_before", "t_till", "t_part")
    if (
        len({mark["weekday"] for mark in days}) < 2
        or not hours
        or (len(hours) == 1 and days[0].end + 1 >= days[1].start)
    ):
        return []
    windows = []
    for mark in days:
        own = [one for one in hours if min(days, key=lambda day: (_distance(day, one), day.start)) is mark]
        pieces = _Said(own, said.now, said.leaning)
        windows += [_window(set(mark["weekday"]), one) for one in _hours(pieces)[0] or [None]]
    return windows


def _distance(one: Mark, other: Mark) -> int:
    return max(one.start - other.end, other.start - one.end)


def _window(days: set[int] | frozenset[int], hours: Hours | None, during: str | None = None) -> Window:
    if not days:
        raise ValueError("no day is left")
    start, end = hours or (MIDNIGHT, MIDNIGHT)
    return Window(days=tuple(WEEKDAYS[day] for day in days), start=start, end=end, during=during)


def _hours(said: _Said) -> tuple[list[Hours], str | None]:
    """The stretches of a day, and which edge was left unsaid."""
    if ranges := said.of("t_hours"):
        return [_range(said, mark["start"], mark["end"], outside=bool(mark["outside"])) for mark in ranges], None
    start, end = said.last("t_from"), said.last("t_till", "t_before")
    at, length = said.last("t_at"), said.last("t_length")
    if start and end and end["morning"]:
        end = None
    if (
        start
        and at
        and not end
        and at.start > start.start
        and (at["at"].get("part") == "morning" or "morning" in said.parts)
    ):
        end = Mark("t_till", at.start, at.end, {"end": at["at"]})
    if end and end["end"] and (first := (start and start["start"]) or (at and at.start < end.start and at["at"])):
        if start and start["onward"] and end.kind != "t_before":
            opens = _clock(said, first, "daytime" if first["hour"] < 7 else "evening")
            closes = min(
                map(_as_time, times.clock_readings(end["end"])),
                key=lambda one: (not time(5) <= one <= time(12), one < opens),
            )
            return [(opens, closes)], None
        return [_range(said, first, end["end"], outside=end.kind == "t_before")], None
    if first := (start and start["start"]) or ((length or (end and end["morning"])) and at and at["at"]):
        opens = _clock(said, first, "evening" if start and start["onward"] else "daytime")
        lasts = timedelta(minutes=times.length_minutes(length["length"])) if length else DAY
        closes = (datetime.combine(said.now, opens) + lasts).time() if lasts < DAY else MORNING
        return [(opens, closes if closes != opens else MIDNIGHT)], None if lasts < DAY else "end"
    if end and end["end"]:
        return [(MIDNIGHT, _clock(said, end["end"], "morning" if said.leaning.sleep else "daytime"))], "start"
    return [_PARTS[part] for part in dict.fromkeys(said.parts)], None


def _with_part(said: _Said, clock: Fields) -> Fields:
    """ "In the evening, until 9" is until 21:00. Noon is noon, and no morning that people speak of starts at three."""
    part = next((part for part in said.parts if part in ("morning", "afternoon", "evening", "night")), None)
    is_open = clock.keys().isdisjoint({"half", "part", "exact"})
    is_unlikely = part == "morning" and clock.get("hour", 0) % 12 < _EARLIEST_MORNING_HOUR
    return {**clock, "part": part} if part and is_open and not is_unlikely else clock


def _clock(said: _Said, clock: Fields, lean: times.Lean) -> time:
    return _as_time(times.clock_readings(_with_part(said, clock), lean)[0])


def _as_time(since_midnight: timedelta) -> time:
    return (datetime.min + since_midnight % DAY).time()


def _range(said: _Said, start: Fields, end: Fields, *, outside: bool = False) -> Hours:
    """Of the ways to read two bare hours, the shortest that is within waking hours, unless it is about sleep."""
    is_today = not (said.weekdays or said.is_habit or said.leaning.recurs) and said.dates in ([], [said.now.date()])
    so_far = said.now - said.at(said.now.date())

    def oddness(pair: tuple[timedelta, timedelta]) -> float:
        opens, lasts = pair[0] % DAY / _HOUR, (pair[1] - pair[0]) % DAY / _HOUR or 24
        overnight = opens + lasts > 27 or opens < 3 < opens + lasts
        wants_night = outside or (lasts >= 6 and (said.leaning.sleep or (opens % 12 >= 9 and (opens + lasts) % 12 > 5)))
        odd = (
            0
            if overnight and wants_night
            else 6 * (overnight or wants_night) + 5 * (opens < 7) + 3 * (opens + lasts > 24)
        )
        return (
            odd
            + 20 * (lasts > 12 and not outside)
            + lasts / 10
            + opens / 100
            + 4 * (is_today and opens + lasts <= so_far / _HOUR)
        )

    part = _with_part(said, start)
    opens, closes = min(product(times.clock_readings(part), times.clock_readings(end)), key=oddness)
    if _as_time(opens) == _as_time(closes):
        raise ValueError("the hours are empty")
    return _as_time(opens), _as_time(closes)


def _bounds(said: _Said) -> tuple[datetime | None, datetime | None]:
    since = until = None
    if start := said.last("t_from_date"):
        since = said.at(dates_of(start, said.now)[0])
    elif said.dates and said.last("t_till_date"):
        start, since = said.of("t_date", "t_dates")[0], said.at(said.dates[0])
    elif soon := said.last("t_soon"):
        since = times.end_of_spell(soon.fields, said.now)
    hour = next(
        (mark for mark in said.of("t_at") if start and start.end in (mark.start, mark.end + start.end - start.start)),
        None,
    )
    if since and hour:
        since = said.at(since.date(), _clock(said, hour["at"], "daytime"))
    if (end := said.last("t_till_date")) and end["last"]:
        until = said.at(_first_day(end["last"], since or said.now) + DAY)
    elif end:
        moment = end["moment"] if end["moment"].keys() != {"month"} else {**end["moment"], "day": 1}
        if (until := times.end_of_spell(moment, since or said.now)) is None:
            raise ValueError("the time is past")
    return since, until


def _from_moment_to_moment(said: _Said) -> Period | None:
    """As in "it takes off on Wednesday at 9pm and lands on Thursday at 10am"."""
    days, clocks = said.of("t_date"), said.of("t_at", "t_from", "t_till")
    if len(days) != 2 or len(clocks) != 2 or not all(mark["first"] for mark in days) or days[1].start - days[0].end < 2:
        return None
    since, until = (
        said.at(
            dates_of(day, said.now)[0],
            _clock(said, clock["at"] or clock["start"] or clock["end"] or {"hour": MORNING.hour}, "daytime"),
        )
        for day, clock in zip(days, clocks, strict=True)
    )
    return Period(since=since, until=until)


def _once(said: _Said) -> Period:
    since, until = _bounds(said)
    day = said.dates[0] if said.dates else since.date() if since else None
    end, length = said.last("t_till", "t_before"), said.last("t_length")
    hours, open_end = _hours(said)
    if end and not (hours and open_end != "start" and (end["end"] or said.of("t_from", "t_at"))):
        return _until_a_clock(said, end, day, since)
    if hours and not (length and not said.of("t_at", "t_from")):
        period = _on_a_day(said, hours, day)
        return replace(period, until=until) if until and open_end else period
    if said.dates or any(mark["all_day"] for mark in said.marks):
        days = said.dates or [said.now.date()]
        since = since or said.at(days[0])
        # In "on Friday, for three days" the day is where it starts.
        until = until or (None if length and len(days) == 1 else said.at(days[-1] + DAY))
    if length and not until:
        until = times.end_of_spell(length.fields, max(since or said.now, said.now))
        if until is None:
            raise ValueError("the length is empty")
    return Period(since=since, until=until)


def _on_a_day(said: _Said, hours: list[Hours], day: date | None) -> Period:
    (opens, closes), today = hours[0], said.now.date()
    if said.parts == ["night"] and day == today and not said.of("t_hours", "t_from", "t_at"):
        opens = _PARTS["evening"][0]
    for first in [day] if day else [today - DAY, today, today + DAY]:
        since, until = said.at(first, opens), said.at(first + DAY if closes <= opens else first, closes)
        if until > said.now:
            break
    if len(hours) == 1:
        return Period(since=since, until=until)
    return Period(tuple(_window(_WEEK, one) for one in hours), said.at(first), said.at(first + DAY))


def _until_a_clock(said: _Said, end: Mark, day: date | None, since: datetime | None) -> Period:
    now = said.now
    clock = _with_part(said, end["end"] or {"hour": MORNING.hour, "exact": True})
    if day is None or day == now.date():
        until = times.next_moment(clock, max(since or now, now))
        is_tomorrows = until and until.date() > now.date() and "morning" in said.parts
        return Period(since=said.at(until.date()) if until and is_tomorrows else since, until=until)
    closes = _as_time(times.clock_readings(clock, "morning" if said.leaning.sleep else "daytime")[0])
    return Period(since=said.at(day), until=said.at(day, closes))


def _first_day(said: Fields, now: datetime) -> date:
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
    first = _first_day(first_said, now)
    if mark["more_days"]:
        # "This weekend", said on Sunday, is what is left of it.
        first += 7 * DAY * (bool(mark["next_week"]) - (today.weekday() == 6))
        return [day for day in (first, first + DAY) if day >= today]
    is_relative = last_said is not None and "weekday" not in last_said
    last = (
        _first_day(last_said, now if is_relative else datetime.combine(first + DAY, MIDNIGHT, now.tzinfo))
        if last_said
        else first
    )
    if last_said and last_said.keys() >= {"weekday", "week"}:
        last = _first_day(last_said, now)
    if not 0 <= (last - first).days < _MOST_DAYS:
        raise ValueError("the days are the wrong way round, or too many")
    return [first + offset * DAY for offset in range((last - first).days + 1)]


def weekdays_of(mark: Mark, now: datetime) -> set[int]:
    if mark.kind == "t_days":
        return set(mark["weekday"])
    return {day.weekday() for day in dates_of(mark, now)} if mark.kind in ("t_date", "t_dates") else set()
