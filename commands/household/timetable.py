"""The series that a wanted schedule comes to."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import product

from commands import times
from commands.grammar.fields import Fields
from commands.household.wanted import Group, Wanted
from commands.series.edits import on_weekdays, whole_day
from commands.series.model import MOST_SLOTS, Pause, Series, Slot, in_every_month, instant, on_the_wall, parts_of
from gate import DAY

_HOUR = timedelta(hours=1)
_USUAL_HOURS = {
    1: (9,),
    2: (8, 20),
    3: (8, 14, 20),
    4: (8, 12, 16, 20),
    5: (8, 11, 14, 17, 20),
    6: (7, 10, 13, 16, 19, 22),
}
_WAKING_HOURS = (8 * _HOUR, 22 * _HOUR)
_MOST_COMBINED, _SMALL_HOURS_END = 8, 5 * _HOUR
PART_HOURS = {"morning": (4, 12), "noon": (11, 16), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 28)}
"""From and to, with "midday" and "night" as loosely as people say them of a dose."""


def readings_of(clock: Fields, *, repeats: bool = False) -> list[timedelta]:
    """As time since midnight, the likelier first."""
    if "hour" not in clock:
        return [clock["usual"] * _HOUR] if "usual" in clock else times.clock_readings(clock)
    return times.clock_readings(clock, times.lean_of(clock, repeats=repeats))


def in_order(clocks: Sequence[Fields], *, repeats: bool) -> list[timedelta]:
    """People name hours as the day goes: "8, 2 and 8"."""
    each = [readings_of(clock, repeats=repeats) for clock in clocks]
    ways = product(*(range(len(one) if len(each) <= _MOST_COMBINED else 1) for one in each))
    chosen = ([one[index] for one, index in zip(each, way, strict=True)] for way in sorted(ways, key=sum))
    return next((way for way in chosen if way == sorted(set(way))), [one[0] for one in each])


def as_clock(since_midnight: timedelta) -> time:
    return (datetime.combine(date.min, time()) + since_midnight % DAY).time()


def rule_for(repeat: Fields, weekdays: set[int], first: date) -> str | None:
    said = {"freq": "WEEKLY" if weekdays else "DAILY", **repeat}
    said |= {"day": first.day} if said["freq"] == "MONTHLY" and not said.keys() & {"day", "edge", "nth"} else {}
    said |= {"weekday": (first.weekday(),)} if said["freq"] == "WEEKLY" and not weekdays else {}
    rule = in_every_month(parts_of(times.rrule_of(said)), first.day)
    return on_weekdays(rule, weekdays) if weekdays and said["freq"] in ("DAILY", "WEEKLY") else rule


def series_for(wanted: Wanted, now: datetime, *, is_a_habit: bool) -> Series | None:
    """None if it names no time that is still to come. `is_a_habit` if its words say that it is to go on."""
    assert now.tzinfo
    local, whole = on_the_wall(now, now.tzinfo), wanted.whole
    soon = wanted.length("h_in")
    if wanted.step and not (whole.hours or whole.weekdays or wanted.until_clock or whole.dates[1:]):
        slots = _by_the_stopwatch(wanted, now)
    elif soon and soon % DAY and not (whole.clocks and whole.dates):
        return Series.of(times.elapse(now, soon), None, now.tzinfo)
    else:
        groups = wanted.groups or [Group()]
        is_weekly = any(one.weekdays or one.is_like_a_week for one in groups) and not _is_of_this_week(wanted)
        slots = [
            slot
            for group in groups
            for slot in _slots(wanted, group, local, is_a_habit=is_a_habit, is_weekly=is_weekly)
        ]
    left_out = wanted.left_out
    gone = left_out.weekdays | ({day.weekday() for day in left_out.dates} if left_out.bare_weekdays else set())
    slots = [one for slot in slots if (one := _without(slot, gone))]
    pauses = [
        Pause(since=since, until=until) for since, until in map(whole_day, left_out.dates) if not left_out.bare_weekdays
    ]
    series = Series(slots=tuple(dict.fromkeys(slots)), since=local, pauses=tuple(pauses))
    first = series.next(now.tzinfo, now) if len(slots) <= MOST_SLOTS else None
    if first is None:
        return None
    if not series.repeats:
        return Series.of(first.at, None, now.tzinfo)
    return _with_its_end(series, wanted, first.local, now)


def _is_of_this_week(wanted: Wanted) -> bool:
    return not wanted.recurs and not all(one.bare_weekdays for one in wanted.groups)


def _by_the_stopwatch(wanted: Wanted, now: datetime) -> list[Slot]:
    assert wanted.step
    assert now.tzinfo
    whole, minutes = wanted.whole, round(wanted.step / timedelta(minutes=1))
    day = wanted.start or next(iter(whole.dates), None)
    first: datetime | None = times.elapse(now, wanted.length("h_in") or wanted.step)
    if clocks := whole.clocks[:1] or whole.parts[:1] or ([{"hour": 8}] if day and day > now.date() else []):
        named = (
            {"year": day.year, "month": day.month, "day": day.day}
            if day and day > now.date()
            else {"ahead": 0}
            if day
            else {}
        )
        first = times.next_moment({**named, **clocks[0]}, now)
        if first is None and day:
            # The first dose is behind them.
            first = instant(datetime.combine(day, time()) + readings_of(clocks[0])[0], now.tzinfo)
    hours, rest = divmod(minutes, 60)
    rule = times.rrule_of({"freq": "MINUTELY", "interval": minutes} if rest else {"freq": "HOURLY", "interval": hours})
    is_for_that_day = whole.dates and not (whole.clocks or wanted.start or wanted.until or wanted.others)
    return (
        [Slot(start=instant(first, now.tzinfo), rule=rule, last_day=day if is_for_that_day else None)]
        if first and minutes
        else []
    )


def _slots(wanted: Wanted, group: Group, local: datetime, *, is_a_habit: bool, is_weekly: bool) -> list[Slot]:
    dates, weekdays, start = list(group.dates), set(group.weekdays), wanted.start
    has_an_end = bool(wanted.until or wanted.others.keys() & {"h_for", "h_count", "h_length", "h_no_end"})
    goes_on = wanted.recurs or has_an_end or "h_per_day" in wanted.others
    is_by_the_week = wanted.repeat.get("freq") in (None, "WEEKLY")
    if (
        dates
        and group.bare_weekdays
        and is_by_the_week
        and (is_weekly or wanted.recurs or (is_a_habit and not group.is_a_range) or (has_an_end and dates[1:]))
    ):
        weekdays, dates = weekdays | {day.weekday() for day in dates}, []
    elif weekdays and dates[1:]:
        dates, weekdays = [day for day in dates if day.weekday() in weekdays], set()
    elif dates and (weekdays or (goes_on and not (dates[1:] and wanted.repeat.get("freq") in (None, "DAILY")))):
        start = start or dates[0]
        wanted_days, dates = dates, []
        if wanted.repeat.get("freq") == "MONTHLY":
            clocks = _clocks(wanted, group, local, repeats=True)
            return [
                Slot(start=datetime.combine(day, time()) + at, rule=rule_for(wanted.repeat, set(), day))
                for day in wanted_days
                for at in clocks
            ]
    if (soon := wanted.length("h_in")) and not soon % DAY:
        start, dates = (local + soon).date(), dates or ([] if goes_on else [(local + soon).date()])
    repeats = not dates and bool(weekdays or goes_on or (is_a_habit or group.hours) or wanted.left_out.has_days)
    clocks = _clocks(wanted, group, local, repeats=repeats or bool(dates[1:]))
    if repeats:
        first = start or local.date()
        if (
            clocks
            and start is None
            and wanted.repeat.get("interval")
            and datetime.combine(first, time()) + clocks[-1] <= local
        ):
            first += DAY
        if weekdays and wanted.repeat.get("interval"):
            first = min(first + (day - first.weekday()) % 7 * DAY for day in weekdays)
        rule = rule_for(wanted.repeat, weekdays, first)
        return [Slot(start=datetime.combine(first, as_clock(at)), rule=rule) for at in clocks]
    if not dates:
        return _next_to_come(group, clocks, local, start, is_named=bool(wanted.until_clock or start))
    if len(dates) > 1 and dates[-1] - dates[0] == (len(dates) - 1) * DAY:
        rule = rule_for(wanted.repeat, set(), dates[0])
        return [
            Slot(start=datetime.combine(dates[0], time()) + at, rule=rule, last_day=dates[-1] + at.days * DAY)
            for at in clocks
        ]
    if (
        dates == [local.date()]
        and clocks
        and datetime.combine(dates[0], time()) + clocks[0] <= local
        and not group.hours
    ):
        later = _next_to_come(group, clocks, local, None)
        is_today = [one for one in later if one.start.date() == local.date()]
        return is_today or (
            [Slot(start=datetime.combine(dates[0] + 7 * DAY, time()) + at) for at in clocks]
            if group.bare_weekdays
            else []
        )
    return [Slot(start=datetime.combine(day, time()) + at) for day in dates for at in clocks]


def _next_to_come(
    group: Group, clocks: list[timedelta], local: datetime, day: date | None, *, is_named: bool = False
) -> list[Slot]:
    """Each hour is the first that fits after the one before it."""
    slots, last = [], local if day is None else max(local, datetime.combine(day, time()))
    each = [readings_of(one) for one in group.clocks] if group.clocks and day is None else [[at] for at in clocks]
    for readings in ([one for one in both if one >= _SMALL_HOURS_END] or both for both in each):
        midnight = datetime.combine(last.date(), time())
        last = min(at for one in readings for offset in (-1, 0, 1) if (at := midnight + one + offset * DAY) > last)
        slots.append(Slot(start=last))
    return slots if group.has_hours or is_named else []


def _clocks(wanted: Wanted, group: Group, local: datetime, *, repeats: bool) -> list[timedelta]:
    per_day = wanted.count("h_per_day")
    if group.hours or wanted.step:
        if group.hours or (group.clocks and wanted.until_clock):
            start, end = in_order(group.hours or (group.clocks[0], wanted.until_clock or {}), repeats=repeats)
        elif wanted.until_clock and wanted.step:
            start = local - datetime.combine(local.date(), time()) + wanted.step
            start -= start % timedelta(minutes=1)
            end = next((one for one in sorted(readings_of(wanted.until_clock)) if one >= start), start)
        else:
            start, end = (in_order(group.clocks, repeats=repeats) or _WAKING_HOURS)[0], _WAKING_HOURS[1]
        end += DAY * (end < start)
        step = wanted.step or ((end - start) / (per_day - 1) if per_day and per_day > 1 else None)
        return [start + n * step for n in range(min((end - start) // step, MOST_SLOTS) + 1)] if step else [start]
    named = in_order(group.clocks, repeats=repeats) + [
        readings_of(part)[0]
        for part in group.parts
        if not group.clocks
        or per_day
        or group.parts[1:]
        or (len(group.clocks) == 1 and "part" in group.clocks[0] and group.clocks[0]["part"] != part["part"])
    ]
    if not named and wanted.until_clock:
        return readings_of(wanted.until_clock, repeats=repeats)[:1]
    if per_day and len(named) < per_day:
        usual = [hour * _HOUR for hour in _USUAL_HOURS.get(per_day, ())]
        return [at + named[0] - usual[0] for at in usual] if named and usual else usual
    return sorted(set(named)) or [9 * _HOUR]


def _without(slot: Slot, weekdays: set[int]) -> Slot | None:
    left = slot.weekdays - weekdays
    if left == slot.weekdays or slot.start.tzinfo:
        return slot
    return slot.model_copy(update={"rule": on_weekdays(slot.rule, left)}) if left and slot.rule else None


def _with_its_end(series: Series, wanted: Wanted, first: datetime, now: datetime) -> Series:
    """So many days are counted from the first on which it comes."""
    length, last_day, count = (
        wanted.length("h_for", "h_length"),
        wanted.until,
        wanted.count("h_count") or wanted.count("h_more"),
    )
    if length and not last_day and series.slots[0].start.tzinfo and (step := series.slots[0].step):
        count = count or max(length // step, 1)
    elif length and not last_day:
        last_day = first.date() + max(length - DAY, timedelta(0))
    slots = (
        slot.model_copy(update={"last_day": slot.last_day or last_day}) if slot.rule else slot for slot in series.slots
    )
    return series.model_copy(update={"slots": tuple(slots), "count": count})
