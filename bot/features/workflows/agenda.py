"""A person's calendars taken together, and the shape of a day in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.feeds.calendar.events import CalendarEvent, Span
from bot.feeds.errors import Trouble


@dataclass(frozen=True)
class Gap:
    """A calendar that could not be read just now."""

    name: str
    trouble: Trouble
    read_at: datetime | None
    """When what is known of it was read."""


@dataclass(frozen=True)
class Agenda:
    events: Sequence[CalendarEvent] = ()
    """Those that are on, earliest first."""
    gaps: Sequence[Gap] = ()

    @classmethod
    def of(cls, events: Iterable[CalendarEvent], gaps: Sequence[Gap] = ()) -> "Agenda":
        """An invitation is often in two calendars. It counts once, and not at all if one has it as declined."""
        ordered = sorted(events, key=lambda event: (event.start, event.end, event.id))
        declined = {(event.id, event.start) for event in ordered if event.declined}
        unique: dict[object, CalendarEvent] = {}
        for event in ordered:
            if event.is_on and (event.id, event.start) not in declined:
                unique.setdefault((event.title, event.start, event.end), event)
        return cls(list(unique.values()), gaps)

    def during(self, first: date, zone: ZoneInfo, days: int = 1) -> list[CalendarEvent]:
        span = Span.of_days(first, days, zone)
        return [event for event in self.events if event.touches(span)]


def busy_spans(events: Iterable[CalendarEvent]) -> list[Span]:
    """With overlaps merged. The events must be in order."""
    spans: list[Span] = []
    for event in events:
        if event.takes_time and spans and event.start <= spans[-1].end:
            spans[-1] = Span(spans[-1].start, max(spans[-1].end, event.end))
        elif event.takes_time:
            spans.append(Span(event.start, event.end))
    return spans


def busy_time(events: Iterable[CalendarEvent]) -> timedelta:
    return sum((span.end - span.start for span in busy_spans(events)), timedelta(0))


def clashes(events: Iterable[CalendarEvent]) -> list[tuple[CalendarEvent, CalendarEvent]]:
    """Each event that starts while an earlier one is still on, with that one."""
    found, running = [], None
    for event in (event for event in events if event.takes_time):
        if running and event.start < running.end:
            found.append((running, event))
        if running is None or event.end > running.end:
            running = event
    return found
