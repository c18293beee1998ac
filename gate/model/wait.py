"""How long an outage is given to clear by itself, from how long the earlier ones lasted."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate

from gate.model.tuning import Tuning

OWN_EPISODES, SOURCE_EPISODES = 20, 40
"""How many are remembered."""

# Each episode counts this much less than the one after it, and all of the source's together count as three.
_FADING, _SOURCE_WEIGHT = 0.9, 3
# The next blip is seldom exactly as long as an earlier one, so each stands for these multiples of itself.
# One that could be waited out still can be.
_SPREAD = (0.8, 1, 1.25, 1.5)
_IN_VAIN_MINUTES, _LASTING_MINUTES = 30, 120
_MINUTE = timedelta(minutes=1)


class Basis(StrEnum):
    OWN = "own"
    SOURCE = "source"
    """The matter has too short a history of its own."""
    NONE = "none"
    DISLIKED = "disliked"
    SET = "set"
    """By the config."""


@dataclass(frozen=True, slots=True)
class Wait:
    span: timedelta
    basis: Basis
    episodes: int = 0
    cleared: int = 0
    """How many of those would have cleared within the span."""
    within: timedelta = timedelta(0)
    """The longest of these."""


@lru_cache(maxsize=64)  # The new matters of one post all have the same.
def learned_wait(own: tuple[float, ...], of_source: tuple[float, ...], tuning: Tuning) -> Wait:
    """For what mostly clears by itself, the wait that would have cost least. Episodes are in minutes, oldest first."""
    least, most = tuning.least_wait / _MINUTE, max(tuning.least_wait, tuning.longest_wait) / _MINUTE
    weighted = [(minutes, _FADING**age) for age, minutes in enumerate(reversed(own))]
    weighted += [(minutes, _SOURCE_WEIGHT / max(len(of_source), _SOURCE_WEIGHT)) for minutes in of_source]
    if not weighted:
        return Wait(tuning.least_wait, Basis.NONE)
    spread = sorted(
        (min(minutes * factor, max(minutes, most - 1) if minutes < most else math.inf), weight)
        for minutes, weight in weighted
        for factor in _SPREAD
    )
    totals = [0, *accumulate(weight for _, weight in spread)]

    def lasting(minutes: float) -> float:
        return totals[-1] - totals[bisect_left(spread, (minutes, 0))]

    def cost(wait: float) -> float:
        """In rings. One counts twice if its matter was about to clear."""
        rings = 2 * lasting(wait) - lasting(wait + _IN_VAIN_MINUTES)
        return round(rings + lasting(_LASTING_MINUTES) * wait / (tuning.ring_worth / _MINUTE), 9)

    ends = (math.ceil(minutes) + 1 for minutes, _ in spread if minutes < most + _IN_VAIN_MINUTES)
    mostly_clears = sum(weight if minutes < most else -weight for minutes, weight in weighted) >= 0
    wait = min(sorted({least, *(min(most, max(least, end)) for end in ends)}), key=cost) if mostly_clears else least
    basis, past = (Basis.OWN, own) if len(own) >= min(_SOURCE_WEIGHT, len(of_source)) else (Basis.SOURCE, of_source)
    short = [minutes for minutes in past if minutes < wait]
    return Wait(wait * _MINUTE, basis, len(past), len(short), math.ceil(max(short, default=0)) * _MINUTE)
