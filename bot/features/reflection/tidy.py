"""What could be tidier in a person's memory."""

from collections.abc import Iterator
from enum import StrEnum
from hashlib import sha256
from itertools import combinations
from typing import Any

from bot.core.people import Person
from bot.features.memory import extract
from bot.store import memories
from bot.store.engine import search
from bot.store.memories import Memory
from bot.store.reflections import Edit, EditDetails

_NAME_STEM = 3


class Tidy(StrEnum):
    NOTE = "note"
    MERGE = "merge"
    RETAG = "retag"
    REINDEX = "reindex"
    DELETE = "delete"
    SAME_PERSON = "same_person"


SMALL = frozenset((Tidy.NOTE, Tidy.MERGE, Tidy.RETAG, Tidy.REINDEX))
"""These need no asking."""


async def noticed(person: Person, suggested_tags: dict[str, str]) -> list[Edit]:
    def edit(kind: Tidy, subject: str, memory: Memory | None = None, **details: Any) -> Edit:
        memory_id = memory.id if memory else None
        return Edit(
            user_id=person.id,
            kind=kind,
            subject=subject,
            memory_id=memory_id,
            details=EditDetails(**details),
            made_at=person.now,
        )

    known, found = await memories.of(person.tx, person.id), []
    firsts: dict[object, Memory] = {}
    for memory in known:
        first = firsts.setdefault(_identity(memory), memory)
        if first is not memory:
            found.append(edit(Tidy.MERGE, memory.id, first, text=memory.text, duplicate=memory))
        elif memory.tag is None and (tag := extract.tag_of(memory.text) or suggested_tags.get(memory.id)):
            found.append(edit(Tidy.RETAG, memory.id, memory, text=memory.text, tag=tag))
    gists = {extract.gist(memory.text) for memory in known}
    for text in (await memories.remarks(person.tx, person.id)).values():
        if (gist := extract.gist(text)) not in gists:
            gists.add(gist)
            found.append(edit(Tidy.NOTE, sha256(gist.encode()).hexdigest(), text=text))
    indexed = await search.indexed(person.tx, person.id)
    found += [edit(Tidy.REINDEX, one.id, one, text=one.text) for one in firsts.values() if one.id not in indexed]
    for short, full in _same_people(known):
        ids = [memory.id for memory in known if memory.person == short]
        found.append(edit(Tidy.SAME_PERSON, f"{short}|{full}", short=short, full=full, ids=ids))
    unused_for = person.config.reflection.unused_for
    # A birthday is of use once a year.
    unused = [one for one in firsts.values() if not one.month and person.now - one.used_at >= unused_for]
    return found + [
        edit(Tidy.DELETE, one.id, one, text=one.text, days=(person.now - one.used_at).days) for one in unused
    ]


def touched_by(edit: Edit) -> set[str]:
    """The IDs of memories."""
    duplicate = edit.details.duplicate
    return set(filter(None, (edit.memory_id, duplicate.id if duplicate else None, *edit.details.ids)))


def _identity(memory: Memory) -> object:
    return ((memory.person or "").casefold(), memory.month, memory.day) if memory.month else extract.gist(memory.text)


def _same_people(known: list[Memory]) -> Iterator[tuple[str, str]]:
    """A first name that only one full name begins with, or two like names with one birthday."""
    names = sorted({memory.person for memory in known if memory.person}, key=lambda name: (len(name), name))
    born = {memory.person: (memory.month, memory.day) for memory in known if memory.month}
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(name[:_NAME_STEM].casefold(), []).append(name)
    for group in alike.values():
        fuller: dict[str, list[str]] = {}
        for short, full in combinations(group, 2):
            by_name = short.casefold() in (full.casefold(), full.split()[0].casefold())
            if born[short] == born[full] if short in born and full in born else by_name:
                fuller.setdefault(short, []).append(full)
        yield from ((short, fulls[0]) for short, fulls in fuller.items() if len(fulls) == 1)
