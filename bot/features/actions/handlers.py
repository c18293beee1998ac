"""The person's side: deciding, reviewing, and seeing what waits."""

from dataclasses import replace

from bot.chat.exchange import Exchange
from bot.chat.waiting import coming_back, held_back, open_requests
from bot.chat.yes_no import is_decision
from bot.features.actions import requests
from bot.language.fit import MESSAGE_BYTES, numbered, size_bytes
from bot.render import actions as described
from bot.render.actions import names
from bot.store import actions, decisions
from bot.store.actions import Approval
from bot.store.decisions import Entry
from bot.store.outbox import REQUESTS
from bot.store.questions import Question
from commands.types import Command
from gate import Tier

LISTED = 10
_FRAME_BYTES = 2000


async def decide(exchange: Exchange, question: Question, yes: bool) -> None:
    person = exchange.person
    action, entry = await actions.get(person.tx, question.subject), await decisions.get(person.tx, question.subject)
    if action and entry and action.approval_at(person.now) is Approval.PENDING:
        await requests.settle(person, action, Approval.APPROVED if yes else Approval.REJECTED)
        exchange.say("actions.approved" if yes else "actions.rejected", **names(entry.item))


async def note_answer(exchange: Exchange, entries: list[Entry], _done: bool) -> None:
    """Feedback on a result is its review. On a request it must not pass for a decision."""
    person = exchange.person
    for entry in entries:
        action = await actions.get(person.tx, entry.id) if entry.item.tier else None
        if action and entry.item.tier is Tier.REVIEW:
            await actions.put(person.tx, replace(action, reviewed=True))
        elif action and entry.sent_at and action.approval_at(person.now) is Approval.PENDING:
            exchange.clarify("chat.no_decision")
            exchange.details.asks_again = True


async def take_late_answer(exchange: Exchange, text: str) -> bool:
    """A yes or a no to a request that is over must not pass for a decision."""
    person, target = exchange.person, exchange.target
    entries = await decisions.of_message(person.tx, target.id) if target else []
    if not entries or any(entry.item.tier is not Tier.APPROVE for entry in entries) or not is_decision(text):
        return False
    asked = [await actions.get(person.tx, entry.id) for entry in entries]
    approvals = {action.approval_at(person.now) for action in asked if action}
    if Approval.PENDING in approvals:
        return False
    exchange.refuse(f"actions.already_{approvals.pop()}" if len(approvals) == 1 else "actions.already_over")
    return True


async def show_waiting(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    waiting = await open_requests(person)
    lines: list[str] = []
    for action in waiting[:LISTED]:
        if entry := await decisions.get(person.tx, action.id):
            line = described.action(exchange.words, entry, number=len(lines) + 1)
            if lines and size_bytes("\n".join([*lines, line])) > MESSAGE_BYTES - _FRAME_BYTES:
                break
            lines.append(line)
            exchange.item_ids.append(entry.id)
    rest = [*await held_back(exchange), *await coming_back(exchange)]
    if not lines:
        exchange.lines += rest or [exchange.words("actions.nothing_waiting")]
        return
    exchange.kind = REQUESTS
    exchange.lines += [exchange.words("actions.waiting"), *numbered(lines)]
    if len(waiting) > len(lines):
        exchange.say("actions.more_waiting", n=len(waiting) - len(lines))
    exchange.lines += rest
