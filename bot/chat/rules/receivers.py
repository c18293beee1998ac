"""To whom a rule forwards or escalates: from the names that were said, and only with their consent."""

from collections.abc import Sequence

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.rules.names import CannotError
from bot.core.consent import accepting
from bot.core.forwarding import unwilling
from bot.core.people import Person
from bot.core.rooms import rooms_of
from commands.types import EVERYONE, THE_ROOM
from gate import TO_EVERYONE, is_room


async def looked_up(exchange: Exchange, names: tuple[str, ...]) -> tuple[str, ...]:
    """Raises `CannotError`."""
    person, config = exchange.person, exchange.person.config
    to = await named(exchange, names)
    if (refusing := await unwilling(person, to)) == TO_EVERYONE:
        raise CannotError("rules.nobody_accepts", me=config.name_of(person.id))
    if refusing:
        raise CannotError("rules.does_not_accept", name=config.name_of(refusing), me=config.name_of(person.id))
    return to


async def named(exchange: Exchange, names: tuple[str, ...]) -> tuple[str, ...]:
    """Whether they have agreed or not."""
    return tuple(sorted({await _receiver(exchange, name) for name in names}))


def pinned(exchange: Exchange, names: tuple[str, ...]) -> tuple[str, ...]:
    """A guess is asked in the direct room, where "here" would be another place."""
    here = THE_ROOM if exchange.event.direct else exchange.event.room_id
    return tuple(here if name == THE_ROOM else name for name in names)


async def who_gets_it(person: Person, to: Sequence[str]) -> list[str]:
    """The sentences on who "everyone" is just now, and on who can be sent nothing."""
    words, config = person.words, person.config
    people = [await person.other(one) for one in await accepting(person, None if TO_EVERYONE in to else to)]
    names = [config.name_of(one.id) for one in people if one.prefs.enabled and TO_EVERYONE in to]
    off = [config.name_of(one.id) for one in people if not one.prefs.enabled]
    return [
        words(f"rules.{key}", names=words.listing(some))
        for key, some in (("everyone_is", names), ("receiver_off", off))
        if some
    ]


async def _receiver(exchange: Exchange, name: str) -> str:
    person = exchange.person
    if name == EVERYONE:
        return TO_EVERYONE
    if user := references.other_people(person).get(name):
        return user
    if name == THE_ROOM and not exchange.event.direct:
        return exchange.event.room_id
    known = await rooms_of(person)
    if name == THE_ROOM and len(known) != 1:
        raise CannotError("rules.which_room" if known else "rules.no_room")
    if name != THE_ROOM and not (is_room(name) and name in known):
        raise CannotError("rules.no_such_person", name=name)
    return known[0] if name == THE_ROOM else name
