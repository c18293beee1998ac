"""When a rule applies, put together from the pieces of time in a wish. `now` is in the person's zone."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from datetime import date, datetime

from commands import times
from commands.times import DAY
from commands.wishes.message.marks import Mark
from commands.wishes.when.hours import PARTS, Hours, as_time, clock_of, hours_of, with_part
from commands.wishes.when.pieces import MIDNIGHT, MORNING, Leaning, Pieces, dates_of, first_day
from gate import MEETINGS, WEEKDAYS, Window

_GUESSED_PARTS = ("lunch", "dinner")
_WORKDAYS, _WEEK = frozenset(range(5)), frozenset(range(7))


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


def period_of(marks: Sequence[Mark], now: datetime, leaning: Leaning) -> Period:
    """Raises `ValueError` if the time is past, or on no calendar."""
    said = Pieces(marks, now, leaning)
    _read_days_as_meant(said)
    period = _from_moment_to_moment(said) or (_recurring(said) if _recurs(said) else _once(said))
    if period.until and (period.until <= now or (period.since and period.until <= period.since)):
        raise ValueError("the time is past")
    is_guessed = any(part in _GUESSED_PARTS for part in said.parts) and not said.of("t_hours", "t_till", "t_length")
    return replace(period, since=period.since if period.since and period.since > now else None, is_guessed=is_guessed)


def _read_days_as_meant(said: Pieces) -> None:
    """Hours on "Tuesday and Thursday" are every week, and on "weekdays next week" they are not."""
    named = [mark for mark in said.of("t_date", "t_dates") if mark["first"]]
    are_bare = bool(named) and all(map(_has_only_weekdays, named))
    days = {day.weekday() for mark in named for day in dates_of(mark, said.now)}
    is_weekly = said.is_habit or (len(days) > 1 and said.of("t_hours", "t_from", "t_before"))
    if said.week and named:
        week = dates_of(said.week, said.now)
        said.dates = [day for day in week if day.weekday() in days] if are_bare else said.dates
    elif are_bare and is_weekly and not said.is_once:
        said.weekdays, said.dates = said.weekdays | days, []
    elif (said.is_once or _is_this_weekend(said)) and said.weekdays and not said.dates:
        coming = [said.now.date() + offset * DAY for offset in range(7)]
        said.weekdays, said.dates = set(), [day for day in coming if day.weekday() in said.weekdays]


def is_a_bare_weekday(mark: Mark) -> bool:
    return mark.kind == "t_date" and bool(mark["first"]) and _has_only_weekdays(mark)


def _has_only_weekdays(mark: Mark) -> bool:
    return bool(mark["first"].keys() <= {"weekday", "cost"}) and not mark["more_days"]


def _is_this_weekend(said: Pieces) -> bool:
    """A bare "at the weekend", with no hours, is more often of this one than of all."""
    is_usual = all(mark["usual"] and len(mark["weekday"]) == 2 for mark in said.of("t_days"))
    return is_usual and said.leaning.is_general and not said.is_habit and len(said.marks) == len(said.of("t_days"))


def _recurs(said: Pieces) -> bool:
    has_hours = bool(said.of("t_hours", "t_from", "t_before", "t_till") or said.parts)
    if said.weekdays or said.excepted or said.of("t_meetings") or any(mark["outside"] for mark in said.marks):
        return True
    if len(said.dates) > 1:
        return has_hours or (said.dates[-1] - said.dates[0]).days >= len(said.dates) or said.leaning.inverse
    if said.dates or said.is_once or not has_hours:
        return False
    has_bounds = bool(said.of("t_till_date", "t_from_date")) and bool(said.of("t_hours"))
    return said.is_habit or has_bounds or ((said.leaning.recurs or said.leaning.inverse) and not said.of("t_length"))


def _recurring(said: Pieces) -> Period:
    windows, open_end = _windows(said)
    since, until = _bounds(said)
    if said.dates:
        crosses = any(window.has_hours and window.end < window.start for window in windows)
        first, last = (windows[0].start, windows[0].end) if crosses else (MIDNIGHT, MIDNIGHT)
        since, until = said.at(said.dates[0], first), said.at(said.dates[-1] + DAY, last)
    elif length := said.last("t_length"):
        is_long = times.length_minutes(length["length"]) >= 24 * 60 or "months" in length["length"]
        until = times.end_of_spell(length.fields, since or said.now) if is_long else until
    return Period(tuple(windows), since, until, open_end=open_end)


def _windows(said: Pieces) -> tuple[list[Window], str | None]:
    named = said.weekdays or {day.weekday() for day in said.dates}
    days = (named or (_WORKDAYS if "work" in said.parts else _WEEK)) - said.excepted
    hours, open_end = hours_of(said)
    if said.of("t_meetings"):
        return _on_days(days, hours, MEETINGS), open_end
    if said.leaning.inverse != any(mark["outside"] for mark in said.of("t_part")):
        outside = [_window(_WEEK, (end, start)) for start, end in hours[:1]]
        return outside + (_on_days(_WEEK - days, []) if days != _WEEK else []), None
    if hours and said.weekdays and _are_alternatives(said):
        return _on_days(_WEEK, hours) + _on_days(days, []), None
    return _paired(said) or _on_days(days, hours), open_end


def _on_days(days: AbstractSet[int], hours: list[Hours], during: str | None = None) -> list[Window]:
    return [_window(days, one, during) for one in hours or [(MIDNIGHT, MIDNIGHT)]]


def _are_alternatives(said: Pieces) -> bool:
    """Of the two, "after 6 or at weekends" is either, and "after 6 at weekends" is both."""
    days, hours = said.of("t_days"), said.of("t_hours", "t_from", "t_before", "t_till", "t_part")
    return len(days) == 1 and bool(hours) and bool(max(days[0], hours[0], key=lambda mark: mark.start)["listed"])


def _paired(said: Pieces) -> list[Window]:
    """As in "weekdays 12 to 1 and weekends 2 to 4", or "weekday evenings and all weekend"."""
    days, hours = said.of("t_days"), said.of("t_hours", "t_from", "t_before", "t_till", "t_part")
    if len({mark["weekday"] for mark in days}) < 2 or not hours:
        return []
    if len(hours) == 1 and days[0].end + 1 >= days[1].start:
        return []  # One list of days, with the same hours.
    windows = []
    for mark in days:
        own = [one for one in hours if min(days, key=lambda day: (_distance(day, one), day.start)) is mark]
        windows += _on_days(set(mark["weekday"]), hours_of(Pieces(own, said.now, said.leaning))[0])
    return windows


def _distance(one: Mark, other: Mark) -> int:
    return max(one.start - other.end, other.start - one.end)


def _window(days: AbstractSet[int], hours: Hours, during: str | None = None) -> Window:
    if not days:
        raise ValueError("no day is left")
    return Window(days=tuple(WEEKDAYS[day] for day in days), start=hours[0], end=hours[1], during=during)


def _bounds(said: Pieces) -> tuple[datetime | None, datetime | None]:
    since = until = None
    if start := said.last("t_from_date"):
        since = said.at(dates_of(start, said.now)[0])
    elif said.dates and said.last("t_till_date"):
        start, since = next(iter(said.of("t_date", "t_dates")), None), said.at(said.dates[0])
    elif soon := said.last("t_soon"):
        since = times.end_of_spell(soon.fields, said.now)
    hour = next((mark for mark in said.of("t_at") if start and _distance(start, mark) == 0), None)
    if since and hour:
        since = said.at(since.date(), clock_of(said, hour["at"], "daytime"))
    if (end := said.last("t_till_date")) and end["last"]:
        until = said.at(first_day(end["last"], since or said.now) + DAY)
    elif end:
        moment = end["moment"] if end["moment"].keys() != {"month"} else {**end["moment"], "day": 1}
        if (until := times.end_of_spell(moment, since or said.now)) is None:
            raise ValueError("the time is past")
    return since, until


def _from_moment_to_moment(said: Pieces) -> Period | None:
    """As in "it takes off on Wednesday at 9pm and lands on Thursday at 10am"."""
    days, clocks = said.of("t_date"), said.of("t_at", "t_from", "t_till")
    if len(days) != 2 or len(clocks) != 2 or not all(mark["first"] for mark in days) or days[1].start - days[0].end < 2:
        return None
    edges = (mark["at"] or mark["start"] or mark["end"] or {"hour": MORNING.hour} for mark in clocks)
    pairs = zip(days, edges, strict=True)
    since, until = (said.at(dates_of(day, said.now)[0], clock_of(said, edge, "daytime")) for day, edge in pairs)
    return Period(since=since, until=until)


def _once(said: Pieces) -> Period:
    since, until = _bounds(said)
    day = said.dates[0] if said.dates else since.date() if since else None
    end, length = said.last("t_till", "t_before"), said.last("t_length")
    hours, open_end = hours_of(said)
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


def _on_a_day(said: Pieces, hours: list[Hours], day: date | None) -> Period:
    (opens, closes), today = hours[0], said.now.date()
    if said.parts == ["night"] and day == today and not said.of("t_hours", "t_from", "t_at"):
        opens = PARTS["evening"][0]
    for first in [day] if day else [today - DAY, today, today + DAY]:
        since, until = said.at(first, opens), said.at(first + DAY if closes <= opens else first, closes)
        if until > said.now:
            break
    if len(hours) == 1:
        return Period(since=since, until=until)
    return Period(tuple(_window(_WEEK, one) for one in hours), said.at(first), said.at(first + DAY))


def _until_a_clock(said: Pieces, end: Mark, day: date | None, since: datetime | None) -> Period:
    now = said.now
    clock = with_part(said, end["end"] or {"hour": MORNING.hour, "exact": True})
    if day is None or day == now.date():
        until = times.next_moment(clock, max(since or now, now))
        is_tomorrows = until and until.date() > now.date() and "morning" in said.parts
        return Period(since=said.at(until.date()) if until and is_tomorrows else since, until=until)
    closes = as_time(times.clock_readings(clock, "morning" if said.leaning.sleep else "daytime")[0])
    return Period(since=said.at(day), until=said.at(day, closes))
