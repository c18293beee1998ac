"""Which of the rules that apply to a message win.

Holds add up. In any other conflict the more particular subject wins; between equals the rule with an end, then the one
with a window; then the newer.
"""

from datetime import datetime
from typing import NamedTuple

from gate.model.rule import How, Rule
from gate.rulebook.stretches import EVER, Stretch

LIFTS = (How.ALWAYS, How.WAKE)
HOLDS = (How.HOLD, How.MAINTENANCE)
FOLLOWING = (How.CHANGES, How.ALL_CLEAR)
# Each settles what becomes of a message, so only one of them can.
_FATES = (How.NEVER, How.DIGEST, *LIFTS)
_BESIDE_ANY = (How.TIMING, How.FORWARD, How.ESCALATE, How.WAIT, *FOLLOWING)


class Rank(NamedTuple):
    particularity: int
    has_an_end: bool
    has_a_window: bool
    made_at: datetime
    place: int
    """Among the person's rules."""


class Ranked(NamedTuple):
    rank: Rank
    rule: Rule


class Applying(NamedTuple):
    rank: Rank
    rule: Rule
    stretch: Stretch


def ranked(rule: Rule, place: int, particularity: int) -> Ranked:
    return Ranked(Rank(particularity, rule.until is not None, bool(rule.when), rule.made_at or EVER, place), rule)


def settle(applying: list[Applying], nights: set[int]) -> tuple[dict[How, Rule], list[Applying]]:
    """Of each kind the strongest that is not overruled, and all the holds. `nights` are the quiet hours' places."""
    rules: dict[How, Rule] = {}
    holds: list[Applying] = []
    passers: dict[str, Rule] = {}
    for one in sorted(applying, reverse=True):
        rule = one.rule
        if not (rules and _is_overruled(rule, rules)):
            rules.setdefault(rule.how, rule)
            if rule.how in HOLDS:
                holds.append(one)
            for name in rule.passes:
                passers.setdefault(name, rule)
    # Quiet time is passed by whichever rule names it, however the two would rank. That is then the one to cite.
    for one in list(holds) if passers else ():
        passer = passers.get("quiet_hours" if one.rank.place in nights else "quiet_mode")
        if passer and not one.rule.what:
            holds.remove(one)
            rules[How.ALWAYS] = passer
    return rules, holds


def _is_overruled(rule: Rule, stronger: dict[How, Rule]) -> bool:
    if rule.how is How.WAKE:
        return not stronger.keys() <= {*_BESIDE_ANY, *LIFTS}
    if rule.how is How.ALWAYS:
        return How.NEVER in stronger or How.DIGEST in stronger
    if rule.how in _FATES:
        return not stronger.keys().isdisjoint(_FATES)
    if rule.how is How.NO_EMERGENCY:
        return How.WAKE in stronger
    can_be_lifted = rule.how is How.URGENT_ONLY or (rule.how in HOLDS and bool(rule.what))
    return can_be_lifted and not stronger.keys().isdisjoint(LIFTS)
