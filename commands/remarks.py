"""Where the words beside a command, which are no command themselves, may begin and end."""

from collections.abc import Iterator
from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.matching import Match
from commands.reminders import REMIND

MAX_REMARK_TOKENS = 30
_MIN_RUN_ON_TOKENS = 2
_KNOWN_COST = 3.0
_UNKNOWN_COST = 6.0
_WORD_COST = 3.0
_RUN_ON_COST = 3.0


class Remark(NamedTuple):
    """Words that are no command."""

    start: int
    end: int
    known: bool
    """The lexicon has all of it as a reason."""


def remarks_at(chart: Chart, start: int, touching: Match | None) -> Iterator[tuple[float, Remark]]:
    """Each with its cost. `touching` is the command just before, if there is no pause after it."""
    opens = touching is None or chart.longest(start, "reason_opening") is not None
    closed = touching is not None and _ends_on_a_time(chart, touching)
    if opens or closed or (touching is not None and "until" in touching.fields):
        for phrase in chart.at(start, "reason"):
            yield _KNOWN_COST + phrase.cost, Remark(start, phrase.end, known=True)
    for end in _remark_ends(chart, start) if opens or closed else ():
        if opens or _is_another_matter(chart, start, end):
            cost = _UNKNOWN_COST + _WORD_COST * (end - start) + (0 if opens else _RUN_ON_COST)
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
    return chart.has(start, position, "statement") or (
        "plain_order" in here and chart.concepts.get("until", 0) > position
    )
