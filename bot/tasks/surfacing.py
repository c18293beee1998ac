"""When and how an open task comes back. It always goes through the gate."""

from datetime import datetime, time, timedelta

from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Person
from bot.store import tasks
from bot.store.tasks import Task
from gate.candidate import Benefit
from gate.events import Recall, Source
from gate.item import Lane
from gate.quiet import on_the_clock
from gate.resurfacing import Level, level_of, next_change

TIMER = "task"
# Tasks come back in the morning, together, so that several share one nudge.
MORNING = time(9)
LAST_CALL = timedelta(hours=2)
# A day of the wall clock can be an hour short.
_SLACK = timedelta(hours=1)


async def keep(person: Person, task: Task) -> None:
    """Stores a task that someone has acted on, and plans its return."""
    await _store(person, task)
    if task.state != "open" or _is_snoozed(task, person.now):
        await recall(person, task)
    for listener in person.people.hooks.tasks_changed:
        await listener(person)


async def recall(person: Person, task: Task) -> None:
    if task.item_id and task.item_id in (await person.state()).held:
        await run_gate(person, Recall((task.item_id,)))


async def note_alert(person: Person, task: Task, item_id: str) -> None:
    """It has been offered as a nudge, which is enough for today."""
    if task.item_id != item_id:
        await recall(person, task)
    await _store(person, task.model_copy(update={"alerted_at": person.now, "item_id": item_id}))


def level_now(person: Person, task: Task) -> Level:
    return level_of(task.facts, person.now, person.config.gate)


def is_due_back(person: Person, task: Task) -> bool:
    back_at = _earliest_return(person, task)
    return task.state == "open" and back_at is not None and back_at <= person.now


def surfaced(person: Person, task: Task, item_id: str) -> Task:
    mark = "alerted_at" if level_now(person, task) is Level.ALERT else "listed_at"
    return task.model_copy(update={mark: person.now, "item_id": item_id, "snoozed_until_at": None})


async def resurface(person: Person, task_id: str) -> None:
    task = await tasks.get(person.tx, task_id)
    if task is None:
        return
    if is_due_back(person, task):
        await recall(person, task)
        level = level_now(person, task)
        benefit = Benefit.HIGH if level is Level.ALERT else task.candidate.benefit
        fields = {"benefit": benefit, "task": task.traits, "key": None, "scheduled": False, "cost_tokens": 0}
        source = Source(name=task.source, lane=_lane(task, level), level=level)
        (decision,) = await offer(person, source, [task.candidate.model_copy(update=fields)])
        task = surfaced(person, task, decision.item.id)
    await _store(person, task)


def next_morning(person: Person, earliest: datetime) -> datetime:
    zone = person.prefs.zone
    day = max(earliest, person.now).astimezone(zone).date()
    mornings = (on_the_clock(day + timedelta(days=ahead), MORNING, zone) for ahead in (0, 1))
    return next(one for one in mornings if one >= earliest and one > person.now)


def _lane(task: Task, level: Level) -> Lane | None:
    if task.snoozed_until_at is not None:
        return Lane.REQUESTED  # The person asked to have it back.
    return None if level is Level.ALERT else Lane.DIGEST


async def _store(person: Person, task: Task) -> None:
    await tasks.put(person.tx, task)
    if task.item_id:
        await tasks.link(person.tx, task.id, task.item_id)
    await person.set_timer(TIMER, task.id, _next_look(person, task) if task.state == "open" else None)


def _is_snoozed(task: Task, now: datetime) -> bool:
    return task.snoozed_until_at is not None and now < task.snoozed_until_at


def _earliest_return(person: Person, task: Task) -> datetime | None:
    """At its present level."""
    tuning, level = person.config.gate, level_now(person, task)
    if task.snoozed_until_at is not None:
        return task.snoozed_until_at
    if level is Level.SEARCH_ONLY:
        return None
    if level is Level.ALERT:
        return task.alerted_at + tuning.task_alert_every - _SLACK if task.alerted_at else person.now
    every = tuning.task_triage_every if level is Level.TRIAGE else tuning.task_digest_every
    return task.listed_at + every - _SLACK if task.listed_at else person.now


def _next_look(person: Person, task: Task) -> datetime | None:
    if task.snoozed_until_at is not None:
        return task.snoozed_until_at
    moments = (_earliest_return(person, task), next_change(task.facts, person.now, person.config.gate))
    earliest = min(filter(None, moments), default=None)
    if earliest is None:
        return None
    morning = next_morning(person, earliest)
    # One that would be overdue by that morning comes back while there is still time.
    if task.due_at and task.alerted_at is None and person.now < task.due_at:
        return min(morning, task.due_at - min(LAST_CALL, (task.due_at - person.now) / 2))
    return morning
