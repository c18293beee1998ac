"""Rules: which concepts, in any order, make a command, and how one is matched against a run of a message."""

import re
from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, reduce
from itertools import zip_longest
from operator import or_
from typing import NamedTuple, Self

from commands.grammar.chart import Chart
from commands.grammar.fields import COST, Fields, constant, merge

BLAND = "bland"
"""Words that change no meaning."""
_MAX_COMMAND_TOKENS = 28
_INSIDE_ANY_RULE = {"filler": 1.0, "pause": 2.0, "parenthesis": 2.0}
_ASIDE_COST = 4.5
_STRAY_COST = 5.0
# A match may cross a comma or lean on a weak word, but not both: "out of my meetings, unmute" is about no topic.
_CROSSES, _LEANS = 1, 2


class Trust(StrEnum):
    """How plainly a wording is meant for the bot."""

    SURE = "sure"
    """Acted on, whatever reason is given beside it."""
    COMPLAINT = "complaint"
    """As SURE, but beside another command it is only the reason for that one ("too many pings")."""
    ALONE = "alone"
    """Also said between people ("later"), so acted on only when nothing unknown stands beside it."""
    ASIDE = "aside"
    """As ALONE, and beside another command it is only the reason for that one ("I'm back")."""
    ASK = "ask"
    """Offered as a guess."""

    @property
    def bears_remarks(self) -> bool:
        return self in (Trust.SURE, Trust.COMPLAINT)

    @property
    def gives_way(self) -> bool:
        return self in (Trust.COMPLAINT, Trust.ASIDE)


@dataclass(frozen=True)
class Rule:
    intent: str
    trust: Trust
    needs: tuple[frozenset[str], ...]
    """One concept of each set must be there, once."""
    allows: frozenset[str]
    constants: Fields
    cues: frozenset[str] = frozenset()
    """Concepts that, elsewhere in the message, make an ALONE or ASK wording sure: "exam's over, go on"."""

    @cached_property
    def concepts(self) -> frozenset[str]:
        return self.allows.union(*self.needs)

    @cached_property
    def readable(self) -> frozenset[str]:
        return self.concepts.union(_INSIDE_ANY_RULE)

    @cached_property
    def is_pinned(self) -> bool:
        """Two concepts make the meaning plain, so the rule may pass over bland words and one unknown aside."""
        return self.trust.bears_remarks and len(self.needs) > 1

    @classmethod
    def read(cls, intent: str, trust: Trust, source: str, cues: Iterable[str] = ()) -> Self:
        """From the form `off|unwanted topics [send until] name=value`."""
        allows = frozenset(" ".join(re.findall(r"\[(.*?)]", source)).split())
        pieces = re.sub(r"\[.*?]", "", source).split()
        needs = tuple(frozenset(piece.split("|")) for piece in pieces if "=" not in piece)
        constants = {name: value for piece in pieces if "=" in piece for name, value in constant(piece).items()}
        rule = cls(intent, trust, needs, allows, constants, frozenset(cues))
        return replace(rule, allows=allows | {BLAND}) if rule.is_pinned else rule


class Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    fields: Fields
    cost: float


_Path = tuple[int, int, bool, int]
"""A bit for each need that is met and one for the single aside; the strays; whether it ends on filler; the risks.

It has no named fields, since making these is the matcher's innermost step.
"""


class Rules:
    """A language's rules, indexed so that a message need not be held against each."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = list(rules)
        most = max((len(rule.needs) for rule in self._rules), default=0)
        # A set of rules is a number with a bit for each. There is one of these for their first need, second, and so on.
        self._met_by: list[dict[str, int]] = [{} for _ in range(most)]
        self._without = [0] * most
        for bit, rule in enumerate(self._rules):
            for place, need in zip_longest(range(most), rule.needs):
                self._without[place] |= (need is None) << bit
                for concept in need or ():
                    self._met_by[place][concept] = self._met_by[place].get(concept, 0) | 1 << bit

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules)

    def met_by(self, concepts: AbstractSet[str]) -> Iterator[Rule]:
        """Those whose every need is among the concepts, in their order."""
        left = (1 << len(self._rules)) - 1
        for met_by, without in zip(self._met_by, self._without, strict=True):
            left &= reduce(or_, map(met_by.__getitem__, met_by.keys() & concepts), without)
        while left:
            lowest = left & -left
            yield self._rules[lowest.bit_length() - 1]
            left ^= lowest


def possible_rules(chart: Chart, rules: Rules) -> list[tuple[Rule, int]]:
    """The rules whose needs are all in the message, each with the last position where a match could start."""
    present = set(chart.concepts)
    return [
        (rule, min(max(chart.concepts[concept] for concept in need & present) for need in rule.needs))
        for rule in rules.met_by(present)
    ]


def matches(chart: Chart, rule: Rule, start: int, max_strays: int = 0) -> Iterator[Match]:
    """The runs from `start` that the rule explains, but for `max_strays` words. None starts or ends on filler."""
    all_met = (1 << len(rule.needs)) - 1
    paths: dict[int, dict[_Path, tuple[float, Fields]]] = {
        start: {(0, 0, False, 0): (rule.constants.get(COST, 0), rule.constants)}
    }
    while paths and (position := min(paths)) <= min(start + _MAX_COMMAND_TOKENS, chart.size):
        here = paths.pop(position)
        moves = list(_moves(chart, rule, position, position > start, max_strays > 0))
        chart.spend(1 + len(here) * len(moves))
        for (met, strays, on_filler, risks), (cost, fields) in here.items():
            if met & all_met == all_met and not on_filler:
                yield Match(rule, start, position, fields, cost)
            for end, (meets, stray, is_filler, risk), step_cost, more in moves:
                if met & meets or strays + stray > max_strays or risks | risk == _CROSSES | _LEANS:
                    continue
                if (merged := merge(fields, more)) is None:
                    continue
                following = (met | meets, strays + stray, is_filler, risks | risk)
                there = paths.setdefault(end, {})
                if following not in there or cost + step_cost < there[following][0]:
                    there[following] = (cost + step_cost, merged)


def _moves(
    chart: Chart, rule: Rule, position: int, inside: bool, may_stray: bool
) -> Iterator[tuple[int, _Path, float, Fields]]:
    for concept in filter(rule.readable.__contains__, chart.phrases[position]):
        if concept == BLAND and not chart.is_anchored:
            continue
        for phrase in chart.at(position, concept):
            if concept in ("pause", "parenthesis") and "new_point" in chart.starting(position + 1):
                continue
            weak = concept == BLAND or "everyday" in phrase.fields or (concept == "this" and concept not in rule.allows)
            risks = _LEANS if weak else _CROSSES if concept == "pause" else 0
            for index, need in enumerate(rule.needs):
                if concept in need:
                    yield phrase.end, (1 << index, 0, False, risks), 1 + phrase.cost, phrase.fields
            if concept in rule.allows:
                yield phrase.end, (0, 0, False, risks), 1 + phrase.cost, phrase.fields
            elif inside and concept in _INSIDE_ANY_RULE:
                yield phrase.end, (0, 0, True, risks), _INSIDE_ANY_RULE[concept] + phrase.cost, {}
    if inside and rule.is_pinned and _is_aside(chart, position):
        yield position + 1, (1 << len(rule.needs), 0, False, _LEANS), _ASIDE_COST, {}
    if may_stray and not chart.is_pause(position) and "narration" not in chart.starting(position):
        yield position + 1, (0, 1, False, 0), _STRAY_COST, {}


def _is_aside(chart: Chart, position: int) -> bool:
    """Whether a word that the lexicon lacks stands where only an adverb or a form of address could.

    "Mute the digest, sunshine" is a command; "mute the Slack digest" and "mute the digest on Slack" may not be.
    """
    if not chart.is_anchored or position not in chart.foreign or "binder" in chart.starting(position - 1):
        return False
    return "thing_named" not in chart.starting(position + 1)
