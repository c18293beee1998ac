"""An open task's timer, and what happens when it falls due."""

from datetime import datetime

from bot.core.gatekeeper import offer, run_gate
from bot.core.people import Person
from bot.store import tasks
from bot.store.tasks import Task
from gate import Benefit, Recall, TaskLevel, is_due_back, level_of, next_look, returning_on

TIMER = "task"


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


def level_now(person: Person, task: Task) -> TaskLevel:
    return level_of(task.facts, person.now, person.config.gate)


def surfaced(person: Person, task: Task, item_id: str) -> Task:
    mark = "alerted_at" if level_now(person, task) is TaskLevel.ALERT else "listed_at"
    return task.model_copy(update={mark: person.now, "item_id": item_id, "snoozed_until_at": None})


async def resurface(person: Person, task_id: str) -> None:
    task = await tasks.get(person.tx, task_id)
    if task is None:
        return
    if task.state == "open" and is_due_back(task.facts, person.now, person.config.gate):
        await recall(person, task)
        source = returning_on(task.facts, task.source, person.now, person.config.gate)
        benefit = Benefit.HIGH if source.level is TaskLevel.ALERT else task.candidate.benefit
        fields = {"benefit": benefit, "task": task.traits, "key": None, "scheduled": False, "cost_tokens": 0}
        (decision,) = await offer(person, source, [task.candidate.model_copy(update=fields)])
        task = surfaced(person, task, decision.item.id)
    await _store(person, task)


async def rewind(person: Person) -> None:
    """The clock has been set back. A return that lies ahead by it is still to come."""
    for task in await tasks.open_of(person.tx, person.id):
        marks = {"alerted_at": task.alerted_at, "listed_at": task.listed_at}
        ahead = {name: None for name, at in marks.items() if at and at > person.now}
        await _store(person, task.model_copy(update=ahead))


async def _store(person: Person, task: Task) -> None:
    await tasks.put(person.tx, task)
    if task.item_id:
        await tasks.link(person.tx, task.id, task.item_id)
    look_at = next_look(task.facts, person.prefs.zone, person.now, person.config.gate)
    await person.set_timer(TIMER, task.id, look_at if task.state == "open" else None)


def _is_snoozed(task: Task, now: datetime) -> bool:
    return task.snoozed_until_at is not None and now < task.snoozed_until_at
