"""The commands that carry out each act. An act that is not listed has only its plain sentences in `language.yaml`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from commands import times
from commands.followups.context import Context, Known
from commands.followups.marks import WORD
from commands.followups.message import Commands, guessed, meant
from commands.followups.wording import first_line
from commands.interpret.build import days_asked_about
from commands.paraphrase.errands import errands_in, first_clause
from commands.paraphrase.model import Parts
from commands.paraphrase.moments import that_day, timed
from commands.paraphrase.paraphrase import Paraphrase
from commands.paraphrase.situation import NUDGE, RING, kind_of, named_in
from commands.types import (
    EVENT,
    REMINDER,
    TASK,
    THIS,
    AddTask,
    Calendar,
    Cancel,
    ChangeReminder,
    ChangeTask,
    DropRule,
    Feedback,
    Missed,
    Mute,
    Named,
    Plain,
    Quiet,
    Remind,
    Reminders,
    Restore,
    SetRule,
    Show,
    Unclear,
    Why,
)
from commands.words import are_alike, fold, words_of
from gate import How

_MONTH_DAYS, _MOST_TRIED = 31, 8
_OWN = (REMINDER, TASK, RING)
_QUOTED_AT_THE_END = re.compile(r'["«“]([^"«“]+)["»”][.!\s]*$')
_FIXED: dict[str, Commands] = {
    "rules": (Plain(intent="show_rules"),),
    "help": (Plain(intent="help"),),
    "missed": (Missed(),),
    "why": (Why(),),
    "editcal": (Unclear(about="calendar"),),
    "pause": (Unclear(about="skip"),),
    "state": (Unclear(about="state"),),
}


def proposed(own: Paraphrase) -> Commands:
    """None, if the message lacks what the act needs."""
    if own.act in _FIXED:
        return _FIXED[own.act]
    return _BY_ACT[own.act](own) if own.act in _BY_ACT else own.framed(Context())


def _remind(own: Paraphrase) -> Commands:
    said = own.message.said
    things = () if own.message.has("f_wake") else own.things(TASK, NUDGE, RING)
    asking = {mark.clause for mark in (*said.all("f_remind"), *own.parts.times)}
    is_of_it = any(mark.clause in asking for mark in said.all("f_it"))
    is_beside = not any(mark.clause in asking for mark in said.marks if mark.start in own.parts.text)
    if len(things) == 1 and (not own.text or (is_of_it and (is_beside or not own.parts.text[1:]))):
        return timed(own, first_line(things[0].text))
    if not own.text and own.things(REMINDER) and not own.message.pointed.is_vague:
        return _move(own.as_another("move"))
    text = own.text or own.which or (said.chart.text.strip() if said.runs else "")
    return timed(own, text) if text else ()


def _move(own: Paraphrase) -> Commands:
    focus, things = own.message.focus, own.things(*_OWN, EVENT)
    if own.situation == "rule" and not things:
        return _extend(own.as_another("extend"))
    if not own.parts.time:
        return ()
    if focus.is_open and isinstance(focus.command, Remind) and not own.which:
        return own.as_another("remind").framed(own.about(focus.things))
    if not things:
        return timed(own, unset.text) if (unset := own.message.context.unanswered) else ()
    if kind_of(things[0]) == EVENT:
        return _FIXED["editcal"]
    if kind_of(things[0]) == TASK:
        return _with_a_deadline(own, things)
    return _for_each(own, [one.series or one for one in things])


def _with_a_deadline(own: Paraphrase, tasks: Sequence[Known]) -> Commands:
    """Adding a task that is there already changes it. A day or an hour that is not said stays."""
    commands = []
    for task in tasks:
        due = task.at or times.next_moment({"ahead": 1}, own.message.now, times.TASK_HOUR)
        as_a_reminder = Known(task.thing._replace(kind=REMINDER), task.text, due, Remind(at=due, text=task.text))
        moved = (one.to for one in own.framed(own.about([as_a_reminder])) if isinstance(one, ChangeReminder))
        commands += [AddTask(text=task.text, due_at=one.at) for one in moved if not one.repeat]
    return guessed(*commands) if commands and own.is_vague(tasks) else tuple(commands)


def _for_each(own: Paraphrase, things: Sequence[Known]) -> Commands:
    commands = own.framed(own.about(things)) if things else ()
    return guessed(*meant(commands)) if commands and own.is_vague(things) else commands


def _along(own: Paraphrase) -> Commands:
    is_plain = not (own.parts.time or own.message.said.all("f_not"))
    last = [one.reminder for one in own.message.focus.things if one.reminder and own.situation == "reminder"]
    return (last[-1].model_copy(update={"text": own.text}),) if last and own.text and is_plain else ()


def _reword(own: Paraphrase) -> Commands:
    things = own.things(REMINDER, TASK) or named_in(own.message, own.parts.text, (REMINDER, TASK))
    quoted = _QUOTED_AT_THE_END.search(own.message.said.chart.text)
    text = quoted[1] if quoted else own.text
    if len(things) != 1 or not text:
        return ()
    (old,) = things
    if old.reminder:
        return (ChangeReminder(things=(old.thing,), to=old.reminder.model_copy(update={"text": text})),)
    return (ChangeTask(change="drop", things=(old.thing,)), AddTask(text=text, due_at=old.at))


def _cancel(own: Paraphrase) -> Commands:
    focus, things = own.message.focus, own.things(*_OWN)
    if focus.is_open and not focus.is_a_list and all(one in focus.things for one in things):
        return _leave(own)
    if not things:
        return proposed(own.as_another("mute")) if own.event else ()
    return (Cancel(things=tuple(one.thing for one in things), is_vague=own.is_vague(things)),)


def _done(own: Paraphrase) -> Commands:
    """What has rung or is on the list is likelier to have been done than what is still to come."""
    rung = [one for one in own.message.focus.things if own.situation == RING and not own.is_a_name]
    found = (own.things(RING, TASK), rung, own.things(REMINDER, NUDGE))
    things = next(filter(None, found), ())
    if things and kind_of(things[0]) == RING and len({one.text for one in things}) == 1:
        things = things[:1]
    pointing, is_vague = tuple(one.thing for one in things), own.is_vague(things)
    if things and kind_of(things[0]) in (RING, NUDGE):
        return (Feedback(outcome="accepted", done=True, things=pointing, is_vague=is_vague),)
    return (Cancel(done=True, things=pointing, is_vague=is_vague),) if things else ()


def _undo(own: Paraphrase) -> Commands:
    said, focus = own.message.said, own.message.focus
    if focus.is_open and not said.runs:
        return _leave(own)
    if meant_instead := _muted_instead(own):
        return (Plain(intent="undo"), *meant_instead)
    is_of_the_last = focus.can_be_undone and focus.is_fresh and not own.is_a_name
    words = own.which if own.is_a_name else " ".join(word for run in said.runs for word in run.words)
    return (Restore(text=words, or_the_last=is_of_the_last),) if words or is_of_the_last else ()


def _muted_instead(own: Paraphrase) -> Commands:
    """As in "wrong one, it's the pond I wanted muted": the first word that is another of the person's subjects."""
    message, last = own.message, own.message.focus.command
    if own.situation != "rule" or not (isinstance(last, Mute) or getattr(last, "how", None) is How.NEVER):
        return ()
    old = " ".join([getattr(last, "topic", ""), *(one.name for one in getattr(last, "what", ()))])
    words = [mark for mark in message.said.all(WORD) if not message.said.is_common(mark.start)][:_MOST_TRIED]
    for word in words if message.focus.can_be_undone else ():
        muting = replace(own, act="mute", parts=Parts(which=range(word.start, word.end)))
        commands = muting.framed(Context())
        if (
            commands
            and not isinstance(commands[0], Unclear)
            and not any(are_alike(fold(muting.which), one) for one in words_of(old))
        ):
            return commands
    return ()


def _tasks(own: Paraphrase) -> Commands:
    """With no tasks, "the list" is that of reminders."""
    kinds = {one.thing.kind for one in own.message.context.others}
    is_of_reminders = REMINDER in kinds and TASK not in kinds and not own.message.has("f_tasks")
    return (Reminders(),) if is_of_reminders else (Plain(intent="tasks"),)


def _leave(own: Paraphrase) -> Commands:
    return (Plain(intent="never_mind"),) if own.message.focus.is_fresh else ()


def _pick(own: Paraphrase) -> Commands:
    things = own.things(*_OWN, NUDGE) if own.situation == "list" else ()
    return (Show(things=tuple(one.thing for one in things), is_vague=own.is_vague(things)),) if things else ()


def _mute(own: Paraphrase) -> Commands:
    """A host that is pointed at is muted, and not its whole topic."""
    if own.message.has("f_this_device") and not own.parts.time:
        return (SetRule(how=How.NEVER, what=(Named(topic=THIS, kind="device"),)),)
    return own.framed(Context())


def _quiet(own: Paraphrase) -> Commands:
    """A day is what quiet lasts when no end was understood."""
    unbounded = Quiet(until=times.elapse(own.message.now, times.DAY))
    return () if (commands := own.framed(Context())) == (unbounded,) else commands


def _extend(own: Paraphrase) -> Commands:
    focus = own.message.focus
    if own.situation == "rule" and focus.things and not focus.is_open:
        return own.framed(own.about(focus.things))
    return _quiet(own.as_another("quiet"))


def _resume(own: Paraphrase) -> Commands:
    """The spell that was spoken of may not have begun."""
    focus = own.message.focus
    is_to_come = own.situation == "rule" and getattr(focus.command, "since", None) and not focus.is_open
    return (DropRule(),) if is_to_come else (Plain(intent="resume"),)


def _task(own: Paraphrase) -> Commands:
    shown = own.things(NUDGE, RING) if len(own.parts.text) < 2 else ()
    text = first_line(shown[0].text) if len(shown) == 1 else own.text or first_clause(own.message.said)
    due = times.next_moment(own.day, own.message.now, times.TASK_HOUR) if own.day else None
    return tuple(AddTask(text=one, due_at=due) for one in errands_in(own.message.said, own.parts.text, text))


def _agenda(own: Paraphrase) -> Commands:
    message, is_going_on = own.message, own.situation == "agenda"
    is_shifted = any(mark.kind == "f_shift" for mark in own.parts.times)
    found = own.framed(message.context if is_going_on else Context()) if own.day or is_shifted else ()
    first = (that_day(own) if is_going_on or message.has("f_that_day") else None) or message.now
    days = {"first_day": first.date(), "days": 1, **days_asked_about({"when": own.day}, message.now)}
    return found or (Calendar(**days),)


def _detail(own: Paraphrase) -> Commands:
    asked, named = own.message.focus.command, named_in(own.message, None, (EVENT, REMINDER, TASK))
    if not named and own.situation == "agenda" and isinstance(asked, Calendar):
        return (asked,)
    if text := named[0].text if named else own.which:
        return (Calendar(first_day=own.message.now.date(), days=_MONTH_DAYS, text=text),)
    return _agenda(own.as_another("agenda")) if own.as_another("agenda").day else ()


def _reminders(own: Paraphrase) -> Commands:
    message = own.message
    if message.has("f_detail") and named_in(message, None, (EVENT,)):
        return _detail(own)
    if own.situation == "task" and not (own.parts.time or message.has("reminder_list")):
        return _tasks(own)
    asked = Reminders(text=own.which if own.is_a_name else None)
    days = _agenda(own.as_another("agenda"))[0] if own.day else None
    is_of_days = isinstance(days, Calendar)
    return (asked.model_copy(update=days.model_dump(include={"first_day", "days"})) if days and is_of_days else asked,)


_BY_ACT: dict[str, Callable[[Paraphrase], Commands]] = {
    "remind": _remind,
    "move": _move,
    "also": lambda own: _for_each(own, own.things(REMINDER)),
    "except": lambda own: _for_each(own, own.things(REMINDER, RING)),
    "snooze": lambda own: _for_each(own, own.things(RING, NUDGE, TASK)),
    "along": _along,
    "reword": _reword,
    "cancel": _cancel,
    "done": _done,
    "undo": _undo,
    "leave": _leave,
    "pick": _pick,
    "mute": _mute,
    "quiet": _quiet,
    "extend": _extend,
    "resume": _resume,
    "task": _task,
    "tasks": _tasks,
    # A fact that is only stated is left to be overheard.
    "remember": lambda own: own.framed(Context()) if own.message.has("f_remember") else (),
    "agenda": _agenda,
    "detail": _detail,
    "reminders": _reminders,
}
