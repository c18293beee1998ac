"""One message as the household's model sees it: what it names of the person's, and the odds of each act."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import WORD, Marks
from commands.followups.wording import first_line
from commands.household import features
from commands.paraphrase.model import odds_of, scores_of
from commands.types import REMINDER
from commands.words import are_alike, fold, words_of

Scores = dict[int, dict[str, float]]

MODEL = "household-"
_SHORT_WORD = 2
_RING_LASTS = timedelta(hours=3)


@dataclass(frozen=True)
class Message:
    said: Marks
    context: Context
    now: datetime

    @property
    def focus(self) -> Spoken:
        return self.context.focus or Spoken()

    def has(self, concept: str) -> bool:
        chart = self.said.chart
        return any(phrase.cost < 1 or phrase.end > phrase.start + 1 for phrase in chart.within(0, chart.size, concept))

    @cached_property
    def words(self) -> dict[int, str]:
        """Those that could name something, by position."""
        chart = self.said.chart
        plain = (mark.start for mark in self.said.all(WORD) if not self.said.is_common(mark.start))
        small = {"f_small", "f_article", "f_link", "f_and", "f_it", "f_not", "f_remind", "f_break", "glue"}
        telling = (at for at in plain if not any(one.cost < 1 for concept in small for one in chart.at(at, concept)))
        return {at: word for at in telling if len(word := fold(chart.tokens[at].text)) > _SHORT_WORD}

    @cached_property
    def reminders(self) -> list[Known]:
        return list({one.thing.id: one for one in self.context.others if one.schedule and one.reminder}.values())

    def naming(self, texts: Iterable[str]) -> set[int]:
        own = {word for text in texts for word in words_of(first_line(text)) if len(word) > _SHORT_WORD}
        return {at for at, word in self.words.items() if any(are_alike(word, one) for one in own if one[0] == word[0])}

    @cached_property
    def situation(self) -> str:
        focus, kinds = self.focus, {one.thing.kind for one in self.focus.things}
        if focus.is_a_nudge:
            is_a_ring = any(one.reminder for one in focus.things)
            is_recent = focus.is_fresh or any(
                one.at and self.now - one.at < _RING_LASTS for one in focus.things if is_a_ring
            )
            return "none" if not is_recent else "ring" if is_a_ring else "nudge"
        if not focus.is_fresh:
            return "none"
        if focus.command and focus.command.intent in ("show_list", "change_list"):
            return "list"
        return "reminder" if kinds == {REMINDER} and not focus.is_a_list else "other"

    @cached_property
    def named(self) -> dict[str, set[int]]:
        context = self.context
        return {
            "reminder": self.naming(one.text for one in (*self.reminders, *context.past)),
            "event": self.naming({one.text for one in context.events}),
            "fact": self.naming(context.facts),
            "alert": self.naming(context.alerts),
        }

    def scores_as(self, act: str) -> Scores:
        """By a mark's start, how much it is like each part if the message is that act."""
        if act not in self._scores:
            code, marks = self.said.chart.language, features.of_marks(self.said, act)
            self._scores[act] = {mark.start: scores_of(code, f"{MODEL}parts", seen) for mark, seen in marks}
        return self._scores[act]

    @cached_property
    def _scores(self) -> dict[str, Scores]:
        return {}

    @cached_property
    def odds(self) -> dict[str, float]:
        seen = features.of_message(self.said, self.situation, self.named)
        return odds_of(self.said.chart.language, seen, f"{MODEL}acts", features.scale_of(seen))
