"""Rule 8: how long an item is held, and when the gate must look at it again."""

from dataclasses import replace
from datetime import datetime, timedelta

from gate.item import Hold, Item, Lane, Reason, Verdict
from gate.review import Review
from gate.turn import Turn
from gate.worth import lane_now

_CHANGES_WITH_TIME = {Reason.SETTLING, Reason.AWAITING_RESULT, Reason.SNOOZED, Reason.QUOTA, Reason.DEFERRED}
_NEVER_LATE = {Lane.CRITICAL, Lane.TIMED}
# Each look weighs every item. If a flood of them got one look each, the work would grow with its square.
_A_FEW, _REST_PER_ITEM = 100, timedelta(milliseconds=10)


def expire(turn: Turn, result: Review) -> None:
    """Ends the items that have just had their last weighing."""
    for item_id, hold in result.holds.items():
        item = turn.state.held.get(item_id)
        if item and item.expires_at and item.expires_at <= turn.now and not _reprieved(turn, item, hold):
            turn.end(item, Verdict.EXPIRED, hold.reason)


def plan_next_look(turn: Turn, result: Review) -> None:
    moments: list[datetime | None] = []
    lanes = set()
    for item_id, hold in result.holds.items():
        if item := turn.state.held.get(item_id):
            moments += (item.expires_at, item.deadline, hold.until if hold.reason in _CHANGES_WITH_TIME else None)
            if item.lane in _NEVER_LATE:
                turn.wake_by(hold.until)
            if item.is_ready(turn.now):
                lanes.add(lane_now(turn, item))
    if soonest := min((moment for moment in moments if moment and moment > turn.now), default=None):
        turn.wake_by(max(soonest, turn.now + max(0, len(turn.state.held) - _A_FEW) * _REST_PER_ITEM))
    for lane in lanes - {Lane.DIGEST}:
        # While there is no room at all, a score that rises changes nothing.
        obstacle = result.room.for_high if lane is Lane.ORDINARY else turn.quiet
        turn.wake_by(obstacle.until if obstacle else turn.now + turn.tuning.review_every)
    if result.holds:
        turn.wake_by(turn.quiet.until if turn.quiet else None)
        turn.wake_by(turn.prefs.urgent_only_until)
        turn.wake_by(turn.prefs.quiet_until)
    if result.worthy and result.room.for_others:
        turn.wake_by(result.room.for_others.until)


def _reprieved(turn: Turn, item: Item, hold: Hold) -> bool:
    if item.deadline and item.deadline <= turn.now:
        return False
    if hold.reason is Reason.DEFERRED:
        turn.state.held.put(item.id, replace(item, expires_at=item.deadline))
        return True
    quiet_ends_at = turn.quiet.until if turn.quiet else None
    return quiet_ends_at is not None and (item.deadline is None or quiet_ends_at < item.deadline)
