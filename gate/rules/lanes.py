"""Rules 3 and 4: emergencies and what the person asked for. Neither counts toward the limit, the gap or the price."""

from collections.abc import Sequence

from gate.model.candidate import Benefit, Candidate
from gate.model.events import OfferTerms
from gate.model.item import Hold, Item, Lane, Reason
from gate.model.preferences import Preferences
from gate.model.risk import Tier
from gate.rules.storms import between_rings, send_unless_storming
from gate.rules.worth import not_urgent_enough
from gate.turn import Turn, grouped_by_room, nudge, repeat_later


def may_wake(prefs: Preferences, source: OfferTerms, candidate: Candidate) -> bool:
    """Whether it is an emergency: its source may send one, and the person has not taken its topic off that lane."""
    return candidate.benefit is Benefit.CRITICAL and source.critical and prefs.topic(candidate.topic).emergency


def lane_of(candidate: Candidate, tier: Tier | None, *, always: bool) -> Lane:
    if candidate.benefit is Benefit.CRITICAL:
        return Lane.CRITICAL
    if tier is Tier.LOG:
        return Lane.DIGEST
    return Lane.REQUESTED if candidate.scheduled or always or tier is Tier.APPROVE else Lane.ORDINARY


def lane_now(turn: Turn, item: Item) -> Lane:
    """The person may have said "always tell me" since it arrived."""
    return Lane.REQUESTED if item.candidate.topic in turn.always and item.lane is Lane.ORDINARY else item.lane


def lane_hold(turn: Turn, item: Item, lane: Lane) -> Hold | None:
    """What holds an item that is not on the ordinary lane."""
    if lane is Lane.CRITICAL:
        return between_rings(turn, item)
    if lane is Lane.DIGEST:
        return Hold(Reason.FOR_DIGEST, turn.summary.digest_at)
    if lane is Lane.TIMED:
        return None
    if item.candidate.scheduled and item.shown_at is None and item.topic not in turn.always:
        return not_urgent_enough(turn, turn.weigh(item)) or turn.quiet
    return turn.quiet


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
            # What has gathered overnight needs no more rings than a storm gets.
            nudge(turn, group[start : start + size], Reason.REQUESTED, rings=start < size * turn.tuning.storm_after)


def _repeat_emergencies(turn: Turn) -> None:
    """All unanswered emergencies repeat in one message, however many there are and whenever each began."""
    unanswered = [item for item in turn.state.held.values() if item.repeating and item.lane is Lane.CRITICAL]
    for group in grouped_by_room(unanswered):
        listed, rest = group[: turn.tuning.bundle_size], group[turn.tuning.bundle_size :]
        for item in rest:
            repeat_later(turn, item)
        nudge(turn, listed, Reason.CRITICAL, left_out=len(rest))
