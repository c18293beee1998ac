"""Trial mode: what would be held is sent anyway, and says what would have held it."""

from dataclasses import replace

from gate.checks.storms import send_unless_storming
from gate.model.item import Hold, Lane, Reason
from gate.quiet import after_quiet
from gate.turn import Turn

# Trial mode does not override what the person has just said, what was never meant to interrupt, or a storm.
_HELD_ON_TRIAL = {
    Reason.URGENT_ONLY,
    Reason.QUIET_MODE,
    Reason.RULE,
    Reason.MAINTENANCE,
    Reason.FOR_DIGEST,
    Reason.STORM,
}


def send_on_trial(turn: Turn, holds: dict[str, Hold]) -> None:
    prefs = turn.prefs
    if turn.quiet and turn.quiet.reason is Reason.QUIET_MODE:
        return
    held = [turn.state.held[name] for name, hold in holds.items() if hold.reason not in _HELD_ON_TRIAL]
    unshown = [item for item in held if item.shown_at is None]
    send_unless_storming(turn, unshown, Reason.TRIAL, rings=turn.quiet is None)
    for item in unshown if turn.quiet else ():
        if item.is_weighty and item.id in turn.state.awaited and item.id not in turn.state.held:
            # It came silently. Without the trial it would have rung in the morning, so it still does.
            again = replace(
                item, lane=Lane.REQUESTED, shown_at=turn.now, repeating=True, ready_at=None, expires_at=None
            )
            turn.state.held.put(item.id, again)
            turn.wake_by(after_quiet(prefs, turn.now))
