"""Check 5: whether an item is worth telling, and what else keeps it waiting by itself, whatever the others do."""

from gate.model.candidate import Benefit
from gate.model.effects import Weight
from gate.model.item import OWN, Hold, Item, Reason
from gate.model.risk import Tier
from gate.model.rule import How
from gate.turn import Turn


def not_ready(turn: Turn, item: Item) -> Hold | None:
    if item.is_ready(turn.now):
        return None
    if item.shown_at is not None:
        return Hold(Reason.SNOOZED, item.ready_at)
    return Hold(Reason.AWAITING_RESULT if item.tier is Tier.REVIEW else Reason.SETTLING, item.ready_at)


def not_urgent_enough(turn: Turn, item: Item, weight: Weight) -> Hold | None:
    rule = turn.ruling(item).rules.get(How.URGENT_ONLY)
    # Something is down for as long as its source has sent no all-clear.
    is_down = item.is_outage and item.candidate.key is not None and item.source != OWN
    if rule and weight.urgency < turn.tuning.urgent and not is_down:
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
