"""The rule `escalate`: what has rung and gets no answer goes to someone else too. `note_ring` starts the clock."""

from dataclasses import replace
from datetime import timedelta

from gate.checks.consent import without_consent
from gate.model.effects import Escalate
from gate.model.events import Escalated, Unheeded
from gate.model.item import Item
from gate.model.rule import Rule
from gate.turn import Turn, await_escalation


def escalate_what_is_due(turn: Turn) -> None:
    due: dict[tuple[str, str], tuple[Rule, list[Item]]] = {}
    for name, row in sorted(turn.state.unanswered.items(), key=lambda row: (row[1].rang_at, row[1].item.id)):
        standing, pending = turn.book_in(row.item.room).rules, []
        for rule in () if without_consent(turn, row.item) else (one for one in row.rules if one in standing):
            due_at = row.rang_at + timedelta(minutes=rule.after_minutes or 0)
            if turn.now < due_at:
                pending.append(rule)
                turn.wake_by(due_at)
            else:
                due.setdefault((rule.id, row.item.source), (rule, []))[1].append(_as_it_stands(turn, row.item))
        if not pending:
            turn.state.unanswered.drop(name)
        elif len(pending) < len(row.rules):
            turn.state.unanswered.put(name, replace(row, rules=tuple(pending)))
    turn.effects += [Escalate(tuple(items), rule) for rule, items in due.values()]


def _as_it_stands(turn: Turn, item: Item) -> Item:
    alert = turn.state.alerts.get(item.matter)
    return replace(item, candidate=item.candidate.model_copy(update={"text": alert.text})) if alert else item


def call_off(turn: Turn, item: Item) -> None:
    """An answer to an earlier message about the same alert counts too."""
    row = turn.state.unanswered.get(item.matter)
    if row and (row.item.id == item.id or (item.since is not None and item.since == row.item.since)):
        turn.state.unanswered.drop(item.matter)


def start_now(turn: Turn, event: Unheeded) -> None:
    for item in event.items:
        await_escalation(turn, item, turn.now)


def note_escalated(turn: Turn, event: Escalated) -> None:
    """So that the all-clear follows."""
    if matter := turn.state.matters.get(event.item.matter):
        receivers = tuple(dict.fromkeys([*matter.forwarded_to, *(copy.to for copy in event.copies if copy.item_id)]))
        turn.state.matters.put(event.item.matter, replace(matter, forwarded_to=receivers))
    if held := turn.state.held.get(event.item.id):
        turn.state.held.put(held.id, replace(held, copies=(*held.copies, *event.copies)))
