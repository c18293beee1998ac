"""What a time phrase names: a time of day, some days, the instant that both make, and a repeat of it.

`said` is the phrase's fields, and `now` is always in the person's zone.
"""

from datetime import UTC, date, datetime, time, timedelta
from itertools import islice, takewhile
from typing import Literal

from dateutil.relativedelta import relativedelta, weekday
from dateutil.rrule import rrulestr

from commands.grammar.fields import Fields
from commands.types import When
from gate import DEFAULT_LANGUAGE

Lean = Literal["daytime", "morning", "evening", "night"]

DAY = timedelta(days=1)
CLOCK_FIELDS = frozenset({"hour", "minute", "second", "minutes_to", "minutes_into", "half", "part", "exact"})
# The hours that are taken to be after noon when nothing else says so.
_AFTERNOON_HOURS: dict[Lean, tuple[int, ...]] = {
    "daytime": (12, 1, 2, 3, 4, 5, 6),
    "morning": (12, 1, 2),
    "evening": (4, 5, 6, 7, 8, 9, 10, 11),
    "night": (12,),
}
TOPIC_LEANS: dict[str, Lean] = {
    **dict.fromkeys(("morning_calendar", "monday_briefing"), "morning"),
    **dict.fromkeys(("digest", "evening_prep", "weekly_recap", "streak_saver"), "evening"),
    "birthday_reminder": "daytime",
}
"""Of the topics that have an hour."""
_PART_HOURS = {"morning": 9, "noon": 12, "afternoon": 15, "evening": 18, "night": 20}
_LAST_NIGHT_HOUR = 5
_ALARM_HOURS = (5, 6)
DAY_FIELDS = frozenset({"ahead", "weekday", "week", "month_ahead", "day", "month", "numeric", "written", "edge"})
_SATURDAY = 5
# Far enough to reach the next 29 February, or the next Friday the 13th.
_MONTHS_SEARCHED = 14
_YEARS_SEARCHED = 5
_REMINDER_HOUR = timedelta(hours=9)
TASK_HOUR = timedelta(hours=18)
_PARTS = {
    "morning": range(4, 12),
    "noon": range(12, 13),
    "afternoon": range(12, 18),
    "evening": range(17, 24),
    "night": range(19, 24),
}
_HALVES = {"am": range(12), "pm": range(12, 24), "night": range(6)}
_QUIET_HOURS_END = timedelta(hours=7)
_MINUTES_IN = {"seconds": 1 / 60, "minutes": 1, "hours": 60, "days": 24 * 60, "weeks": 7 * 24 * 60}
_WHOLE_DAYS = frozenset({"days", "weeks", "months", "years", "workdays"})
_RRULE_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_REPEAT_STEPS = {"SECONDLY": timedelta(seconds=1), "MINUTELY": timedelta(minutes=1), "HOURLY": timedelta(hours=1)}
_REPEAT_UNITS = {"WEEKLY": "weeks", "MONTHLY": "months", "YEARLY": "years"}
_MAX_REPEATS = 1000


def has_clock(said: Fields) -> bool:
    return "hour" in said or "part" in said


def clock_readings(said: Fields, lean: Lean = "daytime") -> list[timedelta]:
    """What the phrase may mean, as time since midnight, the likelier first: "at 5" is 17:00 or 05:00."""
    if "hour" not in said:
        return [timedelta(hours=_PART_HOURS[said["part"]])] if "part" in said else []
    minutes = said.get("minute", 0) - said.get("minutes_to", 0)
    if "minutes_into" in said:
        minutes = said["minutes_into"] - 60
    return [timedelta(hours=hour, minutes=minutes, seconds=said.get("second", 0)) for hour in _hours(said, lean)]


def lean_of(said: Fields, *, repeats: bool) -> Lean:
    """A routine at 6:45 is in the morning. People give the minutes of an alarm, and seldom those of an evening."""
    return "morning" if repeats and said.get("hour") in _ALARM_HOURS and said.get("minute") else "daytime"


def hour_and_minute(said: Fields, lean: Lean = "daytime") -> tuple[int, int]:
    """The likelier reading, or a reminder's usual hour if the phrase names none."""
    return divmod((clock_readings(said, lean) or [_REMINDER_HOUR])[0] % DAY // timedelta(minutes=1), 60)


def clock_time(said: Fields, lean: Lean) -> str | None:
    """As `HH:MM`."""
    return "{:02}:{:02}".format(*hour_and_minute(said, lean)) if has_clock(said) else None


def _hours(said: Fields, lean: Lean) -> list[int]:
    hour: int = said["hour"]
    half, part = said.get("half"), said.get("part")
    if hour == 0 or hour > 12:
        return [hour]
    early, late = hour % 12, hour % 12 + 12
    if part in ("evening", "night") and half != "pm":
        if hour == 12 or (early <= _LAST_NIGHT_HOUR and (part == "night" or half == "am")):
            # "Tonight at 1" is on tomorrow's date.
            return [early + 24]
        return [early] if half == "am" else [late]
    if half == "night":
        return [early if early <= _LAST_NIGHT_HOUR else late]
    if half or part:
        return [early if half == "am" or (not half and part == "morning") else late]
    if said.get("exact"):
        return [hour]
    return [late, early] if hour in _AFTERNOON_HOURS[lean] else [early, late]


def named_days(said: Fields, now: datetime) -> list[date]:
    """The days that fit, the earliest first. A weekday that contradicts its date fits none."""
    days = _days(said, now)
    return [day for day in days if day.weekday() in said["weekday"]] if "weekday" in said else days


def _add_days(day: date, said: Fields) -> date:
    """Adds the whole days of a length of time."""
    day += relativedelta(
        years=int(said.get("years", 0)),
        months=int(said.get("months", 0)),
        days=int(said.get("weeks", 0) * 7 + said.get("days", 0)),
    )
    for _ in range(int(said.get("workdays", 0))):
        day += timedelta(days=1 if day.weekday() < _SATURDAY - 1 else 7 - day.weekday())
    return day


def _days(said: Fields, now: datetime) -> list[date]:
    today = now.date()
    if "written" in said:
        return _written(said, now)
    if "numeric" in said:
        first, second = said["numeric"]["first"], said["numeric"]["second"]
        month_first = second > 12 or (first <= 12 and _writes_month_first(now))
        month, day = (first, second) if month_first else (second, first)
        return _in_months({**said, "month": month, "day": day}, today)
    if said.keys() & {"day", "month", "month_ahead", "edge", "nth"}:
        return _in_months(said, today)
    if "ahead" in said:
        return [today + timedelta(days=said["ahead"])]
    if "week" in said:
        monday = today + timedelta(days=7 * said["week"] - today.weekday())
        # "This Monday", said on a Friday, is the coming one.
        return [monday + timedelta(days=offset) for offset in range(7 if said["week"] else 14)]
    return [today + timedelta(days=offset) for offset in range(1 if said.get("coming") else 0, 8)]


def _in_months(said: Fields, today: date) -> list[date]:
    if "month" in said:
        years = [said["year"]] if "year" in said else range(today.year, today.year + _YEARS_SEARCHED)
        months = [date(year, said["month"], 1) for year in years] if 1 <= said["month"] <= 12 else []
        # With a weekday, a later year that happens to fit is not what was meant.
        months = months[:2] if "weekday" in said else months
    else:
        offsets = [said["month_ahead"]] if "month_ahead" in said else range(_MONTHS_SEARCHED)
        months = [today + relativedelta(months=offset, day=1) for offset in offsets][: 2 if "weekday" in said else None]
    if "nth" in said and "weekday" in said:
        nth = relativedelta(day=31 if said["nth"] < 0 else 1, weekday=weekday(said["weekday"][0], said["nth"] or 1))
        return [month + nth for month in months]
    if said.get("edge") == "last":
        return [month + relativedelta(day=31) for month in months]
    day = said.get("day", 1)
    return [found for month in months if (found := month + relativedelta(day=day)).day == day]


def _writes_month_first(now: datetime) -> bool:
    return str(now.tzinfo).startswith(("America/", "US/", "Pacific/Honolulu", "UTC", "Etc/"))


def _written(said: Fields, now: datetime) -> list[date]:
    # Imported here because it takes longer to load than all the rest, and few messages need it.
    import dateparser

    written: str = said["written"]
    order = "YMD" if written[:4].isdigit() else "MDY" if "." not in written and _writes_month_first(now) else "DMY"
    parsed = dateparser.parse(
        written,
        languages=[DEFAULT_LANGUAGE],
        settings={"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"], "TIMEZONE": "UTC"},
    )
    return [parsed.date()] if parsed else []


def length_minutes(length: Fields) -> float:
    return float(sum(length.get(unit, 0) * minutes for unit, minutes in _MINUTES_IN.items()))


def has_day(said: Fields) -> bool:
    return bool(said.keys() & DAY_FIELDS or said.get("after", {}).keys() & _WHOLE_DAYS)


def _on_wall_clock(day: date, since_midnight: timedelta, now: datetime) -> datetime:
    # The trip through UTC moves a time that a clock change skips to one that exists.
    return elapse(datetime.combine(day, time(), now.tzinfo) + since_midnight, timedelta())


def elapse(moment: datetime, length: timedelta) -> datetime:
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo)


def _is_future(moment: datetime, now: datetime) -> bool:
    # Datetimes of one zone compare by the wall clock, which is wrong in the hour that a clock change repeats.
    return moment.timestamp() > now.timestamp()


def _after_length(length: Fields, now: datetime) -> datetime:
    """Days go by the wall clock, hours by the stopwatch."""
    day = _add_days(now.date(), length)
    start = now if day == now.date() else datetime.combine(day, now.timetz())
    part_day = (length.get("weeks", 0) * 7 + length.get("days", 0)) % 1
    rest = {unit: amount for unit, amount in length.items() if unit not in _WHOLE_DAYS}
    return elapse(start, timedelta(days=part_day, minutes=length_minutes(rest)))


def next_moment(said: Fields, now: datetime, bare_day: timedelta = _REMINDER_HOUR) -> datetime | None:
    """The next instant that fits, or None if there is none to come."""
    length = said.get("after", {})
    if length.keys() - _WHOLE_DAYS:
        moment = None if has_clock(said) or said.keys() & DAY_FIELDS - {"ahead"} else _after_length(length, now)
        return moment if moment and not said.get("ahead") and _is_future(moment, now) else None
    clocks = clock_readings(said) or [
        timedelta(hours=now.hour, minutes=now.minute) if "same_time" in said else bare_day
    ]
    if not has_day(said):
        days = [now.date() + timedelta(days=offset) for offset in (-1, 0, 1)]
        moments = sorted(_on_wall_clock(day, clock, now) for day in days for clock in clocks)
    else:
        days = days_after(said, now)
        if said.get("ahead") != 0 or length:
            clocks = clocks[:1]
        elif said.get("half") == "night" or said.get("hour") == 0:
            clocks.append(clocks[0] + DAY)
        elif clocks[0] > DAY:
            # "Tonight at 2", said at 1.
            clocks.insert(0, clocks[0] - DAY)
        moments = [_on_wall_clock(day, clock, now) for day in days for clock in clocks]
    return next((moment for moment in moments if _is_future(moment, now)), None)


def end_of_spell(said: Fields, now: datetime) -> datetime | None:
    """When "for an hour", "until Friday" or "for the rest of the week" is over."""
    if "length" in said:
        moment = _after_length(said["length"], now)
        return moment if _is_future(moment, now) else None
    if "through" in said:
        days = [day for day in days_after(said["through"], now) if day >= now.date()]
        return _on_wall_clock(days[0] + DAY, _QUIET_HOURS_END, now) if days else None
    return next_moment(said, now, _QUIET_HOURS_END)


def days_after(said: Fields, now: datetime) -> list[date]:
    length = said.get("after")
    if not length:
        return named_days(said, now)
    if "weekday" in said and "weeks" in length and said.keys() & DAY_FIELDS == {"weekday"} and not said.get("anchored"):
        return named_days({"weekday": said["weekday"], "week": int(length["weeks"])}, now)
    if "weekday" in said and not said.get("anchored"):
        # In "on Friday, in 3 days" each half restates the other.
        return [day for day in [_add_days(now.date(), length)] if day.weekday() in said["weekday"]]
    return [_add_days(day, length) for day in named_days(said, now) if day >= now.date()][:1]


def schedule(said: Fields, now: datetime) -> When | None:
    """None when the phrase names no time that is still to come."""
    if "freq" not in said:
        at = next_moment(said, now)
        if at and "lead" in said:
            at = elapse(at, -timedelta(minutes=length_minutes(said["lead"])))
        return When(at=at) if at and at > now else None
    if "lead" in said or (first := _first_repeat(said, now)) is None:
        return None
    rule = rrule_of(said) + _skipped_clock(said, first)
    if "ending" not in said:
        return When(at=first, repeat=rule)
    count = _repeat_count(rule, first, said["ending"], now)
    return When(at=first, repeat=f"{rule};COUNT={count}") if 0 < count < _MAX_REPEATS else None


def _first_repeat(said: Fields, now: datetime) -> datetime | None:
    if "starting" in said:
        start = said["starting"]
        if (day := next_moment(start, now, timedelta(hours=23, minutes=59))) is None:
            return None
        said = {**{name: value for name, value in start.items() if name not in {*DAY_FIELDS, "after"}}, **said}
        now = max(now, day.replace(hour=0, minute=0) - timedelta(seconds=1))
        if not has_day(said) and said["freq"] != "DAILY":
            said = {**said, "year": day.year, "month": day.month, "day": day.day}
    if said["freq"] in _REPEAT_STEPS and not has_clock(said) and "starting" not in said:
        return None if has_day(said) else elapse(now, _REPEAT_STEPS[said["freq"]] * said.get("interval", 1))
    # A repeat names a day, so "every day at 8" is in the morning whenever it is said.
    hour, minute = hour_and_minute(said, lean_of(said, repeats=True))
    days = {name: value for name, value in said.items() if name in {*DAY_FIELDS, "nth", "year"}}
    if not days and said["freq"] in _REPEAT_UNITS:
        days = {"after": {_REPEAT_UNITS[said["freq"]]: said.get("interval", 1)}}
    return next_moment({**days, "hour": hour, "minute": minute, "exact": True}, now)


def rrule_of(said: Fields) -> str:
    freq = said["freq"]
    parts = {"FREQ": "WEEKLY" if freq == "DAILY" and "weekday" in said else freq}
    if said.get("interval", 1) > 1:
        parts["INTERVAL"] = said["interval"]
    if "weekday" in said:
        parts["BYDAY"] = ",".join(f"{said.get('nth') or ''}{_RRULE_WEEKDAYS[day]}" for day in sorted(said["weekday"]))
    if freq == "YEARLY" and "month" in said:
        parts["BYMONTH"] = said["month"]
    if freq in ("MONTHLY", "YEARLY") and ("day" in said or said.get("edge") == "last"):
        parts["BYMONTHDAY"] = said.get("day", -1)
    return ";".join(f"{name}={value}" for name, value in parts.items())


def _skipped_clock(said: Fields, first: datetime) -> str:
    """If a clock change skips the first 02:30, the rule must keep the later ones from following it to 03:30."""
    hour, minute = hour_and_minute(said, lean_of(said, repeats=True))
    if said["freq"] in _REPEAT_STEPS or "hour" not in said or (first.hour, first.minute) == (hour, minute):
        return ""
    return f";BYHOUR={hour};BYMINUTE={minute}"


def _repeat_count(rule: str, first: datetime, ending: Fields, now: datetime) -> int:
    """A repeat that lasts "until Friday" still comes on Friday."""
    whole_days = has_day(ending) and not has_clock(ending)
    end = end_of_spell({"through": ending} if whole_days else ending, now)
    if end is None:
        return 0
    return len(list(takewhile(lambda at: at <= end, islice(rrulestr(rule, dtstart=first), _MAX_REPEATS))))


def pattern_of(repeat: str | None) -> Fields:
    """What was said to get this RRULE, but for its end."""
    parts = dict(part.split("=") for part in repeat.split(";")) if repeat else {}
    numbers = {"INTERVAL": "interval", "BYMONTH": "month"}
    said: dict[str, object] = {field: int(parts[name]) for name, field in numbers.items() if name in parts}
    if days := parts.get("BYDAY"):
        said["weekday"] = tuple(_RRULE_WEEKDAYS.index(day[-2:]) for day in days.split(","))
        said |= {"nth": int(nth)} if (nth := days.split(",")[0][:-2]) else {}
    if day := parts.get("BYMONTHDAY", "").rpartition(",")[2]:
        said |= {"edge": "last"} if day == "-1" else {"day": int(day)}
    return {"freq": parts["FREQ"], **said} if parts else {}


def fits(moment: datetime, said: Fields, now: datetime) -> bool:
    """Whether a phrase such as "tomorrow", "at 8" or "in the evening" could be said of it."""
    if has_day(said) and moment.date() not in days_after(said, now):
        return False
    if "hour" in said:
        return timedelta(hours=moment.hour, minutes=moment.minute) in (one % DAY for one in clock_readings(said))
    return moment.hour in _PARTS.get(said.get("part", ""), _HALVES.get(said.get("half", ""), range(24)))
