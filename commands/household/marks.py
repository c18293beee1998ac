"""A message cut into the pieces of a schedule, people's names, and plain words."""

from collections.abc import Iterator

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


def marks_of(chart: Chart) -> Marks:
    for lexicon in (followup_lexicon, household_lexicon):
        ChartParser(chart, *lexicon(chart.language)).fill([])
    return Marks(chart, list(_cut(chart)))


def _cut(chart: Chart) -> Iterator[Mark]:
    position = clause = 0
    while position < chart.size:
        if chart.is_pause(position):
            position, clause = position + 1, clause + 1
            continue
        kinds = (*PIECES, PERSON, *LINKS)
        found = (phrase for kind in kinds for phrase in chart.at(position, kind) if _is_sound(chart, phrase))
        best = max(found, key=lambda phrase: phrase.end, default=Phrase(WORD, position, position + 1, {}))
        yield Mark(best.concept, position, best.end, clause, best.fields)
        position = best.end


def _is_sound(chart: Chart, phrase: Phrase) -> bool:
    """One word that is only a slip away from a piece is likelier a word of its own."""
    is_one_word = phrase.end == phrase.start + 1
    return phrase.cost < 1 or not is_one_word or len(chart.tokens[phrase.start].text) > 5  # noqa: PLR2004
