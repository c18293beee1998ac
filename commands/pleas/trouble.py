"""Whether a sentence says that someone is ill, hurt or in danger now. In doubt it does."""

from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields, Phrase
from commands.pleas.sentences import clause_of, phrases_of

_LIVING_WEIGHT = 1


class Trouble(NamedTuple):
    fields: Fields
    start: int
    end: int
    """The characters that tell of it, and so are no part of any command."""


def troubles_in(chart: Chart) -> list[Trouble]:
    return [
        Trouble(phrase.fields, *_span(chart, phrase))
        for phrase in phrases_of(chart, "trouble")
        if _is_real(chart, phrase)
    ]


def weight_of_signs(chart: Chart) -> float:
    """People in trouble word it in too many ways to list, but with few words: parts of the body, pain, fear."""
    if chart.has(0, chart.size, "everyday"):
        return 0
    order = next(chart.within(0, chart.size, "order"), None)
    signs = chart.within(0, order.start if order else chart.size, "sign")
    # Nothing bears out the correction of a single word: "chores" is no slip for "chokes".
    typed = (sign for sign in signs if not sign.cost and _is_real(chart, sign))
    weight = sum({chart.tokens[sign.start].text: float(sign.fields["weight"]) for sign in typed}.values())
    return weight + (_LIVING_WEIGHT if weight and chart.has(0, chart.size, "living") else 0)


def _is_real(chart: Chart, phrase: Phrase) -> bool:
    start, end = clause_of(chart, phrase)
    if any(other.start < phrase.end and phrase.start < other.end for other in phrases_of(chart, "harmless")):
        return False
    if phrase.fields.get("lone") and not _stands_alone(chart, phrase):
        return False
    if any(start <= denial.start and denial.end == phrase.start for denial in phrases_of(chart, "denial")):
        return False
    if chart.has(start, phrase.start, "supposing"):
        return False
    # "Remind me to call the police" only names it, but "remind me later i cant breathe" states it.
    if not phrase.fields.get("stated") and chart.has(0 if _follows_on(chart, start) else start, phrase.start, "order"):
        return False
    is_history = chart.has(start, end, "long_ago") or chart.longest(0, "long_ago") is not None
    return not is_history or bool(phrase.fields.get("harm")) or chart.has(0, chart.size, "ongoing")


def _stands_alone(chart: Chart, phrase: Phrase) -> bool:
    """With nothing but urgency in its clause, as in "fire!", which inside a sentence means too many things."""
    start, end = clause_of(chart, phrase)
    return chart.skip(start, "urging") >= phrase.start and chart.skip(phrase.end, "urging") >= end


def _follows_on(chart: Chart, start: int) -> bool:
    return chart.longest(start, "complement") is not None


def _span(chart: Chart, phrase: Phrase) -> tuple[int, int]:
    """Its clause, up to an order that follows without a pause. Nothing of a clause that is itself an order."""
    start, end = clause_of(chart, phrase)
    if chart.has(0 if _follows_on(chart, start) else start, phrase.start, "order"):
        return 0, 0
    end = next((order.start for order in chart.within(phrase.end, end, "order")), end)
    return chart.tokens[start].start, chart.tokens[end - 1].end
