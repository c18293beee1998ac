"""Quiet time: quiet mode and quiet hours together, and how a time is moved out of it."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from gate.model.preferences import Preferences

DAY = timedelta(days=1)
SATURDAY = 5
LATE = timedelta(minutes=2)
"""A message that is sent later than this after it was decided is late."""
_BRIEFING_AHEAD = timedelta(minutes=15)


@lru_cache(maxsize=1024)
def on_the_clock(day: date, at: time, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, at, zone).astimezone(UTC)


def quiet_hours_around(prefs: Preferences, moment: datetime) -> tuple[datetime, datetime] | None:
    """The stretch of quiet hours that holds `moment`."""
    zone = prefs.zone
    today = moment.astimezone(zone).date()
    # A stretch belongs to the day on which it ends, so that "not before 10 on weekends" covers Friday night.
    for day in (today, today + DAY):
        hours = prefs.weekend_hours if day.weekday() >= SATURDAY else prefs.quiet_hours
        if hours is not None:
            start = on_the_clock(day if hours.start < hours.end else day - DAY, hours.start, zone)
            if start <= moment < (end := on_the_clock(day, hours.end, zone)):
                return start, end
    return None


def after_quiet(prefs: Preferences, moment: datetime) -> datetime:
    """The first moment from `moment` on that is not quiet."""
    moment = max(moment, prefs.quiet_until or moment)
    while stretch := quiet_hours_around(prefs, moment):
        moment = stretch[1]
    return moment


def out_of_quiet_hours(
    prefs: Preferences, moment: datetime, *, ahead: timedelta = _BRIEFING_AHEAD, waits: bool = False
) -> datetime:
    """If it is in quiet hours, it moves `ahead` of their start or, if it `waits`, to their end."""
    if stretch := quiet_hours_around(prefs, moment):
        return stretch[1] if waits else stretch[0] - ahead
    return moment


def topic_slot(prefs: Preferences, topic: str, day: date, usual: time) -> datetime:
    """A briefing's hour. A morning one waits for the end of quiet hours, and an evening one comes before them."""
    hour = prefs.topic(topic).at or usual
    return out_of_quiet_hours(prefs, on_the_clock(day, hour, prefs.zone), waits=hour < time(12))


class Backlog(NamedTuple):
    """Messages that could not be sent when they were decided, and must now wait out quiet time."""

    decided_before: datetime
    until: datetime


def quiet_backlog(prefs: Preferences, now: datetime) -> Backlog | None:
    """A nudge passed the limits when it was decided. If the homeserver was down until 3 a.m., that no longer holds."""
    until = after_quiet(prefs, now)
    return Backlog(now - LATE, until) if until > now else None
