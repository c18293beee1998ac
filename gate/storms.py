"""What is known of a storm beyond its message: what did not fit in it, and what has cleared."""

from dataclasses import replace

from gate.item import Hold, Item, Reason
from gate.state import Matter, Storm
from gate.turn import Turn


def storm_name(item: Item, reason: Reason) -> str:
    """A storm of emergencies is one topic's. On trial, a flood of small things must not muffle one that matters."""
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
    ring_at = turn.head.next_emergency_ring_at
    if ring_at is None or ring_at <= turn.now or item.repeating or is_raging(turn, item, Reason.CRITICAL):
        return None
    return None if item.expires_at and item.expires_at <= ring_at else Hold(Reason.STORM, ring_at)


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


def has_blown_over(turn: Turn, item: Item) -> bool:
    """Not while so many are left that they would be the same storm again."""
    storm = turn.state.storms.get(storm_name(item, Reason.CRITICAL), Storm())
    return not storm.is_raging(turn.now, turn.tuning.storm_window) and storm.unlisted <= turn.tuning.storm_lines
