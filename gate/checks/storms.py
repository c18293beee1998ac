"""A flood of emergencies on one topic is gathered into one message, and a flood of topics rings once a minute."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from gate.model.effects import JoinStorm, Kind
from gate.model.item import Hold, Item, Reason, Verdict
from gate.model.state import Matter, Storm
from gate.turn import Turn, await_escalation, fire, grouped_by_room, nudge


def send_unless_storming(turn: Turn, items: Sequence[Item], reason: Reason, *, rings: bool = True) -> None:
    """Sends at once, but gathers a flood into a single message."""
    by_storm: dict[str, list[Item]] = {}
    for item in items:
        by_storm.setdefault(storm_name(item, reason), []).append(item)
    flooding = {name: arrivals for name, arrivals in by_storm.items() if _floods(turn, name, arrivals, reason)}
    named = [item for name, arrivals in by_storm.items() if name not in flooding for item in arrivals]
    one_ring = reason is Reason.CRITICAL and is_widespread(turn)
    if one_ring:
        # A storm's own message will be silent, so the ring names its first item.
        named += [arrivals.pop(0) for arrivals in flooding.values() if not is_raging(turn, arrivals[0], reason)]
        if named and _next_ring(turn) is None:
            turn.summary.next_emergency_ring_at = turn.now + turn.tuning.storm_gap
    size = turn.tuning.storm_lines
    for group in grouped_by_room(each_topic_first(named) if named[size:] else named):
        # Only the first message rings, so it is as long as it takes to name every topic of an emergency.
        topics = len({item.topic for item in group}) if reason is Reason.CRITICAL else 0
        first = max(size, min(topics, turn.tuning.ring_lines))
        nudge(turn, group[:first], reason, rings=rings)
        for start in range(first, len(group), size):
            nudge(turn, group[start : start + size], reason, rings=False)
        _share_the_ring(turn, group[first:] if rings else ())
    for name, arrivals in flooding.items():
        if arrivals:
            storm = _gather(turn, turn.state.storms[name], arrivals, reason, rings=rings and not one_ring)
            turn.state.storms.put(name, storm)
            if rings and storm.lead_id in turn.state.awaited:
                _share_the_ring(turn, [item for item in arrivals if item.id in storm.open_ids])


def _share_the_ring(turn: Turn, items: Sequence[Item]) -> None:
    """They came silently, but with a ring that has had no answer."""
    for item in items:
        if not item.repeating:
            await_escalation(turn, item, turn.now)


def each_topic_first(items: Sequence[Item]) -> list[Item]:
    firsts = {item.topic: item for item in reversed(items)}
    return sorted(items, key=lambda item: item is not firsts[item.topic])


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


def storm_name(item: Item, reason: Reason) -> str:
    """A storm of emergencies is one topic's. On trial, a flood of small things must not silence a weighty one."""
    part = item.topic if reason is Reason.CRITICAL else "weighty" if item.is_weighty else ""
    return f"{reason} {item.source} {item.candidate.room or ''} {part}"


def is_raging(turn: Turn, item: Item, reason: Reason) -> bool:
    return turn.state.storms.get(storm_name(item, reason), Storm()).is_raging(turn.now, turn.tuning.storm_window)


def is_widespread(turn: Turn) -> bool:
    """Emergencies have lately come on so many topics that each cannot have a ring of its own."""
    since = turn.now - turn.tuning.storm_window
    topics = {storm.topic for storm in turn.state.storms.values() if storm.topic and storm.recent[-1] > since}
    return len(topics) >= turn.tuning.storm_topics


def between_rings(turn: Turn, item: Item) -> Hold | None:
    """While they are widespread, an emergency waits for the next ring, unless it would be too late by then."""
    ring_at = _next_ring(turn)
    if ring_at is None or item.repeating or is_raging(turn, item, Reason.CRITICAL):
        return None
    return None if item.expires_at and item.expires_at <= ring_at else Hold(Reason.STORM, ring_at)


def _next_ring(turn: Turn) -> datetime | None:
    ring_at = turn.summary.next_emergency_ring_at
    # One that is further off than the gap was planned before the clock was set back.
    return ring_at if ring_at and turn.now < ring_at <= turn.now + turn.tuning.storm_gap else None


def forget_old(turn: Turn) -> None:
    for name, storm in list(turn.state.storms.items()):
        kept_for = turn.tuning.matter_memory if storm.unlisted > 0 else turn.tuning.storm_window
        if storm.recent[-1] <= turn.now - kept_for:
            turn.state.storms.drop(name)


def note_overflow(turn: Turn, item: Item) -> None:
    if (matter := turn.state.matters.get(item.matter)) and matter.item_id == item.id:
        turn.state.matters.put(item.matter, replace(matter, overflowed=True))


def note_cleared(turn: Turn, item: Item, matter: Matter) -> None:
    name = storm_name(item, Reason.CRITICAL)
    storm = turn.state.storms.get(name)
    if storm is None or not (matter.overflowed or matter.item_id in storm.open_ids):
        return
    open_ids = tuple(one for one in storm.open_ids if one != matter.item_id)
    storm = replace(storm, open_ids=open_ids, unlisted=storm.unlisted - matter.overflowed)
    if not open_ids and storm.unlisted <= 0 and not storm.relit:
        # Nobody looks at a storm that is over, so the next emergency rings. Only once, or one that flickers would too.
        storm = replace(storm, started_at=None, relit=True)
    turn.state.storms.put(name, storm)


def is_over(turn: Turn, item: Item) -> bool:
    """Not while so many are left that they would be the same storm again."""
    storm = turn.state.storms.get(storm_name(item, Reason.CRITICAL), Storm())
    return not storm.is_raging(turn.now, turn.tuning.storm_window) and storm.unlisted <= turn.tuning.storm_lines
