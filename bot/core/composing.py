"""Offering the gate a text that the bot wrote itself."""

from dataclasses import dataclass
from datetime import timedelta

from bot.core.gatekeeper import offer
from bot.core.people import Person
from bot.store import compositions, questions
from bot.store.questions import Question
from gate import BY_THE_BOT, OWN, Candidate, Decision, Lane, OfferTerms, Verdict

FOR_THE_DIGEST = OfferTerms(name=OWN, lane=Lane.DIGEST)
"""What is `high` heads the digest; the rest takes the places that are left."""


@dataclass(frozen=True)
class Ask:
    """The question that a text ends on. `kind` names what settles it."""

    kind: str
    payload: object
    open_for: timedelta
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
            await compositions.add(person.tx, decision.item.id, one.facts)
        if one.ask is not None:
            await attach(person, decision.item.id, one.ask)
    return decided


async def attach(person: Person, item_id: str, ask: Ask) -> None:
    question = Question(
        user_id=person.id,
        item_id=item_id,
        kind=ask.kind,
        payload=ask.payload,
        strict=ask.strict,
        expires_at=person.now + ask.open_for,
    )
    await questions.add(person.tx, question)
