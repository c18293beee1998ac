"""A follow-up cut into marks that do not overlap, and those into clauses and runs of plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.fields import COST, Fields, Phrase
from commands.grammar.language import followup_lexicon
from commands.languages import languages
from commands.words import fold

WORD = "word"
# Of those that are equally long, the first wins.
_KINDS = (
    *(
        "f_notice",
        "f_shift",
        "f_item",
        "f_which",
        "f_once",
        "f_as_task",
        "f_restore",
        "f_take_back",
        "f_leave",
        "f_nag",
    ),
    *("f_rename", "f_last", "f_weekend", "f_time", "f_length", "f_remove", "f_done", "f_other", "f_all"),
    *("f_number", "f_also", "f_show", "f_remind", "f_move", "f_correct", "f_not", "f_for_good", "f_and", "f_verdict"),
    *("f_propose", "f_break", "f_it", "f_link", "f_article", "person", "f_small"),
)
TIMES = ("f_time", "f_shift", "f_length", "f_weekend")
POINTERS = ("f_item", "f_last", "f_other", "f_all", "f_which")
_IN_A_RUN = (WORD, "person", "f_article", "f_link")


@dataclass(frozen=True)
class Mark:
    kind: str
    start: int
    end: int
    clause: int
    fields: Fields

    def __getitem__(self, name: str) -> Any:
        return self.fields.get(name)


@dataclass(frozen=True)
class Run:
    """Plain words in a row, which may name a thing or be a reminder's text."""

    start: int
    end: int
    clause: int
    text: str
    """As typed, without the "to" or "about" that leads to it."""
    words: tuple[str, ...]
    """Folded, and without articles."""
    is_linked: bool
    is_negated: bool


class Marks:
    def __init__(self, chart: Chart, marks: Sequence[Mark]) -> None:
        self.chart, self.marks = chart, marks

    @classmethod
    def of(cls, chart: Chart) -> "Marks":
        ChartParser(chart, *followup_lexicon(chart.language)).fill([])
        return cls(chart, list(_cut(chart)))

    def all(self, *kinds: str, clause: int | None = None) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds and clause in (None, mark.clause)]

    def flagged(self, kind: str, flag: str) -> bool:
        return any(mark[flag] for mark in self.all(kind))

    def before(self, start: int, *skipping: str) -> Mark | None:
        return next((one for one in reversed(self.marks) if one.end <= start and one.kind not in skipping), None)

    def after(self, end: int, *skipping: str) -> Mark | None:
        return next((one for one in self.marks if one.start >= end and one.kind not in skipping), None)

    def span(self, clause: int) -> tuple[int, int]:
        own = [mark for mark in self.marks if mark.clause == clause]
        return own[0].start, own[-1].end

    def clause_has(self, clause: int, concept: str) -> bool:
        return self.chart.has(*self.span(clause), concept)

    def is_negated(self, mark: Mark | Run) -> bool:
        last = self.before(mark.start, "f_small", "f_article", "f_link")
        return last is not None and last.kind == "f_not" and last.clause == mark.clause

    def wanted(self, *kinds: str) -> list[Mark]:
        """The marks of these kinds that no negation in their clause goes before."""
        return [
            mark
            for mark in self.all(*kinds)
            if not any(no.end <= mark.start <= no.end + 2 for no in self.all("f_not", clause=mark.clause))
        ]

    @cached_property
    def opens_with_and(self) -> bool:
        first = self.after(0, "f_small", "f_correct", "f_break", "f_verdict")
        return first is not None and first.kind == "f_and"

    @cached_property
    def runs(self) -> list[Run]:
        found = []
        for (clause, is_run), group in groupby(self.marks, lambda mark: (mark.clause, mark.kind in _IN_A_RUN)):
            marks = list(group)
            words = [mark for mark in marks if mark.kind in (WORD, "person")]
            if is_run and words:
                is_linked = marks[0].kind == "f_link"
                start, end = marks[0].end if is_linked else marks[0].start, words[-1].end
                folded = tuple(fold(self.chart.source(word.start, word.end)) for word in words)
                text = self.chart.source(start, end)
                found.append(Run(start, end, clause, text, folded, is_linked, self.is_negated(marks[0])))
        return found

    def is_common(self, position: int) -> bool:
        """A word such as "have" or "they" names nothing."""
        return not {"f_statement", "f_names_nothing"}.isdisjoint(self.chart.starting(position))

    def is_a_verb(self, position: int) -> bool:
        endings = tuple(languages()[self.chart.language].verb_endings)
        return "f_verb" in self.chart.starting(position) or self.chart.tokens[position].text.endswith(endings)

    def parts(self) -> list["Marks"]:
        """One for each order that has something of its own to point at: "cancel 1 and move 2 to Friday"."""
        verbs = self.all("f_remove", "f_move")
        starts = [
            verb.start
            for verb in verbs[1:]
            if (last := self.before(verb.start, "f_small")) and (last.kind == "f_and" or last.clause != verb.clause)
        ]
        edges = [0, *starts, self.chart.size]
        parts = [
            Marks(self.chart, [mark for mark in self.marks if start <= mark.start < end])
            for start, end in zip(edges, [*starts, self.chart.size], strict=False)
        ]
        return parts if all(part.all("f_number", WORD, *POINTERS) for part in parts) else [self]


def _cut(chart: Chart) -> Iterator[Mark]:
    position = clause = 0
    while position < chart.size:
        if chart.is_pause(position) or (chart.tokens[position].text == "-" and "pause" in chart.starting(position)):
            position, clause = position + 1, clause + 1
            continue
        found = (phrase for kind in _KINDS for phrase in chart.at(position, kind) if _is_sound(chart, phrase))
        best = max(found, key=lambda phrase: phrase.end, default=Phrase(WORD, position, position + 1, {}))
        if best.concept != "f_number" and best.fields.get(COST, 0) >= 1 and chart.has(position, best.end, "topic_name"):
            best = Phrase(WORD, position, position + 1, {})  # One of the person's own names, and no slip of the finger.
        clause += best.concept == "f_break"
        yield Mark(best.concept, position, best.end, clause, best.fields)
        position = best.end


def _is_sound(chart: Chart, phrase: Phrase) -> bool:
    """A time does not run over a pause, since what follows may be its rival, nor begin with "the first one"."""
    pauses = [at for at in range(phrase.start, phrase.end) if chart.is_pause(at)]
    if phrase.concept != "f_time":
        hides_a_cue = phrase.concept == "f_small" and chart.has(phrase.start, phrase.end, "f_correct")
        return not hides_a_cue and not (pauses and phrase.concept in ("f_small", "f_propose"))
    is_a_list = len(phrase.fields["when"].get("weekday", ())) > 1 and all(
        chart.source(at, at + 1) == "," for at in pauses
    )
    if pauses and phrase.end in chart.foreign:
        return False  # "On weekdays, at weekends I sleep in."
    if "same_time" in phrase.fields["when"]:
        return False  # It is the time that was spoken of, and not the present one.
    if any(one.end > phrase.end for at in range(phrase.start + 1, phrase.end) for one in chart.at(at, "f_for_good")):
        return False  # "An hour, from now on."
    has_two_days = len(phrase.fields["when"].get("weekday", ())) == 2 and phrase.end - phrase.start == 2
    if has_two_days and chart.has(phrase.start + 1, phrase.end, "weekday"):
        return False  # "Not Friday Thursday".
    lines = (one for kind in ("f_item", "f_all") for one in chart.at(phrase.start, kind))
    return (is_a_list or not pauses) and not any("of_lines" in one.fields for one in lines)
