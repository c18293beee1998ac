"""When to reflect: at most once a day, as the person winds down, and only if there is something to reflect on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum
from itertools import pairwise
from statistics import median_low

from gate.model.preferences import Hours, Preferences
from gate.reflection.tuning import ReflectionTuning
from gate.rulebook.stretches import DAY, on_the_clock

# A learned window lies around the day's last activity as the usual one, 22:30-01:30, lies around 23:00.
_OPENS_BEFORE, _CLOSES_AFTER = timedelta(minutes=30), timedelta(minutes=150)
_STEP = timedelta(minutes=15)
_NIGHT_HOURS, _DEAD_OF_NIGHT = 7, 4


class Trigger(StrEnum):
    WIND_DOWN = "wind_down"
    FORCED = "forced"
    REQUESTED = "requested"


@dataclass(frozen=True, slots=True, kw_only=True)
class Activity:
    """When the person did things lately. Each list is in order."""

    signs: Sequence[datetime] = ()
    """Messages and reactions."""
    messages: Sequence[datetime] = ()
    triaged: Sequence[datetime] = ()
    commitments: Sequence[datetime] = ()
    last_run_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Due:
    trigger: Trigger
    at: datetime


def next_reflection(activity: Activity, prefs: Preferences, tuning: ReflectionTuning, now: datetime) -> Due | None:
    """When to run if the person does nothing more. None means not before they do."""
    if not activity.signs:
        return None
    last_sign_at, last_run_at = activity.signs[-1], activity.last_run_at
    idle_at = max(now, last_sign_at + tuning.idle)
    if last_sign_at - (last_run_at or activity.signs[0]) >= tuning.force_after:
        return Due(Trigger.FORCED, idle_at)
    day_start, opens_at, closes_at = _day_around(wind_down(activity.signs, prefs, tuning), prefs, now)
    if (last_run_at and last_run_at >= day_start) or not _was_busy(activity, day_start, tuning):
        return None
    return Due(Trigger.WIND_DOWN, max(idle_at, opens_at)) if idle_at < closes_at else None


def wind_down(signs: Sequence[datetime], prefs: Preferences, tuning: ReflectionTuning) -> Hours:
    if prefs.wind_down:
        return prefs.wind_down
    local = [sign.astimezone(prefs.zone).replace(tzinfo=None) for sign in signs]
    # Their day turns in the middle of their night, which for someone on night shifts is at noon.
    turn = timedelta(hours=_middle_of_the_night(local))
    last_of_day = {(moment - turn).date(): moment - turn for moment in local}
    if len(last_of_day) < tuning.days_to_learn:
        return tuning.usual_wind_down
    usual = median_low(last - datetime.combine(day, time()) for day, last in last_of_day.items())
    ends_at = datetime.combine(local[-1], time()) + turn + usual // _STEP * _STEP
    return Hours(start=(ends_at - _OPENS_BEFORE).time(), end=(ends_at + _CLOSES_AFTER).time())


def conversations(messages: Sequence[datetime], tuning: ReflectionTuning) -> int:
    return bool(messages) + sum(later - earlier >= tuning.conversation_gap for earlier, later in pairwise(messages))


def _middle_of_the_night(local: Sequence[datetime]) -> int:
    by_hour, reach = Counter(moment.hour for moment in local), _NIGHT_HOURS // 2

    def liveliness(hour: int) -> tuple[int, int]:
        apart = (hour - _DEAD_OF_NIGHT) % 24
        return sum(by_hour[near % 24] for near in range(hour - reach, hour + reach + 1)), min(apart, 24 - apart)

    return min(range(24), key=liveliness)


def _day_around(window: Hours, prefs: Preferences, now: datetime) -> tuple[datetime, datetime, datetime]:
    """The start of the day, and of its window, and the end of both: 01:00 still belongs to the evening before."""
    zone = prefs.zone
    last_day = now.astimezone(zone).date()
    if on_the_clock(last_day, window.end, zone) <= now:
        last_day += DAY
    opens_on = last_day if window.start < window.end else last_day - DAY
    return (
        on_the_clock(last_day - DAY, window.end, zone),
        on_the_clock(opens_on, window.start, zone),
        on_the_clock(last_day, window.end, zone),
    )


def _was_busy(activity: Activity, since: datetime, tuning: ReflectionTuning) -> bool:
    def today(moments: Sequence[datetime]) -> list[datetime]:
        return [moment for moment in moments if moment >= since]

    return (
        conversations(today(activity.messages), tuning) >= tuning.conversations
        or len(today(activity.triaged)) >= tuning.triaged
        or len(today(activity.commitments)) >= tuning.commitments
    )
