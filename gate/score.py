"""score = benefit × acceptance × urgency / cost, and the threshold that it must reach."""

import math
from datetime import datetime

from gate.model.effects import Weight
from gate.model.item import Item
from gate.model.tuning import Tuning

# Far finer than any real difference, and coarse enough that 0.15 × 0.5 × 0.2 / 0.05 is exactly 0.3.
_STEPS = 1e9


def urgency(item: Item, now: datetime, tuning: Tuning) -> float:
    if item.candidate.due_at is None:
        if not item.candidate.signals:
            return tuning.min_urgency
        signals: dict[str, float] = vars(tuning.signals)
        return max((signals[name] for name in item.candidate.signals if name in signals), default=tuning.min_urgency)
    left = item.candidate.due_at - now
    if left <= tuning.full_urgency_within:
        return 1
    if left <= tuning.near_horizon:
        way_out = (left - tuning.full_urgency_within) / (tuning.near_horizon - tuning.full_urgency_within)
        return 1 - (1 - tuning.urgency_at_horizon) * way_out
    decayed = tuning.urgency_at_horizon * math.exp(-((left - tuning.near_horizon) / tuning.urgency_decay))
    return max(tuning.min_urgency, decayed)


def weigh(item: Item, acceptance: float, pressure: float, now: datetime, tuning: Tuning) -> Weight:
    candidate = item.candidate
    benefit: float = getattr(tuning.benefits, candidate.benefit)
    cost = min(1, max(tuning.min_cost, candidate.cost_tokens / tuning.full_cost_tokens))
    how_urgent = urgency(item, now, tuning)
    felt_pressure = pressure if candidate.cost_tokens or item.metered else 0
    score = benefit * acceptance * how_urgent / cost
    threshold = tuning.threshold + tuning.threshold_under_pressure * felt_pressure**2
    return Weight(
        benefit, acceptance, how_urgent, cost, round(score * _STEPS) / _STEPS, round(threshold * _STEPS) / _STEPS
    )
