"""What a mute had set aside comes back."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from gate.checks import matters
from gate.checks.consent import kept_until, without_consent
from gate.model.events import OfferTerms, Restore
from gate.model.item import Item
from gate.model.rule import How
from gate.turn import Turn


def after_mutes(turn: Turn) -> None:
    """The matters that are still open, once nothing mutes them."""
    for name, row in list(turn.state.set_aside.items()):
        if not row.lasts and turn.now <= row.kept_until:
            continue
        refusal = without_consent(turn, row.item) if row.lasts else None
        if refusal and refusal.rule and not row.item.is_held_under(refusal.rule):
            # Its mute has been changed, or another has taken over.
            item, until = replace(row.item, held_under=refusal.rule), kept_until(turn, row.at, refusal.rule)
            row = replace(row, item=item, kept_until=max(row.kept_until, until))
            turn.state.set_aside.put(name, row)
        if row.kept_until < turn.now or _is_stale(turn, row.item):
            turn.state.set_aside.drop(name)
        elif refusal:
            turn.wake_by(refusal.until)
        elif row.lasts:
            turn.state.set_aside.drop(name)
            _revive(turn, replace(row.item, saved_by=row.item.held_under))


def restore(turn: Turn, event: Restore) -> None:
    for name, row in list(turn.state.set_aside.items()):
        if row.at < event.since or _is_stale(turn, row.item) or without_consent(turn, row.item):
            continue
        # A window that muted it may have closed since, but if its rule stands, this undo was about something else.
        if How.NEVER not in turn.case(row.item).ruling(row.at, turn.diary).rules:
            turn.state.set_aside.drop(name)
            _revive(turn, row.item)


def give_up(turn: Turn, item_ids: Collection[str]) -> None:
    """They have been dealt with in another way, so nothing brings them back."""
    for name in [name for name, row in turn.state.set_aside.items() if row.item.id in item_ids]:
        turn.state.set_aside.drop(name)


def _is_stale(turn: Turn, item: Item) -> bool:
    """It is past its deadline, or it was shown and its matter has moved on."""
    matter = turn.state.matters.get(item.matter) if item.shown_at and not item.stands_alone else None
    return bool((item.deadline and item.deadline < turn.now) or (matter and matter.item_id != item.id))


def _revive(turn: Turn, item: Item) -> None:
    item = replace(item, held_by=None, held_under=None)
    if item.expires_at and item.due_at is None:
        item = replace(item, expires_at=max(item.expires_at, turn.now + turn.tuning.hold_undated))
    if item.shown_at or item.stands_alone or item.is_notice:
        turn.state.held.put(item.id, item)
    else:
        # The time that it was set aside counts as settling.
        left = max(timedelta(0), (item.ready_at or turn.now) - turn.now)
        matters.report(turn, item, OfferTerms(name=item.source, settle=left))
