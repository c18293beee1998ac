"""The day and time that follow a word such as "by".

dateparser's search finds dates in any number or stray "may", and takes seconds on a long mail. Here a date counts
only right after its cue.
"""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from bot.feeds.keywords import any_of, position
from gate import DAY

FRIDAY = 4
_END_OF_DAY = time(23, 59)
# A date without a year that lies further back than this is next year's.
_RECENT = timedelta(days=180)
_LOOK_BACK_CHARACTERS = 25


class Deadline(NamedTuple):
    at: datetime
    timed: bool
    """Otherwise only a day was named, and `at` is its end."""


@cache
def _part() -> re.Pattern[str]:
    day, month, year = r"\d{1,2}", any_of("months"), r"(?:,? (?P<{}>20\d\d))?"
    ordinal = f"{any_of('ordinal')}?"
    forms = (
        r"(?P<iso>20\d\d-\d\d-\d\d)",
        rf"(?P<day>{day}){ordinal}\.? (?:{any_of('of')} )?(?P<month>{month}){year.format('year')}",
        rf"(?P<month_first>{month})\.? (?P<day_after>{day}){ordinal}(?!:\d){year.format('year_after')}",
        rf"(?P<hour12>\d\d?)(?:[:.](?P<minute12>[0-5]\d))? ?(?:{any_of('am')}|(?P<pm>{any_of('pm')}))",
        r"(?P<dotted>\d\d?\.(?:0[1-9]|1[0-2])(?:\.(?:20)?\d\d)?)",
        r"(?P<slashed>\d\d?/\d\d?(?:/(?:20)?\d\d)?)",
        r"(?P<hour>[01]?\d|2[0-3])[:.](?P<minute>[0-5]\d)",
        rf"(?P<count>\d{{1,3}}) (?:(?P<hours>{any_of('hours')})|{any_of('days')})",
        rf"(?P<next>{any_of('next')} )?(?P<weekday>{any_of('weekdays')})",
        *(rf"(?P<{name}>{any_of(name)})" for name in ("after_tomorrow", "tomorrow", "today", "end_of_week", "noon")),
    )
    return re.compile(rf"[\s,:—–-]*(?:{any_of('linking')}\s+){{0,3}}(?:{'|'.join(forms)})(?!\w)", re.IGNORECASE)


def deadline_at(text: str, start: int, written: datetime) -> Deadline | None:
    """`written` is when the mail was, on the person's clock."""
    day: date | None = None
    before = text[max(0, start - _LOOK_BACK_CHARACTERS) : start]
    clock: time | None = None
    # Up to three parts, as in "Friday, 5 March at 17:00". A later one is the more exact.
    for _ in range(3):
        if (match := _part().match(text, start)) is None:
            break
        if match["count"]:
            return _after(written, int(match["count"]), in_hours=bool(match["hours"]), before=before)
        try:
            day, clock = _day(match, written.date()) or day, _clock(match) or clock
        except ValueError:
            return None
        start = match.end()
    if day is None and clock is None:
        return None
    if day is None:
        day = _day_before_the_cue(before, written.date())
    if day is None:
        day = written.date() + (DAY if clock and clock < written.time() else timedelta(0))
    return Deadline(datetime.combine(day, clock or _END_OF_DAY, written.tzinfo).astimezone(UTC), clock is not None)


def _day_before_the_cue(before: str, today: date) -> date | None:
    """As in "tomorrow by 10:00"."""
    matches = (_part().match(before, word.start()) for word in re.finditer(r"\b\w", before))
    with suppress(ValueError):
        return next((day for match in matches if match and (day := _day(match, today))), None)
    return None


def _after(written: datetime, count: int, *, in_hours: bool, before: str) -> Deadline | None:
    # "Until 24 hours before arrival" does not count from now.
    if not re.search(f"(?i){any_of('from_now')}$", before):
        return None
    if in_hours:
        return Deadline(written.astimezone(UTC) + timedelta(hours=count), timed=True)
    return Deadline(datetime.combine(written + count * DAY, _END_OF_DAY, written.tzinfo).astimezone(UTC), timed=False)


def _day(match: re.Match[str], today: date) -> date | None:
    for days, name in enumerate(("today", "tomorrow", "after_tomorrow")):
        if match[name]:
            return today + days * DAY
    if match["weekday"] or match["end_of_week"]:
        ahead = (position("weekdays", match["weekday"]) if match["weekday"] else FRIDAY) - today.weekday()
        return today + (ahead + 7 if match["next"] else ahead % 7) * DAY
    if match["iso"]:
        return date.fromisoformat(match["iso"])
    if match["dotted"]:
        day, month, *year = map(int, match["dotted"].split("."))
        return _dated(today, month, day, 2000 + year[0] % 100 if year else 0)
    if match["slashed"]:
        return _sooner_reading(match["slashed"], today)
    if name := match["month"] or match["month_first"]:
        day, stated = int(match["day"] or match["day_after"]), int(match["year"] or match["year_after"] or 0)
        return _dated(today, position("months", name) + 1, day, stated)
    return None


def _sooner_reading(slashed: str, today: date) -> date | None:
    """3/5 is in March or in May, by country. To hear of a deadline too early does less harm."""
    one, other, *year = map(int, slashed.split("/"))
    readings = []
    for month, day in ((one, other), (other, one)):
        with suppress(ValueError):
            readings.append(_dated(today, month, day, 2000 + year[0] % 100 if year else 0))
    return min((day for day in readings if day >= today), default=None)


def _dated(today: date, month: int, day: int, year: int) -> date:
    found = date(year or today.year, month, day)
    return found if year or found > today - _RECENT else found.replace(year=today.year + 1)


def _clock(match: re.Match[str]) -> time | None:
    if match["hour12"]:
        return time(int(match["hour12"]) % 12 + (12 if match["pm"] else 0), int(match["minute12"] or 0))
    if match["hour"]:
        return time(int(match["hour"]), int(match["minute"]))
    return time(12) if match["noon"] else None
