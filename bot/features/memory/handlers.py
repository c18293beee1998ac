"""Remembering, finding and forgetting by message, and facts that a person states in passing.

Those wait as remarks for the next reflection.
"""

from dataclasses import replace

from bot.base.transport import Said
from bot.chat import lists, yes_no
from bot.chat.exchange import Exchange
from bot.chat.questions import offer_choice
from bot.chat.recalling import best_fits
from bot.chat.references import matching
from bot.core.people import Person
from bot.features.memory import extract, service
from bot.language.fit import one_line
from bot.store import memories
from bot.store.changes import Change
from bot.store.memories import Memory
from commands import parse
from commands.types import Birthday, Forget, Remember, Revoke, ShowFacts, Thing

FACT = "fact"
FOUND = 10
NAMEABLE = 100

REMARK = "remark"
_MOST_REMARKS = 20


def as_memory(person: Person, text: str, birthday: Birthday | None) -> Memory:
    about = birthday.model_dump() | {"tag": "birthday"} if birthday else {"person": extract.person_in(text)}
    return Memory(user_id=person.id, text=text, used_at=person.now, **about)


async def remember(exchange: Exchange, command: Remember) -> None:
    person, memory = exchange.person, as_memory(exchange.person, command.text, command.birthday)
    known = await memories.of(person.tx, person.id)
    if same := [one for one in known if one.text.casefold() == memory.text.casefold()]:
        await memories.mark_used(person.tx, same, person.now)
        exchange.say("memory.known_already", text=one_line(memory.text))
        return
    if len(known) >= service.MOST_KEPT:
        exchange.refuse("memory.too_many", n=service.MOST_KEPT)
        return
    await service.keep(person, memory)
    await exchange.changed(FACT, memory.id, new="kept")
    exchange.speak_of(FACT, memory.id)
    exchange.say("memory.remembered", text=one_line(memory.text))
    if memory.month:
        # Someone has one birthday, so a new date corrects the old.
        for old in known:
            if old.month and _whose(old) == _whose(memory) and (old.month, old.day) != (memory.month, memory.day):
                await _forget(exchange, old)


async def find(exchange: Exchange, text: str) -> None:
    if found := await _found(exchange.person, text):
        await _list(exchange, found)


async def show(exchange: Exchange, command: ShowFacts) -> None:
    """Those that have most of its words, and a newer one that has any, since it may correct them. Newest first."""
    person = exchange.person
    known = sorted(await memories.of(person.tx, person.id), key=lambda memory: memory.id, reverse=True)
    found, _ = best_fits(known, command.text, lambda memory: memory.searchable)
    if found:
        newer, _ = best_fits(known[: known.index(found[0])], command.text, lambda memory: memory.searchable)
        await _list(exchange, [*newer[:1], *found])
    else:
        exchange.say("memory.none_about", text=one_line(command.text))


async def _list(exchange: Exchange, found: list[Memory]) -> None:
    await memories.mark_used(exchange.person.tx, found[:FOUND], exchange.person.now)
    # Not numbered: the same answer may number tasks.
    exchange.say("memory.found")
    exchange.lines += [f"• {memory.text}" for memory in found[:FOUND]]
    if found[FOUND:]:
        exchange.say("memory.found_more")


async def forget(exchange: Exchange, command: Forget) -> None:
    if not command.text:
        await lists.revoke(exchange, Revoke(things=command.things))
        return
    found = await _found(exchange.person, command.text)
    found = [one for one in found if extract.gist(one.text) == extract.gist(command.text)] or found
    if not found:
        exchange.refuse("memory.none_about", text=one_line(command.text))
    elif len({extract.gist(memory.text) for memory in found}) == 1:
        for memory in found:
            await _forget(exchange, memory)
    else:
        offer_choice(exchange, command, [revocable(memory) for memory in found[:FOUND]])


def revocable(memory: Memory) -> Thing:
    return Thing(FACT, memory.id, one_line(memory.text))


async def revoke(exchange: Exchange, memory_id: str) -> None:
    memory = await memories.get(exchange.person.tx, memory_id)
    if memory and not memory.gone_at:
        await _forget(exchange, memory)
    else:
        exchange.say("memory.gone_already")


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        memory = await memories.get(person.tx, change.subject)
        if memory is None:
            result.append(exchange.words("memory.gone_for_good"))
            continue
        was_new = change.new_value is not None
        await service.keep(person, replace(memory, gone_at=person.now if was_new else None))
        result.append(exchange.words("memory.dropped" if was_new else "memory.restored", text=one_line(memory.text)))
    return result


async def names(person: Person) -> list[str]:
    return await memories.latest_texts(person.tx, person.id, NAMEABLE)


async def _found(person: Person, text: str) -> list[Memory]:
    """The index knows nothing of typing slips, so what it does not find is looked for word by word."""
    found = await memories.found(person.tx, person.id, text, FOUND + 1)
    if found or not any(map(str.isalnum, text)):
        return found
    return matching(await memories.of(person.tx, person.id), text, lambda memory: memory.searchable)


async def _forget(exchange: Exchange, memory: Memory) -> None:
    await service.forget(exchange.person, memory)
    await exchange.changed(FACT, memory.id, old="kept")
    exchange.say("memory.forgotten", text=one_line(memory.text))


def _whose(memory: Memory) -> str:
    return (memory.person or "").casefold()


async def overhear(exchange: Exchange, text: str) -> bool:
    """A reply to a nudge is also handled as one."""
    person, event = exchange.person, exchange.event
    if not (isinstance(event, Said) and event.direct):
        return False
    if not extract.is_stated_fact(text) or parse(text, person.now, person.prefs.zone).commands:
        return False
    if len(await memories.remarks(person.tx, person.id)) >= _MOST_REMARKS:
        return False
    await memories.add_remark(person.tx, person.id, exchange.cause, text.strip())
    await exchange.changed(REMARK, exchange.cause)
    if exchange.target is None:
        await yes_no.move_on(exchange)
        exchange.say("memory.overheard")
    return exchange.target is None


async def revert_remark(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    is_waiting = reverted[0].subject in await memories.remarks(person.tx, person.id)
    await memories.remove_remark(person.tx, reverted[0].subject)
    return [exchange.words("memory.remark_dropped" if is_waiting else "memory.remark_noted")]
