"""Cutting a message into commands and the remarks beside them, in the way that leaves least unexplained."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.rules import Match, Rule, Trust, matches
from commands.interpret.free_text import REMIND, dictation_matches, reminder_matches
from commands.interpret.reminder_questions import is_in_question, question_matches

_COMMAND_COSTS = {Trust.SURE: 3.0, Trust.COMPLAINT: 3.1, Trust.ALONE: 3.2, Trust.ASIDE: 3.4, Trust.ASK: 5.0}
_RUN_ON_COST = 3.0
# After an unknown remark an everyday wording is seldom acted on, so a plain reading of the same words should win.
_OUT_OF_PLACE_COST = 4.0
_MAX_STRAYS = 3
_MAX_PARTIAL_TOKENS = 16
_MAX_COMMANDS = 8
_VALUES = ("until", "when", "start", "end", "time", "count", "length")
MAX_REMARK_TOKENS = 30
_MIN_RUN_ON_TOKENS = 2
_KNOWN_REMARK_COST = 3.0
_UNKNOWN_REMARK_COST = 6.0
_WORD_COST = 3.0


class Remark(NamedTuple):
    """Words that are no command."""

    start: int
    end: int
    known: bool
    """The lexicon has all of it as a reason."""


Clause = Match | Remark


class _After(IntEnum):
    NOTHING = auto()
    """Only filler so far. A message cannot end here, so that a lone "thanks" is read as more than politeness."""
    BREAK = auto()
    COMMAND = auto()
    REMARK = auto()
    """With no pause after it yet."""


def cut(chart: Chart, rules: list[tuple[Rule, int]]) -> tuple[Clause, ...]:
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


def partial_match(chart: Chart, rules: list[tuple[Rule, int]]) -> Match | None:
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
        for rule, _ in rules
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
    if not ((opening := chart.longest(start, "remind_opening")) and is_in_question(chart, opening)):
        found += reminder_matches(chart, start, previous=previous)
    return [*found, *question_matches(chart, start), *dictation_matches(chart, start)]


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
    for cost, remark in _remarks_at(chart, position, touching if isinstance(touching, Match) else None):
        yield remark.end, _After.REMARK, cost, remark


def _needs_no_pause(chart: Chart, match: Match) -> bool:
    """Whether a command can be told from whatever runs into it: "driving dont ping me"."""
    here = chart.starting(match.start)
    return "command_opening" in here or ("binder" not in here and not match.fields.keys().isdisjoint(_VALUES))


def _stands_apart(clause: Clause) -> bool:
    """Whether a command is plain enough to be told from its neighbour with no punctuation between them."""
    is_plain = isinstance(clause, Match) and (clause.rule.trust.bears_remarks or clause.rule.trust.gives_way)
    return is_plain and clause.end - clause.start > 1


def _remarks_at(chart: Chart, start: int, touching: Match | None) -> Iterator[tuple[float, Remark]]:
    """Each with its cost. `touching` is the command just before, if there is no pause after it."""
    opens = touching is None or chart.longest(start, "reason_opening") is not None
    closed = touching is not None and _ends_on_a_time(chart, touching)
    if opens or closed or (touching is not None and "until" in touching.fields):
        for phrase in chart.at(start, "reason"):
            yield _KNOWN_REMARK_COST + phrase.cost, Remark(start, phrase.end, known=True)
    for end in _remark_ends(chart, start) if opens or closed else ():
        if opens or _is_another_matter(chart, start, end):
            cost = _UNKNOWN_REMARK_COST + _WORD_COST * (end - start) + (0 if opens else _RUN_ON_COST)
            yield cost, Remark(start, end, known=False)


def _ends_on_a_time(chart: Chart, match: Match) -> bool:
    times = (time for concept in ("until", "when") for time in chart.within(match.start, match.end, concept))
    return match.rule is not REMIND and any(time.end == match.end for time in times)


def _is_another_matter(chart: Chart, start: int, end: int) -> bool:
    """Whether words that run on from a command cannot be part of it: "shush for an hour the dog is asleep"."""
    if not chart.is_anchored or end - start < _MIN_RUN_ON_TOKENS or "qualifier" in chart.starting(start):
        return False
    return not any(chart.has(start, end, concept) for concept in ("anchor", "when", "until", "number"))


def _remark_ends(chart: Chart, start: int) -> Iterator[int]:
    """A remark runs to the next pause. It may stop sooner at "so", or once it has said something whole."""
    for position in range(start, min(start + MAX_REMARK_TOKENS + 1, chart.size)):
        if chart.is_pause(position):
            if position > start:
                yield position
            return
        here = chart.starting(position)
        if position > start and ("pause" in here or _runs_into_command(chart, start, position)):
            yield position
        if "busy" in here:
            yield from (phrase.end for phrase in chart.at(position, "busy"))


def _runs_into_command(chart: Chart, start: int, position: int) -> bool:
    """As in "the recap is useless turn it off", and not in "my kids are trying to turn it off"."""
    here = chart.starting(position)
    if "binder" in chart.starting(position - 1):
        return "but" in here
    if "clause_start" in here:
        return True
    if "command_opening" not in here or position - start < _MIN_RUN_ON_TOKENS:
        return False
    is_timed_order = "plain_order" in here and chart.concepts.get("until", 0) > position
    return is_timed_order or chart.has(start, position, "statement")
