"""Beginning, sharing and deleting a list, all of which only its owner does."""

from bot.chat import references
from bot.chat.exchange import Exchange, UnclearError
from bot.core.consent import accepting
from bot.features.tasks.lists import access
from bot.language.fit import one_line
from bot.store import lists, tasks
from bot.store.lists import NamedList
from commands.types import EVERYONE, LIST, ChangeList

MOST_LISTS = 20
_NAME_CHARACTERS = 60


async def begin(exchange: Exchange, command: ChangeList) -> NamedList:
    person = exchange.person
    if len(await lists.owned_by(person.tx, [person.id])) >= MOST_LISTS:
        exchange.refuse("lists.too_many", most=MOST_LISTS)
        raise UnclearError
    is_household = command.whose == "our" or (not exchange.event.direct and command.whose != "private")
    name = one_line(command.name or "", _NAME_CHARACTERS)
    unborn = NamedList(user_id=person.id, name=name, is_household=is_household, deleted_at=person.now)
    return await _change(exchange, unborn, deleted_at=None)


async def delete(exchange: Exchange, command: ChangeList) -> None:
    person, named = exchange.person, await _owned(exchange, command)
    await _change(exchange, named, deleted_at=person.now)
    count = len(await tasks.on_list(person.tx, named.id))
    exchange.say("lists.deleted" if count else "lists.deleted_empty", list=access.called(person, named), n=count)


async def share(exchange: Exchange, command: ChangeList) -> None:
    person, named = exchange.person, await _owned(exchange, command)
    users = _users(exchange, command)
    willing = await accepting(person, users)
    if willing:
        members = tuple(dict.fromkeys([*named.members, *willing]))
        changes = {"is_household": True} if EVERYONE in command.people else {"members": members}
        named = await _change(exchange, named, **changes)
        names = access.names_of(person, await access.sharers(person, named))
        exchange.say("lists.now_shared", list=access.title(exchange.words, named.name), names=names)
    if unwilling := [user for user in users if user not in willing]:
        _say_who_has_not_agreed(exchange, unwilling, is_all=not willing)
    elif not users:
        exchange.refuse("lists.nobody")


async def unshare(exchange: Exchange, command: ChangeList) -> None:
    person, named = exchange.person, await _owned(exchange, command)
    leaving = _users(exchange, command)
    members = await access.sharers(person, named)
    staying = tuple(user for user in members if user not in leaving) if command.people else ()
    if named.is_shared:
        await _change(exchange, named, is_household=False, members=staying)
    values = {"list": access.title(exchange.words, named.name), "names": access.names_of(person, staying)}
    exchange.say("lists.now_shared_only" if staying else "lists.now_private", **values)


async def say_who(exchange: Exchange, named: NamedList) -> None:
    person, others = exchange.person, await access.sharers(exchange.person, named)
    key = "lists.household" if named.is_household else "lists.shared_with"
    exchange.say(key if others else "lists.shared_with_nobody", names=access.names_of(person, others))


def _say_who_has_not_agreed(exchange: Exchange, users: list[str], *, is_all: bool) -> None:
    person = exchange.person
    values = {"names": access.names_of(person, users), "me": person.config.name_of(person.id)}
    (exchange.refuse if is_all else exchange.say)("lists.no_leave", **values)


def _users(exchange: Exchange, command: ChangeList) -> list[str]:
    person, known = exchange.person, references.other_people(exchange.person)
    if strangers := [name for name in command.people if name != EVERYONE and name not in known]:
        exchange.refuse("lists.stranger", name=strangers[0])
        raise UnclearError
    everyone = [user for user in person.config.users if user != person.id]
    return everyone if EVERYONE in command.people else [known[name] for name in command.people]


async def _owned(exchange: Exchange, command: ChangeList) -> NamedList:
    """Their own, if they have one of that name. To stop sharing it is a shared one, and else a private one."""
    person, named = exchange.person, await access.existing(exchange, command)
    own = [one for one in await access.namesakes(exchange, command.name) if one.user_id == person.id]
    if own and command.change != "delete" and not (command.list_id or command.owner or command.whose == "our"):
        named = max(own, key=lambda one: (one.is_shared == (command.change == "unshare"), one == named))
        access.speak_of(exchange, named)
    if named.user_id != person.id:
        exchange.refuse("lists.not_yours", name=person.config.name_of(named.user_id))
        raise UnclearError
    return named


async def _change(exchange: Exchange, named: NamedList, **changes: object) -> NamedList:
    await exchange.changed(LIST, named.id, old=named)
    named = named.model_copy(update=changes)
    await lists.put(exchange.person.tx, named)
    return named
