"""Quiet time: quiet mode and quiet hours together."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from gate.preferences import Preferences

DAY = timedelta(days=1)
SATURDAY = 5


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
