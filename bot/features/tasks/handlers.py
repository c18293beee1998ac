"""Adding, listing, finding and closing tasks by message."""

from datetime import datetime

from bot.chat import feedback, questions, references
from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.core.people import Person
from bot.features.tasks import intake, schedule
from bot.language.fit import one_line
from bot.render.tasks import describe
from bot.store import tasks
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.tasks import Task
from commands.followups.context import Known
from commands.types import TASK, AddTask, ChangeTask, Command, Thing
from commands.words import words_of
from gate import OWN, Candidate, Outcome, TaskLevel, TaskTraits, next_morning

TOPIC = "tasks"
LISTED = 30
NAMEABLE = 100


async def add(exchange: Exchange, command: AddTask) -> None:
    person = exchange.person
    if command.other_list:
        exchange.refuse("guesses.cannot_tasks")
        return
    fields = {"text": command.text, "class": TOPIC, "due_at": command.due_at, "task": TaskTraits(involvement="high")}
    candidate = Candidate.model_validate(fields)
    key = intake.key_of(candidate)
    known = await tasks.by_key(person.tx, person.id, OWN, key)
    done = "tasks.added" if person.prefs.enabled else "tasks.added_while_off"
    if known and known.state == "open":
        done = "tasks.changed" if known.due_at != command.due_at else done
        task = await _act(exchange, known, candidate=candidate, alerted_at=None)
    elif await tasks.count_open(person.tx, person.id, OWN) >= intake.MOST_OPEN:
        exchange.refuse("tasks.too_many", n=intake.MOST_OPEN)
        return
    else:
        acted = {"last_actor": person.id, "last_acted_at": person.now}
        new = Task.model_validate(acted | {"user_id": person.id, "source": OWN, "key": key, "candidate": candidate})
        task = await _act(exchange, new.model_copy(update={"state": "dropped"}), state="open", listed_at=person.now)
    exchange.say(done, task=describe(exchange.words, task))


async def show(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    everything = await tasks.open_of(person.tx, person.id)
    shown = [task for task in everything if schedule.level_now(person, task) is not TaskLevel.SEARCH_ONLY]
    if shown:
        _list(exchange, shown, "tasks.heading")
    else:
        exchange.say("tasks.none")
    if len(shown) < len(everything):
        exchange.say("tasks.hidden", n=len(everything) - len(shown))


async def find(exchange: Exchange, text: str) -> None:
    if found := matching(await tasks.open_of(exchange.person.tx, exchange.person.id), text, lambda task: task.text):
        _list(exchange, found, "tasks.found")


async def change(exchange: Exchange, command: ChangeTask) -> None:
    person = exchange.person
    if command.text:
        found = matching(await tasks.open_of(person.tx, person.id), command.text, lambda task: task.text)
    else:
        found = await _pointed_at(exchange, command)
    if not found:
        exchange.refuse("tasks.none_about" if command.text else "tasks.none_such", text=command.text)
    elif len(found) > 1 and (command.text or command.is_vague):
        questions.offer_choice(exchange, command, _lines(exchange, found))
    else:
        for task in found:
            await _apply(exchange, task, command.change, command.until)


async def note_snooze(exchange: Exchange, entries: list[Entry]) -> None:
    """A task is snoozed as a whole, and not only the nudge that showed it."""
    for entry in entries:
        if task := await tasks.of_item(exchange.person.tx, entry.id):
            await _act(exchange, task, snoozes=task.snoozes + 1, item_id=entry.id)


async def note_answer(exchange: Exchange, entries: list[Entry], done: bool) -> None:
    for entry in entries if done else ():
        task = await tasks.of_item(exchange.person.tx, entry.id) or await _reminded_of(exchange.person, entry)
        if task and task.state == "open":
            await _apply(exchange, task, "done")


async def _reminded_of(person: Person, entry: Entry) -> Task | None:
    """The one task that the person's own reminder is for, or a 👌 would leave it open."""
    if not entry.item.is_reminder:
        return None
    rung = set(words_of(entry.text))
    worded = ((task, set(words_of(task.text))) for task in await tasks.open_of(person.tx, person.id))
    found = [task for task, words in worded if rung and words and (rung <= words or words <= rung)]
    return found[0] if len(found) == 1 else None


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    result = []
    for one in reverted:
        task = one.state(Task)
        await schedule.keep(exchange.person, task)
        key = "tasks.restored" if task.state == "open" else "tasks.dropped"
        result.append(exchange.words(key, task=describe(exchange.words, task), text=one_line(task.text)))
    return result


async def names(person: Person) -> list[str]:
    return await tasks.latest_texts(person.tx, person.id, NAMEABLE)


async def nameable(person: Person) -> list[Known]:
    soonest = (await tasks.open_of(person.tx, person.id))[:NAMEABLE]
    return [Known(Thing(TASK, task.id, describe(person.words, task)), task.text, task.due_at) for task in soonest]


async def _apply(exchange: Exchange, task: Task, what: str, until: datetime | None = None) -> None:
    person, exchange.private = exchange.person, True
    until = until or person.now + person.config.gate.task_snooze
    checked = {"checked": True, "listed_at": person.now, "snoozes": 0}
    changes: dict[str, dict[str, object]] = {
        "done": {"state": "done"},
        "drop": {"state": "dropped"},
        "keep": checked,
        "do": checked | {"snoozed_until_at": next_morning(person.now, person.prefs.zone, person.now)},
        "snooze": {"snoozes": task.snoozes + 1, "snoozed_until_at": until},
    }
    task = await _act(exchange, task, **changes[what])
    exchange.say(f"tasks.{'dropped' if what == 'drop' else what}", text=one_line(task.text), at=task.snoozed_until_at)


async def _act(exchange: Exchange, task: Task, **changes: object) -> Task:
    person = exchange.person
    await exchange.changed(TASK, task.id, old=task)
    task = task.model_copy(update=changes | {"last_actor": person.id, "last_acted_at": person.now})
    await schedule.keep(person, task)
    exchange.speak_of(TASK, task.id)
    return task


def _list(exchange: Exchange, found: list[Task], heading: str) -> None:
    exchange.say(heading)
    exchange.list_things(_lines(exchange, found))
    if len(found) > LISTED:
        exchange.say("tasks.more", n=len(found) - LISTED)


def _lines(exchange: Exchange, found: list[Task]) -> list[Thing]:
    return [Thing(TASK, task.id, describe(exchange.words, task)) for task in found[:LISTED]]


async def _pointed_at(exchange: Exchange, command: ChangeTask) -> list[Task]:
    """The tasks themselves, or those of the nudges that showed them."""
    tx, entries = exchange.person.tx, await references.entries_of(exchange, command.things)
    found = [await tasks.of_item(tx, entry.id) for entry in entries]
    if entries and all(found) and not command.is_vague:
        await feedback.record(exchange, entries, Outcome.ACCEPTED)
    found += [await tasks.get(tx, thing.id) for thing in command.things if thing.kind == TASK]
    return [task for task in found if task and task.state == "open"]
