"""An agent reports what it did."""

from dataclasses import replace

from bot.core.composing import Composed, offer_composed
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.core.proactive import amend
from bot.sources.refusal import RefusalError
from bot.store import actions
from bot.store.actions import Approval, Result
from bot.store.decisions import Entry
from bot.voice.fitting import one_line
from gate import Amend, Benefit, Candidate, Lane, Reported, Status, Tier


async def report(person: Person, entry: Entry, result: Result) -> None:
    action = await actions.get(person.tx, entry.id)
    if action is None or not (action.tier.operating >= Tier.REVIEW or action.approval is Approval.APPROVED):
        raise RefusalError(409, "not_allowed", "only an action at tier 3 or 4, or an approved one, has a result")
    if action.result == result:
        return
    if action.result is not None:
        raise RefusalError(409, "already_reported", "this action has a result already")
    await actions.put(person.tx, replace(action, result=result))
    await amend(person, Amend(entry.id, Status.DONE if result.ok else Status.FAILED, result.text))
    await run_gate(person, Reported(entry.id))
    if not result.ok and (entry.sent_at or entry.item.lane is Lane.DIGEST):
        await _tell_of_failure(person, entry, result)


async def _tell_of_failure(person: Person, entry: Entry, result: Result) -> None:
    """An edit is silent, and the person believes that the thing is being done."""
    assert entry.item.candidate.action
    summary = one_line(entry.item.candidate.action.summary)
    text = person.words("actions.failed", source=entry.item.source, summary=summary, result=one_line(result.text, 1000))
    candidate = Candidate.model_validate({"text": text, "class": entry.item.topic, "benefit": Benefit.HIGH})
    await offer_composed(person, [Composed(candidate)])
