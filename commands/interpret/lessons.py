"""A message that teaches a phrase: "when I say baby's down, be quiet for two hours". Nothing in it is done now.

People often leave out the quotes and the comma. The phrase then ends where the rest begins to read as a command.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.types import Command, EmergencyAdvice, Remind, TeachPhrase, Unclear

Read = Callable[[str], tuple[tuple[Command, ...], bool]]
"""Gives the commands in a text, and whether it passed over some of the words."""

# An apostrophe inside a word closes nothing: 'baby's down'.
_QUOTED = re.compile(r"""[\s,:]*["'“„«‘`](?P<phrase>.+?)["'”“»’`](?!\w)""", re.DOTALL)
_EQUALS = re.compile(r"\s*(?:[-=]>|[=→])")
_EDGE_MARKS = " \t\n,.;:!?-–—=>→"
_QUOTES = "\"'“”„«»‘’`"
# Each end that is tried costs a reading of the rest.
_MOST_PHRASE_TOKENS = 12
_MOST_UNINTRODUCED_TOKENS = 4


class _Cut(NamedTuple):
    phrase: str
    meaning: str
    is_marked: bool
    """Quotes or punctuation say that the phrase ends here."""
    is_sure: bool = True
    others: tuple[str, ...] = ()
    """More phrases with that meaning."""


class Lesson(NamedTuple):
    cuts: list[_Cut]
    """The likeliest first."""
    is_plain: bool
    """It can be nothing but a lesson, whether or not its meaning is understood."""
    may_be_a_reminder: bool = False
    """As in "remind me to smile when I say hello"."""

    def commands(self, read: Read) -> tuple[Command, ...] | None:
        """None if the message is to be read as any other."""
        understood: list[_Cut] = []
        for cut in self.cuts:
            if cut.phrase.casefold() == cut.meaning.casefold():
                return () if self.is_plain else None  # "Stop means stop!"
            commands, is_partial = read(cut.meaning)
            if self.may_be_a_reminder and any(isinstance(one, Remind) for one in commands):
                return None
            if commands and not any(isinstance(one, Unclear | EmergencyAdvice) for one in commands):
                understood.insert(len(understood) if is_partial else 0, cut)
                if not is_partial:
                    break
        if understood:
            cut = understood[0]
            taught = tuple(TeachPhrase(phrase=phrase, meaning=cut.meaning) for phrase in (cut.phrase, *cut.others))
            return taught if cut.is_sure else (Unclear(guesses=taught),)
        if not self.is_plain:
            return None
        return (Unclear(about="teach_phrase"),) if any(cut.is_marked for cut in self.cuts) else ()


def lesson_in(chart: Chart) -> Lesson | None:
    if (quoted := _QUOTED.match(chart.text)) and (sign := _EQUALS.match(chart.text, quoted.end())):
        return _of_a_quotation(quoted, _meaning_from(chart, _token_at(chart, sign.end())))
    if chart.concepts.keys().isdisjoint({"lesson_opening", "stands_for", "by_which"}):
        return None
    for start in range(chart.skip(0, "filler", "pause", "lesson_preface") + 1):
        if opening := chart.longest(start, "lesson_opening"):
            return _after_an_opening(chart, opening.end, is_sure="unsure" not in opening.fields)
        if chart.longest(start, "by_which") and _QUOTED.match(chart.text, chart.tokens[start].end):
            return _after_an_opening(chart, start + 1, is_sure=True)
    return _as_a_definition(chart) or _with_the_phrase_last(chart)


def _of_a_quotation(quoted: re.Match[str], meaning: str, *, is_plain: bool = True) -> Lesson:
    return Lesson([_Cut(_trimmed(quoted["phrase"]), meaning, is_marked=True)], is_plain)


def _after_an_opening(chart: Chart, start: int, *, is_sure: bool) -> Lesson | None:
    offset = chart.tokens[start - 1].end
    if quoted := _QUOTED.match(chart.text, offset):
        named = list(_quotations(chart, quoted))
        first, *others = (_trimmed(one["phrase"]) for one in named)
        meaning = _meaning_from(chart, _token_at(chart, named[-1].end()))
        return Lesson([_Cut(first, meaning, is_marked=True, others=tuple(others))], is_plain=True)
    if chart.longest(start, "no_phrase"):
        return None
    cuts = sorted(_cuts(chart, start, offset, is_sure=is_sure), key=lambda ranked: ranked[0])
    return Lesson([cut for _, cut in cuts], is_plain=is_sure)


def _quotations(chart: Chart, quoted: re.Match[str] | None) -> Iterator[re.Match[str]]:
    """As in "'nap' or 'baby's down'"."""
    while quoted:
        yield quoted
        either = chart.longest(chart.skip(_token_at(chart, quoted.end()), "pause"), "or")
        quoted = _QUOTED.match(chart.text, chart.tokens[either.end - 1].end) if either else None


def _cuts(chart: Chart, start: int, offset: int, *, is_sure: bool) -> Iterator[tuple[int, _Cut]]:
    """Each with its rank."""
    # In "when I say gym for two hours be quiet", the hours are no part of the phrase.
    spells = {spell.end: spell.start for spell in chart.within(start + 1, chart.size, "until")}
    openings = {spells.get(at, at) for at in range(start, chart.size) if _opens_a_command(chart, at)}
    is_past_a_mark = False
    for end in range(start + 1, min(start + _MOST_PHRASE_TOKENS + 1, chart.size - 1)):
        if chart.longest(end - 1, "lesson_opening"):
            return
        # An emoji is a pause, and may be all of the phrase.
        phrase = _trimmed(chart.text[offset : chart.tokens[end].start])
        is_linked = chart.longest(chart.skip(end, "pause"), "stands_for") is not None
        if chart.is_pause(end) or is_linked or chart.is_pause(end - 1):
            rank = 0
        elif chart.longest(end, "lesson_link"):
            rank = 1
        else:
            rank = 2 if end in openings else 3
        if phrase and (meaning := _meaning_from(chart, end)) and (rank == 0 or not is_past_a_mark):
            is_past_a_mark |= rank == 0
            yield rank, _Cut(phrase, meaning, is_marked=rank == 0, is_sure=is_sure or is_linked)


def _as_a_definition(chart: Chart) -> Lesson | None:
    """As in "'night night' means quiet until 7". Without the quotes it may be a reason: "rain means no school run"."""
    link = next(chart.within(1, chart.size, "stands_for"), None)
    if link is None:
        return None
    prefaces = list(chart.within(0, link.start, "lesson_preface"))
    is_introduced = bool(prefaces) and chart.skip(0, "filler", "pause", "lesson_preface") >= prefaces[-1].end
    offset = chart.tokens[prefaces[-1].end - 1].end if is_introduced else 0
    meaning = _meaning_from(chart, link.end)
    for start in range(chart.skip(0, "filler", "pause", "lesson_preface") + 1):
        quoted = _QUOTED.match(chart.text, chart.tokens[start - 1].end if start else 0)
        if quoted and chart.skip(_token_at(chart, quoted.end()), "pause") >= link.start:
            return _of_a_quotation(quoted, meaning, is_plain="weak" not in link.fields)
    first = chart.skip(_token_at(chart, offset), "pause")
    is_short = 0 < link.start - first <= _MOST_UNINTRODUCED_TOKENS and not chart.has(first, link.start, "pause")
    if not is_short or link.fields.keys() & {"weak", "inferring"} or chart.longest(first, "no_phrase"):
        return None
    phrase = _trimmed(chart.source(first, link.start))
    return Lesson([_Cut(phrase, meaning, is_marked=True, is_sure=is_introduced)], is_plain=False)


def _with_the_phrase_last(chart: Chart) -> Lesson | None:
    """As in "be quiet for two hours when I say baby's down"."""
    opening = next(chart.within(1, chart.size, "lesson_opening"), None)
    if opening is None:
        return None
    rest = chart.text[chart.tokens[opening.end - 1].end :]
    meaning = chart.text[: chart.tokens[opening.start].start].strip(_EDGE_MARKS)
    quoted = _QUOTED.fullmatch(rest.rstrip(_EDGE_MARKS))
    if quoted:
        return _of_a_quotation(quoted, meaning, is_plain=False)
    if chart.longest(opening.end, "no_phrase") or "unsure" in opening.fields or not _trimmed(rest):
        return None
    if chart.is_pause(opening.start - 1) and chart.has(opening.end, chart.size - 1, "pause"):
        # "Here's a thing: when I say gym, only urgent stuff."
        return _after_an_opening(chart, opening.end, is_sure=True)
    # "Why do you write when I say be quiet?" and "be quiet, I'll tell you when I say go" teach nothing.
    first = chart.skip(0, "filler", "pause")
    if chart.longest(first, "question_word") or chart.has(first, opening.start - 1, "pause"):
        return None
    cut = _Cut(_trimmed(rest), meaning, is_marked=False, is_sure=not _opens_a_command(chart, opening.end))
    return Lesson([cut], is_plain=False, may_be_a_reminder=True)


def _opens_a_command(chart: Chart, position: int) -> bool:
    return not {"command_opening", "show"}.isdisjoint(chart.starting(position))


def _meaning_from(chart: Chart, start: int) -> str:
    start = chart.skip(start, "pause", "stands_for", "lesson_link")
    if start >= chart.size:
        return ""
    meaning = chart.text[chart.tokens[start].start :].strip().rstrip(".!")
    is_quoted = chart.text[: chart.tokens[start].start].endswith(tuple(_QUOTES))
    return meaning.rstrip(_QUOTES) if is_quoted else meaning


def _token_at(chart: Chart, offset: int) -> int:
    return next((at for at, token in enumerate(chart.tokens) if token.start >= offset), chart.size)


def _trimmed(phrase: str) -> str:
    return " ".join(phrase.strip(_EDGE_MARKS + _QUOTES).split())
