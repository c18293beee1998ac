"""An act and its parts, put into plain words for the grammar to read. Only what the grammar reads there is proposed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from functools import cached_property

from commands import times
from commands.followups.context import Context, Known, Spoken
from commands.followups.marks import POINTERS, TIMES, Mark
from commands.followups.message import Commands, FollowUp
from commands.followups.pointing import fitting_the_time
from commands.grammar.fields import Fields
from commands.interpret.build import days_asked_about
from commands.languages import languages
from commands.paraphrase.acts import acts_of, meant
from commands.paraphrase.errands import errand_at, errands_in
from commands.paraphrase.model import Parts, in_words
from commands.paraphrase.situation import event_spoken_of, kind_of, named_in
from commands.types import (
    EVENT,
    REMINDER,
    TASK,
    AddTask,
    Calendar,
    Cancel,
    ChangeReminder,
    ChangeTask,
    DropRule,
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

_MONTH_DAYS, _DAY_MINUTES, _NOON = 31, 24 * 60, time(12)
_OWN = (REMINDER, TASK, "ring")
_SAID_ALONE: dict[str, Commands] = {
    "tasks": (Plain(intent="tasks"),),
    "rules": (Plain(intent="show_rules"),),
    "help": (Plain(intent="help"),),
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
        return errand_at(self.message.said, self.parts.text, is_exact=self.act == "reword")

    @cached_property
    def which(self) -> str:
        event = self._event if self.act == "mute" else None
        return event.text if event else self.message.said.chart.source(self.parts.which.start, self.parts.which.stop)

    @property
    def _event(self) -> Known | None:
        """The one that it names or, if it names nothing, the one that was spoken of."""
        named = named_in(self.message, self.parts.which or range(self.message.said.chart.size), (EVENT,))
        return next(iter(named), None if self._is_a_name else event_spoken_of(self.message))

    @property
    def _is_a_name(self) -> bool:
        """`which` has words of its own, and does not only point."""
        which = self.parts.which
        return any(run.start < which.stop and which.start < run.end for run in self.message.said.runs)

    @property
    def _day(self) -> Fields:
        """The wanted day or, if none stands out, the only one."""
        days = [mark for mark in self.message.said.all(*TIMES) if times.has_day(mark["when"] or {})]
        wanted = [mark for mark in days if mark in self.parts.times] or (days if self.act == "agenda" else [])
        return dict(wanted[-1]["when"]) if wanted else {}

    def _framed(self, context: Context, act: str | None = None, when: str | None = None) -> Commands:
        """By the first of the act's sentences that has a place for just the parts that there are, and is understood."""
        act = act or self.act
        frames = languages()[self.message.said.chart.language].paraphrases.get(act, ())
        values = {"time": self.parts.time if when is None else when, "which": self.which, "text": self.text}
        wanted = {name for name, value in values.items() if value and any(f"{{{name}}}" in one for one in frames)}
        for frame in frames:
            if {name for name in values if f"{{{name}}}" in frame} == wanted:
                commands = self.read(frame.format(**values), context)
                if commands and all(
                    act in acts_of([one]) or (act, one.intent) == ("move", "snooze") for one in commands
                ):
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
        # A lone verb is of what has just rung, whatever else it may sound like: "printed".
        is_lone = self.situation == "ring" and not which and len(message.said.marks) == 1
        rest = [at for at in range(message.said.chart.size) if at not in self.parts.text and not is_lone]
        if named := named_in(message, which, kinds) or named_in(message, rest, kinds):
            return self._narrowed(named)
        in_focus = [one for one in message.focus.things if kind_of(one) in kinds]
        is_one = len(in_focus) == 1 or self.situation != "list"
        return in_focus if self.situation != "none" and is_one and not self._is_a_name else ()

    def _narrowed(self, named: Sequence[Known]) -> Sequence[Known]:
        """By a time that is not the wanted one: "the 8am pill"."""
        marks = [mark for mark in self.message.said.all("f_time", "f_which") if mark not in self.parts.times]
        fitting = (fitting_the_time(named, mark["when"], self.message.now) for mark in marks if mark["when"])
        return next(filter(None, fitting), named)

    def _is_vague(self, things: Sequence[Known]) -> bool:
        return len(things) > 1 and not self.message.said.all(*POINTERS)

    def _timed(self, text: str) -> Commands:
        """A new reminder. If its time is not understood, the bot asks for it."""
        said, unset = self.message.said, Remind(at=None, text=text)
        shift = next((mark for mark in self.parts.times if mark.kind == "f_shift"), None)
        rest = in_words(said, [mark for mark in self.parts.times if mark is not shift])
        if shift is None:
            is_borrowed = self.message.has("f_that_day") and not self._day
            found = self._as_an_answer(Remind(at=self._that_day if is_borrowed else None, text=text), rest)
        elif times.length_minutes(shift["length"]) >= _DAY_MINUTES and not self._day:
            # "The day before, at 3".
            start = self._counted_from(()) or self._that_day
            found = self._as_an_answer(Remind(at=start, text=text), self.parts.time) if start else ()
        else:
            start = self._counted_from(self._as_an_answer(unset, rest) if self._has_an_hour(shift) else ())
            found = self._as_an_answer(Remind(at=start, text=text), in_words(said, [shift])) if start else ()
        return found or (Unclear(guesses=(unset,)),)

    @property
    def _that_day(self) -> datetime | None:
        """Noon on the day that the message mentions or, with none, on the one that was spoken of."""
        message, asked = self.message, self.message.focus.command
        mentioned = (mark["when"] for mark in message.said.all(*TIMES) if times.has_day(mark["when"] or {}))
        days = [days_asked_about({"when": said}, message.now)["first_day"] for said in mentioned]
        if message.focus.is_fresh:
            days += [asked.first_day] if isinstance(asked, Calendar) else []
            days += [one.at.astimezone(message.now.tzinfo).date() for one in message.focus.things if one.at]
        return datetime.combine(days[0], _NOON, message.now.tzinfo) if days else None

    def _as_an_answer(self, asked: Remind, when: str) -> Commands:
        return self._framed(Context(Spoken(asked, is_open=True, is_fresh=True)), "remind", when) if when else ()

    def _has_an_hour(self, but: Mark) -> bool:
        return any(
            mark.kind == "f_number" or "hour" in (mark["when"] or ()) for mark in self.parts.times if mark != but
        )

    def _counted_from(self, given: Commands) -> datetime | None:
        """What "an hour before" goes back from: the hour given, an event that is named, or what was spoken of."""
        message = self.message
        named = {one.text for one in named_in(message, range(message.said.chart.size), (EVENT,))}
        events = [one for one in message.context.events if one.text in named]
        for day in (mark["when"] for mark in self.parts.times if mark.kind == "f_time"):
            events = fitting_the_time(events, day, message.now)
        last = message.focus.things if self.situation == "reminder" else ()
        starts = (*meant(given), *events, *filter(None, [event_spoken_of(message)]), *last)
        return next((one.at for one in starts if isinstance(one, Remind | Known)), None)

    def _remind(self) -> Commands:
        said, things = self.message.said, self._things(TASK, "nudge", "ring")
        asking = {mark.clause for mark in (*said.all("f_remind"), *self.parts.times)}
        is_of_it = len(things) == 1 and any(mark.clause in asking for mark in said.all("f_it"))
        is_beside = not any(mark.clause in asking for mark in said.marks if mark.start in self.parts.text)
        if len(things) == 1 and (not self.text or (is_of_it and (is_beside or not self.parts.text[1:]))):
            return self._timed(things[0].text.partition("\n")[0])
        text = self.text or self.which or (said.chart.text.strip() if said.runs else "")
        return self._timed(text) if text else ()

    def _move(self) -> Commands:
        focus = self.message.focus
        if self.situation == "rule" and not self._things(*_OWN):
            return replace(self, act="extend").commands
        unset = focus.command if focus.is_open and isinstance(focus.command, Remind) else None
        if unset and not self.which:
            return self._framed(self._about(focus.things), "remind") if self.parts.time else ()
        things = self._things(*_OWN, EVENT)
        if things and kind_of(things[0]) == EVENT:
            return _SAID_ALONE["editcal"]
        if not things and (unset := self.message.context.unanswered):
            return self._timed(unset.text)
        return self._each([one.series or one for one in things]) if self.parts.time else ()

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
        return (last[-1].model_copy(update={"text": self.text}),) if last and self.text and not self.parts.time else ()

    def _reword(self) -> Commands:
        things = self._things(REMINDER, TASK) or named_in(self.message, self.parts.text, (REMINDER, TASK))
        if len(things) != 1 or not self.text:
            return ()
        (old,) = things
        if old.reminder:
            return (ChangeReminder(things=(old.thing,), to=old.reminder.model_copy(update={"text": self.text})),)
        return (ChangeTask(change="drop", things=(old.thing,)), AddTask(text=self.text, due_at=old.at))

    def _cancel(self) -> Commands:
        focus, things = self.message.focus, self._things(*_OWN)
        if focus.is_open and not focus.is_a_list and all(one in focus.things for one in things):
            return self._leave()
        if not things and self._event:
            return replace(self, act="mute").commands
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
        said, focus = self.message.said, self.message.focus
        is_of_the_last = focus.can_be_undone and focus.is_fresh and not self._is_a_name
        if focus.is_open and not said.runs:
            return self._leave()
        words = self.which if self._is_a_name else " ".join(word for run in said.runs for word in run.words)
        return (Restore(text=words, or_the_last=is_of_the_last),) if words or is_of_the_last else ()

    def _remember(self) -> Commands:
        """A fact that is only stated is left to be overheard."""
        return self._framed(Context()) if self.message.has("f_remember") else ()

    def _resume(self) -> Commands:
        """The spell that was spoken of may not have begun."""
        is_to_come = self.situation == "rule" and getattr(self.message.focus.command, "since", None)
        return (DropRule(),) if is_to_come and not self.message.focus.is_open else (Plain(intent="resume"),)

    def _leave(self) -> Commands:
        return (Plain(intent="never_mind"),) if self.message.focus.is_fresh else ()

    def _pick(self) -> Commands:
        things = self._things(*_OWN, "nudge") if self.situation == "list" else ()
        return (Show(things=tuple(one.thing for one in things), is_vague=self._is_vague(things)),) if things else ()

    def _extend(self) -> Commands:
        if self.situation == "rule" and self.message.focus.things and not self.message.focus.is_open:
            return self._framed(self._about(self.message.focus.things))
        return self._framed(Context(), "quiet") if self.parts.time else ()

    def _task(self) -> Commands:
        shown = self._things("nudge", "ring") if not self.text else ()
        text = self.text or (shown[0].text.partition("\n")[0] if len(shown) == 1 else "")
        due = times.next_moment(self._day, self.message.now, times.TASK_HOUR) if self._day else None
        return tuple(AddTask(text=one, due_at=due) for one in errands_in(self.message.said, self.parts.text, text))

    def _agenda(self) -> Commands:
        message, is_going_on = self.message, self.situation == "agenda"
        found = self._framed(message.context if is_going_on else Context()) if self._day else ()
        days = days_asked_about({"when": self._day}, message.now)
        that_day = self._that_day if is_going_on or message.has("f_that_day") else None
        first = (that_day or message.now).date()
        return found or (Calendar(**{"first_day": first, "days": 1, **days}),)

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
        asked = Reminders(text=self.which if self._is_a_name else None)
        return (asked.model_copy(update={"first_day": days.first_day, "days": days.days}) if days else asked,)
