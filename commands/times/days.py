"""The days that a phrase may name."""

from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta, weekday

from commands.grammar.fields import Fields
from gate import DEFAULT_LANGUAGE

DAY_FIELDS = frozenset({"ahead", "weekday", "week", "month_ahead", "day", "month", "numeric", "written", "edge"})
_SATURDAY = 5
# Far enough to reach the next 29 February, or the next Friday the 13th.
_MONTHS_SEARCHED = 14
_YEARS_SEARCHED = 5


def named_days(said: Fields, now: datetime) -> list[date]:
    """The days that fit, the earliest first. A weekday that contradicts its date fits none."""
    days = _days(said, now)
    return [day for day in days if day.weekday() in said["weekday"]] if "weekday" in said else days


def add_days(day: date, said: Fields) -> date:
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
