"""Carrying out the rule `forward`. A copy goes straight to its receiver's gate, so it is never forwarded again."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from bot.base.ids import new_id
from bot.core.consent import accepting
from bot.core.people import Person
from bot.store import decisions, erasure, kv
from gate import (
    TO_EVERYONE,
    Copy,
    Decision,
    Effect,
    Event,
    Offer,
    Origin,
    Reason,
    Rule,
    Undelivered,
    forwards_of,
    is_room,
    told_of,
)

Run = Callable[[Person, Offer], Awaitable[list[Effect]]]

# A source's limit on open candidates does not see the copies, so they have their own.
_MOST_HELD = 10_000
_REFUSALS = (Reason.NOT_OPTED_IN, Reason.MUTED)
_SPARED = (Reason.FORWARDED, Reason.REPEAT)


async def unwilling(sender: Person, to: Sequence[str]) -> str | None:
    """The first of a rule's receivers who has not agreed to it."""
    for receiver in to:
        if not is_room(receiver) and not await accepting(sender, None if receiver == TO_EVERYONE else [receiver]):
            return receiver
    return None


async def with_copies(owner: Person, offer: Offer, run: Run) -> Offer:
    """Offers the copies that the owner's rules ask for, and notes in the offer who took them."""
    state = await owner.state()
    wanted: dict[str, list[Copy]] = {}
    batches: dict[str, dict[str, str]] = {}
    for item_id, candidate in offer.candidates.items():
        owed = dict.fromkeys(told_of(state, offer.source, candidate))
        if candidate.resolved:
            earlier = (name for name in wanted if offer.candidates[name].key == candidate.key)
            owed |= dict.fromkeys(copy.to for name in earlier for copy in wanted[name] if copy.item_id)
        elif owner.rulebook.has_forwards:
            wanted[item_id] = await _copies(owner, offer, item_id)
            for copy in wanted[item_id]:
                if copy.item_id:
                    owed.pop(copy.to, None)
                    batches.setdefault(copy.to, {})[copy.item_id] = item_id
        for to in owed:
            batches.setdefault(to, {})[new_id()] = item_id
    refused: set[str] = set()
    for to, originals in batches.items():
        if is_room(to) or (to in owner.config.users and not await erasure.is_forgotten(owner.tx, to)):
            effects = await run(await gate_of(owner, to), _offer_for(owner, to, offer, originals))
            refused |= {one.item.id for one in effects if isinstance(one, Decision) and one.reason in _REFUSALS}
    copies = {
        item_id: tuple(replace(copy, item_id=None) if copy.item_id in refused else copy for copy in made)
        for item_id, made in wanted.items()
    }
    return replace(offer, copies=copies) if copies else offer


async def hand_back(receiver: Person, event: Event, effects: list[Effect], run: Run) -> None:
    """A copy that was taken in its owner's place, and then muted or never delivered, goes to the owner after all."""
    refused = [one.item for one in effects if isinstance(one, Decision) and one.reason in _REFUSALS]
    for item in [*refused, *(event.items if isinstance(event, Undelivered) else ())]:
        entry = item.origin and await decisions.get(receiver.tx, item.origin.item_id)
        source = receiver.config.sources.get(item.source)
        if entry and source and entry.decision.reason in _SPARED and entry.user in receiver.config.users:
            lost = tuple(replace(copy, item_id=None) for copy in entry.item.copies if copy.item_id == item.id)
            candidate = entry.item.as_offered.model_copy(update={"text": item.candidate.text})
            again = Offer(source.terms(item.source), {entry.id: candidate}, copies={entry.id: lost})
            await run(await receiver.people.within(receiver.tx, entry.user), again)


async def _copies(owner: Person, offer: Offer, item_id: str) -> list[Copy]:
    copies: dict[str, Copy] = {}
    for rule in forwards_of(await owner.state(), owner.context, offer.source, offer.candidates[item_id], owner.now):
        for to in await receivers_of(owner, rule):
            copies.setdefault(to, Copy(rule, to, new_id() if await may_take(owner, to) else None))
    return list(copies.values())


async def receivers_of(owner: Person, rule: Rule) -> list[str]:
    everyone = await accepting(owner) if TO_EVERYONE in rule.to else []
    return list(dict.fromkeys([*everyone, *(to for to in rule.to if to != TO_EVERYONE)]))


async def may_take(owner: Person, to: str) -> bool:
    if not (is_room(to) or await accepting(owner, [to])):
        return False
    receiver = await gate_of(owner, to)
    is_reachable = receiver.prefs.enabled and await kv.get(owner.tx, receiver.greeting_mark) is not None
    return is_reachable and len((await receiver.state()).held) < _MOST_HELD


async def gate_of(owner: Person, to: str) -> Person:
    return owner if is_room(to) else await owner.people.within(owner.tx, to)


def _offer_for(owner: Person, to: str, offer: Offer, originals: dict[str, str]) -> Offer:
    """`originals` are by the copy's ID. What a message cost is counted once, for its owner."""
    place = {"user": None, "room": to if is_room(to) else None, "cost_tokens": 0}
    name = owner.config.name_of(owner.id)
    return Offer(
        offer.source,
        {copy_id: offer.candidates[item_id].model_copy(update=place) for copy_id, item_id in originals.items()},
        origins={copy_id: Origin(owner.id, name, item_id) for copy_id, item_id in originals.items()},
    )
