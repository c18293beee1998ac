"""Checks 3 and 4: emergencies and what the person asked for. Neither counts toward the limit, the gap or the price."""

from collections.abc import Sequence
from dataclasses import replace

from gate.checks.outages import is_outage
from gate.checks.storms import between_rings, send_unless_storming
from gate.checks.worth import not_urgent_enough
from gate.model.candidate import Benefit, Candidate
from gate.model.item import Hold, Item, Lane, Reason
from gate.model.risk import Tier
from gate.model.rule import How, Rule
from gate.turn import Turn, grouped_by_room, nudge, repeat_later

_MOVING = frozenset({How.DIGEST, How.ALWAYS, How.WAKE})


def lane_of(candidate: Candidate, tier: Tier | None, *, always: bool) -> Lane:
    if candidate.benefit is Benefit.CRITICAL:
        return Lane.CRITICAL
    if tier is Tier.LOG:
        return Lane.DIGEST
    return Lane.REQUESTED if candidate.scheduled or always or tier is Tier.APPROVE else Lane.ORDINARY


def lane_now(turn: Turn, item: Item) -> Lane:
    """Since it arrived, the person may have made or dropped a rule, and its topic may have had its first all-clear."""
    lane = _by_the_rules(turn, item)
    return Lane.OUTAGE if lane is Lane.ORDINARY and is_outage(turn, item) else lane


def _by_the_rules(turn: Turn, item: Item) -> Lane:
    if (
        not turn.book_in(item.room).moves_lanes
        or item.lane in (Lane.CRITICAL, Lane.DIGEST)
        or item.shown_at is not None
    ):
        return item.lane
    if not item.came_under and _MOVING.isdisjoint(turn.ruling(item).rules):
        return item.lane
    if digest_rule(turn, item):
        return Lane.DIGEST
    return Lane.REQUESTED if item.lane is Lane.ORDINARY and lift(turn, item) else item.lane


def demoted(turn: Turn, item: Item) -> Item:
    """An emergency that has had to wait is none any more if a rule has since taken it off that lane."""
    if item.lane is Lane.CRITICAL and item.shown_at is None and How.NO_EMERGENCY in turn.ruling(item).rules:
        claimed, candidate = item.as_offered.benefit, item.candidate.model_copy(update={"benefit": Benefit.HIGH})
        item = replace(
            item, candidate=candidate, claimed=claimed, lane=Lane.ORDINARY, repeat_every=None, sent_under=None
        )
        turn.state.held.put(item.id, item)
    return item


def lift(turn: Turn, item: Item) -> Rule | None:
    """The rule by which it is not weighed."""
    rules = turn.ruling(item).rules
    return rules.get(How.ALWAYS) or rules.get(How.WAKE)


def digest_rule(turn: Turn, item: Item) -> Rule | None:
    """What came while such a rule applied stays for the digest. A request for consent cannot be answered there."""
    digest_rules = turn.book_in(item.room).digest_rules
    if not digest_rules or item.tier is Tier.APPROVE:
        return None
    rule = turn.ruling(item).rules.get(How.DIGEST)
    if rule is None and item.came_under and item.came_under in digest_rules:
        rule = item.came_under
    return rule if rule and not lift(turn, item) else None


def lane_hold(turn: Turn, item: Item, lane: Lane) -> Hold | None:
    """What holds an item that is not on the ordinary lane."""
    if lane is Lane.DIGEST:
        return Hold(Reason.FOR_DIGEST, turn.summary.digest_at, digest_rule(turn, item))
    if lane is Lane.CRITICAL:
        return turn.rule_hold(item, lane) or between_rings(turn, item)
    # An "always" that is stronger than urgent-only has overruled it already.
    is_unseen = lane is Lane.REQUESTED and item.shown_at is None
    can_wait = is_unseen and (item.candidate.scheduled or item.tier is not Tier.APPROVE)
    return (not_urgent_enough(turn, item, turn.weigh(item)) if can_wait else None) or turn.rule_hold(item, lane)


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
    others = [item for item in items if shares_a_message(item)]
    for group in (*grouped_by_room(others), requests):
        for start in range(0, len(group), size):
            # What has gathered overnight needs no more rings than a storm gets.
            nudge(turn, group[start : start + size], Reason.REQUESTED, rings=start < size * turn.tuning.storm_after)


def shares_a_message(item: Item) -> bool:
    return not item.is_reminder and item.tier is not Tier.APPROVE


def _repeat_emergencies(turn: Turn) -> None:
    """All unanswered emergencies repeat in one message, however many there are and whenever each began."""
    repeating = (item for item in turn.state.held.values() if item.repeating and item.lane is Lane.CRITICAL)
    unanswered = [item for item in repeating if not turn.rule_hold(item, Lane.CRITICAL)]
    for group in grouped_by_room(unanswered):
        listed, rest = group[: turn.tuning.bundle_size], group[turn.tuning.bundle_size :]
        for item in rest:
            repeat_later(turn, item)
        nudge(turn, listed, Reason.CRITICAL, left_out=len(rest))
