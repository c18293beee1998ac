"""What a new or changed rule does to those that a person has. Nothing here is stored."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from commands.types import ChangeRule
from gate import (
    DAY,
    LIFTS,
    NEVER,
    WEEKDAYS,
    How,
    Preferences,
    Rule,
    Values,
    Window,
    book_of,
    effective,
    night_of,
    on_the_clock,
    values_with,
    values_without,
)

_MIDNIGHT, _MORNING = time(), time(7)
_QUIET = (How.HOLD, How.URGENT_ONLY)


def values_for(prefs: Preferences, now: datetime, *, add: Iterable[Rule] = (), drop: Iterable[Rule] = ()) -> Values:
    values: Values = {}
    for rule in drop:
        values |= values_without(prefs, rule)
    for rule in add:
        values |= values_with(effective(prefs, values), rule, now)
    return values


def setting(prefs: Preferences, now: datetime, rule: Rule, *, adds: bool | None = None) -> Values:
    """The values that make a rule, and that end those whose place it takes."""
    if any(says_the_same(rule, other) for other in _current(prefs, now)):
        return {}
    others = [other for other in _current(prefs, now) if other != night_of(prefs)]
    gone = [other for other in others if _gives_way(other, rule, now, adds=adds)]
    if adds is False and not gone:
        gone = [other for other in others if (other.how, other.what) == (rule.how, rule.what)][-1:]
    return values_for(prefs, now, add=[rule], drop=gone)


def says_the_same(one: Rule, other: Rule) -> bool:
    return one.id == other.id


def _current(prefs: Preferences, now: datetime) -> list[Rule]:
    return [rule for rule in book_of(prefs).rules if not rule.is_over(now)]


def _gives_way(old: Rule, new: Rule, now: datetime, *, adds: bool | None) -> bool:
    """Whether the two are about the same things at the same times, and cannot both be meant."""
    if old.what != new.what or not _overlap(old, new, now):
        return False
    if new.how is How.TIMING or old.how is How.TIMING:
        is_alike = old.how is new.how and (old.at is None) == (new.at is None) and old.when == new.when
        return is_alike and is_dated(old) == is_dated(new)
    if not new.what:
        # "Only urgent things" ends quiet mode, since it asks for more than that lets through.
        is_alike = old.how is new.how or (old.how, new.how) == (How.HOLD, How.URGENT_ONLY)
        both_now = is_on(old, now) and is_on(new, now)
        is_moved = adds is None and old.how is new.how and bool(old.since and new.since)
        return (
            is_alike and (both_now or is_moved or old.how is How.ZONE)
            if not (old.when or new.when)
            else _are_same_hours(old, new, adds)
        )
    if old.when or new.when:
        return _are_same_hours(old, new, adds) or (
            not new.when
            and not is_dated(new)
            and old.how is not new.how
            and (old.how in LIFTS) != (new.how in LIFTS)
            and new.how in (*LIFTS, How.NEVER)
        )
    if How.NO_EMERGENCY in (old.how, new.how):
        return {old.how, new.how} <= {How.NO_EMERGENCY, How.WAKE}
    # A rule with an end only suspends one of another kind, which comes back afterwards.
    return (old.how is new.how and not (new.since and not old.since)) or not is_dated(new)


def _are_same_hours(old: Rule, new: Rule, adds: bool | None) -> bool:
    """New hours on the same days correct the old ones that they touch."""
    if adds or old.how is not new.how or len(old.when) != 1 or len(new.when) != 1 or is_dated(old) != is_dated(new):
        return False
    one, other = old.when[0], new.when[0]
    are_plain = one.start < one.end and other.start < other.end
    touch = one.start < other.end and other.start < one.end if are_plain else one.is_night and other.is_night
    return (one.days, one.during) == (other.days, other.during) and touch


def _overlap(one: Rule, other: Rule, now: datetime) -> bool:
    return max(one.since or now, other.since or now) < min(one.until or NEVER, other.until or NEVER)


def is_dated(rule: Rule) -> bool:
    return bool(rule.since or rule.until)


def is_on(rule: Rule, now: datetime) -> bool:
    return (rule.since or now) <= now and not rule.is_over(now)


def spells(prefs: Preferences, now: datetime, hows: Sequence[How] = _QUIET) -> list[Rule]:
    """Quiet mode and urgent-only mode, however they were asked for: the rules for everything that are on, and do not recur."""
    return [
        rule
        for rule in _current(prefs, now)
        if rule.how in hows and not rule.what and is_on(rule, now) and not (rule.when and not rule.until)
    ]


def revised(rule: Rule, **fields: Any) -> Rule:
    """Raises `ValidationError` if that makes no sense."""
    return Rule.model_validate(dict(rule) | {"made_at": None} | fields)


def changed(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    """With its new times. Raises `ValueError` if they do not fit it."""
    if rule.how is How.TIMING:
        rule = _retimed(rule, change)
        change = change.model_copy(update={"starts": (), "ends": (), "edge": (), "minutes": None})
    elif change.lead_minutes:
        raise ValueError("only timing has a lead time")
    recurs = bool(rule.when or change.when or change.daily or change.but_not_on)
    new = _recurring(rule, change, now, zone) if recurs else _once(rule, change, now, zone)
    if new.is_over(now):
        raise ValueError("it would be over")
    return new


def _retimed(rule: Rule, change: ChangeRule) -> Rule:
    if rule.at is not None and (readings := change.edge or change.starts or change.ends):
        return revised(rule, at=_nearest(readings, rule.at))
    minutes = change.lead_minutes or change.minutes
    return revised(rule, lead_minutes=minutes) if rule.lead_minutes and minutes else rule


def _apart(one: time, other: time) -> timedelta:
    gap = (datetime.combine(date.min, one) - datetime.combine(date.min, other)) % DAY
    return min(gap, DAY - gap)


def _nearest(readings: Sequence[str], old: time) -> time:
    return min(map(time.fromisoformat, readings), key=lambda one: _apart(one, old))


def _recurring(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    if rule.when and change.whole_days and (change.starts or change.ends):
        # In "move the Tuesday quiet to 7-8", the day only says which rule.
        change = change.model_copy(update={"since": None, "until": None, "when": ()})
    since, until, windows = change.since or rule.since, change.until or rule.until, list(rule.when)
    if not windows:
        starts = (rule.since or now).astimezone(zone).replace(second=0, microsecond=0)
        is_hours = rule.until is not None and rule.until - starts < DAY and not change.but_not_on
        hours = (
            {"start": starts.time(), "end": rule.until.astimezone(zone).time().replace(second=0, microsecond=0)}
            if rule.until and is_hours
            else {}
        )
        windows, (since, until) = [Window(**hours)], (change.since, change.until) if is_hours else (since, until)
    windows = [_moved(window, change) if window is _meant(windows, change) else window for window in windows]
    for said in change.when:
        days = [(*window.days, *said.days) if change.adds and window.days else said.days for window in windows]
        windows = [Window(**dict(window) | {"days": new}) for window, new in zip(windows, days, strict=True)]
    if change.daily:
        windows = [Window(**dict(window) | {"days": ()}) for window in windows]
    if change.but_not_on:
        left = [
            (window, [day for day in window.days or WEEKDAYS if day not in change.but_not_on]) for window in windows
        ]
        if not (windows := [Window(**dict(window) | {"days": days}) for window, days in left if days]):
            raise ValueError("no day is left")
    if change.minutes and change.minutes * timedelta(minutes=1) >= DAY:
        until = (since or now) + timedelta(minutes=change.minutes)
    return revised(rule, when=tuple(dict.fromkeys(windows)), since=since, until=until)


def _meant(windows: Sequence[Window], change: ChangeRule) -> Window:
    readings = [time.fromisoformat(one) for one in (*change.starts, *change.ends, *change.edge)] or [_MIDNIGHT]
    return min(
        windows,
        key=lambda window: (
            not window.has_hours,
            min(_apart(one, edge) for one in readings for edge in (window.start, window.end)),
        ),
    )


def _moved(window: Window, change: ChangeRule) -> Window:
    start, end = window.start, window.end
    if change.edge:
        # An edge that the person never named is not the one that they now correct.
        edges = [edge for edge, unsaid in ((end, _MORNING), (start, _MIDNIGHT)) if edge != unsaid] or [start, end]
        old = min(edges, key=lambda edge: _apart(_nearest(change.edge, edge), edge))
        start, end = (_nearest(change.edge, old), end) if old == start != end else (start, _nearest(change.edge, old))
    start = _nearest(change.starts, start) if change.starts else start
    end = _nearest(change.ends, end) if change.ends else end
    minutes = timedelta(minutes=change.longer_minutes or change.minutes or 0)
    if minutes and minutes < DAY:
        end = (datetime.combine(date.min, end if change.longer_minutes else start) + minutes).time()
    return Window(**dict(window) | {"start": start, "end": end})


def _once(rule: Rule, change: ChangeRule, now: datetime, zone: ZoneInfo) -> Rule:
    since, until = rule.since if rule.since and rule.since > now else None, rule.until
    has_clocks = bool(change.starts or change.ends or change.edge)
    is_hours = rule.since is not None and until is not None and until - rule.since < DAY
    day = (change.since or (now if change.whole_days else since or now)).astimezone(zone).date()
    if change.whole_days and is_hours and rule.since and until:
        since = on_the_clock(day, rule.since.astimezone(zone).time(), zone)
        until = since + (until - rule.since)
    elif change.whole_days and has_clocks:
        since = change.since if change.starts or since else None
    elif not (change.adds and change.whole_days):
        since, until = change.since or since, change.until or until
    else:
        since, until = change.since, change.until
    if change.starts:
        starts = [
            at for one in change.starts if (at := on_the_clock(day, time.fromisoformat(one), zone)) > now or change.ends
        ]
        since = min(starts or [on_the_clock(day + DAY, time.fromisoformat(change.starts[0]), zone)])
        until = until if until is None or until > since else since + (until - (rule.since or now))
    if readings := change.ends or change.edge:
        first = (
            day if change.whole_days or change.starts else min((until or now).astimezone(zone).date(), day + DAY) - DAY
        )
        days = [first + offset * DAY for offset in range(3)] + (
            [until.astimezone(zone).date()] if until and not change.whole_days else []
        )
        ends = [
            at
            for one in readings
            for on in days
            if (at := on_the_clock(on, time.fromisoformat(one), zone)) > max(since or now, now)
        ]
        is_default = (
            until is None or change.whole_days or bool(change.starts) or abs(until - now - DAY) < timedelta(hours=1)
        )
        until = min(ends) if is_default or until is None else min(ends, key=lambda at: abs(at - until))
    if change.minutes:
        until = (since or now) + timedelta(minutes=change.minutes)
    if change.longer_minutes:
        if until is None:
            raise ValueError("it has no end")
        until += timedelta(minutes=change.longer_minutes)
    if since and until and until <= since and rule.until:
        until = since + (rule.until - (rule.since or now))
    return revised(rule, since=since if since and since > now else None, until=until)
