"""Rule 1: nothing is shown to someone who has not opted in, or on a topic that they have muted."""

from gate.model.candidate import Benefit
from gate.model.item import Item, Reason, Verdict
from gate.turn import Turn


def without_consent(turn: Turn, item: Item) -> Reason | None:
    if (turn.prefs.enabled and item.candidate.topic not in turn.muted) or item.is_reminder:
        return None
    if not turn.prefs.enabled:
        return Reason.NOT_OPTED_IN
    # A snooze that outlasts a mute still comes back.
    return Reason.MUTED if turn.prefs.topic(item.topic).is_muted(max(turn.now, item.ready_at or turn.now)) else None


def is_called_off(turn: Turn, item: Item) -> bool:
    """Ends a held item that the person no longer wants, or that is past its deadline."""
    if reason := without_consent(turn, item):
        turn.end(item, Verdict.SUPPRESS, reason)
    elif item.repeating and item.candidate.benefit is Benefit.CRITICAL and not turn.prefs.topic(item.topic).emergency:
        turn.end(item, Verdict.SUPPRESS, Reason.WITHDRAWN)
    elif item.held_by is Reason.STORM and item.shown_at is None:
        return False  # It was in time, and only a storm kept it. Late is better than never.
    elif item.deadline and item.deadline < turn.now:
        turn.end(item, Verdict.EXPIRED, item.held_by or Reason.SETTLING)
    return item.id not in turn.state.held
