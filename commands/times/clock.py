"""The time of day that a phrase names."""

from datetime import timedelta
from typing import Literal

from commands.grammar.fields import Fields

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
_PART_HOURS = {"morning": 9, "noon": 12, "afternoon": 15, "evening": 18, "night": 20}
_LAST_NIGHT_HOUR = 5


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


def clock_time(said: Fields, lean: Lean) -> str | None:
    """As `HH:MM`."""
    if not (readings := clock_readings(said, lean)):
        return None
    hour, minute = divmod(readings[0] % DAY // timedelta(minutes=1), 60)
    return f"{hour:02}:{minute:02}"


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
