"""Check 8: how long an item is held, and when it is next reviewed."""

from dataclasses import replace
from datetime import datetime, timedelta

from gate.checks.lanes import lane_now
from gate.checks.review import Review
from gate.model.events import OfferTerms
from gate.model.item import Hold, Item, Lane, Reason, Verdict
from gate.model.risk import Tier
from gate.model.tuning import Tuning
from gate.turn import Turn

_CHANGES_WITH_TIME = {
    Reason.SETTLING,
    Reason.OUTAGE_GAP,
    Reason.AWAITING_RESULT,
    Reason.SNOOZED,
    Reason.QUOTA,
    Reason.DEFERRED,
}
_ENDS_WITH_ITS_RULE = {Reason.RULE, Reason.MAINTENANCE}
_NEVER_LATE = {Lane.CRITICAL, Lane.TIMED}
# Each review weighs every item. If a flood of them got one review each, the work would grow with its square.
_A_FEW, _REST_PER_ITEM = 100, timedelta(milliseconds=10)


def request_expires_at(due_at: datetime | None, asked_at: datetime, tuning: Tuning) -> datetime:
    """When silence on a request for consent becomes a no."""
    return due_at or asked_at + tuning.consent_for


def expiry_and_deadline(
    turn: Turn, source: OfferTerms, lane: Lane, due_at: datetime | None, ttl: timedelta | None
) -> tuple[datetime | None, datetime | None]:
    """An item's last review, and the moment after which it is never shown."""
    now, tuning = turn.now, turn.tuning
    if lane is Lane.DIGEST:
        return now + tuning.hold_for_digest, None
    if source.lane is not None:
        return None, None  # What the person arranged waits as long as it takes.
    if source.tier is Tier.APPROVE:
        due_at = request_expires_at(due_at, now, tuning)
    elif source.tier is Tier.REVIEW:
        due_at = None  # What was done is worth a look, also after the time by which it had to be done.
    deadline = min(filter(None, (due_at, now + ttl if ttl else None)), default=None)
    share = tuning.hold_share if lane is Lane.ORDINARY else 1
    expires_at = now + (due_at - now) * share if due_at else now + tuning.hold_undated
    return min(expires_at, deadline or expires_at), deadline


def expire(turn: Turn, result: Review) -> None:
    """Ends the items that have just had their last review."""
    for item_id, hold in result.holds.items():
        item = turn.state.held.get(item_id)
        if item and item.expires_at and item.expires_at <= turn.now and not _is_held_longer(turn, item, hold):
            turn.end(item, Verdict.EXPIRED, hold.reason)


def plan_next_review(turn: Turn, result: Review) -> None:
    moments: list[datetime | None] = []
    lanes, changes = set(), set()
    for item_id, hold in result.holds.items():
        if item := turn.state.held.get(item_id):
            moments += (item.expires_at, item.deadline, hold.until if hold.reason in _CHANGES_WITH_TIME else None)
            changes.add(turn.ruling(item).changes_at)
            if item.lane in _NEVER_LATE:
                turn.wake_by(hold.until)
            if item.is_ready(turn.now) and hold.reason not in _ENDS_WITH_ITS_RULE:
                lanes.add((lane_now(turn, item), item.room))
    turn.wake_by(min(changes, default=None))
    if soonest := min((moment for moment in moments if moment and moment > turn.now), default=None):
        turn.wake_by(max(soonest, turn.now + max(0, len(turn.state.held) - _A_FEW) * _REST_PER_ITEM))
    for lane, room in lanes:
        if lane is Lane.DIGEST:
            continue
        # While a limit holds everything, a score that rises changes nothing.
        limit = result.limits.in_room(room).for_high if lane is Lane.ORDINARY else turn.quiet_in(room)
        turn.wake_by(limit.until if limit else turn.now + turn.tuning.review_every)
    for room in {item.room for _, item in result.worthy}:
        if limit := result.limits.in_room(room).for_others:
            turn.wake_by(limit.until)


def _is_held_longer(turn: Turn, item: Item, hold: Hold) -> bool:
    if item.deadline and item.deadline <= turn.now:
        return False
    if lane_now(turn, item) is Lane.OUTAGE or (hold.reason is Reason.SETTLING and hold.rule):
        return True
    if hold.reason is Reason.DEFERRED:
        turn.state.held.put(item.id, replace(item, expires_at=item.deadline))
        return True
    if hold.reason is Reason.FOR_DIGEST and hold.rule and not item.counted:
        expires_at = item.arrived_at + turn.tuning.hold_for_digest
        turn.state.held.put(item.id, replace(item, expires_at=min(expires_at, item.deadline or expires_at)))
        if turn.now < expires_at:
            return True
    held = turn.rule_hold(item, lane_now(turn, item))
    return bool(held and held.until and not (item.deadline and item.deadline <= held.until))


def rewind(turn: Turn) -> None:
    """When the clock has been set back, nothing that happened may lie in the future.

    Or a gap, a storm or a repeat would last until the clock had caught up.
    """
    state, summary, now = turn.state, turn.summary, turn.now
    summary.nudged_at = tuple(min(at, now) for at in summary.nudged_at)
    if summary.digest_day and summary.digest_day > now.astimezone(turn.prefs.zone).date():
        summary.digest_day = None
    if summary.presence.cooldown_until:
        summary.presence = replace(
            summary.presence, cooldown_until=min(summary.presence.cooldown_until, now + turn.tuning.cooldown)
        )
    summary.next_emergency_ring_at = None
    summary.outages_rang_at = {room: min(at, now) for room, at in summary.outages_rang_at.items()}
    for name, row in list(state.unanswered.items()):
        state.unanswered.put(name, replace(row, rang_at=min(row.rang_at, now)))
    for name, alert in list(state.alerts.items()):
        if alert.reported_at > now:
            item = replace(alert.item, since=min(alert.since, now))
            state.alerts.put(name, replace(alert, item=item, reported_at=now, cleared_at=alert.cleared_at and now))
    for name in list(state.storms):
        state.storms.drop(name)
    for name, matter in list(state.matters.items()):
        if matter.reported_at > now:
            started_at, told_at = min(matter.started_at, now), matter.told_at and min(matter.told_at, now)
            state.matters.put(
                name, replace(matter, started_at=started_at, told_at=told_at, reported_at=now, episodes=())
            )
    for item in list(state.held.values()):
        if item.arrived_at > now and item.shown_at is None:
            ready_at = _earlier(item.ready_at, item.arrived_at, now)
            expires_at = item.expires_at if item.due_at else _earlier(item.expires_at, item.arrived_at, now)
            since = item.since and min(item.since, now)
            state.held.put(
                item.id, replace(item, arrived_at=now, since=since, ready_at=ready_at, expires_at=expires_at)
            )


def _earlier(moment: datetime | None, counted_from: datetime, now: datetime) -> datetime | None:
    return moment and now + (moment - counted_from)
