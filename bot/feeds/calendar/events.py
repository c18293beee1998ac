"""An event as the workflows see it, and what changed between two readings of a calendar."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from gate import DAY, on_the_clock

# When more series than this vanish at once, and they are most of what there was, the feed is at fault.
_CREDIBLE_LOSSES = 3


class Span(NamedTuple):
    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, days: int, zone: ZoneInfo) -> "Span":
        return cls(on_the_clock(first, time(), zone), on_the_clock(first + days * DAY, time(), zone))

    def is_within(self, other: "Span | None") -> bool:
        return other is not None and other.start <= self.start and self.end <= other.end


@dataclass(frozen=True, slots=True, kw_only=True)
class CalendarEvent:
    """One occurrence. Its times are in UTC; an all-day event runs between the person's own midnights."""

    id: str
    """Stays the same when the occurrence is moved."""
    series: str
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    repeats: bool = False
    cancelled: bool = False
    declined: bool = False
    free: bool = False
    """It is marked as not taking up the person's time."""
    shared: bool = False
    """Other people are invited, or have invited the person."""
    organised: bool = False
    """By the person themselves."""
    place: str = ""
    coordinates: tuple[float, float] | None = None
    link: str = ""
    notes: str = ""
    calendars: tuple[str, ...] = field(default=(), compare=False)
    """The names of those that have it. They are the config's, so renaming one changes no event."""

    @property
    def calendar(self) -> str:
        return self.calendars[0] if self.calendars else ""

    @property
    def is_on(self) -> bool:
        return not (self.cancelled or self.declined)

    @property
    def is_appointment(self) -> bool:
        """It has a time to be there by. Something that runs for a day or more, such as a hotel stay, has none."""
        return self.is_on and not self.all_day and self.length < DAY

    @property
    def takes_time(self) -> bool:
        return self.is_appointment and not self.free and self.end > self.start

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    def touches(self, span: Span) -> bool:
        return self.start < span.end and (self.end > span.start or self.start >= span.start)

    def found_in(self, *calendars: str) -> "CalendarEvent":
        return replace(self, calendars=tuple(dict.fromkeys((*self.calendars, *calendars))))


def taken_together(events: Iterable[CalendarEvent]) -> list[CalendarEvent]:
    """Those that are on, earliest first.

    An invitation is often in two calendars. It counts once, and not at all if one has it as declined.
    """
    ordered = sorted(events, key=lambda event: (event.start, event.end, event.id, event.calendars))
    declined = {(event.id, event.start) for event in ordered if event.declined}
    unique: dict[object, CalendarEvent] = {}
    for event in ordered:
        if event.is_on and (event.id, event.start) not in declined:
            key = (event.title, event.start, event.end)
            unique[key] = unique[key].found_in(*event.calendars) if key in unique else event
    return list(unique.values())


@dataclass(frozen=True)
class Reading:
    """What one calendar holds within a span."""

    span: Span
    events: list[CalendarEvent]
    unreadable: dict[str, str]
    """A warning for each series that was left out. Those are not known to be cancelled."""
    fingerprint: str
    """The same as long as the calendar and the question put to it are."""


@dataclass(frozen=True)
class EventChange:
    before: CalendarEvent
    after: CalendarEvent | None
    """None if it has vanished: deleted, or moved past the end of what is read."""

    @property
    def is_move(self) -> bool:
        return self.after is not None and not self.after.cancelled


def carried_over(before: Sequence[CalendarEvent], reading: Reading) -> list[CalendarEvent]:
    """The events as they now stand. A series that has become unreadable stays as it was last seen."""
    found = {event.series for event in reading.events}
    lost = [event for event in before if event.series in reading.unreadable and event.series not in found]
    return [*reading.events, *(event for event in lost if event.touches(reading.span))]


def compare(before: Sequence[CalendarEvent], reading: Reading, now: datetime) -> list[EventChange]:
    coming = [
        event
        for event in before
        if event.is_on and now < event.start < reading.span.end and event.series not in reading.unreadable
    ]
    by_id, old_ids = {event.id: event for event in reading.events}, {event.id for event in before}
    # Some feeds give events new UIDs on every download, and an edit to a series changes its occurrences' IDs.
    newcomers: dict[str, list[CalendarEvent]] = {}
    for event in reading.events:
        if event.id not in old_ids and event.end > now:
            newcomers.setdefault(event.title, []).append(event)
    changes = []
    for event in coming:
        after = by_id.get(event.id) or _take_likeliest(event, newcomers.get(event.title, []))
        if after is None or after.cancelled or (after.start != event.start and not after.declined):
            changes.append(EventChange(event, after))
    vanished = {change.before.series for change in changes if change.after is None}
    if len(vanished) > max(_CREDIBLE_LOSSES, len({event.series for event in coming}) / 2):
        return [change for change in changes if change.after is not None]
    return changes


def _take_likeliest(event: CalendarEvent, namesakes: list[CalendarEvent]) -> CalendarEvent | None:
    nearest = min(namesakes, key=lambda other: abs(other.start - event.start), default=None)
    # The window moves on each day, so a series always has a newcomer at its far end. That is no move.
    if nearest is None or (event.repeats and abs(nearest.start - event.start).days >= 6):
        return None
    namesakes.remove(nearest)
    return nearest
