"""A message taken as one act: which of its words are the times, the text, the name and the people."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from commands.followups.context import Known
from commands.followups.marks import WORD, Mark, Marks
from commands.household.marks import LINKS, PERSON, PIECES, cues_of, sentences_of
from commands.household.message import Message, Scores
from commands.household.pieces import Pieces
from commands.household.schedule import wanted_in
from commands.household.wanted import Wanted
from commands.types import EVERYONE, ITEM, ME

# A text had better be too long than too short.
_TEXT_BIAS, _WHO_BIAS = 0.15, 0.2
_NEW_TEXT_COST = 1.2
_VERB_WEIGHT = 0.4


@dataclass(frozen=True)
class Taken:
    """The message, taken as one act."""

    message: Message
    act: str

    @property
    def said(self) -> Marks:
        return self.message.said

    @property
    def now(self) -> datetime:
        return self.message.now

    def has(self, concept: str) -> bool:
        return self.message.has(concept)

    @property
    def scores(self) -> Scores:
        return self.message.scores_as(self.act)

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces(self.said, self.act, self.scores)

    @property
    def pieces(self) -> list[Mark]:
        """Of the schedule that is wanted."""
        return self._pieces.wanted

    @property
    def passed_over(self) -> list[Mark]:
        return [one for one in self.said.all(*PIECES) if one.start not in {piece.start for piece in self.pieces}]

    @property
    def is_borderline(self) -> bool:
        return self._pieces.is_borderline

    @cached_property
    def wanted(self) -> Wanted:
        return wanted_in(self.said, self.pieces, self.now)

    @cached_property
    def texts(self) -> list[list[Mark]]:
        """The stretches that read most like a text. A new one must be worth its cost."""
        outside: tuple[float, list[list[Mark]]] = (0, [])
        inside: tuple[float, list[list[Mark]]] = (float("-inf"), [])
        for mark in self.said.marks:
            score = (
                -2 if mark.start in {one.start for one in self.pieces} else self.scores[mark.start]["text"] + _TEXT_BIAS
            )
            best = max(outside, inside, key=lambda one: one[0])
            going_on = (inside[0] + score, [*inside[1][:-1], [*inside[1][-1], mark]]) if inside[1] else inside
            starting = (outside[0] + score - _NEW_TEXT_COST * bool(outside[1]), [*outside[1], [mark]])
            outside, inside = best, max(going_on, starting, key=lambda one: one[0])
        found = max(outside, inside, key=lambda one: one[0])[1]
        words = [one for one in self.said.all(WORD) if one.start in self.message.words]
        return found or [[max(words, key=lambda one: self.scores[one.start]["text"])]] if words else found

    def source(self, marks: Sequence[Mark]) -> str:
        return self.said.chart.source(marks[0].start, marks[-1].end) if marks else ""

    @cached_property
    def which(self) -> list[Mark]:
        """The words that name what it is about."""
        return [
            one
            for one in self.said.all(WORD)
            if self.scores[one.start]["which"] > 0 and one.start in self.message.words
        ]

    @cached_property
    def people(self) -> tuple[str, ...]:
        """Whom it is for."""
        return tuple(dict.fromkeys(self.people_at.values()))

    @cached_property
    def people_at(self) -> dict[int, str]:
        chart, found = self.said.chart, {}
        could_be = self.said.all(PERSON, WORD, *LINKS, "h_number")
        marks = [one for one in could_be if self.scores[one.start]["who"] + _WHO_BIAS > 0]
        if self.act == "remind" and (objects := self._objects(could_be)) is not None:
            marks = objects
        for mark in marks:
            around = range(max(mark.start - 3, 0), mark.end)
            if mark.kind == PERSON:
                found[mark.start] = mark["person"]
            elif any(one.end > mark.start for at in around for one in chart.at(at, "h_me")):
                found[mark.start] = ME
            elif any(one.end > mark.start for at in around for one in chart.at(at, "h_everyone")):
                found[mark.start] = EVERYONE
        return found

    def _objects(self, among: Sequence[Mark]) -> list[Mark] | None:
        """Those whom "remind" stands beside. None if it is not there, or only says "him"."""
        chart, sentences = self.said.chart, sentences_of(self.said.chart)
        cue = next(iter(cues_of(chart, "remind_verb", "h_asks")), None)
        if cue is None or chart.has(cue.start, cue.end + 2, "h_him"):
            return None
        own = [one for one in among if sentences[one.start] == sentences[cue.start]]
        tagged = [one for one in own if self.scores[one.start]["who"] + _WHO_BIAS > 0 or self._is_everyone(one)]
        listed: list[Mark] = []
        for mark in (one for one in own if one.start > cue.start):
            is_one = mark.kind == PERSON or {"h_me", "h_everyone"} & set(chart.starting(mark.start))
            is_a_joint = {"f_and", "h_also", "h_closing"} & set(chart.starting(mark.start))
            if mark.start > (listed[-1].end if listed else cue.end) + 2 or not (
                is_one or is_a_joint or mark.end <= cue.end
            ):
                break
            listed += [mark] if is_one and not chart.source(mark.start, mark.end).endswith(("'s", "’s")) else []
        is_for_me = chart.has(cue.start, cue.end + 1, "h_me")
        tagged = [] if is_for_me else tagged  # "Remind me to get earrings for Ann" must not ring for Ann.
        return sorted({one.start: one for one in (*listed, *tagged)}.values(), key=lambda one: one.start)

    def _is_everyone(self, mark: Mark) -> bool:
        return any(one.end > one.start + 1 and one.cost < 1 for one in self.said.chart.at(mark.start, "h_everyone"))

    def best_named(self, among: Sequence[Known]) -> list[Known]:
        """Those that have most of its words. A word counts for more if it reads as a name, and a verb for less."""

        def fit(one: Known) -> float:
            positions = self.message.naming([one.text])
            worth = {self.message.words[at]: self._worth(at) for at in sorted(positions, key=self._worth)}
            return round(sum(worth.values()), 1)

        fits = [(one, fit(one)) for one in among]
        best = max((score for _, score in fits), default=0)
        return [one for one, score in fits if score and score >= best - 0.2]

    def _worth(self, at: int) -> float:
        return (_VERB_WEIGHT if self.said.is_a_verb(at) else 1) * (2 if self.scores[at]["which"] > -0.3 else 1)

    @cached_property
    def in_focus(self) -> list[Known]:
        """The reminders that were just spoken of, or have just rung."""
        message = self.message
        things = (
            message.focus.things if message.situation in ("reminder", "ring") or message.focus.is_replied_to else ()
        )
        own = (one.series if one.thing.kind == ITEM else one for one in things)
        return [one for one in own if one and one.schedule]
