"""One held item that makes the gate fail must not keep the others, or an emergency, from the person."""

import logging
from copy import copy

from bot.core.people import Person
from bot.store import decisions, gate_state
from gate import Item, State, Table, Tick, step

log = logging.getLogger(__name__)


async def set_aside_what_fails(person: Person) -> bool:
    """False if no held item is to blame. One that is stays in the log, and under "what did I miss?"."""
    before = await person.state()
    failing = [item for item in before.held.values() if _fails_alone(person, before, item)]
    if not failing or _fails_alone(person, before, None):
        return False
    after = before.fork()
    for item in failing:
        log.error("Candidate %s for %s cannot be weighed, and is set aside", item.id, person.id)
        after.held.drop(item.id)
        await decisions.mark_failed(person.tx, item.id)
        if item.shown_at is None:
            after.summary.count_unseen(item.topic)
    await gate_state.save(person.tx, person.id, before.summary, after)
    person.loaded.state = after
    return True


def _fails_alone(person: Person, state: State, item: Item | None) -> bool:
    alone = State(copy(state.summary), held=Table({item.id: item} if item else {}), tastes=state.tastes)
    try:
        step(alone, Tick(), person.context, person.now)
    except Exception:
        return True
    return False
