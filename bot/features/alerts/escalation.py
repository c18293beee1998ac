"""Carrying out the rule `escalate`. The person's own message says whether it got through."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from bot.base.ids import new_id
from bot.chat import feedback, references
from bot.chat.exchange import Exchange
from bot.core import forwarding, proactive
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.render.rules import receivers
from bot.store import decisions
from bot.store.outbox import Message
from commands.types import Command
from gate import (
    OWN,
    TO_EVERYONE,
    Answer,
    AnsweredElsewhere,
    Benefit,
    Candidate,
    Copy,
    Decision,
    Effect,
    Escalate,
    Escalated,
    Event,
    How,
    Item,
    Offer,
    OfferTerms,
    Origin,
    Reason,
    Recall,
    Snooze,
    Status,
    Unheeded,
    is_room,
)

TOPIC = "unanswered"

_REFUSALS = (Reason.NOT_OPTED_IN, Reason.MUTED)


async def carry_out(person: Person, _: Event, effects: list[Effect]) -> None:
    for due in (effect for effect in effects if isinstance(effect, Escalate)):
        copies: dict[str, list[Copy]] = {item.id: [] for item in due.items}
        for to in await forwarding.receivers_of(person, due.rule) or [TO_EVERYONE]:
            for item, copy_id in zip(due.items, await _offer(person, due, to), strict=True):
                copies[item.id].append(Copy(due.rule, to, copy_id))
        for item in due.items:
            await decisions.add_copies(person.tx, item.id, copies[item.id])
        await run_gate(person, Escalated(tuple((item, tuple(copies[item.id])) for item in due.items)))
        refused = {item_id: [copy.to for copy in made if not copy.item_id] for item_id, made in copies.items()}
        await _note(person, "not_passed_to", refused)


async def take_back(person: Person, event: Event, _: list[Effect]) -> None:
    """A copy that is still held must not ring once the answer has come."""
    if not isinstance(event, Answer | AnsweredElsewhere | Snooze):
        return
    if (isinstance(event, Answer) and not event.outcome) or (isinstance(event, AnsweredElsewhere) and not event.stands):
        return
    copies = [one for record in event.about for one in record.item.copies if one.rule.how is How.ESCALATE]
    for to in dict.fromkeys(copy.to for copy in copies if is_room(copy.to) or copy.to in person.config.users):
        receiver = await forwarding.gate_of(person, to)
        held = (await receiver.state()).held
        waiting = (held.get(copy.item_id or "") for copy in copies if copy.to == to)
        if ids := tuple(item.id for item in waiting if item and item.shown_at is None):
            await run_gate(receiver, Recall(ids))


async def _offer(person: Person, due: Escalate, to: str) -> Sequence[str | None]:
    """The copies' IDs, or None for those that were not taken."""
    if to == TO_EVERYONE or not await forwarding.may_take(person, to):
        return [None] * len(due.items)
    first, originals = due.items[0], {new_id(): item for item in due.items}
    name, span = person.config.name_of(person.id), timedelta(minutes=due.rule.after_minutes or 0)
    source, repeat_every = (OWN, None) if first.is_reminder else (first.source, first.repeat_every)
    monitored = (await person.state()).monitored
    clears = all(item.feed in monitored for item in due.items)
    offer = Offer(
        OfferTerms(name=source, critical=True, clears=clears, repeat_every=repeat_every),
        {copy_id: _copy_of(item, to) for copy_id, item in originals.items()},
        origins={copy_id: Origin(person.id, name, item.id, span) for copy_id, item in originals.items()},
    )
    effects = await run_gate(await forwarding.gate_of(person, to), offer)
    refused = {one.item.id for one in effects if isinstance(one, Decision) and one.reason in _REFUSALS}
    return [None if copy_id in refused else copy_id for copy_id in originals]


def _copy_of(item: Item, to: str) -> Candidate:
    room = to if is_room(to) else None
    if item.is_reminder:
        return Candidate.model_validate(
            {"text": item.candidate.text, "class": TOPIC, "benefit": Benefit.HIGH, "room": room}
        )
    return item.candidate.model_copy(update={"user": None, "room": room, "cost_tokens": 0})


async def include_the_last_ring(exchange: Exchange, _text: str, _commands: Sequence[Command]) -> None:
    """Whoever makes such a rule just after a ring may mean that one too. The answer says so."""
    person, focus = exchange.person, next((one for one in exchange.conversation.turns if one.is_a_nudge), None)
    turn = exchange.conversation.target or focus
    if (
        turn
        and turn.is_fresh
        and any(rule.how is How.ESCALATE and rule.made_at == person.now for rule in person.prefs.rules)
    ):
        entries = await references.entries_of(exchange, turn.about)
        held = (await person.state()).held
        is_open = (one for one in entries if one.outcome is None and one.status is not Status.CLEARED)
        items = [
            one.item for one in is_open if not one.marks.acknowledged and (one.id not in held or held[one.id].repeating)
        ]
        await run_gate(person, Unheeded(tuple(items)))
        await feedback.say_when_it_escalates(exchange, [item.id for item in items])


async def note_delivery(receiver: Person, message: Message, arrived: bool) -> None:
    by_owner: dict[str, dict[str, list[str]]] = {}
    for entry in await decisions.of_message(receiver.tx, message.id) if message.details.escalates else ():
        origin = entry.item.origin
        if origin and origin.unanswered_for and origin.user in receiver.config.users:
            by_owner.setdefault(origin.user, {})[origin.item_id] = [entry.item.room or receiver.id]
    for user, reached in by_owner.items():
        await _note(await receiver.other(user), "passed_to" if arrived else "not_passed_to", reached)


async def _note(owner: Person, field: str, by_item: Mapping[str, Sequence[str]]) -> None:
    marked = {}
    for item_id, to in by_item.items():
        if to and (entry := await decisions.get(owner.tx, item_id)):
            names = (*getattr(entry.marks, field), *(receivers(owner.words, [one], owner.config) for one in to))
            marked[item_id] = entry.marks.model_copy(update={field: tuple(dict.fromkeys(names))})
    await proactive.mark(owner, marked)
