"""Taking back a change to a list, without undoing what others have done to it since."""

from collections import defaultdict

from bot.chat.exchange import Exchange
from bot.features.tasks.lists import access
from bot.features.tasks.lists.entries import listing
from bot.store import lists, tasks
from bot.store.changes import Change
from bot.store.lists import NamedList


async def revert_entries(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    visible = {one.id: one for one in await access.visible(person)}
    done: dict[tuple[NamedList, bool], list[str]] = defaultdict(list)
    for change in reverted:
        entry = await tasks.get(person.tx, change.subject)
        if entry and (named := visible.get(entry.list_id or "")):
            there = {one.text for one in await tasks.on_list(person.tx, named.id)}
            if change.old_value != "open" or entry.text not in there:
                await tasks.put(person.tx, entry.model_copy(update={"state": change.old_value}))
            done[named, change.old_value == "open"].insert(0, entry.text)
            access.speak_of(exchange, named)
    return [
        exchange.words(
            "lists.back" if is_back else "lists.remove", list=access.called(person, named), entries=listing(texts)
        )
        for (named, is_back), texts in done.items()
    ] or [exchange.words("lists.out_of_reach")]


async def revert_lists(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        named = change.state(NamedList)
        if named.deleted_at and await tasks.on_list(person.tx, named.id):
            continue  # It was begun by this change, and others have written in it since.
        await lists.put(person.tx, named)
        others = await access.sharers(person, named)
        key = "lists.gone" if named.deleted_at else "lists.now_shared" if others else "lists.now_private"
        result.append(
            exchange.words(key, list=access.title(exchange.words, named.name), names=access.names_of(person, others))
        )
    return result
