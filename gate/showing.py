"""What every proactive message does to the state."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from gate.effects import Kind, Show
from gate.item import Item, Reason, Verdict
from gate.matters import note_told
from gate.quiet import after_quiet
from gate.state import Awaited
from gate.turn import Turn


def nudge(
    turn: Turn, items: Sequence[Item], reason: Reason, *, kind: Kind = Kind.NUDGE, left_out: int = 0, rings: bool = True
) -> None:
    fire(turn, items, reason)
    turn.effects.append(Show(kind, tuple(items), rings=rings, left_out=left_out))
    if rings and not any(item.is_reminder or item.repeating for item in items):
        turn.head.presence = turn.head.presence.rang(tuple(item.id for item in items), turn.now)
        turn.wake_by(turn.now + turn.tuning.ignored_after)


def fire(turn: Turn, items: Iterable[Item], reason: Reason) -> None:
    for item in items:
        shown = replace(item, shown_at=item.shown_at or turn.now)
        turn.state.held.drop(item.id)
        if not item.repeating:
            turn.decide(shown, Verdict.FIRE, reason)
            note_told(turn, item)
            await_answer(turn, item, turn.now)
        if item.repeat_every:
            repeat_later(turn, shown)


def await_answer(turn: Turn, item: Item, sent_at: datetime) -> None:
    turn.state.awaited.put(item.id, Awaited(item.topic, item.candidate.benefit, sent_at, teaches=not item.is_reminder))
    turn.wake_by(sent_at + turn.tuning.ignored_after)


def repeat_later(turn: Turn, item: Item) -> None:
    assert item.repeat_every
    assert item.shown_at
    again_at = turn.now + item.repeat_every
    if item.is_reminder and again_at > item.shown_at + turn.tuning.insist_for:
        # Whoever has let it ring this long is asleep or busy: slow down, and leave them the night.
        again_at = after_quiet(turn.prefs, turn.now + max(item.repeat_every, turn.tuning.insist_later_every))
    turn.state.held.put(item.id, replace(item, repeating=True, ready_at=again_at, expires_at=None))
    turn.wake_by(again_at)


def grouped_by_room(items: Iterable[Item]) -> list[list[Item]]:
    """Items bound for different rooms never share a message."""
    groups: dict[str | None, list[Item]] = {}
    for item in items:
        groups.setdefault(item.candidate.room, []).append(item)
    return list(groups.values())
