"""The one way in which a memory changes."""

from dataclasses import replace
from datetime import timedelta

from bot.core.people import Person
from bot.store import memories
from bot.store.engine import search
from bot.store.memories import Memory

TIMER = "forgotten fact"
UNDO_FOR = timedelta(hours=24)
MOST_KEPT = 1000


async def keep(person: Person, memory: Memory) -> None:
    await memories.put(person.tx, memory)
    await person.set_timer(TIMER, memory.id, memory.gone_at + UNDO_FOR if memory.gone_at else None)
    if memory.month:
        for listener in person.people.hooks.memory_changed:
            await listener(person)


async def forget(person: Person, memory: Memory) -> None:
    await keep(person, replace(memory, gone_at=person.now))


async def erase_for_good(person: Person, memory_id: str) -> None:
    if memory := await memories.get(person.tx, memory_id):
        await memories.remove(person.tx, memory)
        await search.compact(person.tx)
