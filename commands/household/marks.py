"""A message cut into the pieces of a schedule, people's names, and plain words."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from commands.followups.marks import WORD, Mark, Marks
from commands.grammar.chart import Chart, ChartParser
from commands.grammar.fields import Phrase
from commands.grammar.language import followup_lexicon, household_lexicon

DAYS = ("h_date", "h_week", "h_month", "h_days")
HOURS = ("h_clock", "h_number", "h_part")
# Of those that are equally long, the first wins.
PIECES = (
    *("h_per_day", "h_repeat", "h_step", "h_lead", "h_shift", "h_more", "h_count", "h_in", "h_for", "h_next"),
    *("h_date", "h_week", "h_month", "h_days", "h_length", "h_clock", "h_part", "h_number", "h_no_end"),
)
LINKS = ("h_each", "h_last", "h_from", "h_to", "h_except")
PERSON = "person"
_HOURS_IN_A_DAY = 24
_DECIMAL = re.compile(r"\d[.,]\d\b")
_FULL_STOP = re.compile(r"[.!?…]\s|\n")


def marks_of(chart: Chart) -> Marks:
    for lexicon in (followup_lexicon, household_lexicon):
        ChartParser(chart, *lexicon(chart.language)).fill([])
    return Marks(chart, list(_cut(chart)))


def _cut(chart: Chart) -> Iterator[Mark]:
    position, clause, last = 0, 0, WORD
    while position < chart.size:
        if chart.is_pause(position):
            position, clause = position + 1, clause + 1
            continue
        # After "from" and "until", what may be an hour or a length is an hour.
        kinds = (*(("h_clock",) if last in ("h_from", "h_to") else ()), *PIECES, PERSON, *LINKS)
        found = (phrase for kind in kinds for phrase in chart.at(position, kind) if _is_sound(chart, phrase))
        best = max(found, key=lambda phrase: phrase.end, default=Phrase(WORD, position, position + 1, {}))
        yield _mark(chart, best, clause)
        position, last = best.end, best.concept


def _is_sound(chart: Chart, phrase: Phrase) -> bool:
    """One word that is only a slip away from a piece is likelier a word of its own."""
    is_one_word, first, last = phrase.end == phrase.start + 1, chart.tokens[phrase.start], chart.tokens[phrase.end - 1]
    around = chart.text[max(first.start - 2, 0) : last.end + 2]
    if phrase.concept == "h_number" and (_DECIMAL.search(around) or chart.text[: first.start][-1:].isalpha()):
        return False
    if (
        phrase.concept == "h_part"
        and chart.is_pause(phrase.end)
        and (phrase.start == 0 or "h_greeting" in chart.starting(phrase.start - 1))
    ):
        return False
    if phrase.concept == "h_date" and is_one_word and chart.source(phrase.start, phrase.end).endswith(("'d", "’d")):
        return False
    if phrase.concept == "h_step" and last.text.isdigit():
        return not chart.has(phrase.start, phrase.end - 1, "hour_unit")  # "Every 2h 10 to 4".
    if phrase.concept in LINKS:
        return phrase.cost < 1 or (phrase.concept == "h_except" and "h_weekday" in chart.starting(phrase.end))
    if phrase.concept == "h_date" and "f_and" in chart.starting(phrase.end - 1):
        return not is_one_word and chart.tokens[phrase.end - 2].end == last.start  # "2nd" is spelled "2 and".
    return phrase.cost < 1 or not is_one_word or len(chart.tokens[phrase.start].text) > 5


def _mark(chart: Chart, phrase: Phrase, clause: int) -> Mark:
    kind, fields = phrase.concept, phrase.fields
    if kind == "h_number" and fields.get("n") in range(_HOURS_IN_A_DAY + 1):
        fields = {"hour": fields["n"]}
    elif kind == "h_days" and not set(chart.source(phrase.start, phrase.end)).isdisjoint("'’"):
        kind = "h_date"  # "Wednesday's" is no plural.
    return Mark(kind, phrase.start, phrase.end, clause, fields)


def sentences_of(chart: Chart) -> list[int]:
    """For each position, the number of its sentence."""
    gaps = (chart.text[one.start : other.start] for one, other in pairwise(chart.tokens))
    return list(accumulate((bool(_FULL_STOP.search(gap)) for gap in gaps), initial=0))


def cues_of(chart: Chart, *concepts: str) -> list[Phrase]:
    """In their order, and without those that are a slip away from another word."""
    found = (one for concept in concepts for one in chart.within(0, chart.size, concept) if one.cost < 1)
    return sorted(found, key=lambda one: (one.start, -one.end))
