"""Check 5: whether an item is worth telling, and what else keeps it waiting by itself, whatever the others do."""

from datetime import timedelta

from gate.model.candidate import Benefit
from gate.model.effects import Weight
from gate.model.item import OWN, Hold, Item, Lane, Reason
from gate.model.risk import Tier
from gate.model.rule import How
from gate.rulebook.precedence import FOLLOWING
from gate.turn import Turn


def ruled_wait(turn: Turn, item: Item) -> Hold | None:
    """The wait that the person has set for an alert, whether or not it is over. It takes the place of any other."""
    rule = turn.ruling(item).rules.get(How.WAIT) if item.since and item.shown_at is None else None
    if not (rule and item.since) or (item.lane is Lane.CRITICAL and not rule.what) or item.is_escalated:
        return None
    return Hold(Reason.SETTLING, item.since + timedelta(minutes=rule.after_minutes or 0), rule)


def not_ready(turn: Turn, item: Item) -> Hold | None:
    if hold := ruled_wait(turn, item):
        return hold if hold.until and turn.now < hold.until else None
    if item.is_ready(turn.now):
        return None
    if item.shown_at is not None:
        return Hold(Reason.SNOOZED, item.ready_at)
    return Hold(Reason.AWAITING_RESULT if item.tier is Tier.REVIEW else Reason.SETTLING, item.ready_at)


def not_urgent_enough(turn: Turn, item: Item, weight: Weight) -> Hold | None:
    rule = turn.ruling(item).rules.get(How.URGENT_ONLY)
    # Something is down for as long as its source has sent no all-clear.
    is_down = item.is_pressing and item.candidate.key is not None and item.source != OWN
    is_asked_for = item.is_escalated or (item.sent_under is not None and item.sent_under.how in FOLLOWING)
    if rule and weight.urgency < turn.tuning.urgent and not (is_down or is_asked_for):
        return Hold(Reason.URGENT_ONLY, rule=rule)
    return None


def not_worth_telling(turn: Turn, item: Item, weight: Weight) -> Hold | None:
    tuning = turn.tuning
    if hold := not_urgent_enough(turn, item, weight):
        return hold
    if weight.score < tuning.threshold:
        return Hold(Reason.BELOW_THRESHOLD)
    if weight.benefit * weight.acceptance <= tuning.annoyance * (1 - weight.acceptance):
        if turn.stats(item.topic).noes >= tuning.noes_to_doubt:
            return Hold(Reason.UNWANTED)
        if item.candidate.benefit is Benefit.LOW:
            return Hold(Reason.MINOR)
    if weight.score < weight.threshold:
        reason = Reason.DEFERRED if item.due_at and weight.urgency >= tuning.urgent else Reason.QUOTA
        return Hold(reason, turn.quota_resets_at)
    return None
