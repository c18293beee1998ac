"""The gate as a state machine: a person's state, an event and the time go in; a new state and effects come out.

It holds to these, whatever the events:

- The state that is passed in is never changed, unless the caller gives it up.
- Every candidate gets a `Decision` in the step that offers it. One that is held gets a last one later, provided
  that the caller sends a `Tick` at `state.head.wake_at`.
- Only `Show` and `JoinStorm` put anything new before the person.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from gate import answers, digest, matters, storms
from gate.effects import Decision, Effect
from gate.events import (
    Answer,
    Busy,
    DeliveredLate,
    Event,
    Offer,
    Recall,
    Reported,
    Sign,
    Snooze,
    Tick,
    Undelivered,
    Unsnooze,
)
from gate.expiry import expire, plan_next_look
from gate.intake import make_item, without_consent
from gate.item import Verdict
from gate.quiet import DAY
from gate.review import review, standing
from gate.rewinding import rewind
from gate.room import cooldown
from gate.state import State
from gate.turn import Context, Turn

# A correction this small is not worth forgetting a storm for.
_JITTER = timedelta(minutes=1)


class Step(NamedTuple):
    state: State
    effects: list[Effect]


def step(state: State, event: Event, context: Context, now: datetime, *, reuse: bool = False) -> Step:
    """With `reuse` the caller gives up the old state's tables, which saves copying them at every step."""
    turn = Turn(state.successor() if reuse else state.fork(), context, now)
    head = turn.head
    overdue = digest.is_due(turn) or (head.wake_at is not None and head.wake_at <= now)
    overdue |= head.reviewed_at is None or not head.reviewed_at <= now < head.reviewed_at + DAY
    if head.reviewed_at and now < head.reviewed_at - _JITTER:
        rewind(turn)
    was_missed = cooldown(turn) is not None
    _MOVES[type(event)](turn, event)
    if isinstance(event, Offer) and not overdue:
        _review_newcomers(turn, event)
    elif overdue or was_missed or not isinstance(event, Sign):
        _review_everything(turn)
    return Step(turn.state, turn.effects)


def decision_now(state: State, item_id: str, context: Context, now: datetime) -> Decision | None:
    """How a held item stands at this moment. The log has it only as of its last change of reason."""
    item = state.held.get(item_id)
    if item is None or item.repeating:
        return None
    turn = Turn(state, context, now)
    hold = standing(turn, item)
    return Decision(item, Verdict.HOLD, hold.reason, turn.weigh(item), hold.until)


def _note_sign(turn: Turn, sign: Sign) -> None:
    turn.head.presence = turn.head.presence.seen(turn.now, turn.tuning, read=sign.read)


def _note_meetings(turn: Turn, busy: Busy) -> None:
    turn.head.meetings = tuple(sorted(busy.meetings))


def _take(turn: Turn, offer: Offer) -> None:
    for item_id, candidate in offer.candidates.items():
        item = make_item(turn, item_id, offer.source, candidate)
        if candidate.resolved:
            matters.clear(turn, item, offer.source)
        elif reason := without_consent(turn, item) or offer.source.unshown:
            turn.end(item, Verdict.SUPPRESS, reason)
        elif item.stands_alone:
            turn.state.held.put(item.id, item)
        else:
            matters.report(turn, item, offer.source)


def _review_newcomers(turn: Turn, offer: Offer) -> None:
    """The quick way, which keeps the cost of an offer the same however many items are held."""
    held = turn.state.held
    result = review(turn, [held[name] for name in (*turn.head.contenders, *offer.candidates) if name in held])
    plan_next_look(turn, result)
    if turn.head.digest_at is None:
        digest.plan(turn)


def _review_everything(turn: Turn) -> None:
    turn.head.wake_at, turn.head.reviewed_at = None, turn.now
    answers.note_silences(turn)
    result = review(turn, sorted(turn.state.held.values(), key=lambda item: (item.arrived_at, item.id)))
    digest.send_if_due(turn, result)
    expire(turn, result)
    matters.forget_old(turn)
    storms.forget_old(turn)
    plan_next_look(turn, result)
    digest.plan(turn)


_MOVES: dict[type, Callable[[Turn, Any], None]] = {
    Offer: _take,
    Tick: lambda turn, tick: None,
    Sign: _note_sign,
    Busy: _note_meetings,
    Answer: answers.answer,
    Snooze: answers.snooze,
    Unsnooze: answers.unsnooze,
    Recall: answers.recall,
    Reported: answers.reported,
    DeliveredLate: answers.delivered_late,
    Undelivered: answers.undelivered,
}
