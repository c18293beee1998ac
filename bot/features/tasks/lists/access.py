"""Which lists a person may see, which of them a command means, and what each is called."""

from collections.abc import Sequence

from bot.chat import references
from bot.chat.exchange import Exchange, UnclearError
from bot.core.consent import accepts
from bot.core.people import Person
from bot.language.translator import Translator
from bot.store import lists
from bot.store.lists import NamedList
from commands.lists.context import are_the_same
from commands.types import LIST, OfList


async def visible(person: Person) -> list[NamedList]:
    """Another's list is theirs to see only for as long as they accept that person's reminders."""
    owners = [person.id, *(user for user in person.prefs.reminders_from if user in person.config.users)]
    found = await lists.owned_by(person.tx, owners)
    return [one for one in found if one.user_id == person.id or one.is_offered_to(person.id)]


async def sharers(person: Person, named: NamedList) -> list[str]:
    """Who can see it, beside this person."""
    offered = (user for user in person.config.users if named.is_offered_to(user) and user != named.user_id)
    members = [user for user in offered if await accepts(person, user, named.user_id)]
    return [user for user in (named.user_id, *members) if user != person.id]


def in_focus(exchange: Exchange) -> str | None:
    focus = exchange.conversation.focus
    return next(iter(focus.ids(LIST)), None) if focus and focus.is_fresh else None


async def namesakes(exchange: Exchange, name: str | None) -> list[NamedList]:
    return [one for one in await visible(exchange.person) if are_the_same(one.name, name or "")]


async def meant(exchange: Exchange, command: OfList) -> NamedList | None:
    """Of several with one name: the one that the words tell, else the one in focus, else a shared one."""
    person, focus = exchange.person, in_focus(exchange)
    found = [one for one in await namesakes(exchange, command.name) if command.list_id in (None, one.id)]
    if command.owner:
        found = [one for one in found if one.user_id == references.other_people(person).get(command.owner)]
    if command.whose == "private":
        found = [one for one in found if not one.is_shared]

    def fit(one: NamedList) -> tuple[bool, ...]:
        if command.whose == "my":
            return one.user_id == person.id, not one.is_shared
        is_for_here = one.is_household and not exchange.event.direct
        return command.whose == "our" and one.is_shared, is_for_here, one.id == focus, one.is_shared

    return max(found, key=fit, default=None)


async def existing(exchange: Exchange, command: OfList) -> NamedList:
    """The answer is the same whether another person has such a list in private or not."""
    if named := await meant(exchange, command):
        speak_of(exchange, named)
        return named
    exchange.details.aside = True
    name = title(exchange.words, command.name or "")
    if owner := references.other_people(exchange.person).get(command.owner or ""):
        exchange.refuse("lists.not_shared_with_you", list=name, name=exchange.person.config.name_of(owner))
    else:
        exchange.refuse("lists.none_such", list=name)
    raise UnclearError


def speak_of(exchange: Exchange, named: NamedList) -> None:
    exchange.private |= not named.is_household
    exchange.details.about = [thing for thing in exchange.details.about if thing.kind != LIST]
    exchange.speak_of(LIST, named.id)


def title(words: Translator, name: str) -> str:
    return words(key) if words.has(key := f"lists.name_{name}") else words("lists.named", name=name)


def called(person: Person, named: NamedList) -> str:
    """With whose it is, so that nobody takes a shared list for a private one."""
    name, owner = title(person.words, named.name), person.config.name_of(named.user_id)
    if named.user_id != person.id:
        return person.words("lists.theirs", list=name, name=owner)
    return person.words("lists.shared" if named.is_shared else "lists.own", list=name)


def names_of(person: Person, users: Sequence[str]) -> str:
    return person.words.listing([person.config.name_of(user) for user in users])
