"""The one way to a proactive message: run the gate, and store its state and its effects together."""

import logging
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import timedelta
from typing import assert_never

from bot.base.ids import new_id
from bot.core import forwarding, proactive
from bot.core.people import Person
from bot.store import decisions, drafts, gate_state, questions
from bot.store.decisions import Entry
from bot.store.questions import Question
from commands.types import Command
from gate import (
    BY_THE_BOT,
    OWN,
    REMINDERS,
    Amend,
    Candidate,
    Decision,
    Effect,
    Escalate,
    Event,
    Item,
    JoinStorm,
    Kind,
    Lane,
    Learned,
    Offer,
    OfferTerms,
    Outcome,
    Show,
    State,
    Table,
    Tick,
    Unwelcome,
    Verdict,
    decision_now,
    step,
)

log = logging.getLogger(__name__)

TIMER = "gate"
_OUTCOME_EVENTS = {Outcome.IGNORED: "ignored", Outcome.NOT_SENT: "response_withdrawn", None: "response_withdrawn"}

FOR_THE_DIGEST = OfferTerms(name=OWN, lane=Lane.DIGEST)
"""What is `high` heads the digest; the rest takes the places that are left."""


async def run_gate(person: Person, event: Event) -> list[Effect]:
    before = await person.state()
    try:
        after, effects = person.people.policy_for(person.id)(before, event, person.context, person.now, reuse=True)
    except Exception:
        person.loaded.state = None  # It may be half changed.
        log.exception("The gate failed for %s", person.id)
        if not await set_aside_what_fails(person):
            raise
        return await run_gate(person, event)
    person.loaded.state = after
    await gate_state.save(person.tx, person.id, before.summary, after)
    offered = event.candidates if isinstance(event, Offer) else {}
    await decisions.record(person.tx, person.id, [one for one in effects if isinstance(one, Decision)], offered)
    await proactive.amend(person, *(one for one in effects if isinstance(one, Amend)))
    for effect in effects:
        await _carry_out(person, effect)
    if after.summary.wake_at != before.summary.wake_at or isinstance(event, Tick):
        await person.set_timer(TIMER, "", after.summary.wake_at)
    for listener in person.people.hooks.gate_ran:
        await listener(person, event, effects)
    await forwarding.hand_back(person, event, effects, run_gate)
    return effects


async def offer(person: Person, source: OfferTerms, candidates: list[Candidate]) -> list[Decision]:
    """Gives each candidate's decision, in order."""
    event = Offer(source, {new_id(): candidate for candidate in candidates})
    return _decisions_on(event, await _take(person, await forwarding.with_copies(person, event, _take)))


async def dry_run(person: Person, source: OfferTerms, candidate: Candidate) -> Decision:
    event = Offer(source, {new_id(): candidate})
    return _decisions_on(event, await _try(person, await forwarding.with_copies(person, event, _try)))[0]


async def _take(person: Person, event: Offer) -> list[Effect]:
    if event.source.name != REMINDERS:
        news = [one for one in event.candidates.values() if not one.resolved]
        await decisions.note_topics(person.tx, person.id, {one.topic for one in news}, person.now)
        for room in {one.room for one in news if one.room}:
            await decisions.note_topics(person.tx, room, {one.topic for one in news if one.room == room}, person.now)
    return await run_gate(person, event)


async def _try(person: Person, event: Offer) -> list[Effect]:
    return step(await person.state(), event, person.context, person.now).effects


async def tick(person: Person, _name: str = "") -> None:
    await run_gate(person, Tick())


async def standing(person: Person, entry: Entry) -> Decision:
    """An entry's decision, brought up to date if it is still held."""
    return decision_now(await person.state(), entry.id, person.context, person.now) or entry.decision


def _decisions_on(event: Offer, effects: list[Effect]) -> list[Decision]:
    last = {effect.item.id: effect for effect in effects if isinstance(effect, Decision)}
    return [last[item_id] for item_id in event.candidates]


async def _carry_out(person: Person, effect: Effect) -> None:
    match effect:
        case Decision(item, verdict, reason):
            if verdict not in (Verdict.FIRE, Verdict.DIGEST):
                _log(person, "held" if verdict is Verdict.HOLD else "suppressed", item, verdict=verdict, reason=reason)
        case Show() | JoinStorm():
            await (proactive.show(person, effect) if isinstance(effect, Show) else proactive.join_storm(person, effect))
            for item in effect.items:
                _log(person, "sent", item, kind=effect.kind if isinstance(effect, Show) else Kind.STORM)
        case Amend() | Escalate():
            pass  # The first has been made, and a listener sees to the second.
        case Learned(item_id, outcome):
            await decisions.set_outcome(person.tx, item_id, outcome, person.now)
            person.log(_OUTCOME_EVENTS.get(outcome, "responded"), id=item_id, outcome=outcome)
        case Unwelcome():
            pass  # It only follows an answer, and the conversation that took the answer makes the offer.
        case _:
            assert_never(effect)


def _log(person: Person, event: str, item: Item, **fields: object) -> None:
    person.log(event, id=item.id, source=item.source, topic=item.topic, **fields)


@dataclass(frozen=True)
class Ask:
    """The question that a text ends on. `kind` names what settles it."""

    kind: str
    open_for: timedelta
    subject: str = ""
    commands: Sequence[Command] = ()
    declined: str = questions.DECLINED
    strict: bool = False


@dataclass(frozen=True)
class Composed:
    candidate: Candidate
    facts: tuple[str, ...] | None = None
    """Every time, number and name that it was made from. Without them it is never reworded."""
    ask: Ask | None = None


async def offer_composed(person: Person, composed: list[Composed], source: OfferTerms = BY_THE_BOT) -> list[Decision]:
    decided = await offer(person, source, [one.candidate for one in composed])
    for one, decision in zip(composed, decided, strict=True):
        if decision.verdict is Verdict.SUPPRESS:
            continue
        if one.facts is not None:
            await drafts.add_composition(person.tx, decision.item.id, one.facts)
        if one.ask is not None:
            await attach(person, decision.item.id, one.ask)
    return decided


async def attach(person: Person, item_id: str, ask: Ask) -> None:
    question = Question(
        user_id=person.id,
        item_id=item_id,
        kind=ask.kind,
        subject=ask.subject,
        commands=ask.commands,
        declined=ask.declined,
        strict=ask.strict,
        expires_at=person.now + ask.open_for,
    )
    await questions.add(person.tx, question)


async def set_aside_what_fails(person: Person) -> bool:
    """False if no held item is to blame. One that is stays in the log, and under "what did I miss?"."""
    before = await person.state()
    failing = [item for item in before.held.values() if _fails_alone(person, before, item)]
    if not failing or _fails_alone(person, before, None):
        return False
    after = before.fork()
    for item in failing:
        log.error("Candidate %s for %s cannot be weighed, and is set aside", item.id, person.id)
        after.held.drop(item.id)
        await decisions.mark_failed(person.tx, item.id)
        if item.shown_at is None:
            after.summary.count_unseen(item)
    await gate_state.save(person.tx, person.id, before.summary, after)
    person.loaded.state = after
    return True


def _fails_alone(person: Person, state: State, item: Item | None) -> bool:
    alone = State(copy(state.summary), held=Table({item.id: item} if item else {}), tastes=state.tastes)
    try:
        step(alone, Tick(), person.context, person.now)
    except Exception:
        return True
    return False
