"""The rule `escalate`: what has rung and gets no answer goes to someone else too. `note_ring` starts the clock."""

from dataclasses import replace
from datetime import timedelta

from gate.checks.consent import without_consent
from gate.model.effects import Escalate
from gate.model.events import Escalated, Unheeded
from gate.model.item import Item
from gate.model.rule import Rule
from gate.model.state import Unanswered
from gate.rulebook.stretches import EVER
from gate.turn import Turn, await_escalation, escalation_rules


def escalate_what_is_due(turn: Turn) -> None:
    due: dict[tuple[str, str], tuple[Rule, list[Item]]] = {}
    for name, row in sorted(turn.state.unanswered.items(), key=lambda row: (row[1].rang_at, row[1].item.id)):
        pending = []
        for rule in () if without_consent(turn, row.item) else _rules_as_they_stand(turn, row):
            due_at = row.rang_at + timedelta(minutes=rule.after_minutes or 0)
            if turn.now < due_at:
                pending.append(rule)
                turn.wake_by(due_at)
            else:
                due.setdefault((rule.id, row.item.source), (rule, []))[1].append(_as_it_stands(turn, row.item))
        if not pending:
            turn.state.unanswered.drop(name)
        elif tuple(pending) != row.rules:
            turn.state.unanswered.put(name, replace(row, rules=tuple(pending)))
    turn.effects += [Escalate(tuple(items), rule) for rule, items in due.values()]


def _rules_as_they_stand(turn: Turn, row: Unanswered) -> list[Rule]:
    """A rule that is changed meanwhile goes on in its new form, from the same ring."""
    kept = [rule for rule in row.rules if rule in turn.book_in(row.item.room).rules]
    if len(kept) == len(row.rules):
        return kept
    ids, receivers = {rule.id for rule in row.rules}, {rule.to for rule in row.rules}
    now = (rule for rule in escalation_rules(turn, row.item, turn.now).values() if rule not in kept)
    return kept + [one for one in now if one.id in ids or one.to in receivers or (one.made_at or EVER) >= row.rang_at]


def _as_it_stands(turn: Turn, item: Item) -> Item:
    alert = turn.state.alerts.get(item.matter)
    return replace(item, candidate=item.candidate.model_copy(update={"text": alert.text})) if alert else item


def call_off(turn: Turn, item: Item) -> None:
    """An answer to another message about the same thing counts too, if that has been waiting for one."""
    row = turn.state.unanswered.get(item.matter)
    if row is None:
        return
    is_the_same = item.since == row.item.since if item.since else row.rang_at <= (item.shown_at or EVER)
    if row.item.id == item.id or (is_the_same and not item.is_reminder):
        turn.state.unanswered.drop(item.matter)


def start_now(turn: Turn, event: Unheeded) -> None:
    for item in event.items:
        await_escalation(turn, item, turn.now)


def note_escalated(turn: Turn, event: Escalated) -> None:
    """So that its news and its all-clear follow."""
    for item, copies in event.copies:
        taken = [copy.to for copy in copies if copy.item_id]
        if matter := turn.state.matters.get(item.matter):
            owed, following = (
                tuple(dict.fromkeys([*old, *taken])) for old in (matter.forwarded_to, matter.escalated_to)
            )
            turn.state.matters.put(item.matter, replace(matter, forwarded_to=owed, escalated_to=following))
        if held := turn.state.held.get(item.id):
            turn.state.held.put(held.id, replace(held, copies=(*held.copies, *copies)))
