"""Adding entries, ticking them off and showing them."""

from collections.abc import Sequence
from typing import Literal

from bot.chat.exchange import Exchange, UnclearError
from bot.features.tasks.lists import access, sharing
from bot.language.fit import one_line
from bot.store import tasks
from bot.store.lists import NamedList
from bot.store.tasks import Task
from commands.lists.context import are_the_same, fitting
from commands.types import LIST_ENTRY, ChangeList, ShowList, Thing
from gate import OWN, Candidate

MOST_ENTRIES, MOST_CHARACTERS = 100, 100
"""A full list fits one message."""

State = Literal["open", "done", "dropped"]


async def show(exchange: Exchange, command: ShowList) -> None:
    if command.name is None:
        await _show_all(exchange)
        return
    person, named = exchange.person, await access.existing(exchange, command)
    entries = await tasks.on_list(person.tx, named.id)
    exchange.say("lists.heading" if entries else "lists.empty", list=access.called(person, named))
    exchange.list_things([Thing(LIST_ENTRY, entry.id, entry.text) for entry in entries])
    if named.is_shared:
        await sharing.say_who(exchange, named)
    await _mention_namesakes(exchange, command.name, named)


async def _show_all(exchange: Exchange) -> None:
    person, found = exchange.person, await access.visible(exchange.person)
    exchange.say("lists.all" if found else "lists.none")
    exchange.private |= not all(one.is_household for one in found)
    for named in found:
        count, others = len(await tasks.on_list(person.tx, named.id)), await access.sharers(person, named)
        values = {"list": access.called(person, named), "n": count, "names": access.names_of(person, others)}
        exchange.say("lists.line_shared" if others else "lists.line", **values)
    if len(found) == 1:
        access.speak_of(exchange, found[0])


async def _mention_namesakes(exchange: Exchange, name: str, shown: NamedList) -> None:
    others = [one for one in await access.namesakes(exchange, name) if one != shown]
    if others and exchange.event.direct:
        called = [access.called(exchange.person, one) for one in others]
        exchange.say("lists.namesakes", lists=exchange.words.listing(called))


async def add(exchange: Exchange, command: ChangeList) -> None:
    person, named = exchange.person, await access.meant(exchange, command)
    is_for_all = command.whose == "our" or not (exchange.event.direct or command.whose or command.list_id)
    if named and is_for_all and not named.is_shared:
        named = None
    if named is None and (command.owner or command.list_id):
        await access.existing(exchange, command)
    exchange.private |= not named.is_household if named else command.whose == "private"
    there = [entry.text for entry in await tasks.on_list(person.tx, named.id)] if named else []
    new: list[str] = []
    for text in command.entries:
        new += [] if any(are_the_same(text, other) for other in (*there, *new)) else [text]
    if len(there) + len(new) > MOST_ENTRIES:
        exchange.refuse("lists.too_many_entries", most=MOST_ENTRIES, n=len(there))
        return
    if any(len(text) > MOST_CHARACTERS for text in new):
        exchange.refuse("lists.too_long", most=MOST_CHARACTERS)
        return
    is_new, named = named is None, named or await sharing.begin(exchange, command)
    access.speak_of(exchange, named)
    for text in new:
        fields = {"user_id": person.id, "source": OWN, "key": "", "last_actor": person.id, "last_acted_at": person.now}
        entry = {"candidate": Candidate(text=text), "list_id": named.id, "state": "dropped"}
        await _set(exchange, Task.model_validate(fields | entry), "open")
    called = access.called(person, named)
    if new:
        exchange.say("lists.begun_with" if is_new else "lists.added", list=called, entries=listing(new))
    elif not command.entries:
        exchange.clarify("lists.begun" if is_new else "lists.add_what", list=called)
    if known := [text for text in command.entries if any(are_the_same(text, other) for other in there)]:
        exchange.say("lists.already_too" if new else "lists.already", list=called, entries=listing(known))
    if is_new and named.is_shared:
        await sharing.say_who(exchange, named)
    if is_new:
        await _mention_namesakes(exchange, named.name, named)
    # So that "remove that" takes nothing off that was there before.
    exchange.details.command = command.model_copy(update={"entries": tuple(new)})


async def take_off(exchange: Exchange, command: ChangeList) -> None:
    person, named = exchange.person, await access.existing(exchange, command)
    entries, called = await tasks.on_list(person.tx, named.id), access.called(person, named)
    fits = {said: fitting(said, [entry.text for entry in entries]) for said in command.entries}
    missing = [said for said, found in fits.items() if not found]
    is_all = command.all or command.change == "clear"
    if is_all and missing:
        exchange.refuse("lists.no_exception", list=called, entries=listing(missing))
        raise UnclearError
    spoken_of = {text for found in fits.values() if is_all or len(found) == 1 for text in found}
    chosen = [entry for entry in entries if (entry.text in spoken_of) != is_all]
    for entry in chosen:
        await _set(exchange, entry, "done" if command.change == "tick" else "dropped")
    if chosen:
        exchange.say(f"lists.{command.change}", list=called, entries=listing([entry.text for entry in chosen]))
        left = [entry.text for entry in entries if entry not in chosen]
        if command.change != "clear":
            exchange.lines[-1] += " " + exchange.words("lists.left" if left else "lists.all_off", entries=listing(left))
    elif is_all:
        exchange.refuse("lists.nothing_else" if entries else "lists.empty", list=called)
    if missing:
        (exchange.say if chosen else exchange.refuse)("lists.not_there", list=called, entries=listing(missing))
    for said, found in fits.items():
        if len(found) > 1 and not is_all:
            exchange.clarify("lists.which_entry", text=said, entries=listing(found))


def listing(entries: Sequence[str]) -> str:
    """With commas alone, since an entry may have an "and" in it."""
    return one_line(", ".join(entries), 4 * MOST_CHARACTERS)


async def _set(exchange: Exchange, entry: Task, state: State) -> None:
    """The change holds no words: they may be another person's, who can ask to be forgotten."""
    await exchange.changed(LIST_ENTRY, entry.id, old=entry.state, new=state)
    await tasks.put(exchange.person.tx, entry.model_copy(update={"state": state, "last_acted_at": exchange.person.now}))
