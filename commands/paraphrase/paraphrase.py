"""A message taken as one act: its time, its text, the things that it is about, and its reading in plain words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from commands import times
from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import TIMES
from commands.followups.message import Commands, FollowUp
from commands.followups.pointing import fitting_the_time
from commands.grammar.fields import Fields
from commands.languages import languages
from commands.paraphrase.acts import acts_of
from commands.paraphrase.errands import errand_at
from commands.paraphrase.model import Parts
from commands.paraphrase.situation import NUDGE, RING, event_spoken_of, kind_of, named_in
from commands.types import EVENT

Read = Callable[[str, Context], Commands]
"""Reads a sentence by the grammar alone."""


@dataclass(frozen=True)
class Paraphrase:
    message: FollowUp
    situation: str
    act: str
    parts: Parts
    read: Read

    @cached_property
    def text(self) -> str:
        return errand_at(self.message.said, self.parts.text, is_exact=self.act == "reword")

    @cached_property
    def which(self) -> str:
        event = self.event if self.act == "mute" else None
        return event.text if event else self.message.said.chart.source(self.parts.which.start, self.parts.which.stop)

    @property
    def is_a_name(self) -> bool:
        """`which` has words of its own, and does not only point."""
        which = self.parts.which
        return any(run.start < which.stop and which.start < run.end for run in self.message.said.runs)

    @property
    def event(self) -> Known | None:
        """The one that it names or, if it names nothing, the one that was spoken of."""
        named = named_in(self.message, self.parts.which or None, (EVENT,))
        return next(iter(named), None if self.is_a_name else event_spoken_of(self.message))

    @property
    def day(self) -> Fields:
        """The wanted day. A question is about the last that it names, if none stands out."""
        days = [mark for mark in self.message.said.all(*TIMES) if times.has_day(mark["when"] or {})]
        wanted = [mark for mark in days if mark in self.parts.times] or (days if self.act == "agenda" else [])
        return dict(wanted[-1]["when"]) if wanted else {}

    def as_another(self, act: str) -> "Paraphrase":
        return replace(self, act=act)

    def framed(self, context: Context, when: str | None = None) -> Commands:
        """By the first of the act's sentences that has a place for just the parts that there are, and is understood."""
        frames = languages()[self.message.said.chart.language].paraphrases.get(self.act, ())
        values = {"time": self.parts.time if when is None else when, "which": self.which, "text": self.text}
        wanted = {name for name, value in values.items() if value and any(f"{{{name}}}" in one for one in frames)}
        for frame in frames:
            if {name for name in values if f"{{{name}}}" in frame} == wanted:
                commands = self.read(frame.format(**values), context)
                if commands and all(self.act in acts_of([one], is_in_talk=True) for one in commands):
                    return commands
        return ()

    def about(self, things: Sequence[Known]) -> Context:
        """As if they had just been spoken of."""
        focus = self.message.focus
        if list(things) == list(focus.things) and not focus.is_a_list:
            return Context(replace(focus, is_fresh=True, is_before_a_miss=False))
        return Context(Spoken(things=things, is_fresh=True, is_a_nudge=kind_of(things[0]) in (RING, NUDGE)))

    def things(self, *kinds: str) -> Sequence[Known]:
        """What it points at or names or, if it names nothing, the focus. A name that fits nothing gives none."""
        message, said = self.message, self.message.said
        pointed = [one for one in message.pointed.things if kind_of(one) in kinds]
        if pointed and message.pointed.marks and not (message.pointed.is_vague and self.is_a_name):
            return pointed
        # A lone verb is of what has just rung, whatever else it may sound like: "printed".
        is_lone = self.situation == RING and not self.parts.which and len(said.marks) == 1
        rest = [mark for mark in said.marks if mark.start not in self.parts.text and not is_lone]
        asking = {mark.clause for mark in (*self.parts.times, *said.all("f_move", "f_remove", "f_done"))}
        beside = [mark.start for mark in rest if mark.clause in asking]
        for positions in (self.parts.which, beside, [mark.start for mark in rest]):
            if named := named_in(message, positions, kinds):
                return self._narrowed(named)
        in_focus = [one for one in message.focus.things if kind_of(one) in kinds]
        is_one = len(in_focus) == 1 or self.situation != "list"
        return in_focus if self.situation != "none" and is_one and not self.is_a_name else ()

    def is_vague(self, things: Sequence[Known]) -> bool:
        marks = (*self.message.said.all("f_all", "f_other"), *self.message.pointed.marks)
        is_counted = any(mark.kind != "f_which" for mark in marks)
        return len(things) > 1 and not is_counted

    def _narrowed(self, named: Sequence[Known]) -> Sequence[Known]:
        """By a time that is not the wanted one: "the 8am pill"."""
        marks = [mark for mark in self.message.said.all("f_time", "f_which") if mark not in self.parts.times]
        fitting = (fitting_the_time(named, mark["when"], self.message.now) for mark in marks if mark["when"])
        return next(filter(None, fitting), named)
