"""An action's life: its tier, at tier 2 the request for consent, and the result that the agent reports."""

from dataclasses import replace
from datetime import datetime, time
from hashlib import sha256

from bot.base.errors import RefusalError
from bot.core.gatekeeper import Ask, Composed, attach, offer, offer_composed, run_gate, standing
from bot.core.people import Person
from bot.core.proactive import amend
from bot.language.fit import one_line
from bot.store import actions, decisions, questions
from bot.store.actions import ActionRecord, Approval, Permission, Result
from bot.store.decisions import Entry
from gate import (
    Allowance,
    Amend,
    Assessment,
    Benefit,
    Candidate,
    Decision,
    Effect,
    Event,
    Lane,
    OfferTerms,
    Reason,
    Recall,
    Reported,
    Status,
    Tick,
    Tier,
    assess,
    on_the_clock,
    request_expires_at,
)

CONSENT = "consent"
"""The kind of its question, and of the timer that ends it."""
_NEVER_SHOWN = (Reason.NOT_OPTED_IN, Reason.MUTED)


async def terms_for(person: Person, source: OfferTerms, candidate: Candidate) -> tuple[OfferTerms, Assessment]:
    tier, _ = await _assess(person, source.name, candidate)
    return replace(source, tier=tier.operating), tier


async def take(person: Person, source: OfferTerms, candidate: Candidate) -> tuple[Decision, Assessment]:
    fingerprint = _digest(candidate.model_dump_json(include={"topic", "text", "key", "link", "action", "risk"}))
    for earlier in await actions.pending(person.tx, person.id, source.name, key=candidate.key, fingerprint=fingerprint):
        entry = await decisions.get(person.tx, earlier.id)
        is_sooner = candidate.due_at and earlier.expires_at and candidate.due_at < earlier.expires_at
        if (
            entry
            and earlier.fingerprint == fingerprint
            and not is_sooner
            and earlier.approval_at(person.now) is Approval.PENDING
        ):
            return await standing(person, entry), earlier.tier  # Asking again does not ring again.
        await settle(person, earlier, Approval.EXPIRED)

    tier, permission = await _assess(person, source.name, candidate)
    (decision,) = await offer(person, replace(source, tier=tier.operating), [candidate])
    goes_ahead = tier.operating >= Tier.REVIEW
    action = ActionRecord(
        id=decision.item.id,
        user_id=person.id,
        source=source.name,
        key=candidate.key,
        fingerprint=fingerprint,
        tier=tier,
        unasked_cents=candidate.risk.financial_cents if candidate.risk and goes_ahead and not permission else 0,
        permission_id=permission.id if permission else None,
        asked_at=person.now,
    )
    await actions.put(person.tx, action)
    if tier.operating is Tier.APPROVE:
        await _ask(person, action, decision)
    return decision, tier


async def settle(person: Person, action: ActionRecord, approval: Approval) -> None:
    """Ends a pending request, and marks its message."""
    await actions.put(person.tx, replace(action, approval=approval))
    await questions.close_for_item(person.tx, action.id)
    await person.set_timer(CONSENT, action.id, None)
    if action.id in (await person.state()).held:
        await run_gate(person, Recall((action.id,)))
    await amend(person, Amend(action.id, Status(approval)))
    for listener in person.people.hooks.approval_changed:
        await listener(person, action.source, action.id, approval)


async def expire(person: Person, item_id: str) -> None:
    action = await actions.get(person.tx, item_id)
    if action and action.approval is Approval.PENDING:
        await run_gate(person, Tick())  # If it was never shown, the gate ends it with the reason that held it.
        await settle(person, action, Approval.EXPIRED)


async def withdraw(person: Person, source: str, keys: list[str]) -> None:
    if not person.config.sources[source].actions:
        return
    for key in keys:
        for action in await actions.pending(person.tx, person.id, source, key=key):
            await settle(person, action, Approval.EXPIRED)


async def follow_gate(person: Person, _: Event, effects: list[Effect]) -> None:
    """A request that will now never be shown is a no, and the agent need not wait to hear so."""
    for one in effects:
        if isinstance(one, Decision) and one.item.tier is Tier.APPROVE and one.reason in _NEVER_SHOWN:
            action = await actions.get(person.tx, one.item.id)
            if action and action.approval is Approval.PENDING:
                await settle(person, action, Approval.EXPIRED)


def scope_of(candidate: Candidate) -> str:
    """What a standing permission covers: the same words, in any letter case and spacing."""
    assert candidate.action
    words = [" ".join(line.casefold().split()) for line in (candidate.action.summary, *candidate.action.plan)]
    return _digest(ascii((candidate.topic, words)))


async def _assess(person: Person, source: str, candidate: Candidate) -> tuple[Assessment, Permission | None]:
    """With the permission that it rests on, if it needs one."""
    assert candidate.action
    assert candidate.risk
    midnight = _midnight(person)
    spent = await actions.spent_unasked(person.tx, person.id, midnight)
    allowance = Allowance(person.prefs.risk_tolerance, person.config.amplifier_policy, spent)
    tier = assess(candidate.action, candidate.risk, allowance)
    permission = await actions.find_permission(person.tx, person.id, source, scope_of(candidate))
    if permission is None:
        return tier, None
    if await actions.uses(person.tx, person.id, permission.id, midnight) >= person.config.gate.permission_uses_a_day:
        return tier, None
    permitted = assess(candidate.action, candidate.risk, replace(allowance, permitted=permission.risk))
    return (permitted, permission) if permitted.operating > tier.operating else (tier, None)


async def _ask(person: Person, action: ActionRecord, decision: Decision) -> None:
    item = decision.item
    expires_at = request_expires_at(item.candidate.due_at, person.now, person.config.gate)
    action = replace(action, approval=Approval.PENDING, expires_at=expires_at)
    if expires_at <= person.now or decision.reason in _NEVER_SHOWN:
        await settle(person, action, Approval.EXPIRED)
        return
    await actions.put(person.tx, action)
    await attach(person, item.id, Ask(CONSENT, expires_at - person.now, subject=item.id, strict=True))
    await person.set_timer(CONSENT, item.id, expires_at)


def _midnight(person: Person) -> datetime:
    zone = person.prefs.zone
    return on_the_clock(person.now.astimezone(zone).date(), time(0), zone)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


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
