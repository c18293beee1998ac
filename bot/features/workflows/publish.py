"""From proposals to the gate: each thing once, and what still waits there kept true."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from bot.chat.questions import COMMANDS
from bot.core.gatekeeper import Ask, Composed, attach, offer, offer_composed, run_gate
from bot.core.people import Person
from bot.features.tasks.schedule import note_alert
from bot.features.workflows.catalogue import Workflow
from bot.features.workflows.facts import Proposal
from bot.store import questions, workflows
from commands.types import Remind
from gate import BY_THE_BOT, OWN, Candidate, Item, Reason, Recall

# What someone feels is not for a language model, nor for rewording.
_WORD_FOR_WORD = ("mood_pattern", "superpower_insight")


def key_of(workflow: Workflow, proposal: Proposal) -> str:
    # A daily workflow's key is only its date.
    return f"{workflow.topic} {proposal.key}" if workflow.hour else proposal.key


def marks_of(workflow: Workflow, proposal: Proposal) -> tuple[str, ...]:
    return proposal.marks or (key_of(workflow, proposal),)


def as_candidate(workflow: Workflow, proposal: Proposal) -> Candidate:
    shared = {name: getattr(proposal, name) for name in ("text", "benefit", "due_at", "signals", "link", "labels")}
    own = {"class": workflow.topic, "key": key_of(workflow, proposal), "scheduled": workflow.scheduled}
    return Candidate.model_validate(shared | own)


async def waiting(person: Person, topic: str) -> dict[str, Item]:
    """What the gate holds of a workflow, by key."""
    held = (await person.state()).held.values()
    return {item.candidate.key or "": item for item in held if item.source == OWN and item.topic == topic}


async def offer_proposals(
    person: Person, workflow: Workflow, due: Sequence[Proposal], held: Mapping[str, Item]
) -> None:
    news = [one for one in due if _is_news(one, held.get(key_of(workflow, one)))]
    if not news:
        return
    composed = [_composed(person, workflow, one) for one in news]
    for proposal, one, decision in zip(news, composed, await offer_composed(person, composed), strict=True):
        if decision.reason is Reason.REPEAT and (item := held.get(key_of(workflow, proposal))):
            # The gate has taken over the new wording, and the question has to follow.
            await questions.close_for_item(person.tx, item.id)
            if one.ask:
                await attach(person, item.id, one.ask)
        if proposal.task and decision.reason is not Reason.MUTED:
            await note_alert(person, proposal.task, decision.item.id)
        if proposal.asks_for_rating and key_of(workflow, proposal) not in held:
            await workflows.note_rating_asked(person.tx, person.id, person.now)
    marked = [
        (mark, key_of(workflow, one), max(person.now, one.due_at or person.now) + one.told_for)
        for one in news
        for mark in marks_of(workflow, one)
    ]
    # What a reworded one no longer covers has not been told.
    await workflows.remove_marks(person.tx, person.id, held.keys() & {key_of(workflow, one) for one in news})
    await workflows.add_marks(person.tx, person.id, marked)
    person.log("workflow_fired", topic=workflow.topic, candidates=len(news))


async def take_back(person: Person, items: Sequence[Item]) -> None:
    """What was snoozed comes back as the person asked, unless it is about an event that is off."""
    # What has run out of time is left for the gate, which knows why it never went.
    items = [item for item in items if item.due_at is None or item.due_at > person.now]
    if snoozed := tuple(item.id for item in items if item.shown_at and item.topic == "event_reminders"):
        await run_gate(person, Recall(snoozed))
    if unshown := [item for item in items if item.shown_at is None]:
        over = [{"class": item.topic, "key": item.candidate.key, "resolved": True} for item in unshown]
        await offer(person, BY_THE_BOT, [Candidate.model_validate(fields) for fields in over])
        await workflows.remove_marks(person.tx, person.id, [item.candidate.key or "" for item in unshown])


def _is_news(proposal: Proposal, held: Item | None) -> bool:
    return held is None or (held.shown_at is None and held.candidate.text != proposal.text)


def _composed(person: Person, workflow: Workflow, proposal: Proposal) -> Composed:
    ask = None
    if (yes := proposal.yes) is not None:
        closes_at = (yes.at if isinstance(yes, Remind) else proposal.until) or person.now + timedelta(days=3)
        ask = Ask(
            COMMANDS,
            closes_at - person.now,
            commands=yes if isinstance(yes, tuple) else [yes],
            declined="briefings.declined",
        )
    # A template says nothing but its facts, so its lines are what a rewording is held to.
    facts = None if workflow.topic in _WORD_FOR_WORD else tuple(filter(None, proposal.text.splitlines()))
    return Composed(as_candidate(workflow, proposal), facts, ask)
