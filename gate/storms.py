"""What is known of a storm beyond its message: what did not fit in it, and what has cleared."""

from dataclasses import replace

from gate.item import Item, Reason
from gate.state import Matter, Storm
from gate.turn import Turn


def storm_name(item: Item, reason: Reason) -> str:
    """On trial, a flood of small things must not muffle one that matters."""
    weighty = reason is Reason.TRIAL and item.is_weighty
    return f"{reason} {item.source} {item.candidate.room or ''}{' weighty' if weighty else ''}"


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
