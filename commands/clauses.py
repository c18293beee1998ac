"""Cutting a message into commands and the remarks beside them, in the way that leaves least unexplained."""

from collections.abc import Iterator
from enum import IntEnum, auto

from commands.dictation import dictation_matches
from commands.grammar.chart import Chart
from commands.grammar.matching import Match, matches, possible_rules
from commands.grammar.rules import Rule, Trust
from commands.remarks import Remark, remarks_at
from commands.reminders import REMIND, reminder_matches

_COMMAND_COSTS = {Trust.SURE: 3.0, Trust.COMPLAINT: 3.1, Trust.ALONE: 3.2, Trust.ASIDE: 3.4, Trust.ASK: 5.0}
_RUN_ON_COST = 3.0
# After an unknown remark an everyday wording is seldom acted on, so a plain reading of the same words should win.
_OUT_OF_PLACE_COST = 4.0
_MAX_STRAYS = 3
_MAX_PARTIAL_TOKENS = 16
_MAX_COMMANDS = 8
_VALUES = ("until", "when", "start", "end", "time", "count", "length")


Clause = Match | Remark


class _After(IntEnum):
    NOTHING = auto()
    """Only filler so far. A message cannot end here, so that a lone "thanks" is read as more than politeness."""
    BREAK = auto()
    COMMAND = auto()
    REMARK = auto()
    """With no pause after it yet."""


def cut(chart: Chart) -> tuple[Clause, ...]:
    rules = possible_rules(chart)
    best: dict[tuple[int, _After], tuple[float, tuple[Clause, ...]]] = {(0, _After.NOTHING): (0.0, ())}
    for position in range(chart.size):
        found: list[Match] | None = None
        for after in _After:
            if (position, after) not in best:
                continue
            cost, clauses = best[position, after]
            if found is None:
                found = _commands(chart, rules, position, clauses)
            for end, following, step_cost, clause in _steps(chart, position, after, clauses, found):
                if (end, following) not in best or cost + step_cost < best[end, following][0]:
                    best[end, following] = (cost + step_cost, (*clauses, clause) if clause else clauses)
    return best.get((chart.size, _After.BREAK), (0, ()))[1]


def partial_match(chart: Chart) -> Match | None:
    """The plain command that a short message would be but for a few words."""
    if chart.size > _MAX_PARTIAL_TOKENS or not chart.is_anchored:
        return None
    start = chart.skip(0, "filler", "pause")
    if start >= chart.size:
        return None
    # Two words in three must be understood, filler aside.
    words = sum(not chart.is_pause(at) and not chart.longest(at, "filler") for at in range(start, chart.size))
    max_strays = min(_MAX_STRAYS, words // 3)
    found = [
        match
        for rule, _ in possible_rules(chart)
        if rule.trust.bears_remarks and max_strays and rule.constants.keys().isdisjoint({"incomplete", "vague"})
        for match in matches(chart, rule, start, max_strays)
        if chart.skip(match.end, "filler", "pause") == chart.size
    ]
    return min(found, key=lambda match: match.cost, default=None)


def _commands(chart: Chart, rules: list[tuple[Rule, int]], start: int, before: tuple[Clause, ...]) -> list[Match]:
    if len(before) >= _MAX_COMMANDS:
        return []
    here = chart.starting(start)
    fitting = (rule for rule, last_start in rules if start <= last_start and not rule.concepts.isdisjoint(here))
    found = [match for rule in fitting for match in matches(chart, rule, start)]
    previous = next((last.fields for last in before[-1:] if isinstance(last, Match) and last.rule is REMIND), None)
    return [*found, *reminder_matches(chart, start, previous=previous), *dictation_matches(chart, start)]


def _steps(
    chart: Chart, position: int, after: _After, before: tuple[Clause, ...], found: list[Match]
) -> Iterator[tuple[int, _After, float, Clause | None]]:
    apart = _After.BREAK if before else _After.NOTHING
    if chart.is_pause(position):
        yield position + 1, apart, 0, None
    for concept, following in (("pause", apart), ("and", apart), ("filler", after)):
        for phrase in chart.at(position, concept):
            yield phrase.end, following, 1 + phrase.cost, None
    after_unknown = bool(found) and any(isinstance(clause, Remark) and not clause.known for clause in before)
    for match in found:
        cost = match.cost + _COMMAND_COSTS[match.rule.trust]
        if after_unknown and match.rule.trust in (Trust.ALONE, Trust.ASIDE):
            cost += _OUT_OF_PLACE_COST
        if after is apart:
            yield match.end, _After.COMMAND, cost, match
        elif after is _After.REMARK:
            if _needs_no_pause(chart, match) and "governor" not in chart.starting(position - 1):
                yield match.end, _After.COMMAND, cost, match
        elif _stands_apart(match) and _stands_apart(before[-1]) and _needs_no_pause(chart, match):
            yield match.end, _After.COMMAND, cost + _RUN_ON_COST, match
    touching = before[-1] if after is _After.COMMAND else None
    for cost, remark in remarks_at(chart, position, touching if isinstance(touching, Match) else None):
        yield remark.end, _After.REMARK, cost, remark


def _needs_no_pause(chart: Chart, match: Match) -> bool:
    """Whether a command can be told from whatever runs into it: "driving dont ping me"."""
    here = chart.starting(match.start)
    return "command_opening" in here or ("binder" not in here and not match.fields.keys().isdisjoint(_VALUES))


def _stands_apart(clause: Clause) -> bool:
    """Whether a command is plain enough to be told from its neighbour with no punctuation between them."""
    return (
        isinstance(clause, Match)
        and (clause.rule.trust.bears_remarks or clause.rule.trust.gives_way)
        and clause.end - clause.start > 1
    )
