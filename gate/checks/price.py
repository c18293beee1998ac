"""Check 7: which of the items that are worth telling go together, and whether they are worth an interruption."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from gate.model.item import Item
from gate.model.tuning import Tuning
from gate.turn import Turn


class Scored(NamedTuple):
    score: float
    item: Item


def ranked(scored: Iterable[Scored]) -> list[Scored]:
    return sorted(scored, key=lambda one: (-one.score, one.item.arrived_at, one.item.id))


def best(ranking: Sequence[Scored], places: int, tuning: Tuning) -> list[Scored]:
    """The top of a ranking, except that each topic gets its fair share before any gets more."""
    taken: Counter[str] = Counter()
    fair: list[Scored] = []
    extra: list[Scored] = []
    for one in ranking:
        taken[one.item.topic] += 1
        (fair if taken[one.item.topic] <= tuning.places_per_topic else extra).append(one)
        if len(fair) == places:
            break
    return (fair + extra)[:places]


def bundle(turn: Turn, ranking: Sequence[Scored], *, needs_high: bool) -> list[Scored]:
    """The items of the next nudge. What is pressing is always among them, since with it they pay no price."""
    lead = next((one for one in ranking if one.item.is_pressing), None)
    if lead is None:
        lead = next((one for one in ranking if one.item.is_high or not needs_high), None)
    if lead is None:
        return []
    others = [one for one in ranking if one is not lead and one.item.candidate.room == lead.item.candidate.room]
    return ranked(best([lead, *others], turn.tuning.bundle_size, turn.tuning))


def pays(turn: Turn, chosen: Sequence[Scored]) -> bool:
    return bool(chosen) and (any(one.item.is_pressing for one in chosen) or sum(s for s, _ in chosen) >= price(turn))


def price(turn: Turn) -> float:
    tuning = turn.tuning
    used = sum(at > turn.now - tuning.price_window for at in turn.summary.nudged_at)
    allowance = turn.prefs.daily_limit * (tuning.price_window / timedelta(days=1))
    return tuning.price * used / allowance * (tuning.more_proactive_discount if turn.prefs.more_proactive else 1)
