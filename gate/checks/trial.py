"""Trial mode: what would be held is sent anyway, and says what would have held it."""

from dataclasses import replace

from gate.checks.lanes import lane_now
from gate.checks.storms import send_unless_storming
from gate.model.item import Hold, Item, Lane, Reason
from gate.turn import Turn


def send_on_trial(turn: Turn, holds: dict[str, Hold]) -> None:
    held = ((turn.state.held[name], hold) for name, hold in holds.items())
    unshown = [item for item, hold in held if item.shown_at is None and not _is_respected(turn, item, hold)]
    silent = [item for item in unshown if turn.ruling(item).holds]
    send_unless_storming(turn, [item for item in unshown if not turn.ruling(item).holds], Reason.TRIAL)
    send_unless_storming(turn, silent, Reason.TRIAL, rings=False)
    for item in silent:
        if item.is_weighty and item.id in turn.state.awaited and item.id not in turn.state.held:
            # It came silently. Without the trial it would have rung in the morning, so it still does.
            again = replace(
                item, lane=Lane.REQUESTED, shown_at=turn.now, repeating=True, ready_at=None, expires_at=None
            )
            turn.state.held.put(item.id, again)
            turn.wake_by(turn.ruling(item).changes_at)


def _is_respected(turn: Turn, item: Item, hold: Hold) -> bool:
    """Trial mode overrides hours that recur, but not what the person has said besides, the digest lane or a storm.

    It is one person's, so it changes nothing in a shared room.
    """
    if item.room or hold.reason in (Reason.URGENT_ONLY, Reason.STORM) or lane_now(turn, item) is Lane.DIGEST:
        return True
    return any(one.rule.what or not one.rule.when for one in turn.ruling(item).holds)
