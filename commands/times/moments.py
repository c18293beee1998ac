"""Instants: when a reminder is due, and when a quiet spell ends. `now` is always in the person's zone."""

from datetime import UTC, date, datetime, time, timedelta

from commands.grammar.fields import Fields
from commands.times.clock import DAY, clock_readings, has_clock
from commands.times.days import DAY_FIELDS, add_days, named_days

REMINDER_HOUR = timedelta(hours=9)
QUIET_HOURS_END = timedelta(hours=7)
_MINUTES_IN = {"seconds": 1 / 60, "minutes": 1, "hours": 60, "days": 24 * 60, "weeks": 7 * 24 * 60}
_WHOLE_DAYS = frozenset({"days", "weeks", "months", "years", "workdays"})


def length_minutes(length: Fields) -> float:
    return float(sum(length.get(unit, 0) * minutes for unit, minutes in _MINUTES_IN.items()))


def has_day(said: Fields) -> bool:
    return bool(said.keys() & DAY_FIELDS or said.get("after", {}).keys() & _WHOLE_DAYS)


def on_wall_clock(day: date, since_midnight: timedelta, now: datetime) -> datetime:
    # The trip through UTC moves a time that a clock change skips to one that exists.
    return elapse(datetime.combine(day, time(), now.tzinfo) + since_midnight, timedelta())


def elapse(moment: datetime, length: timedelta) -> datetime:
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def is_future(moment: datetime, now: datetime) -> bool:
    # Datetimes of one zone compare by the wall clock, which is wrong in the hour that a clock change repeats.
    return moment.timestamp() > now.timestamp()


def after_length(length: Fields, now: datetime) -> datetime:
    """Days go by the wall clock, hours by the stopwatch."""
    day = add_days(now.date(), length)
    start = now if day == now.date() else datetime.combine(day, now.timetz())
    part_day = (length.get("weeks", 0) * 7 + length.get("days", 0)) % 1
    rest = {unit: amount for unit, amount in length.items() if unit not in _WHOLE_DAYS}
    return elapse(start, timedelta(days=part_day, minutes=length_minutes(rest)))


def next_moment(said: Fields, now: datetime, bare_day: timedelta = REMINDER_HOUR) -> datetime | None:
    """The next instant that fits, or None if there is none to come."""
    length = said.get("after", {})
    if length.keys() - _WHOLE_DAYS:
        moment = None if has_clock(said) or said.keys() & DAY_FIELDS - {"ahead"} else after_length(length, now)
        return moment if moment and not said.get("ahead") and is_future(moment, now) else None
    clocks = clock_readings(said) or [
        timedelta(hours=now.hour, minutes=now.minute) if "same_time" in said else bare_day
    ]
    if not has_day(said):
        days = [now.date() + timedelta(days=offset) for offset in (-1, 0, 1)]
        moments = sorted(on_wall_clock(day, clock, now) for day in days for clock in clocks)
    else:
        days = _days(said, now)
        if said.get("ahead") != 0 or length:
            clocks = clocks[:1]
        elif said.get("half") == "night" or said.get("hour") == 0:
            clocks.append(clocks[0] + DAY)
        elif clocks[0] > DAY:
            # "Tonight at 2", said at 1.
            clocks.insert(0, clocks[0] - DAY)
        moments = [on_wall_clock(day, clock, now) for day in days for clock in clocks]
    return next((moment for moment in moments if is_future(moment, now)), None)


def end_of_spell(said: Fields, now: datetime) -> datetime | None:
    """When "for an hour", "until Friday" or "for the rest of the week" is over."""
    if "length" in said:
        moment = after_length(said["length"], now)
        return moment if is_future(moment, now) else None
    if "through" in said:
        days = [day for day in _days(said["through"], now) if day >= now.date()]
        return on_wall_clock(days[0] + DAY, QUIET_HOURS_END, now) if days else None
    return next_moment(said, now, QUIET_HOURS_END)


def _days(said: Fields, now: datetime) -> list[date]:
    length = said.get("after")
    if not length:
        return named_days(said, now)
    if "weekday" in said and "weeks" in length and said.keys() & DAY_FIELDS == {"weekday"} and not said.get("anchored"):
        return named_days({"weekday": said["weekday"], "week": int(length["weeks"])}, now)
    if "weekday" in said and not said.get("anchored"):
        # In "on Friday, in 3 days" each half restates the other.
        return [day for day in [add_days(now.date(), length)] if day.weekday() in said["weekday"]]
    return [add_days(day, length) for day in named_days(said, now) if day >= now.date()][:1]
