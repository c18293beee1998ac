"""An event, as the workflows see it."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from gate import DAY, on_the_clock


class Span(NamedTuple):
    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, days: int, zone: ZoneInfo) -> "Span":
        return cls(on_the_clock(first, time(), zone), on_the_clock(first + days * DAY, time(), zone))


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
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
    """Other people are invited."""
    organised: bool = False
    """By the person themselves."""
    place: str = ""
    coordinates: tuple[float, float] | None = None
    link: str = ""
    notes: str = ""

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


@dataclass(frozen=True)
class Reading:
    """What one calendar holds within a span."""

    span: Span
    events: list[Event]
    unreadable: dict[str, str]
    """A warning for each series that was left out. Those are not known to be cancelled."""
    fingerprint: str
    """The same as long as the calendar and the question put to it are."""
