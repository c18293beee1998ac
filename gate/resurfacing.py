"""How loudly an open task comes back."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from gate.candidate import TaskTraits
from gate.tuning import Tuning


class Level(StrEnum):
    ALERT = "alert"
    TRIAGE = "triage"
    SEARCH_ONLY = "search_only"
    DIGEST = "digest"


@dataclass(frozen=True, slots=True)
class OpenTask:
    text: str
    traits: TaskTraits
    due_at: datetime | None = None
    snoozes: int = 0
    link: str | None = None


def level_of(task: OpenTask, now: datetime, tuning: Tuning) -> Level:
    traits, left = task.traits, task.due_at - now if task.due_at else None
    if traits.relevance == "invalidated" or (left is not None and left <= tuning.task_alert_within):
        return Level.ALERT
    is_near = left is not None and left <= tuning.task_triage_within
    if is_near or task.snoozes >= tuning.task_snoozes or traits.relevance == "needs_check":
        return Level.TRIAGE
    is_bare = task.link is None and len(task.text) <= tuning.task_title_characters
    if traits.inferred and is_bare and traits.involvement == "low" and task.due_at is None:
        return Level.SEARCH_ONLY
    return Level.DIGEST


def next_change(task: OpenTask, now: datetime, tuning: Tuning) -> datetime | None:
    """When time alone will next raise its level."""
    if task.due_at is None:
        return None
    steps = (task.due_at - tuning.task_triage_within, task.due_at - tuning.task_alert_within)
    return min((step for step in steps if step > now), default=None)
