"""What a hold or a mute has kept for later comes as one message."""

from collections.abc import Sequence
from dataclasses import replace

from gate.checks.limits import count_nudge, in_meeting
from gate.checks.price import Scored
from gate.model.effects import Kind, Show
from gate.model.item import Item, Reason
from gate.turn import Turn, fire, grouped_by_room, note_ring


def send_owed(turn: Turn, requested: Sequence[Item], worthy: list[Scored]) -> bool:
    """Sends what was kept and meets no limit or price: what was asked for, and what is high if a rule named it.

    All else that such a rule kept and is worth telling goes with it. Tells whether any of `worthy` went.
    """
    named = [item for _, item in worthy if item.saved_by and item.saved_by.what]
    named = [item for item in named if not turn.quiet_in(item.room)]
    if named and (meeting := in_meeting(turn, None)) and all(item.room for item in requested):
        turn.wake_by(meeting.until)
        named = [item for item in named if item.room]
    asked, took_any = {item.id for item in requested}, False
    for group in grouped_by_room([*requested, *sorted(named, key=lambda item: not item.is_high)]):
        if group[0].id in asked or group[0].is_high:
            took_any |= send_together(turn, group, asked)
    if took_any:
        count_nudge(turn)
    return took_any


def send_together(turn: Turn, items: Sequence[Item], asked: set[str], *, others: int = 0) -> bool:
    """One ring. What was `asked` for and does not fit follows silently; the rest takes its turn like any other."""
    size = max(turn.tuning.storm_lines, turn.tuning.bundle_size)
    listed = [item for place, item in enumerate(items) if place < size or item.id in asked]
    rest = [item for item in items[size:] if item.id not in asked]
    for item in rest:
        turn.state.held.put(item.id, replace(turn.state.held[item.id], saved_by=None))
    for item in listed:
        fire(turn, [item], Reason.REQUESTED if item.id in asked else Reason.WORTH_IT)
    left_out = len(rest) + others if len(listed) >= size else 0
    turn.effects.append(Show(Kind.NUDGE, tuple(listed[:size]), left_out=left_out))
    note_ring(turn, listed[:size])
    for start in range(size, len(listed), size):
        turn.effects.append(Show(Kind.NUDGE, tuple(listed[start : start + size]), rings=False))
    return any(item.id not in asked for item in listed)
