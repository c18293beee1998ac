"""When the clock has been set back, nothing that happened may lie in the future."""

from dataclasses import replace
from datetime import datetime

from gate.turn import Turn


def rewind(turn: Turn) -> None:
    """Or a gap, a storm or a repeat would last until the clock had caught up."""
    state, head, now = turn.state, turn.head, turn.now
    head.nudged_at = tuple(min(at, now) for at in head.nudged_at)
    if head.digest_day and head.digest_day > now.astimezone(turn.prefs.zone).date():
        head.digest_day = None
    if head.presence.cooldown_until:
        head.presence = replace(
            head.presence, cooldown_until=min(head.presence.cooldown_until, now + turn.tuning.cooldown)
        )
    head.next_emergency_ring_at = None
    for name in list(state.storms):
        state.storms.drop(name)
    for name, matter in list(state.matters.items()):
        if matter.reported_at > now:
            state.matters.put(
                name, replace(matter, started_at=min(matter.started_at, now), reported_at=now, episodes=())
            )
    for item in list(state.held.values()):
        if item.arrived_at > now and item.shown_at is None:
            ready_at = _earlier(item.ready_at, item.arrived_at, now)
            expires_at = item.expires_at if item.due_at else _earlier(item.expires_at, item.arrived_at, now)
            state.held.put(item.id, replace(item, arrived_at=now, ready_at=ready_at, expires_at=expires_at))


def _earlier(moment: datetime | None, counted_from: datetime, now: datetime) -> datetime | None:
    return moment and now + (moment - counted_from)
