"""Carrying an edit out, and taking it back."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.core.people import Person
from bot.memory import keeping
from bot.memory.chat import as_memory
from bot.reflection import beliefs
from bot.reflection.tidying import Tidy
from bot.store import edits, memories
from bot.store.edits import Edit, State
from bot.store.memories import Memory
from commands import parse
from commands.types import Remember


async def apply(person: Person, edit: Edit, cause: str) -> Edit:
    if edit.kind in beliefs.KINDS:
        edit = replace(edit, details=await beliefs.adopt(person, edit, cause))
    elif edit.kind == Tidy.NOTE and edit.memory_id is None:
        edit = replace(edit, memory_id=await _note(person, edit.details["text"]))
    else:
        await _tidy(person, edit, forward=True)
    return await settle(person, edit, State.APPLIED)


async def reverse(person: Person, edit: Edit, cause: str) -> Edit:
    if edit.kind in beliefs.KINDS:
        await beliefs.withdraw(person, edit, cause)
    else:
        await _tidy(person, edit, forward=False)
    return await settle(person, edit, State.REVOKED)


async def settle(person: Person, edit: Edit, state: State) -> Edit:
    edit = replace(edit, state=state, settled_at=person.now)
    await edits.put(person.tx, edit)
    return edit


async def _note(person: Person, text: str) -> str:
    command = person.words("reflection.as_a_command", text=text)
    told = [one for one in parse(command, person.now, person.prefs.zone).commands if isinstance(one, Remember)]
    memory = as_memory(person, text, told[0].birthday if told else None)
    await keeping.keep(person, memory)
    return memory.id


async def _tidy(person: Person, edit: Edit, *, forward: bool) -> None:
    details, memory = edit.details, await memories.get(person.tx, edit.memory_id)
    if edit.kind == Tidy.SAME_PERSON:
        for memory_id in details["ids"]:
            if one := await memories.get(person.tx, memory_id):
                await keeping.keep(person, replace(one, person=details["full" if forward else "short"]))
    elif memory is None:
        return
    elif edit.kind == Tidy.MERGE:
        duplicate = TypeAdapter(Memory).validate_python(details["duplicate"])
        if not forward:
            await keeping.keep(person, duplicate)
        elif memory.gone_at is None:
            await memories.remove(person.tx, duplicate)
            await keeping.keep(person, replace(memory, used_at=max(memory.used_at, duplicate.used_at)))
    elif edit.kind == Tidy.RETAG:
        await keeping.keep(person, replace(memory, tag=details["tag"] if forward else None))
    elif edit.kind == Tidy.REINDEX:
        await keeping.keep(person, memory)  # Either way: nobody is helped by an index with a hole in it.
    elif forward == (edit.kind == Tidy.DELETE):
        await keeping.forget(person, memory)
    else:
        await keeping.keep(person, replace(memory, gone_at=None, used_at=person.now))
