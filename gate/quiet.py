"""Quiet time, which is what the rules for everything hold, and how a time is moved out of it."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from gate.model.preferences import Preferences
from gate.model.rule import How
from gate.rulebook.book import book_of
from gate.rulebook.stretches import by_the_clock, on_the_clock

SATURDAY = 5
LATE = timedelta(minutes=2)
"""A message that is sent later than this after it was decided is late."""
_BRIEFING_AHEAD = timedelta(minutes=15)
_MOST_ADJOINING = 8


def after_quiet(prefs: Preferences, moment: datetime) -> datetime:
    """The first moment from `moment` on that is not quiet."""
    held = book_of(prefs).everything().held(moment)
    return held.until if held else moment


def quiet_hours_around(prefs: Preferences, moment: datetime) -> tuple[datetime, datetime] | None:
    """The stretch of quiet that holds `moment`, if it is of hours that recur. A whole day off is not."""
    hourly = [
        (max(hours.start, rule.since or hours.start), min(hours.end, rule.until or hours.end))
        for _, rule, _ in book_of(prefs).everything().ruling(moment).holds
        for window in rule.when
        if window.has_hours and not window.during
        if (hours := next(by_the_clock(window, moment, prefs.zone))).start <= moment
    ]
    return (min(start for start, _ in hourly), max(end for _, end in hourly)) if hourly else None


def out_of_quiet_hours(
    prefs: Preferences, moment: datetime, *, ahead: timedelta = _BRIEFING_AHEAD, waits: bool = False
) -> datetime:
    """If it is in quiet hours, it moves `ahead` of their start or, if it `waits`, to their end."""
    moved = moment
    for _ in range(_MOST_ADJOINING):
        if not (stretch := quiet_hours_around(prefs, moved)):
            return moved
        moved = stretch[1] if waits else stretch[0] - ahead
    return moment  # They go round the clock, so no time is better.


def topic_hour(prefs: Preferences, topic: str, day: date) -> time | None:
    """The hour that a rule gives to one of the bot's own topics on that day. The rule must apply at that hour."""
    case = book_of(prefs).of_topic(topic)
    for _, rule in sorted(case.rules, reverse=True):
        if rule.at is not None and rule in case.timing(on_the_clock(day, rule.at, prefs.zone)):
            return rule.at
    return None


def is_muted(prefs: Preferences, topic: str, moment: datetime) -> bool:
    """Whether a topic is, as a whole: no exception lets some of it through."""
    mute = book_of(prefs).of_topic(topic).ruling(moment).rules.get(How.NEVER)
    return mute is not None and all(one.topic and one.topic.casefold() != topic.casefold() for one in mute.unless)


def topic_slot(prefs: Preferences, topic: str, day: date, usual: time) -> datetime:
    """A briefing's hour. A morning one waits for the end of quiet hours, and an evening one comes before them."""
    hour = topic_hour(prefs, topic, day) or usual
    return out_of_quiet_hours(prefs, on_the_clock(day, hour, prefs.zone), waits=hour < time(12))


class Backlog(NamedTuple):
    """Messages that could not be sent when they were decided, and must now wait out quiet time."""

    decided_before: datetime
    until: datetime


def quiet_backlog(prefs: Preferences, now: datetime) -> Backlog | None:
    """A nudge passed the limits when it was decided. If the homeserver was down until 3 a.m., that no longer holds."""
    until = after_quiet(prefs, now)
    return Backlog(now - LATE, until) if until > now else None
