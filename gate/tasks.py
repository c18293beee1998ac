"""When an open task comes back, and how loudly."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from gate.model.candidate import TaskTraits
from gate.model.events import OfferTerms
from gate.model.item import Lane, Reason, TaskLevel
from gate.model.tuning import Tuning
from gate.rulebook.stretches import on_the_clock

# Tasks come back in the morning, together, so that several share one nudge.
_MORNING = time(9)
_LAST_CALL = timedelta(hours=2)
# A day of the wall clock can be an hour short.
_SLACK = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class OpenTask:
    text: str
    traits: TaskTraits
    due_at: datetime | None = None
    snoozes: int = 0
    link: str | None = None
    snoozed_until: datetime | None = None
    alerted_at: datetime | None = None
    listed_at: datetime | None = None


def level_of(task: OpenTask, now: datetime, tuning: Tuning) -> TaskLevel:
    traits, left = task.traits, task.due_at - now if task.due_at else None
    if traits.relevance == "invalidated" or (left is not None and left <= tuning.task_alert_within):
        return TaskLevel.ALERT
    is_near = left is not None and left <= tuning.task_triage_within
    if is_near or task.snoozes >= tuning.task_snoozes or traits.relevance == "needs_check":
        return TaskLevel.TRIAGE
    is_bare = task.link is None and len(task.text) <= tuning.task_title_characters
    if traits.inferred and is_bare and traits.involvement == "low" and task.due_at is None:
        return TaskLevel.SEARCH_ONLY
    return TaskLevel.DIGEST


def next_change(task: OpenTask, now: datetime, tuning: Tuning) -> datetime | None:
    """When time alone will next raise its level."""
    if task.due_at is None:
        return None
    steps = (task.due_at - tuning.task_triage_within, task.due_at - tuning.task_alert_within)
    return min((step for step in steps if step > now), default=None)


def is_due_back(task: OpenTask, now: datetime, tuning: Tuning) -> bool:
    back_at = _earliest_return(task, now, tuning)
    return back_at is not None and back_at <= now


def offered_on(task: OpenTask, source: OfferTerms, now: datetime, tuning: Tuning) -> OfferTerms:
    """The terms for a task that its source has just sent."""
    level = level_of(task, now, tuning)
    if level is TaskLevel.SEARCH_ONLY:
        return replace(source, unshown=Reason.SEARCH_ONLY)
    if not is_due_back(task, now, tuning):
        return replace(source, unshown=Reason.REPEAT)
    return replace(source, lane=None if level is TaskLevel.ALERT else Lane.DIGEST, level=level)


def returning_on(task: OpenTask, source: str, now: datetime, tuning: Tuning) -> OfferTerms:
    """The terms for a task that comes back by itself. After a snooze, the person has asked to have it back."""
    level = level_of(task, now, tuning)
    lane = Lane.REQUESTED if task.snoozed_until else None if level is TaskLevel.ALERT else Lane.DIGEST
    return OfferTerms(name=source, lane=lane, level=level)


def next_look(task: OpenTask, zone: ZoneInfo, now: datetime, tuning: Tuning) -> datetime | None:
    if task.snoozed_until is not None:
        return task.snoozed_until
    earliest = min(filter(None, (_earliest_return(task, now, tuning), next_change(task, now, tuning))), default=None)
    if earliest is None:
        return None
    morning = next_morning(earliest, zone, now)
    # One that would be overdue by that morning comes back while there is still time.
    if task.due_at and task.alerted_at is None and now < task.due_at:
        return min(morning, task.due_at - min(_LAST_CALL, (task.due_at - now) / 2))
    return morning


def next_morning(earliest: datetime, zone: ZoneInfo, now: datetime) -> datetime:
    day = max(earliest, now).astimezone(zone).date()
    mornings = (on_the_clock(day + timedelta(days=ahead), _MORNING, zone) for ahead in (0, 1))
    return next(one for one in mornings if one >= earliest and one > now)


def _earliest_return(task: OpenTask, now: datetime, tuning: Tuning) -> datetime | None:
    """At its present level."""
    level = level_of(task, now, tuning)
    if task.snoozed_until is not None:
        return task.snoozed_until
    if level is TaskLevel.SEARCH_ONLY:
        return None
    if level is TaskLevel.ALERT:
        return task.alerted_at + tuning.task_alert_every - _SLACK if task.alerted_at else now
    every = tuning.task_triage_every if level is TaskLevel.TRIAGE else tuning.task_digest_every
    return task.listed_at + every - _SLACK if task.listed_at else now
