"""A task in words."""

from datetime import datetime

from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.store.decisions import Entry
from bot.store.tasks import Task
from gate import Status, TaskLevel


def describe(words: Translator, task: Task) -> str:
    notes = _due(words, task.due_at)
    if task.snoozed_until_at and task.snoozed_until_at > words.now:
        notes.append(words("tasks.snoozed_note", until=task.snoozed_until_at))
    if task.last_actor != task.user_id:
        notes.append(words("tasks.last_actor", name=task.last_actor, at=task.last_acted_at))
    return one_line(task.text) + _bracketed(notes)


def task_note(words: Translator, entry: Entry, number: int | None) -> str:
    """What follows a task's own text when it comes back. `number` is its place in a message that shows several."""
    item = entry.item
    if item.level is None or entry.status is Status.CLEARED or item.candidate.task is None:
        return ""
    notes = _due(words, item.candidate.due_at)
    if item.candidate.task.relevance != "fresh":
        notes.append(words(f"tasks.{item.candidate.task.relevance}"))
    how = (
        "tasks.triage" if item.level is TaskLevel.TRIAGE and number else "tasks.how_numbered" if number else "tasks.how"
    )
    asks = "" if item.level is TaskLevel.DIGEST and number else words(how, n=number)
    return _bracketed(notes or [words("tasks.still_open")]) + (f". {asks}" if asks else "")


def _due(words: Translator, due_at: datetime | None) -> list[str]:
    return [words("tasks.overdue" if due_at <= words.now else "tasks.due", at=due_at)] if due_at else []


def _bracketed(notes: list[str]) -> str:
    return f" ({'; '.join(notes)})" if notes else ""
