"""Reading a message in the light of the conversation."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from commands.followups import choice, ellipsis, items, reminders, requests, rules, timing, wording
from commands.followups.context import Context, Known
from commands.followups.ellipsis import Parse
from commands.followups.marks import POINTERS, TIMES, WORD, Marks
from commands.followups.message import Commands, FollowUp
from commands.followups.timing import ASKED, PLAIN
from commands.grammar.chart import Chart
from commands.types import (
    ITEM,
    REMINDER,
    RULE,
    TASK,
    Calendar,
    Cancel,
    ChangeReminder,
    Command,
    MoveReminder,
    Plain,
    Pointing,
    Remind,
    Reminders,
    Reschedule,
    Revoke,
    Show,
    Unclear,
)

MOST_TOKENS = 64
_UNDO, _NEVER_MIND = Plain(intent="undo"), Plain(intent="never_mind")
_ORDERS = ("f_remove", "f_move", "f_done", "f_remind", "f_take_back")


def in_context(chart: Chart, alone: Commands, context: Context, now: datetime, parse: Parse) -> Commands:
    """`alone` is what the message says by itself, and stands unless the conversation explains it better."""
    if chart.size > MOST_TOKENS or "retraction" in chart.concepts:
        return alone
    said = Marks.of(chart)
    whole = FollowUp(said, _past_a_nudge(said, context), now)
    if requests.is_a_new_one(whole, alone):
        return requests.beside_the_focus(whole, alone)
    if again := ellipsis.same_again(whole):
        return alone if any(one.intent != "unclear" for one in alone) else again
    if choice.is_hearsay(whole):
        return choice.as_far_as_it_goes(whole, alone)
    if _is_a_question(chart) and not said.wanted("f_move", "f_remind", "f_propose"):
        return choice.as_far_as_it_goes(whole, alone)
    parts = said.parts()
    found = [_read(replace(whole, said=part), parse) for part in parts] if parts[1:] else []
    commands = tuple(one for part in found for one in part) if found and all(found) else _read(whole, parse)
    return (
        commands
        if commands and choice.explains_more(whole, commands, alone)
        else choice.as_far_as_it_goes(whole, alone)
    )


def _is_a_question(chart: Chart) -> bool:
    return any(not phrase.cost for phrase in chart.within(0, chart.size, "f_question"))


def _past_a_nudge(said: Marks, context: Context) -> Context:
    """A correction is for what the person has just said, even if a nudge has come in between."""
    focus = context.focus
    is_a_correction = said.all("f_correct") or (context.answers and context.answers[0].is_open)
    if focus and focus.is_a_nudge and not focus.is_replied_to and context.answers and is_a_correction:
        return replace(context, focus=context.answers[0])
    return context


def _read(message: FollowUp, parse: Parse) -> Commands:
    focus, pointed, time = message.focus, message.pointed, message.time
    if pointed.beyond and message.strays <= 1:
        return (Show(items=(pointed.beyond,)),)
    if any(mark["sort"] not in (None, one.thing.kind) for mark in pointed.marks for one in pointed.things):
        return (Unclear(about="list"),)  # "Task 1", when the last list was of something else.
    if commands := _only_pointing(message) or _going_back(message):
        return commands
    if (
        commands := requests.in_other_words(message)
        or ellipsis.asked_again(message)
        or _moved_and_not_cancelled(message)
    ):
        return commands
    unset = focus.command if isinstance(focus.command, Remind) and focus.is_open else message.context.unanswered
    is_named = unset and any(wording.shares_words(run.text, unset.text) for run in message.said.runs)
    is_at_an_hour = (
        time and time.score >= ASKED and {"hour", "number", "after"} & time.said.keys() and not pointed.things
    )
    is_still_open = is_at_an_hour and isinstance(focus.command, Calendar | Reminders)
    if unset and (
        is_named or is_still_open or (unset is focus.command and not (pointed.things and message.said.wanted(*_ORDERS)))
    ):
        return reminders.about_unset(message, unset, is_named=bool(is_named))
    is_a_question = isinstance(focus.command, Calendar | Reminders) and not (pointed.things and focus.is_a_list)
    if is_a_question and (commands := ellipsis.other_days(message)):
        return commands
    is_of_the_rule = (
        focus.is_fresh
        and pointed.runs
        and not message.said.wanted(*_ORDERS)
        and any(one.thing.kind == RULE for one in focus.things)
    )
    things = focus.things if is_of_the_rule or not pointed.things else pointed.things
    if things and (commands := _about_things(message, things, parse)):
        return commands
    if unset and time and time.score >= ASKED and not focus.is_replied_to:
        return reminders.about_unset(message, unset, is_named=False)
    if isinstance(focus.command, Reschedule) and focus.is_fresh and time and time.score >= PLAIN:
        return rules.rescheduled(message, focus.command)
    return ellipsis.in_its_frame(message, parse)


def _about_things(message: FollowUp, things: Sequence[Known], parse: Parse) -> Commands:
    focus, pointed = message.focus, message.pointed
    # A name may fit a reminder and the ring that came of it, or a task and the reminder of it.
    kinds = [one.thing.kind for one in things]
    kind = min(kinds, key=(REMINDER, TASK, ITEM, *kinds).index)
    things = [one for one in things if one.thing.kind == kind]
    is_in_talk = any(one in (*focus.things, *message.context.spoken_of) for one in things)
    if not (is_in_talk or message.said.all(*_ORDERS, "f_correct", "f_not", "f_also")):
        return ()
    if kind == REMINDER:
        standing = [one for one in things if one.reminder]
        return reminders.about_standing(message, standing) if standing else ()
    if kind == ITEM:
        return items.about_items(message, things)
    if kind == TASK:
        return items.about_tasks(message, things)
    if pointed.marks and not message.time and ((message.ends_it and message.is_plain) or message.has("f_lift")):
        return (Revoke(things=tuple(one.thing for one in things)),)
    return rules.about_a_rule(message, parse) if kind == RULE and not focus.is_a_list else ()


def _going_back(message: FollowUp) -> Commands:
    """As in "never mind" and "put it back"."""
    said, focus = message.said, message.focus
    if focus.command is None or (message.time and message.time.score >= ASKED):
        return ()
    leaves = any(message.strays_beside(mark) <= 1 for mark in said.wanted("f_leave"))
    if focus.is_open:
        is_only_a_no = not said.all(WORD, *TIMES, "f_number", *POINTERS) and message.has("f_no")
        is_of_it = not focus.is_a_list and all(one in focus.things for one in message.pointed.things)
        calls_off = is_only_a_no or said.wanted("f_restore") or (message.ends_it and is_of_it)
        return (_NEVER_MIND,) if leaves or calls_off or said.wanted("f_take_back") else ()
    if not focus.is_fresh:
        return ()
    restores = any(message.strays_beside(mark) <= 2 for mark in said.wanted("f_restore"))
    if (
        focus.can_be_undone
        and not isinstance(focus.command, Remind)
        and (restores or (leaves and (said.all("f_correct") or isinstance(focus.command, Cancel | ChangeReminder))))
    ):
        return (_UNDO,)
    if not (message.ends_it and message.is_plain and said.wanted("f_take_back")) or message.pointed.things:
        return ()
    # Of a reminder, these mean that it is not wanted, whatever was last done to it.
    was_just_set = any(
        isinstance(one.command, Remind) and one.things == focus.things for one in message.context.answers
    )
    if was_just_set or (said.flagged("f_take_back", "needless") and any(one.reminder for one in focus.things)):
        return ()
    return (_UNDO if focus.can_be_undone else _NEVER_MIND,)


def _moved_and_not_cancelled(message: FollowUp) -> Commands:
    """As in "no, make it tomorrow", right after a reminder was cancelled."""
    focus, time = message.focus, message.time
    if not (
        isinstance(focus.command, Cancel) and focus.can_be_undone and focus.is_fresh and message.said.all("f_correct")
    ):
        return ()
    at = (
        timing.from_now(time.said, message.now, None)
        if time and time.score >= ASKED and not message.pointed.things
        else None
    )
    if time is None or at is None:
        return ()
    return (_UNDO, MoveReminder(things=tuple(one.thing for one in focus.things), at=at, keep=timing.kept(time.said)))


def _only_pointing(message: FollowUp) -> Commands:
    """As in "2", "both" and "the morning one", and after a command on one line "and 3" or "no, the other"."""
    said, focus, pointed = message.said, message.focus, message.pointed
    if focus.is_open and focus.is_a_list:
        things = pointed.things or ellipsis.by_time(message)
        is_declined = said.wanted("f_leave") and not said.wanted("f_remove", "f_move") and not message.has("f_stays")
        is_retimed = pointed.things and message.time and message.time.score >= ASKED
        chosen = () if is_declined or is_retimed else tuple(one.thing for one in things)
        return (Show(things=chosen, is_vague=pointed.is_vague),) if chosen else ()
    strays = min((message.strays_beside(mark) for mark in pointed.marks), default=message.strays)
    if (message.time and message.time.score >= PLAIN) or strays > 1:
        return ()
    chosen, last = tuple(one.thing for one in pointed.things), focus.command
    is_instead = focus.can_be_undone and (said.all("f_correct", "f_not", "f_restore") and not message.adds)
    if (
        chosen
        and isinstance(last, Pointing)
        and focus.is_fresh
        and pointed.things != focus.things
        and not isinstance(last, Show)
    ):
        repeats_it = not said.wanted(*_ORDERS, "f_show") or (isinstance(last, Cancel) and said.wanted("f_remove"))
        if repeats_it and (message.adds or is_instead):
            again = _for_others(last).model_copy(update={"things": chosen, "is_vague": pointed.is_vague})
            return (_UNDO, again) if is_instead else (again,)
    if said.wanted(*_ORDERS) or message.strays:
        return ()
    if said.all("f_show") and not chosen and len(focus.things) == 1:
        return (Show(things=(focus.things[0].thing,)),)
    return (Show(things=chosen),) if chosen and (said.all("f_show") or focus.is_a_list) else ()


def _for_others(command: Command) -> Command:
    """Without what told it which thing it was for."""
    if isinstance(command, ChangeReminder) and command.to.at:
        return MoveReminder(at=command.to.at, keep=command.keep)
    return command.model_copy(update={"items": ()} | ({"text": None} if hasattr(command, "text") else {}))
