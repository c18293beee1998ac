"""How much agents may do unasked: tolerances and standing permissions. Loosening is confirmed first."""

from pydantic import ValidationError

from bot.chat import references
from bot.chat.exchange import GUESS, Exchange
from bot.core.people import Person
from bot.core.preferences import change_preferences
from bot.features.actions import requests
from bot.render import actions as described
from bot.render.actions import ceiling, names, permission, tolerance
from bot.store import actions, decisions
from bot.store.actions import Approval, Permission
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.questions import Question
from commands import types
from commands.types import Thing
from gate import Tier, Tolerance, achievable_tier

PERMISSION = "permission"


async def change_tolerance(exchange: Exchange, command: types.Spending | types.Tolerance) -> None:
    person, words = exchange.person, exchange.words
    before = person.prefs.risk_tolerance
    try:
        after = Tolerance.model_validate(dict(before) | _wanted(command, before))
    except ValidationError:
        exchange.refuse("actions.no_such_tolerance")
        return
    field = command.dimension if isinstance(command, types.Tolerance) else "spending"
    if after.is_looser_than(before) and not exchange.confirmed:
        exchange.say("actions.confirm_looser", result=ceiling(words, after, field))
        exchange.ask(GUESS, [command])
        return
    await change_preferences(person, {"risk_tolerance": after}, exchange.cause)
    exchange.lines.append(ceiling(words, after, field))
    if not after.is_looser_than(before) and await actions.permissions_of(person.tx, person.id):
        exchange.say("actions.permissions_remain")


async def always_allow(exchange: Exchange, _: types.Command) -> None:
    entry = await _request_meant(exchange)
    candidate = entry.item.candidate if entry else None
    if entry is None or candidate is None or candidate.action is None or candidate.risk is None:
        exchange.clarify("actions.allow_which")
    elif candidate.risk.is_grave:
        exchange.refuse("actions.never_always")
    elif achievable_tier(candidate.action, candidate.risk) <= Tier.APPROVE:
        exchange.refuse("actions.agent_wants_to_ask", source=entry.item.source)
    else:
        what = permission(exchange.words, _permission(exchange.person, entry))
        exchange.say("actions.confirm_always", what=what, n=exchange.person.config.gate.permission_uses_a_day)
        exchange.ask(PERMISSION, subject=entry.id)


async def grant(exchange: Exchange, question: Question, yes: bool) -> None:
    person = exchange.person
    entry = await decisions.get(person.tx, question.subject)
    if not yes or entry is None:
        exchange.say("chat.left_as_is")
        return
    permission = _permission(person, entry)
    await actions.put_permission(person.tx, permission)
    await exchange.changed(PERMISSION, permission.id, new=permission)
    exchange.say("actions.allowed", what=described.permission(exchange.words, permission))
    action = await actions.get(person.tx, entry.id)
    if action and action.approval_at(person.now) is Approval.PENDING:
        await requests.settle(person, action, Approval.APPROVED)
        exchange.say("actions.approved", **names(entry.item))


async def show(exchange: Exchange, _: types.Command) -> None:
    person, words = exchange.person, exchange.words
    exchange.lines.append(tolerance(words, person.prefs.risk_tolerance))
    granted = await actions.permissions_of(person.tx, person.id)
    exchange.say("actions.permissions" if granted else "actions.no_permissions")
    exchange.list_things([Thing(PERMISSION, one.id, permission(words, one)) for one in granted])


async def revoke(exchange: Exchange, permission_id: str) -> None:
    person = exchange.person
    permission = next(
        (one for one in await actions.permissions_of(person.tx, person.id) if one.id == permission_id), None
    )
    if permission is None:
        exchange.say("actions.revoked_already")
        return
    await actions.remove_permission(person.tx, permission.id)
    await exchange.changed(PERMISSION, permission.id, old=permission)
    exchange.say("actions.revoked", source=permission.source, summary=permission.summary)


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    words, result = exchange.words, []
    for change in reverted:
        permission = change.state(Permission)
        if change.old_value:
            await actions.put_permission(exchange.person.tx, permission)
            result.append(words("actions.allowed", what=described.permission(words, permission)))
        else:
            await actions.remove_permission(exchange.person.tx, permission.id)
            result.append(words("actions.revoked", source=permission.source, summary=permission.summary))
    return result


def _wanted(command: types.Spending | types.Tolerance, before: Tolerance) -> dict[str, object]:
    if isinstance(command, types.Tolerance):
        return {command.dimension: command.level}
    if command.daily:
        return {"daily_cents": command.cents}
    # "Anything under 5 dollars" would mean nothing while the day's total stayed at 2.
    return {"financial_cents": command.cents, "daily_cents": max(before.daily_cents, command.cents)}


async def _request_meant(exchange: Exchange) -> Entry | None:
    """The one request in the message answered, or in the latest that has any."""
    talk = exchange.conversation
    for turn in [talk.target] if talk.target else talk.turns:
        asking_for = [one for one in await references.entries_of(exchange, turn.about) if one.item.tier is Tier.APPROVE]
        if asking_for:
            return asking_for[0] if len(asking_for) == 1 else None
    return None


def _permission(person: Person, entry: Entry) -> Permission:
    candidate = entry.item.candidate
    assert candidate.risk
    return Permission(
        user_id=person.id,
        scope=requests.scope_of(candidate),
        risk=candidate.risk,
        granted_at=person.now,
        **names(entry.item),
    )
