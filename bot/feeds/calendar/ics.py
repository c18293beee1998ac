"""From the bytes of a feed to its events within a span."""

from collections.abc import Collection, Iterator
from datetime import UTC, date, datetime, time
from hashlib import sha256
from typing import Any
from zoneinfo import ZoneInfo

from bot.feeds.calendar.details import details
from bot.feeds.calendar.entries import FeedEntry, split
from bot.feeds.calendar.events import CalendarEvent, Span
from bot.feeds.calendar.series import occurrences
from bot.feeds.errors import FeedError, Trouble
from gate import on_the_clock

MAX_OCCURRENCES = 10_000


def read(
    body: bytes, span: Span, zone: ZoneInfo, addresses: Collection[str]
) -> tuple[list[CalendarEvent], dict[str, str]]:
    """The events, earliest first, and a warning for each series that could not be read as it stands."""
    head, entries = split(body, zone)
    # Google names a person's main calendar after their address.
    own = {*addresses, head.text("X-WR-CALNAME").lower()} - {""}
    by_uid: dict[str, list[FeedEntry]] = {}
    for entry in entries:
        by_uid.setdefault(entry.raw("UID") or entry.raw("SUMMARY") + entry.raw("DTSTART"), []).append(entry)
    events: dict[str, CalendarEvent] = {}
    warnings = {}
    for uid, group in by_uid.items():
        series = sha256(uid.encode()).hexdigest()[:16]
        # One broken exception should not take the whole series with it.
        readable = [entry for entry in group if not entry.all("RECURRENCE-ID") or _has_times(entry)] or group
        try:
            found = {event.id: event for event in _events(series, readable, span, zone, own)}
        # The libraries raise errors of every kind on odd input, and none of them may spoil the other events.
        except Exception as error:
            warnings[series] = f"{_named(group[0])} is left out: {str(error)[:100]}"
            continue
        if len(readable) < len(group):
            warnings[series] = f"a change to {_named(readable[0])} is left out: its time cannot be read"
        elif found and group[0].unknown_zone:
            warnings[series] = f"{_named(group[0])} is read as local time: {group[0].unknown_zone!r} is no known zone"
        events |= found
        if len(events) > MAX_OCCURRENCES:
            raise FeedError(Trouble.TOO_MANY)
    return sorted(events.values(), key=lambda event: (event.start, event.end, event.id)), warnings


def _has_times(entry: FeedEntry) -> bool:
    try:
        return all([entry.time("RECURRENCE-ID"), entry.time("DTSTART"), entry.time("DTEND") or True])
    except ValueError:
        return False


def _events(
    series: str, group: list[FeedEntry], span: Span, zone: ZoneInfo, own: Collection[str]
) -> Iterator[CalendarEvent]:
    said: dict[FeedEntry, dict[str, Any]] = {}
    for entry, first, last, slot in occurrences(group, span):
        start, end = _moment(first, zone), _moment(last, zone)
        if start >= span.end or (end <= span.start and start < span.start):
            continue
        if entry not in said:
            said[entry] = details(entry, own)
        # Outlook can write an all-day event as midnight to midnight in the organiser's zone.
        marked = entry.raw("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE"
        if marked and isinstance(first, datetime) and isinstance(last, datetime):
            start, end = _moment(first.date(), zone), _moment(last.date(), zone)
        yield CalendarEvent(
            id=f"{series}/{_moment(slot, ZoneInfo('UTC')):%Y%m%dT%H%M}" if slot else series,
            series=series,
            start=start,
            end=end,
            all_day=marked or not isinstance(first, datetime),
            repeats=slot is not None,
            **said[entry],
        )


def _moment(value: date, zone: ZoneInfo) -> datetime:
    return value.astimezone(UTC) if isinstance(value, datetime) else on_the_clock(value, time(), zone)


def _named(entry: FeedEntry) -> str:
    return f"the event {entry.text('SUMMARY')[:60] or entry.raw('UID')[:60]!r}"
