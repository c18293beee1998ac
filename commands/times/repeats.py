"""A reminder's first time and, if it repeats, its RRULE."""

from datetime import datetime, timedelta
from itertools import islice, takewhile

from dateutil.rrule import rrulestr

from commands.grammar.fields import Fields
from commands.times.clock import DAY, clock_readings, has_clock
from commands.times.days import DAY_FIELDS
from commands.times.moments import REMINDER_HOUR, elapse, end_of_spell, has_day, length_minutes, next_moment
from commands.types import When

_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_STEPS = {"MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}
_UNITS = {"WEEKLY": "weeks", "MONTHLY": "months", "YEARLY": "years"}
_MAX_COUNT = 1000


def schedule(said: Fields, now: datetime) -> When | None:
    """None when the phrase names no time that is still to come."""
    if "freq" not in said:
        at = next_moment(said, now)
        if at and "lead" in said:
            at = elapse(at, -timedelta(minutes=length_minutes(said["lead"])))
        return When(at=at) if at and at > now else None
    if "lead" in said or (first := _first(said, now)) is None:
        return None
    rule = _rule(said) + _skipped_clock(said, first)
    if "ending" not in said:
        return When(at=first, repeat=rule)
    count = _count(rule, first, said["ending"], now)
    return When(at=first, repeat=f"{rule};COUNT={count}") if 0 < count < _MAX_COUNT else None


def _first(said: Fields, now: datetime) -> datetime | None:
    if "starting" in said:
        start = said["starting"]
        if (day := next_moment(start, now, timedelta(hours=23, minutes=59))) is None:
            return None
        said = {**{name: value for name, value in start.items() if name not in {*DAY_FIELDS, "after"}}, **said}
        now = max(now, day.replace(hour=0, minute=0) - timedelta(seconds=1))
        if not has_day(said) and said["freq"] != "DAILY":
            said = {**said, "year": day.year, "month": day.month, "day": day.day}
    if said["freq"] in _STEPS and not has_clock(said) and "starting" not in said:
        return None if has_day(said) else elapse(now, _STEPS[said["freq"]] * said.get("interval", 1))
    hour, minute = _clock(said)
    days = {name: value for name, value in said.items() if name in {*DAY_FIELDS, "nth", "year"}}
    if not days and said["freq"] in _UNITS:
        days = {"after": {_UNITS[said["freq"]]: said.get("interval", 1)}}
    return next_moment({**days, "hour": hour, "minute": minute, "exact": True}, now)


def _clock(said: Fields) -> tuple[int, int]:
    # A repeat names a day, so "every day at 8" is in the morning whenever it is said.
    return divmod((clock_readings(said) or [REMINDER_HOUR])[0] % DAY // timedelta(minutes=1), 60)


def _rule(said: Fields) -> str:
    freq = said["freq"]
    parts = {"FREQ": "WEEKLY" if freq == "DAILY" and "weekday" in said else freq}
    if said.get("interval", 1) > 1:
        parts["INTERVAL"] = said["interval"]
    if "weekday" in said:
        parts["BYDAY"] = ",".join(f"{said.get('nth') or ''}{_WEEKDAYS[day]}" for day in sorted(said["weekday"]))
    if freq == "YEARLY" and "month" in said:
        parts["BYMONTH"] = said["month"]
    if freq in ("MONTHLY", "YEARLY") and ("day" in said or said.get("edge") == "last"):
        parts["BYMONTHDAY"] = said.get("day", -1)
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _skipped_clock(said: Fields, first: datetime) -> str:
    """If a clock change skips the first 02:30, the rule must keep the later ones from following it to 03:30."""
    hour, minute = _clock(said)
    if said["freq"] in _STEPS or "hour" not in said or (first.hour, first.minute) == (hour, minute):
        return ""
    return f";BYHOUR={hour};BYMINUTE={minute}"


def _count(rule: str, first: datetime, ending: Fields, now: datetime) -> int:
    """A repeat that lasts "until Friday" still comes on Friday."""
    whole_days = has_day(ending) and not has_clock(ending)
    end = end_of_spell({"through": ending} if whole_days else ending, now)
    if end is None:
        return 0
    return len(list(takewhile(lambda at: at <= end, islice(rrulestr(rule, dtstart=first), _MAX_COUNT))))
