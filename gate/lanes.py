"""Rules 3 and 4: emergencies and what the person asked for. Neither counts toward the limit, the gap or the price."""

from collections.abc import Sequence
from dataclasses import replace

from gate.effects import JoinStorm, Kind
from gate.item import Item, Lane, Reason, Verdict
from gate.showing import fire, grouped_by_room, nudge, repeat_later
from gate.state import Storm
from gate.storms import is_raging, is_widespread, note_overflow, storm_name
from gate.tiers import Tier
from gate.turn import Turn


def send_critical(turn: Turn, items: Sequence[Item]) -> None:
    send_unless_storming(turn, [item for item in items if not item.repeating], Reason.CRITICAL)
    if any(item.repeating for item in items):
        _repeat_emergencies(turn)


def send_requested(turn: Turn, items: Sequence[Item]) -> None:
    # A reminder has a message of its own, so that "done" or "snooze" can mean that one alone.
    for item in items:
        if item.is_reminder:
            nudge(turn, [item], Reason.REQUESTED)
    size = turn.tuning.bundle_size
    # Requests for consent go only with each other, so that a ✅ for something else cannot approve one.
    requests = [item for item in items if item.tier is Tier.APPROVE]
    others = [item for item in items if not item.is_reminder and item.tier is not Tier.APPROVE]
    for group in (*grouped_by_room(others), requests):
        for start in range(0, len(group), size):
            # A pile that has grown overnight needs no more rings than a storm gets.
            nudge(turn, group[start : start + size], Reason.REQUESTED, rings=start < size * turn.tuning.storm_after)


def send_unless_storming(turn: Turn, items: Sequence[Item], reason: Reason, *, rings: bool = True) -> None:
    """Sends at once, but gathers a flood into a single message."""
    streams: dict[str, list[Item]] = {}
    for item in items:
        streams.setdefault(storm_name(item, reason), []).append(item)
    flooding = {name: stream for name, stream in streams.items() if _floods(turn, name, stream, reason)}
    named = [item for name, stream in streams.items() if name not in flooding for item in stream]
    one_ring = reason is Reason.CRITICAL and is_widespread(turn)
    if one_ring:
        # A storm's own message will be silent, so the ring names its first item.
        named += [stream.pop(0) for stream in flooding.values() if not is_raging(turn, stream[0], reason)]
        if named:
            turn.head.next_emergency_ring_at = turn.now + turn.tuning.storm_gap
    size = turn.tuning.storm_lines
    for group in grouped_by_room(named):
        for start in range(0, len(group), size):
            nudge(turn, group[start : start + size], reason, rings=rings and start == 0)
    for name, stream in flooding.items():
        if stream:
            storm = _gather(turn, turn.state.storms[name], stream, reason, rings=rings and not one_ring)
            turn.state.storms.put(name, storm)


def _floods(turn: Turn, name: str, items: list[Item], reason: Reason) -> bool:
    """Counts the items toward their storm, and tells whether they belong in its message."""
    tuning, since = turn.tuning, turn.now - turn.tuning.storm_window
    storm = turn.state.storms.get(name, Storm(topic=items[0].topic if reason is Reason.CRITICAL else ""))
    recent = (*(at for at in storm.recent if at > since), *[turn.now] * len(items))
    floods = storm.is_raging(turn.now, tuning.storm_window) or len(recent) > tuning.storm_after
    turn.state.storms.put(name, replace(storm, recent=recent[-tuning.storm_after :], relit=storm.relit and floods))
    return floods


def _gather(turn: Turn, storm: Storm, items: list[Item], reason: Reason, *, rings: bool) -> Storm:
    raging = storm.is_raging(turn.now, turn.tuning.storm_window)
    lines = storm.lines if raging else 0
    free = max(0, turn.tuning.storm_lines - lines)
    fitting, overflow = items[:free], items[free:]
    for item in overflow:
        turn.end(item, Verdict.SUPPRESS, Reason.STORM_OVERFLOW)
        note_overflow(turn, item)
    reason = Reason.STORM if reason is Reason.CRITICAL else reason
    if raging:
        fire(turn, fitting, reason)
        turn.effects.append(JoinStorm(storm.lead_id, tuple(fitting), len(overflow)))
        open_ids = (*storm.open_ids, *(item.id for item in fitting))
        return replace(storm, open_ids=open_ids, lines=lines + len(fitting), unlisted=storm.unlisted + len(overflow))
    nudge(turn, fitting, reason, kind=Kind.STORM, left_out=len(overflow), rings=rings)
    ids = tuple(item.id for item in fitting)
    return replace(storm, lead_id=ids[0], open_ids=ids, started_at=turn.now, lines=len(fitting), unlisted=len(overflow))


def _repeat_emergencies(turn: Turn) -> None:
    """All unanswered emergencies repeat in one message, however many there are and whenever each began."""
    unanswered = [item for item in turn.state.held.values() if item.repeating and item.lane is Lane.CRITICAL]
    for group in grouped_by_room(unanswered):
        listed, rest = group[: turn.tuning.bundle_size], group[turn.tuning.bundle_size :]
        for item in rest:
            repeat_later(turn, item)
        nudge(turn, listed, Reason.CRITICAL, left_out=len(rest))
