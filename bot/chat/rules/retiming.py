"""A rule with new times: "until Friday instead", "make it 7", "another hour", "not on Mondays"."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.chat.rules.edits import is_dated, revised
from commands.types import ChangeRule
from gate import DAY, MOST_AFTER_MINUTES, WEEKDAYS, How, Rule, Window, on_the_clock

_MIDNIGHT, _MORNING = time(), time(7)
_HOUR = timedelta(hours=1)


class _Span(NamedTuple):
    since: datetime | None
    until: datetime | None


def changed(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    """Raises `ValueError` if the times do not fit it."""
    if change.shift_minutes:
        return _shifted(rule, timedelta(minutes=change.shift_minutes), now)
    if rule.how is How.TIMING:
        rule = _with_new_timing(rule, change)
        change = change.model_copy(update={"starts": (), "ends": (), "edge": (), "minutes": None})
    elif rule.after_minutes and (minutes := _new_delay(rule.after_minutes, change)):
        rule = revised(rule, after_minutes=minutes)
        change = change.model_copy(update={"minutes": None, "longer_minutes": None})
    elif change.lead_minutes or change.after_minutes:
        raise ValueError("only timing has a lead time, and only a wait or an escalation a delay")
    elif change.edge and not (is_dated(rule) or has_hours(rule)):
        raise ValueError("it has no time that a bare one could correct")
    recurs = rule.when or change.when or change.daily or change.but_not_on
    new = _recurring(rule, change, now, zone) if recurs else _once(rule, change, now, zone)
    if new.is_over(now):
        raise ValueError("it would be over")
    return new


def _shifted(rule: Rule, by: timedelta, now: datetime) -> Rule:
    """Every edge that the person named and that is still to come moves."""

    def moved(clock: time) -> time:
        return (datetime.combine(now.date(), clock) + by).time()

    if rule.at is not None:
        return revised(rule, at=moved(rule.at))
    if has_hours(rule):
        edges = [
            {
                name: moved(at)
                for name, at, unsaid in (("start", one.start, _MIDNIGHT), ("end", one.end, _MORNING))
                if at != unsaid
            }
            for one in rule.when
        ]
        return revised(rule, when=tuple(Window(**dict(one) | new) for one, new in zip(rule.when, edges, strict=True)))
    if rule.until is None or rule.until + by <= now:
        raise ValueError("it has no time to move, or would be over")
    return revised(
        rule, since=rule.since + by if rule.since and rule.since > now else rule.since, until=rule.until + by
    )


def has_hours(rule: Rule) -> bool:
    return any(window.has_hours for window in rule.when)


def nearest(readings: Sequence[str], old: time) -> time:
    """Of the ways to read a bare "7"."""
    return min(map(time.fromisoformat, readings), key=lambda one: _apart(one, old))


def _apart(one: time, other: time) -> timedelta:
    gap = (datetime.combine(date.min, one) - datetime.combine(date.min, other)) % DAY
    return min(gap, DAY - gap)


def _new_delay(old: int, change: ChangeRule) -> int | None:
    """A day or more is how long the rule is to last."""
    minutes = change.minutes or (change.longer_minutes and old + change.longer_minutes)
    return change.after_minutes or (minutes if minutes and minutes < MOST_AFTER_MINUTES else None)


def _with_new_timing(rule: Rule, change: ChangeRule) -> Rule:
    if rule.at is not None and (readings := change.edge or change.starts or change.ends):
        return revised(rule, at=nearest(readings, rule.at))
    minutes = change.lead_minutes or change.minutes
    return revised(rule, lead_minutes=minutes) if rule.lead_minutes and minutes else rule


def _recurring(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    if rule.when and change.whole_days and (change.starts or change.ends):
        # In "move the Tuesday quiet to 7-8", the day only says which rule.
        change = change.model_copy(update={"since": None, "until": None, "when": ()})
    windows, dates = (rule.when, _Span(rule.since, rule.until)) if rule.when else _as_a_window(rule, change, now, zone)
    meant = _window_meant(windows, change)
    windows = tuple(_with_new_hours(window, change) if window is meant else window for window in windows)
    since, until = change.since or dates.since, change.until or dates.until
    if (length := timedelta(minutes=change.minutes or 0)) >= DAY:
        until = (since or now) + length
    return revised(rule, when=_on_new_weekdays(windows, change), since=since, until=until)


def _as_a_window(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> tuple[tuple[Window, ...], _Span]:
    """A few hours that are to recur lose their dates. Anything longer keeps them."""
    start = rule.since or now
    if rule.until is None or rule.until - start >= DAY or (change.but_not_on and not rule.since):
        return (Window(),), _Span(rule.since, rule.until)
    first, last = (edge.astimezone(zone).time().replace(second=0, microsecond=0) for edge in (start, rule.until))
    return (Window(start=first, end=last),), _Span(None, None)


def _window_meant(windows: Sequence[Window], change: ChangeRule) -> Window:
    """The one with an edge nearest to a time that was said."""
    readings = [time.fromisoformat(one) for one in (*change.starts, *change.ends, *change.edge)] or [_MIDNIGHT]

    def distance(window: Window) -> timedelta:
        return min(_apart(one, edge) for one in readings for edge in (window.start, window.end))

    return min([window for window in windows if window.has_hours] or windows, key=distance)


def _with_new_hours(window: Window, change: ChangeRule) -> Window:
    starts, ends = change.starts, change.ends
    if change.edge and _is_its_start(window, change.edge):
        starts = starts or change.edge
    else:
        ends = ends or change.edge
    start = nearest(starts, window.start) if starts else window.start
    end = nearest(ends, window.end) if ends else window.end
    length = timedelta(minutes=change.longer_minutes or change.minutes or 0)
    if timedelta(0) < length < DAY:
        end = (datetime.combine(date.min, end if change.longer_minutes else start) + length).time()
    return Window(**dict(window) | {"start": start, "end": end})


def _is_its_start(window: Window, readings: Sequence[str]) -> bool:
    """An edge that the person never named, as the morning in "after 6", is not the one that they now correct."""
    named_start, named_end = window.start != _MIDNIGHT, window.end != _MORNING
    if named_start != named_end:
        return named_start
    from_start, from_end = (_apart(nearest(readings, edge), edge) for edge in (window.start, window.end))
    return from_start < from_end


def _on_new_weekdays(windows: Sequence[Window], change: ChangeRule) -> tuple[Window, ...]:
    said = [day for window in change.when for day in window.days or WEEKDAYS]
    kept = []
    for window in windows:
        own = window.days or WEEKDAYS
        days = WEEKDAYS if change.daily else (*own, *said) if change.adds and window.days else said or own
        if left := [day for day in days if day not in change.but_not_on]:
            kept.append(Window(**dict(window) | {"days": left}))
    if not kept:
        raise ValueError("no day is left")
    return tuple(dict.fromkeys(kept))


def _once(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    old = _Span(rule.since if rule.since and rule.since > now else None, rule.until)
    day = (change.since or (None if change.whole_days else old.since) or now).astimezone(zone).date()
    since, until = _on_new_days(rule, old, change, day, zone)
    if change.starts:
        since = _new_start(change, day, now, zone)
    if change.ends or change.edge:
        until = _new_end(_Span(since, until), change, day, now, zone)
    if change.minutes:
        until = (since or now) + timedelta(minutes=change.minutes)
    if since and until and until <= since and rule.until:
        until = since + (rule.until - (rule.since or now))  # Moved past its end, it keeps its length.
    if change.longer_minutes:
        if until is None:
            raise ValueError("it has no end")
        until += timedelta(minutes=change.longer_minutes)
    return revised(rule, since=since if since and since > now else None, until=until)


def _on_new_days(rule: Rule, old: _Span, change: ChangeRule, day: date, zone: ZoneInfo) -> _Span:
    if change.whole_days and rule.since and rule.until and (length := rule.until - rule.since) < DAY:
        since = on_the_clock(day, rule.since.astimezone(zone).time(), zone)
        return _Span(since, since + length)
    if change.whole_days and (change.starts or change.ends or change.edge):
        return _Span(change.since if change.starts or old.since else None, old.until)
    if change.whole_days and change.adds:
        return _Span(change.since, change.until)
    return _Span(change.since or old.since, change.until or old.until)


def _new_start(change: ChangeRule, day: date, now: datetime, zone: ZoneInfo) -> datetime:
    """One that has passed is tomorrow's, unless it came with an end."""
    readings = [time.fromisoformat(one) for one in change.starts]
    today = [at for one in readings if (at := on_the_clock(day, one, zone)) > now or change.ends]
    return min(today, default=on_the_clock(day + DAY, readings[0], zone))


def _new_end(span: _Span, change: ChangeRule, day: date, now: datetime, zone: ZoneInfo) -> datetime:
    """The nearest to the end that it corrects. With none to correct, it is the first that comes."""
    since, until = span
    days = {day + offset * DAY for offset in range(-1, 3)} | ({until.astimezone(zone).date()} if until else set())
    earliest = max(since or now, now, on_the_clock(day, _MIDNIGHT, zone))
    readings = [time.fromisoformat(one) for one in change.ends or change.edge]
    ends = sorted(at for one in readings for on in days if (at := on_the_clock(on, one, zone)) > earliest)
    if until is None or change.whole_days or change.starts or _is_the_usual_day(until, now):
        return ends[0]
    return min(ends, key=lambda at: abs(at - until))


def _is_the_usual_day(until: datetime, now: datetime) -> bool:
    """A bare "quiet" lasts a day, so its end is none that the person had in mind."""
    return abs(until - now - DAY) < _HOUR
