"""Which task "done" or "drop 2" points at."""

from bot.conversation import feedback, naming
from bot.conversation.exchange import Exchange
from bot.store import outbox, tasks
from bot.store.outbox import Message
from bot.store.tasks import Task
from gate import Outcome

LISTED_TASKS = "tasks"
"""In the details of a list of tasks: their IDs."""
_LOOK_BACK_MESSAGES = 10


async def _last_list(exchange: Exchange) -> Message | None:
    """The message answered, or the latest one that numbers anything."""
    person = exchange.person
    if exchange.target or not exchange.event.direct:
        return exchange.target
    recent = await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
    of_tasks = next(
        (one for one in recent if LISTED_TASKS in one.details and one.created_at > person.now - naming.RECENT), None
    )
    of_items = await outbox.last_with_items(person.tx, person.id, person.now - naming.RECENT)
    return max(filter(None, (of_tasks, of_items)), key=lambda message: message.id, default=None)


async def is_after_a_list(exchange: Exchange) -> bool:
    message = await _last_list(exchange)
    return message is not None and LISTED_TASKS in message.details


async def pointed_at(exchange: Exchange, numbers: tuple[int, ...]) -> list[Task]:
    person, message = exchange.person, await _last_list(exchange)
    if message and LISTED_TASKS in message.details:
        ids = [one for number, one in enumerate(message.details[LISTED_TASKS], 1) if not numbers or number in numbers]
        found = [await tasks.get(person.tx, task_id) for task_id in ids]
    else:
        entries = await naming.entries_meant(exchange, message, numbers)
        found = [await tasks.of_item(person.tx, entry.id) for entry in entries]
        if (numbers or len(entries) == 1) and all(found) and entries:
            await feedback.record(exchange, entries, Outcome.ACCEPTED)
    return [task for task in found if task and task.state == "open"]
