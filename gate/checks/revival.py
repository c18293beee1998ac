"""What a mute had set aside comes back."""

from dataclasses import replace
from datetime import timedelta

from gate.checks import matters
from gate.checks.consent import without_consent
from gate.model.events import OfferTerms, Restore
from gate.model.item import Item
from gate.turn import Turn


def after_mutes(turn: Turn) -> None:
    """The matters that are still open, once nothing mutes them."""
    for name, row in list(turn.state.set_aside.items()):
        if row.kept_until < turn.now or (row.item.deadline and row.item.deadline < turn.now):
            turn.state.set_aside.drop(name)
        elif row.lasts and (refusal := without_consent(turn, row.item)):
            turn.wake_by(refusal.until)
        elif row.lasts:
            turn.state.set_aside.drop(name)
            _revive(turn, replace(row.item, saved_by=row.item.held_under))


def restore(turn: Turn, event: Restore) -> None:
    for name, row in list(turn.state.set_aside.items()):
        is_stale = row.item.deadline is not None and row.item.deadline < turn.now
        if row.at >= event.since and not is_stale and not without_consent(turn, row.item):
            turn.state.set_aside.drop(name)
            _revive(turn, row.item)


def _revive(turn: Turn, item: Item) -> None:
    item = replace(item, held_by=None, held_under=None)
    if item.expires_at and item.due_at is None:
        item = replace(item, expires_at=max(item.expires_at, turn.now + turn.tuning.hold_undated))
    if item.shown_at or item.stands_alone:
        turn.state.held.put(item.id, item)
    else:
        # It has had all the time that it needs to clear by itself.
        matters.report(turn, item, OfferTerms(name=item.source, settle=timedelta(0)))
