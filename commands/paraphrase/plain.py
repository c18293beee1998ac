"""An act and its parts, put into plain words for the grammar to read. Only what the grammar reads there is proposed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from commands import times
from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import POINTERS, Mark
from commands.followups.message import Commands, FollowUp
from commands.followups.pointing import fitting_the_time
from commands.languages import languages
from commands.paraphrase.acts import acts_of, meant
from commands.paraphrase.model import Parts, in_words
from commands.paraphrase.situation import kind_of, named_in
from commands.types import (
    EVENT,
    REMINDER,
    TASK,
    AddTask,
    Calendar,
    Cancel,
    ChangeReminder,
    ChangeTask,
    EmergencyAdvice,
    Feedback,
    Missed,
    Plain,
    Remind,
    Reminders,
    Restore,
    Show,
    Unclear,
    Why,
)

Read = Callable[[str, Context], Commands]
"""Reads a sentence by the grammar alone."""

_MONTH_DAYS = 31
_OWN = (REMINDER, TASK, "ring")
_SAID_ALONE: dict[str, Commands] = {
    "tasks": (Plain(intent="tasks"),),
    "rules": (Plain(intent="show_rules"),),
    "help": (Plain(intent="help"),),
    "resume": (Plain(intent="resume"),),
    "missed": (Missed(),),
    "why": (Why(),),
    "trouble": (EmergencyAdvice(mild=True),),
    "editcal": (Unclear(about="calendar"),),
    "pause": (Unclear(about="skip"),),
    "state": (Unclear(about="state"),),
}


@dataclass(frozen=True)
class Paraphrase:
    message: FollowUp
    situation: str
    act: str
    parts: Parts
    read: Read

    @cached_property
    def commands(self) -> Commands:
        if self.act in _SAID_ALONE:
            return _SAID_ALONE[self.act]
        own: Callable[[], Commands] | None = getattr(self, f"_{self.act}", None)
        return own() if own else self._framed(Context())

    @cached_property
    def text(self) -> str:
        """With the rest of its run of words, so that "the violin has to go in the car" keeps the violin."""
        said, span = self.message.said, self.parts.text
        runs = [run for run in said.runs if run.start < span.stop and span.start < run.end]
        if not runs:
            return ""
        first, last = runs[0], runs[-1]
        opening = said.span(first.clause)[0]
        is_led_up_to = any(said.chart.has(opening, span.start, cue) for cue in ("f_myself", "f_leads_to_a_text"))
        start = span.start if is_led_up_to or self.act == "reword" else min(first.start, span.start)
        is_cut_short = not any(map(said.is_common, range(span.stop, last.end)))
        return said.chart.source(start, max(last.end, span.stop) if is_cut_short else span.stop)

    @cached_property
    def which(self) -> str:
        return self.message.said.chart.source(self.parts.which.start, self.parts.which.stop)

    def _framed(self, context: Context, act: str | None = None, time: str | None = None) -> Commands:
        """By the first of the act's sentences that has a place for just the parts that there are, and is understood."""
        act = act or self.act
        frames = languages()[self.message.said.chart.language].paraphrases.get(act, ())
        values = {"time": self.parts.time if time is None else time, "which": self.which, "text": self.text}
        wanted = {name for name, value in values.items() if value and any(f"{{{name}}}" in one for one in frames)}
        for frame in frames:
            if {name for name in values if f"{{{name}}}" in frame} == wanted:
                commands = self.read(frame.format(**values), context)
                if commands and all(act in acts_of([one]) or (act, one.intent) == ("move", "snooze") for one in commands):
                    return commands
        return ()

    def _about(self, things: Sequence[Known]) -> Context:
        """As if they had just been spoken of."""
        focus = self.message.focus
        if list(things) == list(focus.things) and not focus.is_a_list:
            return Context(replace(focus, is_fresh=True, is_before_a_miss=False))
        is_a_nudge = kind_of(things[0]) in ("ring", "nudge")
        return Context(Spoken(things=things, is_fresh=True, is_a_nudge=is_a_nudge))

    def _things(self, *kinds: str) -> Sequence[Known]:
        """What it points at or names or, if it names nothing, the focus. A name that fits nothing gives none."""
        message, which = self.message, self.parts.which
        pointed = [one for one in message.pointed.things if kind_of(one) in kinds]
        if pointed and message.pointed.marks:
            return pointed
        rest = [at for at in range(message.said.chart.size) if at not in self.parts.text]
        if named := named_in(message, which, kinds) or named_in(message, rest, kinds):
            return self._narrowed(named)
        is_a_name = any(run.start < which.stop and which.start < run.end for run in message.said.runs)
        in_focus = [one for one in message.focus.things if kind_of(one) in kinds]
        is_one = len(in_focus) == 1 or self.situation != "list"
        return in_focus if self.situation != "none" and is_one and not is_a_name else ()

    def _narrowed(self, named: Sequence[Known]) -> Sequence[Known]:
        """By a time that is not the wanted one: "the 8am pill"."""
        marks = [mark for mark in self.message.said.all("f_time", "f_which") if mark not in self.parts.times]
        fitting = (fitting_the_time(named, mark["when"], self.message.now) for mark in marks if mark["when"])
        return next(filter(None, fitting), named)

    def _is_vague(self, things: Sequence[Known]) -> bool:
        return len(things) > 1 and not self.message.said.all(*POINTERS)

    def _timed(self, text: str) -> Commands:
        """A new reminder. One part of its time may be counted from the others: "at 6, an hour before"."""
        said, focus = self.message.said, self.message.focus
        shift = next((mark for mark in self.parts.times if mark.kind == "f_shift"), None)
        rest = in_words(said, [mark for mark in self.parts.times if mark is not shift])
        unset = Remind(at=None, text=text)
        asking = Context(Spoken(unset, is_open=True, is_fresh=True))
        last = next((one.reminder for one in focus.things if self.situation == "reminder"), None)
        if shift is None:
            return self._framed(asking, "remind") if self.parts.time else (Unclear(guesses=(unset,)),)
        found = meant(self._framed(asking, "remind", rest)) if rest else [last]
        start = next((one.model_copy(update={"text": text}) for one in found if isinstance(one, Remind)), None)
        return self._shifted(start, shift) if start else ()

    def _shifted(self, start: Remind, shift: Mark) -> Commands:
        guessing = Context(Spoken(start, is_open=True, is_fresh=True))
        return self._framed(guessing, "remind", self.message.said.chart.source(shift.start, shift.end))

    def _remind(self) -> Commands:
        if self.text:
            return self._timed(self.text)
        things = self._things(TASK, "nudge", "ring")
        return self._timed(things[0].text.partition("\n")[0]) if len(things) == 1 else ()

    def _move(self) -> Commands:
        focus = self.message.focus
        unset = focus.command if focus.is_open and isinstance(focus.command, Remind) else None
        if unset and not self.which:
            return self._framed(self._about(focus.things), "remind") if self.parts.time else ()
        things = self._things(*_OWN, EVENT)
        if things and kind_of(things[0]) == EVENT:
            return _SAID_ALONE["editcal"]
        if not things and (unset := self.message.context.unanswered):
            return self._timed(unset.text)
        return self._each(things) if self.parts.time else ()

    def _each(self, things: Sequence[Known]) -> Commands:
        commands = self._framed(self._about(things)) if things else ()
        return (Unclear(guesses=tuple(meant(commands))),) if commands and self._is_vague(things) else commands

    def _also(self) -> Commands:
        return self._each(self._things(REMINDER))

    def _except(self) -> Commands:
        return self._each(self._things(REMINDER, "ring"))

    def _snooze(self) -> Commands:
        return self._each(self._things("ring", "nudge", TASK))

    def _along(self) -> Commands:
        last = [one.reminder for one in self.message.focus.things if one.reminder and self.situation == "reminder"]
        return (last[-1].model_copy(update={"text": self.text}),) if last and self.text else ()

    def _reword(self) -> Commands:
        things = self._things(REMINDER, TASK) or named_in(self.message, self.parts.text, (REMINDER, TASK))
        if len(things) != 1 or not self.text:
            return ()
        (old,) = things
        if old.reminder:
            return (ChangeReminder(things=(old.thing,), to=old.reminder.model_copy(update={"text": self.text})),)
        return (ChangeTask(change="drop", things=(old.thing,)), AddTask(text=self.text, due_at=old.at))

    def _cancel(self) -> Commands:
        focus = self.message.focus
        if focus.is_open and not (focus.is_a_list or self.which):
            return self._leave()
        things = self._things(*_OWN)
        return (Cancel(things=tuple(one.thing for one in things), is_vague=self._is_vague(things)),) if things else ()

    def _done(self) -> Commands:
        things = self._things("ring", TASK, REMINDER, "nudge")
        things = (
            things[:1] if things and kind_of(things[0]) == "ring" and len({one.text for one in things}) == 1 else things
        )
        pointing = tuple(one.thing for one in things)
        if things and kind_of(things[0]) in ("ring", "nudge"):
            return (Feedback(outcome="accepted", done=True, things=pointing, is_vague=self._is_vague(things)),)
        return (Cancel(done=True, things=pointing, is_vague=self._is_vague(things)),) if things else ()

    def _undo(self) -> Commands:
        focus = self.message.focus
        if self.which and any(run.start in self.parts.which for run in self.message.said.runs):
            return (Restore(text=self.which),)
        if focus.is_open:
            return self._leave()
        return (Plain(intent="undo"),) if focus.can_be_undone and focus.is_fresh else ()

    def _leave(self) -> Commands:
        return (Plain(intent="never_mind"),) if self.message.focus.is_fresh else ()

    def _pick(self) -> Commands:
        things = self._things(*_OWN, "nudge") if self.situation == "list" else ()
        return (Show(things=tuple(one.thing for one in things), is_vague=self._is_vague(things)),) if things else ()

    def _extend(self) -> Commands:
        if self.situation == "rule" and not self.message.focus.is_open:
            return self._framed(self.message.context)
        return self._framed(Context(), "quiet") if self.parts.time else ()

    def _task(self) -> Commands:
        shown = self._things("nudge", "ring") if not self.text else ()
        text = self.text or (shown[0].text.partition("\n")[0] if len(shown) == 1 else "")
        said = next((mark["when"] for mark in self.parts.times if mark["when"]), None)
        due = times.next_moment(said, self.message.now, times.TASK_HOUR) if said else None
        return (AddTask(text=text, due_at=due),) if text else ()

    def _agenda(self) -> Commands:
        if not self.parts.time:
            return (Calendar(first_day=self.message.now.date(), days=1),)
        return self._framed(self.message.context if self.situation == "agenda" else Context())

    def _detail(self) -> Commands:
        asked, everywhere = self.message.focus.command, range(self.message.said.chart.size)
        named = named_in(self.message, everywhere, (EVENT, REMINDER, TASK))
        if not named and self.situation == "agenda" and isinstance(asked, Calendar):
            return (asked,)
        text = named[0].text if named else self.which
        return (Calendar(first_day=self.message.now.date(), days=_MONTH_DAYS, text=text),) if text else ()

    def _reminders(self) -> Commands:
        message = self.message
        if message.has("f_detail") and named_in(message, range(message.said.chart.size), (EVENT,)):
            return self._detail()
        if self.situation == "task" and not (self.parts.time or message.has("reminder_list")):
            return _SAID_ALONE["tasks"]
        days = next((one for one in self._framed(Context(), "agenda") if isinstance(one, Calendar)), None)
        is_a_name = any(run.start in self.parts.which for run in self.message.said.runs)
        asked = Reminders(text=self.which if is_a_name else None)
        return (asked.model_copy(update={"first_day": days.first_day, "days": days.days}) if days else asked,)
