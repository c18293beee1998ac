"""One follow-up as its readers see it: what it points at, the time that it wants, and what it asks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from commands import times
from commands.followups.context import Context, Spoken
from commands.followups.marks import WORD, Mark, Marks
from commands.followups.pointing import Pointed, pointed_at
from commands.followups.timing import ASKED, NewTime, new_time
from commands.types import Command, Unclear

Commands = tuple[Command, ...]
_MOST_STRAYS = 1


def meant(commands: Iterable[Command]) -> list[Command]:
    """With the guesses in place of each `unclear`."""
    return [one for command in commands for one in (command.guesses if isinstance(command, Unclear) else (command,))]


def guessed(*commands: Command) -> Commands:
    return (Unclear(guesses=commands),)


@dataclass(frozen=True)
class FollowUp:
    said: Marks
    context: Context
    now: datetime

    @property
    def focus(self) -> Spoken:
        return self.context.focus or Spoken()

    @property
    def counted_in(self) -> str | None:
        return self.focus.counted_in

    @cached_property
    def pointed(self) -> Pointed:
        return pointed_at(self.said, self.context, self.now)

    @cached_property
    def time(self) -> NewTime | None:
        return new_time(self.said, self.pointed.marks, self._named)

    @cached_property
    def _named(self) -> int:
        return sum(len(run.words) for run in self.pointed.runs)

    @property
    def strays(self) -> int:
        """How many of its words are neither a cue nor a thing's name."""
        return len(self.said.all(WORD, "person")) - self._named

    def has(self, concept: str) -> bool:
        return concept in self.said.chart.concepts

    @cached_property
    def adds(self) -> bool:
        """It wants one more, and not another in its place."""
        said = self.said
        time = self.time
        beside = {time.clause} if time else {run.clause for run in said.runs}
        also = [one for one in said.all("f_also") if one.clause in beside or not said.all(WORD, clause=one.clause)]
        # "Wednesday, same time" moves it, and so does "and an hour later".
        has_an_errand = any(said.is_a_verb(run.start) for run in said.runs if time and run.clause >= time.clause)
        also = [one for one in also if has_an_errand or not (one["same_time"] and time and times.has_day(time.said))]
        also = [one for one in also if not (one["same"] and said.all("f_move", "f_correct"))]
        if not also and time and "shift" in time.said and not said.runs:
            return False
        is_instead = said.flagged("f_correct", "firm") or bool(said.all("f_move") and not also)
        opening = next(iter(said.all("f_and")), None) if said.opens_with_and else None
        is_joined = opening is not None and (opening.clause in beside or not said.all(WORD, clause=opening.clause))
        is_narrowed = self.has("f_only") or bool(time and said.all("f_not", clause=time.clause))
        return bool(also or (is_joined and not is_narrowed)) and not is_instead and not self.has("f_append")

    @cached_property
    def _ending(self) -> list[Mark]:
        return [mark for mark in self.said.wanted("f_remove", "f_take_back") if self._is_an_order(mark)]

    @property
    def ends_it(self) -> bool:
        """In "never mind, make it 6" only the old time is given up."""
        return bool(self._ending) and not (self.time and self.time.score >= ASKED and "left_out" not in self.time.said)

    @property
    def is_plain(self) -> bool:
        is_in_talk = all(one in self.focus.things or one in self.context.listed for one in self.pointed.things)
        counting = {mark.clause for mark in self.said.all("f_number", "f_length") if mark not in self.pointed.marks}
        plain = (
            mark
            for mark in self._ending
            if mark.clause not in counting or (self.pointed.marks and mark.kind == "f_remove")
        )
        return any(self.strays_beside(mark) <= (_MOST_STRAYS if is_in_talk else 0) for mark in plain)

    @property
    def is_done(self) -> bool:
        return any(self._is_an_order(mark) for mark in self.said.wanted("f_done")) and not self.has("question_mark")

    def strays_beside(self, mark: Mark) -> int:
        named = sum(len(run.words) for run in self.pointed.runs if run.clause == mark.clause)
        return len(self.said.all(WORD, "person", clause=mark.clause)) - named

    def _is_an_order(self, mark: Mark) -> bool:
        """It is about the thing in focus, and has no other object: not "cancel my gym membership"."""
        following = self.said.after(mark.end, "f_small", "f_article", "f_link")
        has_an_object = following is not None and following.clause == mark.clause and following.kind == WORD
        is_named = any(run.clause == mark.clause for run in self.pointed.runs)
        return (is_named or not has_an_object) and self.strays_beside(mark) <= 2 * _MOST_STRAYS + 1

    def as_far_as_sure(self, *commands: Command, is_sure: bool) -> Commands:
        """Some time after the talk or after a miss, what does not say what it is about is only a guess."""
        is_just_said = self.focus.is_fresh and not (self.focus.is_before_a_miss and not self.said.all("f_correct"))
        is_about_it = is_just_said or self.pointed.things or self.said.all("f_it", "f_move", "f_remind")
        return commands if is_sure and is_about_it else guessed(*commands)
