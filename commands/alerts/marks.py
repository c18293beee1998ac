"""A message cut into clauses of marks that do not overlap, and what the reader is told of a person's alerts.

The lexicon's flags:

    weak     people say it of other things too
    bad      it tells of something wrong
    own      it can only be said of oneself: "I'll look"
    whole    words after it are not its object: "on my way to the cellar"
    opens    it asks only at the start of a clause
    any      it asks which, or whether any, and so is about no one thing
    needs    it says nothing without an object: "I'm on"
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.fields import Fields, Phrase
from commands.grammar.language import alert_talk_lexicon
from commands.grammar.lexer import find_figures
from commands.interpret.names import is_called
from commands.types import ShowAlerts
from commands.vocabulary import WordSet, words_in

WORD, NAME, PERSON = "word", "name", "a_person"
_SHARED = ("a_order", "a_if", "a_all", "a_it", PERSON, "a_is", "a_not", "a_about", "a_and", "a_break", "a_small")


@dataclass(frozen=True)
class Alerts:
    """Each text is with its topic and its source."""

    known: Sequence[str] = ()
    """What sources have sent lately."""
    in_focus: Sequence[str] = ()
    are_listed: bool = False
    """Numbers mean alerts."""
    is_fresh: bool = False
    is_replied_to: bool = False
    asked: ShowAlerts | None = None
    """The question that has just been answered."""

    def has_the_name(self, typed: str) -> bool:
        return any(self._words.find(word)[0] for word in words_in(typed) if not word.isdecimal())

    @cached_property
    def _words(self) -> WordSet:
        return WordSet(self.known)


@dataclass(frozen=True)
class Mark:
    kind: str
    start: int
    end: int
    """Both count characters."""
    text: str
    fields: Fields
    cues: Mapping[str, Fields]
    """Every concept that begins here, whichever has become the mark."""

    def __getitem__(self, name: str) -> Any:
        return self.fields.get(name)


@dataclass(frozen=True)
class Clause:
    marks: Sequence[Mark]
    has_question_mark: bool

    def all(self, *kinds: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    @property
    def first(self) -> Mark | None:
        return next((one for one in self.marks if one.kind not in ("a_small", "a_and")), None)

    def has(self, concept: str) -> bool:
        return any(concept in mark.cues for mark in self.marks)

    @property
    def asks(self) -> bool:
        is_worded_so = any("opens" not in mark.cues.get("a_asks", ("opens",)) for mark in self.marks)
        return self.has_question_mark or is_worded_so or self.opens_with("a_asks")

    def opens_with(self, concept: str) -> bool:
        return self.first is not None and concept in self.first.cues

    def before(self, mark: Mark) -> list[Mark]:
        """Without the small words."""
        return [one for one in self.marks if one.end <= mark.start and one.kind != "a_small"]

    @property
    def sides(self) -> list["Clause"]:
        """Of each "and"."""
        groups = groupby(self.marks, lambda mark: mark.kind == "a_and")
        return [Clause(list(side), self.has_question_mark) for is_and, side in groups if not is_and]

    def names(self, kind: str) -> list[str]:
        """One for each side, since in a search a name of two words would outweigh a name of one."""
        return list(filter(None, (" ".join(one.text for one in side.all(kind)) for side in self.sides)))


def chart_of(text: str, code: str, people: Sequence[str]) -> Chart:
    lexicon, spelling = alert_talk_lexicon(code)
    chart = Chart(text, spelling.tokens(text), code)
    called = (at for at, token in enumerate(chart.tokens) if any(is_called(one, token.text, code) for one in people))
    found = [*find_figures(text, chart.tokens), *(Phrase(PERSON, at, at + 1, {}) for at in called)]
    ChartParser(chart, lexicon, spelling).fill(found)
    return chart


def clauses_of(chart: Chart, kinds: Sequence[str], alerts: Alerts) -> list[Clause]:
    """Of two concepts that are equally long, the first of `kinds` wins."""
    clauses: list[Clause] = []
    marks: list[Mark] = []
    for mark in _cut(chart, (*kinds, *_SHARED), alerts):
        if mark.kind != "a_break":
            marks.append(mark)
        elif marks:
            signs = chart.text[mark.start :].split(maxsplit=1)[:1]
            clauses.append(Clause(marks, has_question_mark="?" in "".join(signs)))
            marks = []
    return clauses


def _cut(chart: Chart, kinds: Sequence[str], alerts: Alerts) -> Iterator[Mark]:
    at = 0
    while at < chart.size:
        name = _as_a_name(chart, at, alerts)
        # One of the person's own names is no slip of the finger.
        found = (one for kind in kinds for one in chart.at(at, kind) if not (one.cost >= 1 and name.concept == NAME))
        best = max(found, key=lambda one: one.end, default=name)
        if chart.is_pause(at):
            best = Phrase("a_break", at, at + 1, {})
        elif name.end > best.end and (name.concept == NAME or best.concept in (WORD, "a_small")):
            best = name
        start, end = chart.tokens[at].start, chart.tokens[best.end - 1].end
        cues = {concept: ends[max(ends)].fields for concept, ends in chart.phrases[at].items()}
        yield Mark(best.concept, start, end, chart.text[start:end], best.fields, cues)
        at = best.end


def _as_a_name(chart: Chart, at: int, alerts: Alerts) -> Phrase:
    """A word with the figures that go with it: "host10", "db-2", "node 3"."""
    end = at + 1
    while (
        not chart.is_pause(end)
        and chart.tokens[end].start > chart.tokens[at].start
        and " " not in chart.source(at, end + 1)
    ):
        end += 1
    if chart.tokens[at].text.isalpha() and not chart.starting(at) and "digits" in chart.starting(end):
        end += "a_small" not in chart.starting(end)
    return Phrase(NAME if alerts.has_the_name(chart.source(at, end)) else WORD, at, end, {})
