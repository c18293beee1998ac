"""The stretches of time that "at 3", "last night" or "an hour ago" mean in a question about the past."""

from datetime import date, datetime, time, timedelta

from commands import times
from commands.grammar.fields import Fields

Stretch = tuple[datetime, datetime]

# As people remember them, so they overlap. A night is counted to the day on which it ends.
_PART_HOURS = {"night": (-2, 7), "morning": (4, 12), "noon": (11, 14), "afternoon": (12, 18), "evening": (17, 24)}
_ABOUT = timedelta(minutes=59)
_WEEK_DAYS = 7


def stretches(said: Fields, now: datetime) -> tuple[Stretch, ...]:
    """Each has begun by `now`. With no day named, it is the last time that the clock showed that."""
    if "ago" in said:
        span = timedelta(minutes=times.length_minutes(said["ago"]))
        return ((now - span * 1.5, now - span / 2),)
    today, back = now.date(), said.get("back")
    if "weekday" in said:
        back = (today.weekday() - said["weekday"][0]) % _WEEK_DAYS
    found = []
    for start, end in _hours(said) if said else ():
        days = [today - timedelta(days=n) for n in ((-1, 0, 1) if back is None else (back,))]
        if back and said.get("part") == "night":
            # "Yesterday at night" is said of the night that began then, and of the one that ended then.
            found.append(_on(days[0] + times.DAY, start, end, now))
        begun = [one for one in (_on(day, start, end, now) for day in days) if one[0] <= now]
        # At 23:00, "last night" is hardly the one that has just begun.
        found += begun[: 2 if begun and now < begun[0][1] else 1]
    return tuple(one for one in found if one[0] <= now)


def _hours(said: Fields) -> list[tuple[timedelta, timedelta]]:
    if "hour" in said:
        return [(at % times.DAY - _ABOUT, at % times.DAY + _ABOUT) for at in times.clock_readings(said)]
    first, last = _PART_HOURS.get(said.get("part", ""), (0, 24))
    return [(timedelta(hours=first), timedelta(hours=last))]


def _on(day: date, start: timedelta, end: timedelta, now: datetime) -> Stretch:
    midnight = datetime.combine(day, time(), now.tzinfo)
    return midnight + start, midnight + end
