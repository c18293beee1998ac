"""What "this", "2", "Bob" and a few words of a text refer to."""

import re
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TypeVar

from rapidfuzz.distance import OSA

from bot.chat.exchange import Exchange, UnclearError
from bot.core.people import Person
from bot.store import decisions, outbox
from bot.store.decisions import Entry
from bot.store.outbox import NUDGES, Message
from commands.words import are_forms, fold

RECENT = timedelta(hours=24)
# Names are matched against every message. Beyond a household or a team they would not be unique anyway.
NAMEABLE_PEOPLE = 200

T = TypeVar("T")

# Words this short ("the") name nothing. Longer ones may differ in an ending or by a slip of the finger.
_SHORT_WORD, _SHORTEST_MISTYPED = 3, 5


def other_people(person: Person) -> dict[str, str]:
    """Matrix IDs by lower-case name. A name that two people share names neither."""
    config = person.config
    if len(config.users) > NAMEABLE_PEOPLE:
        return {}
    named = [(config.name_of(user).lower(), user) for user in config.users if user != person.id]
    names = [name for name, _ in named]
    return {name: user for name, user in named if names.count(name) == 1}


async def message_meant(exchange: Exchange, numbers: Sequence[int]) -> Message | None:
    """The one replied to; else with a number the latest list, and without one the latest nudge with no answer yet."""
    person = exchange.person
    if exchange.target or not exchange.event.direct:
        return exchange.target
    since = person.now - RECENT
    if numbers:
        listing = await outbox.last_with_items(person.tx, person.id, since)
        while listing and listing.details.unnumbered:
            listing = await outbox.last_with_items(person.tx, person.id, since, before_id=listing.id)
        return listing
    unanswered = await outbox.last_with_items(person.tx, person.id, since, kinds=NUDGES, unanswered=True)
    return unanswered or await outbox.last_with_items(person.tx, person.id, since)


async def answered_or_latest(exchange: Exchange) -> Message | None:
    return exchange.target or await outbox.latest(exchange.person.tx, exchange.person.id)


async def entries_meant(exchange: Exchange, message: Message | None, numbers: Sequence[int]) -> list[Entry]:
    entries = await decisions.of_message(exchange.person.tx, message.id) if message else []
    if wrong := [number for number in numbers if entries and not 1 <= number <= len(entries)]:
        exchange.refuse("chat.no_such_number", number=wrong[0], n=len(entries))
        raise UnclearError
    return [entries[number - 1] for number in dict.fromkeys(numbers)] if numbers and entries else entries


async def this(exchange: Exchange) -> Entry:
    """The item that "this" means: one that stands for the whole of the message answered, or of the latest."""
    person = exchange.person
    message = exchange.target or await outbox.last_with_items(person.tx, person.id, person.now - RECENT)
    entries = await entries_meant(exchange, message, ())
    topics = list(dict.fromkeys(entry.item.topic for entry in entries))
    if len(topics) == 1:
        return entries[0]
    if topics:
        exchange.clarify("chat.which_topic", topics=", ".join(exchange.words.topic(topic) for topic in topics))
    else:
        exchange.clarify("chat.no_topic")
    raise UnclearError


def matching(among: Sequence[T], text: str | None, text_of: Callable[[T], str]) -> list[T]:
    """Those that have every telling word of the text."""
    asked = _words(text or "")
    asked = [word for word in asked if len(word) > _SHORT_WORD] or asked
    worded = [(one, _words(text_of(one))) for one in among]
    exact = [one for one, words in worded if set(asked) <= set(words)]
    return exact or [one for one, words in worded if all(any(_is_same(a, b) for b in words) for a in asked)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _is_same(one: str, other: str) -> bool:
    return are_forms(one, other) or (min(len(one), len(other)) >= _SHORTEST_MISTYPED and OSA.distance(one, other) <= 1)
