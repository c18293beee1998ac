"""When the entries that share a UID take place. recurring-ical-events does the arithmetic."""

import calendar
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from math import prod
from typing import NamedTuple, cast

import icalendar
from dateutil.rrule import rrulestr
from icalendar import vDDDLists, vDDDTypes, vDuration, vRecur
from recurring_ical_events import EventAdapter, Series

from bot.feeds.calendar.entries import FeedEntry
from bot.feeds.calendar.events import Span
from gate import DAY

WEEK = timedelta(weeks=1)
MAX_A_DAY = 96
_A_DAY = {"SECONDLY": 86400, "MINUTELY": 1440, "HOURLY": 24}
_MAY_NEVER_MATCH = {"BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYSETPOS"}


class Occurrence(NamedTuple):
    entry: FeedEntry
    start: date
    end: date
    slot: date | None
    """Its place in a series: when it would start if it had not been moved."""


def occurrences(entries: list[FeedEntry], span: Span) -> Iterator[Occurrence]:
    """Those in the span, and perhaps some around it. Raises `ValueError` for what cannot be read."""
    if not any(entry.all(name) for entry in entries for name in ("RRULE", "RDATE", "RECURRENCE-ID")):
        newest = max(entries[::-1], key=_sequence)
        yield Occurrence(newest, *_times(newest), None)
        return
    # A date is the person's own day, which the library cannot know, so ask for a day more on each side.
    wide = Span(span.start - DAY, span.end + DAY)
    shifts = any(map(_shifts_the_rest, entries))
    adapters = {
        EventAdapter(_component(entry, None if shifts else wide.start)): entry
        for entry in sorted(entries, key=_sequence)
    }
    by_slot = {adapter.recurrence_ids: entry for adapter, entry in adapters.items()}
    for found in Series(list(adapters)).between(*wide):
        entry = by_slot[found.recurrence_ids]
        slot = entry.time("RECURRENCE-ID") if found.recurrence_ids and found.start == entry.time("DTSTART") else None
        yield Occurrence(entry, found.start, cast("date", found.end), slot or found.start)


def _times(entry: FeedEntry) -> tuple[date, date]:
    start = entry.time("DTSTART")
    if start is None:
        raise ValueError("it has no start")
    end = entry.time("DTEND")
    if end is None or isinstance(end, datetime) != isinstance(start, datetime):
        end = start + vDuration.from_ical(entry.raw("DURATION").upper() or "PT0S")  # type: ignore[no-untyped-call]
    return start, max(end, start if isinstance(start, datetime) else start + DAY)


def _shifts_the_rest(entry: FeedEntry) -> bool:
    return any("THISANDFUTURE" in parameters.upper() for parameters, _ in entry.all("RECURRENCE-ID"))


def _sequence(entry: FeedEntry) -> int:
    return int(number) if (number := entry.raw("SEQUENCE")).isdecimal() else 0


def _component(entry: FeedEntry, needed_from: datetime | None) -> icalendar.Event:
    start, end = _times(entry)
    rules = [_rule(text, start) for _, text in entry.all("RRULE") if text]
    if len(rules) == 1 and needed_from and not entry.all("RECURRENCE-ID"):
        skipped = _skippable(rules[0], needed_from.date() - _day(end))
        start, end = start + skipped, end + skipped
    event = icalendar.Event(DTSTART=vDDDTypes(start), DTEND=vDDDTypes(end), SEQUENCE=_sequence(entry), RRULE=rules)
    for name in ("EXDATE", "RDATE"):
        event[name] = [vDDDLists([value]) for value in entry.times(name)]
    if slot := entry.time("RECURRENCE-ID"):
        event["RECURRENCE-ID"] = vDDDTypes(slot, {"RANGE": "THISANDFUTURE"} if _shifts_the_rest(entry) else {})
    return event


def _rule(text: str, start: date) -> vRecur:
    rule = vRecur(vRecur.from_ical(text.upper().replace(" ", "").strip(";")))
    interval = _interval(rule)
    if interval < 1 or "FREQ" not in rule:
        raise ValueError("its repeat rule is broken")
    a_day = _A_DAY.get(rule["FREQ"][0], interval) / interval
    if a_day * prod(len(rule.get(part, [0])) for part in ("BYHOUR", "BYMINUTE", "BYSECOND")) > MAX_A_DAY:
        raise ValueError(f"it repeats more than {MAX_A_DAY} times a day")
    if _MAY_NEVER_MATCH & set(rule) and not _ever_matches(rule, _day(start)):
        raise ValueError("its repeat rule matches no day")
    until = rule.get("UNTIL", [None])[0]
    if isinstance(start, datetime) and until and not getattr(until, "tzinfo", None):
        # It should be in UTC. A bare date is meant to include that day, which the library would leave out.
        local = until if isinstance(until, datetime) else datetime.combine(until, time(23, 59, 59))
        rule["UNTIL"] = [min(local, local.replace(year=2999, day=1)).replace(tzinfo=start.tzinfo).astimezone(UTC)]
    return rule


def _ever_matches(rule: vRecur, start: date) -> bool:
    """dateutil looks for 30 February until the year 9999, so ask it about a like year shortly before then."""
    shape = (calendar.weekday(start.year, 1, 1), calendar.isleap(start.year))
    year = next(
        year for year in range(9987, 9950, -1) if (calendar.weekday(year, 1, 1), calendar.isleap(year)) == shape
    )
    endless = vRecur({part: value for part, value in rule.items() if part not in ("UNTIL", "COUNT")})
    text = endless.to_ical().decode()  # type: ignore[no-untyped-call]
    return any(rrulestr(text, dtstart=datetime.combine(start.replace(year=year), time())))


def _skippable(rule: vRecur, past: timedelta) -> timedelta:
    """Whole rounds of a rule that are long over. Counting through ten years of stand-ups is slow."""
    if "COUNT" in rule or rule["FREQ"][0] in ("MONTHLY", "YEARLY"):
        return timedelta(0)
    stride = WEEK * _interval(rule)
    return stride * max(0, past // stride - 1)


def _interval(rule: vRecur) -> int:
    return int(rule.get("INTERVAL", [1])[0])


def _day(value: date) -> date:
    return value.date() if isinstance(value, datetime) else value
