"""A person's calendars taken together, and the shape of a day in them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.feeds.calendar.events import CalendarEvent, Span, taken_together
from bot.feeds.errors import Trouble
from commands.words import forms
from gate import MEETINGS, Rule, mentions

# A longer entry is a conference or a shift, and would silence the whole day.
_LONGEST_MEETING = timedelta(hours=4)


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
        return cls(taken_together(events), gaps)

    def during(self, first: date, zone: ZoneInfo, days: int = 1) -> list[CalendarEvent]:
        span = Span.of_days(first, days, zone)
        return [event for event in self.events if event.touches(span)]


def meetings_among(events: Iterable[CalendarEvent]) -> tuple[tuple[datetime, datetime], ...]:
    return tuple((start, end) for start, end in busy_spans(one for one in events if one.length <= _LONGEST_MEETING))


def awaited_titles(rules: Iterable[Rule], now: datetime) -> set[str]:
    """The words by which rules name the events during which they apply."""
    named = (window.during for rule in rules if not rule.is_over(now) for window in rule.when)
    return {words for words in named if words and words.casefold() != MEETINGS}


def titled(events: Iterable[CalendarEvent], titles: Collection[str]) -> tuple[tuple[datetime, datetime, str], ...]:
    named = (one for one in events if any(mentions(one.title, words, forms) for words in titles))
    return tuple(sorted((one.start, one.end, one.title) for one in named))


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
