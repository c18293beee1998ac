"""Quiet time, which is what the rules for everything hold, and how a time is moved out of it."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from gate.model.candidate import Candidate
from gate.model.item import OWN
from gate.model.preferences import Preferences
from gate.model.rule import How
from gate.rulebook.book import book_of
from gate.rulebook.stretches import on_the_clock

SATURDAY = 5
LATE = timedelta(minutes=2)
"""A message that is sent later than this after it was decided is late."""
_BRIEFING_AHEAD = timedelta(minutes=15)


def after_quiet(prefs: Preferences, moment: datetime) -> datetime:
    """The first moment from `moment` on that is not quiet."""
    held = book_of(prefs).everything().held(moment)
    return held.until if held else moment


def quiet_hours_around(prefs: Preferences, moment: datetime) -> tuple[datetime, datetime] | None:
    """The stretch of quiet that holds `moment`, if it is of hours that recur. A whole day off is not."""
    holds = book_of(prefs).everything().ruling(moment).holds
    hourly = [one.stretch for one in holds if one.rule.when and all(window.has_hours for window in one.rule.when)]
    return (min(start for start, _ in hourly), max(end for _, end in hourly)) if hourly else None


def out_of_quiet_hours(
    prefs: Preferences, moment: datetime, *, ahead: timedelta = _BRIEFING_AHEAD, waits: bool = False
) -> datetime:
    """If it is in quiet hours, it moves `ahead` of their start or, if it `waits`, to their end."""
    if stretch := quiet_hours_around(prefs, moment):
        return stretch[1] if waits else stretch[0] - ahead
    return moment


def topic_hour(prefs: Preferences, topic: str, day: date) -> time | None:
    """The hour that a rule gives to one of the bot's own topics on that day."""
    case = book_of(prefs).covering(Candidate.model_construct(topic=topic), OWN)
    timing = case.timing(on_the_clock(day, time(12), prefs.zone))
    return next((rule.at for rule in timing if rule.at is not None), None)


def is_muted(prefs: Preferences, topic: str, moment: datetime) -> bool:
    """Whether a topic is, as a whole."""
    return How.NEVER in book_of(prefs).covering(Candidate.model_construct(topic=topic), OWN).ruling(moment).rules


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
