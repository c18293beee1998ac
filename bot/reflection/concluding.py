"""The heart of a run: apply what is small, propose what is not, and say so. It is all one transaction."""

from dataclasses import replace
from datetime import timedelta

from bot.core.composing import FOR_THE_DIGEST, Ask, Composed, offer_composed
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.memory.keeping import MOST_KEPT
from bot.reflection import applying, beliefs, tidying, wording
from bot.store import edits, memories, questions, reflections
from bot.store.edits import Edit, State
from bot.store.outbox import REPLY, Message
from bot.store.questions import Question
from bot.store.reflections import Run
from bot.voice.fitting import numbered
from gate import DAY, Benefit, Candidate, Recall, Trigger

PROPOSAL = "proposal"
OPEN_FOR = timedelta(days=14)
# The rest wait for the next run, so that a list of recent edits can show them all.
MOST_SMALL_EDITS = 20
_MOST_LISTED = 9


async def conclude(person: Person, run: Run, suggested_tags: dict[str, str], *, at_ceiling: bool = False) -> None:
    tx, earlier = person.tx, await edits.of(person.tx, person.id)
    found = [*await beliefs.noticed(person), *await tidying.noticed(person, suggested_tags)]
    found = [replace(edit, reflection_id=run.id) for edit in _new(person, found, earlier)]
    small, weighty = await _tiers(person, found, earlier)
    for edit in small:
        await applying.apply(person, edit, run.id)
    today = sum(edit.details.get("asked", False) and edit.made_at > person.now - DAY for edit in earlier)
    places = max(0, person.config.reflection.proposals_a_day - today)
    proposed = [replace(edit, details=edit.details | {"asked": True}) for edit in weighty[:places]]
    for edit in proposed:
        await edits.put(tx, edit)
    waiting = {edit.details.get("text") for edit in weighty[places:]}
    for remark_id, text in (await memories.remarks(tx, person.id)).items():
        if text not in waiting:
            await memories.remove_remark(tx, remark_id)

    summary, facts = await wording.summary(person, run.since_at, tidied=len(small))
    await reflections.put(tx, replace(run, finished_at=person.now, summary=summary))
    if run.triggered_by == Trigger.REQUESTED:
        note = [person.words("reflection.at_ceiling")] if at_ceiling else []
        await _answer(person, " ".join([summary, *note]), [*proposed, *_open(person, earlier)][:_MOST_LISTED])
    elif small or proposed:
        # A run that found nothing is no reason for a digest.
        await _ride_in_the_digest(person, Composed(_candidate(summary, Benefit.LOW), facts), proposed)


async def take_off_the_digest(person: Person, edit: Edit) -> None:
    if edit.item_id:
        await questions.close_for_item(person.tx, edit.item_id)
        await run_gate(person, Recall((edit.item_id,)))


def _new(person: Person, found: list[Edit], earlier: list[Edit]) -> list[Edit]:
    """Nothing that was refused, taken back or overruled returns. What went unanswered may, after a while."""
    again_before = person.now - person.config.reflection.ask_again_after
    latest = {(edit.kind, edit.subject): edit for edit in earlier}
    return [
        edit
        for edit in found
        for last in [latest.get((edit.kind, edit.subject))]
        if last is None
        or (last.state is State.PROPOSED and last.made_at <= again_before)
        or (beliefs.is_held(person, last) and last.details["at"] != edit.details["at"])
    ]


async def _tiers(person: Person, found: list[Edit], earlier: list[Edit]) -> tuple[list[Edit], list[Edit]]:
    automatic = tidying.SMALL - await edits.manual_kinds(person.tx, person.id)
    if len(await memories.of(person.tx, person.id)) >= MOST_KEPT:
        found = [edit for edit in found if edit.kind != tidying.Tidy.NOTE]
    at_stake = [edit for edit in (*found, *_open(person, earlier)) if edit.kind not in tidying.SMALL]
    touched = set().union(*map(tidying.touched_by, at_stake))
    small = [edit for edit in found if edit.kind in automatic and touched.isdisjoint(tidying.touched_by(edit))]
    weighty = sorted((edit for edit in found if edit not in small), key=lambda edit: edit.kind in tidying.SMALL)
    # Notes first, since what they are made from is not kept for another run.
    return sorted(small, key=lambda edit: edit.kind != tidying.Tidy.NOTE)[:MOST_SMALL_EDITS], weighty


def _open(person: Person, known: list[Edit]) -> list[Edit]:
    return [edit for edit in known if edit.state is State.PROPOSED and edit.made_at > person.now - OPEN_FOR]


async def _answer(person: Person, summary: str, proposals: list[Edit]) -> None:
    words = person.words
    lines = [summary, *numbered([wording.told(words, edit, "ask") for edit in proposals])]
    lines.append(words("reflection.answer_by_number" if proposals else "reflection.nothing_to_propose"))
    message = Message(user_id=person.id, kind=REPLY, text="\n".join(lines), created_at=person.now)
    await person.post(message)
    for position, edit in enumerate(proposals, 1):
        await take_off_the_digest(person, edit)
        question = Question(
            user_id=person.id,
            message_id=message.id,
            position=position,
            kind=PROPOSAL,
            payload=edit.id,
            expires_at=person.now + OPEN_FOR,
        )
        await questions.add(person.tx, question)


async def _ride_in_the_digest(person: Person, summary: Composed, proposals: list[Edit]) -> None:
    words = person.words
    asking = [
        Composed(
            _candidate(wording.told(words, edit, "ask"), Benefit.HIGH),
            wording.facts(words, edit),
            Ask(PROPOSAL, edit.id, OPEN_FOR),
        )
        for edit in proposals
    ]
    decided = await offer_composed(person, [*asking, summary], FOR_THE_DIGEST)
    for edit, decision in zip(proposals, decided, strict=False):
        await edits.put(person.tx, replace(edit, item_id=decision.item.id))


def _candidate(text: str, benefit: Benefit) -> Candidate:
    return Candidate.model_validate({"text": text, "class": beliefs.TOPIC, "benefit": benefit})
