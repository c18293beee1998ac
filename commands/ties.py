"""The time of a reminder that is counted from an event."""

from datetime import UTC, datetime, timedelta, tzinfo

from commands.series.model import instant
from commands.types import Tie
from gate import DAY


def counted_from(tie: Tie, start: datetime, end: datetime, zone: tzinfo) -> datetime:
    if tie.clock is not None:
        return instant(datetime.combine(start.astimezone(zone).date() + tie.days * DAY, tie.clock), zone)
    return (end if tie.from_end else start).astimezone(UTC) + timedelta(minutes=tie.minutes)
