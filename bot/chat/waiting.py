"""All that waits for a person. "What's waiting?" and "what did I miss?" each list one kind, and name the others."""

from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.language.fit import one_line
from bot.store import actions, decisions
from bot.store.actions import ActionRecord, Approval
from gate import Tier

_MOST_NAMED, _QUOTED_CHARACTERS = 3, 60


async def open_requests(person: Person) -> list[ActionRecord]:
    """What agents need a yes for, and then what they have done and is still to be looked over."""
    recent = await actions.since(person.tx, person.id, person.now - person.config.gate.review_for)
    pending = [one for one in recent if one.approval_at(person.now) is Approval.PENDING]
    return pending + [one for one in recent if one.tier.operating is Tier.REVIEW and not one.reviewed]


async def unanswered(exchange: Exchange) -> list[str]:
    """A sentence on those that the answer does not list."""
    person = exchange.person
    ids = [one.id for one in await open_requests(person) if one.id not in exchange.item_ids]
    entries = [await decisions.get(person.tx, one) for one in ids[:_MOST_NAMED]]
    return _naming(exchange, "missed.requests", [one.text for one in entries if one], len(ids))


async def held_back(exchange: Exchange) -> list[str]:
    asked = {one.id for one in await open_requests(exchange.person)}
    held = (await exchange.person.state()).held.values()
    texts = [item.candidate.text for item in held if item.shown_at is None and item.id not in asked]
    return _naming(exchange, "missed.held_back", texts, len(texts))


async def coming_back(exchange: Exchange) -> list[str]:
    """What was snoozed, or is repeated until it is done."""
    held = (await exchange.person.state()).held.values()
    texts = [item.candidate.text for item in held if item.shown_at and item.id not in exchange.item_ids]
    return _naming(exchange, "missed.coming_back", texts, len(texts))


def _naming(exchange: Exchange, key: str, texts: list[str], count: int) -> list[str]:
    words = exchange.words
    named = [words("missed.quoted", text=one_line(text, _QUOTED_CHARACTERS)) for text in texts[:_MOST_NAMED]]
    more = [words("missed.others", n=count - len(named))] if count > len(named) else []
    return [words(key, what=words.listing(named + more))] if named else []
