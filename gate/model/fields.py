"""Field types for what people write by hand: durations, clock times, zones and moments."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, PlainSerializer

_UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_SPAN = re.compile(r"(\d{1,6}(?:\.\d+)?)\s*(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)(?![a-z])\s*")
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)(?::00)?")
LONGEST = timedelta(days=3650)
# The years 1970 to 2999 in any zone. The limits are instants, so that what passes still passes once stored in UTC.
_EARLIEST, _LATEST = datetime(1969, 12, 31, tzinfo=UTC), datetime(3000, 1, 2, tzinfo=UTC)


class FrozenModel(BaseModel):
    """A frozen model that refuses unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


def _read_duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    text = str(value).strip().lower()
    if text != "0" and (not text or _SPAN.sub("", text)):
        raise ValueError(f"{value!r} is not a duration; give it a unit, as in 90s, 30m, 6h or 2d")
    span = timedelta(seconds=sum(float(count) * _UNIT_SECONDS[unit[0]] for count, unit in _SPAN.findall(text)))
    if span > LONGEST:
        raise ValueError(f"{value!r} is over the limit of {LONGEST.days}d")
    return span


def _write_duration(span: timedelta) -> str:
    seconds = span.total_seconds()
    unit = next((unit for unit in "dhm" if seconds % _UNIT_SECONDS[unit] == 0), "s")
    return f"{seconds / _UNIT_SECONDS[unit]:g}{unit}"


def _not_zero(span: timedelta) -> timedelta:
    if not span:
        raise ValueError("must be longer than 0")
    return span


def _read_clock_time(value: object) -> time:
    if isinstance(value, time):
        return value
    match = _CLOCK.fullmatch(str(value).strip())
    if not match or (int(match[1]), int(match[2])) > (24, 0):
        raise ValueError(f'{value!r} is not a time of day; write it on the 24-hour clock, as in "23:00"')
    return time(int(match[1]) % 24, int(match[2]))


def read_moment(value: object) -> datetime:
    try:
        moment = value if isinstance(value, datetime) else datetime.fromisoformat(str(value).strip().upper())
    except ValueError:
        raise ValueError(f"{str(value)[:40]!r} is not an ISO 8601 time such as 2027-03-01T09:00:00+01:00") from None
    if moment.tzinfo is None:
        raise ValueError(f"{value!r} needs a UTC offset, as in 2027-03-01T09:00:00+01:00 or 2027-03-01T08:00:00Z")
    if not _EARLIEST <= moment < _LATEST:
        raise ValueError(f"{value!r} is outside the years 1970 to 2999")
    # In UTC, differences and comparisons cannot be thrown off by a change of the clocks.
    return moment.astimezone(UTC)


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def read_zone_name(name: str) -> str:
    known = _zone_names().get(name.strip().lower().replace(" ", "_"))
    if known is None:
        raise ValueError(f"{name!r} is not a time zone; use an IANA name such as Europe/Berlin")
    return known


def folded(value: object) -> object:
    """Lets a keyword be written in any letter case."""
    return value.strip().lower() if isinstance(value, str) else value


Duration = Annotated[timedelta, BeforeValidator(_read_duration), PlainSerializer(_write_duration, when_used="json")]
Period = Annotated[Duration, AfterValidator(_not_zero)]
ClockTime = Annotated[
    time, BeforeValidator(_read_clock_time), PlainSerializer(lambda at: f"{at:%H:%M}", str, when_used="json")
]
Moment = Annotated[datetime, BeforeValidator(read_moment)]
ZoneName = Annotated[str, AfterValidator(read_zone_name)]
