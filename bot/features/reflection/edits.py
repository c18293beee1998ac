"""The heart of a run: apply the edits that are small, propose the others, and take either back on request."""

from dataclasses import replace
from datetime import timedelta

from bot.core.gatekeeper import FOR_THE_DIGEST, Ask, Composed, offer_composed, run_gate
from bot.core.people import Person
from bot.features.memory import service
from bot.features.memory.handlers import as_memory
from bot.features.memory.service import MOST_KEPT
from bot.features.reflection import beliefs, render, tidy
from bot.features.reflection.tidy import Tidy
from bot.language.fit import numbered
from bot.store import memories, questions, reflections
from bot.store.outbox import REPLY, Message
from bot.store.questions import Question
from bot.store.reflections import Edit, EditState, Run
from commands import parse
from commands.types import Remember
from gate import DAY, Benefit, Candidate, Recall, Trigger

PROPOSAL = "proposal"
OPEN_FOR = timedelta(days=14)
# The rest wait for the next run, so that a list of recent edits can show them all.
MOST_SMALL_EDITS = 20
_MOST_LISTED = 9


async def conclude(person: Person, run: Run, suggested_tags: dict[str, str], *, at_ceiling: bool = False) -> None:
    """It is all one transaction."""
    tx, earlier = person.tx, await reflections.edits_of(person.tx, person.id)
    found = [*await beliefs.noticed(person), *await tidy.noticed(person, suggested_tags)]
    found = [replace(edit, reflection_id=run.id) for edit in _new(person, found, earlier)]
    small, weighty = await _tiers(person, found, earlier)
    for edit in small:
        await apply(person, edit, run.id)
    today = sum(edit.details.asked and edit.made_at > person.now - DAY for edit in earlier)
    places = max(0, person.config.reflection.proposals_a_day - today)
    proposed = [replace(edit, details=edit.details.model_copy(update={"asked": True})) for edit in weighty[:places]]
    for edit in proposed:
        await reflections.put_edit(tx, edit)
    waiting = {edit.details.text for edit in weighty[places:]}
    for remark_id, text in (await memories.remarks(tx, person.id)).items():
        if text not in waiting:
            await memories.remove_remark(tx, remark_id)

    summary, facts = await render.summary(person, run.since_at, tidied=len(small))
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
        or (last.state is EditState.PROPOSED and last.made_at <= again_before)
        or (beliefs.is_held(person, last) and last.details.at != edit.details.at)
    ]


async def _tiers(person: Person, found: list[Edit], earlier: list[Edit]) -> tuple[list[Edit], list[Edit]]:
    automatic = tidy.SMALL - await reflections.manual_kinds(person.tx, person.id)
    if len(await memories.of(person.tx, person.id)) >= MOST_KEPT:
        found = [edit for edit in found if edit.kind != tidy.Tidy.NOTE]
    at_stake = [edit for edit in (*found, *_open(person, earlier)) if edit.kind not in tidy.SMALL]
    touched = set().union(*map(tidy.touched_by, at_stake))
    small = [edit for edit in found if edit.kind in automatic and touched.isdisjoint(tidy.touched_by(edit))]
    weighty = sorted((edit for edit in found if edit not in small), key=lambda edit: edit.kind in tidy.SMALL)
    # Notes first, since what they are made from is not kept for another run.
    return sorted(small, key=lambda edit: edit.kind != tidy.Tidy.NOTE)[:MOST_SMALL_EDITS], weighty


def _open(person: Person, known: list[Edit]) -> list[Edit]:
    return [edit for edit in known if edit.state is EditState.PROPOSED and edit.made_at > person.now - OPEN_FOR]


async def _answer(person: Person, summary: str, proposals: list[Edit]) -> None:
    words = person.words
    lines = [summary, *numbered([render.told(words, edit, "ask") for edit in proposals])]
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
            subject=edit.id,
            expires_at=person.now + OPEN_FOR,
        )
        await questions.add(person.tx, question)


async def _ride_in_the_digest(person: Person, summary: Composed, proposals: list[Edit]) -> None:
    words = person.words
    asking = [
        Composed(
            _candidate(render.told(words, edit, "ask"), Benefit.HIGH),
            render.facts(words, edit),
            Ask(PROPOSAL, OPEN_FOR, subject=edit.id),
        )
        for edit in proposals
    ]
    decided = await offer_composed(person, [*asking, summary], FOR_THE_DIGEST)
    for edit, decision in zip(proposals, decided, strict=False):
        await reflections.put_edit(person.tx, replace(edit, item_id=decision.item.id))


def _candidate(text: str, benefit: Benefit) -> Candidate:
    return Candidate.model_validate({"text": text, "class": beliefs.TOPIC, "benefit": benefit})


async def apply(person: Person, edit: Edit, cause: str) -> Edit:
    if edit.kind in beliefs.KINDS:
        edit = replace(edit, details=await beliefs.adopt(person, edit, cause))
    elif edit.kind == Tidy.NOTE and edit.memory_id is None:
        edit = replace(edit, memory_id=await _note(person, edit.details.text))
    else:
        await _tidy(person, edit, forward=True)
    return await settle(person, edit, EditState.APPLIED)


async def reverse(person: Person, edit: Edit, cause: str) -> Edit:
    if edit.kind in beliefs.KINDS:
        await beliefs.withdraw(person, edit, cause)
    else:
        await _tidy(person, edit, forward=False)
    return await settle(person, edit, EditState.REVOKED)


async def settle(person: Person, edit: Edit, state: EditState) -> Edit:
    edit = replace(edit, state=state, settled_at=person.now)
    await reflections.put_edit(person.tx, edit)
    return edit


async def _note(person: Person, text: str) -> str:
    command = person.words("reflection.as_a_command", text=text)
    told = [one for one in parse(command, person.now, person.prefs.zone).commands if isinstance(one, Remember)]
    memory = as_memory(person, text, told[0].birthday if told else None)
    await service.keep(person, memory)
    return memory.id


async def _tidy(person: Person, edit: Edit, *, forward: bool) -> None:
    details, memory = edit.details, await memories.get(person.tx, edit.memory_id)
    if edit.kind == Tidy.SAME_PERSON:
        for memory_id in details.ids:
            if one := await memories.get(person.tx, memory_id):
                await service.keep(person, replace(one, person=details.full if forward else details.short))
    elif memory is None:
        return
    elif edit.kind == Tidy.MERGE and (duplicate := details.duplicate):
        if not forward:
            await service.keep(person, duplicate)
        elif memory.gone_at is None:
            await memories.remove(person.tx, duplicate)
            await service.keep(person, replace(memory, used_at=max(memory.used_at, duplicate.used_at)))
    elif edit.kind == Tidy.RETAG:
        await service.keep(person, replace(memory, tag=details.tag if forward else None))
    elif edit.kind == Tidy.REINDEX:
        await service.keep(person, memory)  # Either way: nobody is helped by an index with a hole in it.
    elif forward == (edit.kind == Tidy.DELETE):
        await service.forget(person, memory)
    else:
        await service.keep(person, replace(memory, gone_at=None, used_at=person.now))
