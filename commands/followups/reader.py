"""Reading a message in the light of the conversation, and choosing between that and what it says by itself."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from commands.followups import ellipsis, items, reminders, timing, wording
from commands.followups.context import Context, Known
from commands.followups.ellipsis import Parse
from commands.followups.marks import POINTERS, TIMES, WORD, Marks
from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED, PLAIN
from commands.grammar.chart import Chart
from commands.types import (
    ITEM,
    REMINDER,
    TASK,
    THIS,
    AddTask,
    Calendar,
    Cancel,
    ChangeReminder,
    Command,
    Plain,
    Pointing,
    Remind,
    Reminders,
    Revoke,
    Show,
    Unclear,
)

MOST_TOKENS = 64
_UNDO, _NEVER_MIND = Plain(intent="undo"), Plain(intent="never_mind")
_OF_RULES = {"rule", "change_rule", "drop_rule", "mute", "unmute", "reschedule", "lead_time", "always", "emergency"}
# What a few words of a follow-up are taken for when they are read alone.
_LOOSE = {
    "unclear",
    "undo",
    "remind",
    "add_task",
    "calendar",
    "reminders",
    "resume",
    "normal",
    "disable",
    "enable",
    "quiet",
    "next_page",
}
_CHANGE_NOTHING = {
    "calendar",
    "reminders",
    "why",
    "missed",
    "stats",
    "settings",
    "help",
    "tasks",
    "find",
    "never_mind",
    "mail",
}


def may_follow_up(alone: Commands) -> bool:
    """Whether the conversation could give the message another meaning than it has alone."""
    return all(isinstance(one, Pointing) or one.intent in _LOOSE | _OF_RULES for one in alone)


def in_context(chart: Chart, alone: Commands, context: Context, now: datetime, parse: Parse) -> Commands:
    """`alone` is what the message says by itself, and stands unless the conversation explains it better."""
    if chart.size > MOST_TOKENS or not {"retraction", "wish"}.isdisjoint(chart.concepts):
        return alone
    said = Marks.of(chart)
    if said.chart.has(0, chart.size, "f_question") and not said.wanted("f_move", "f_remind", "f_propose"):
        return alone
    context = _past_a_nudge(said, context)
    whole = FollowUp(said, context, now)
    if any(isinstance(one, Remind) and one.text for one in _with_guesses(alone)) and _has_a_text_of_its_own(
        whole, alone
    ):
        return _beside_the_focus(whole, alone)
    parts = [FollowUp(part, context, now) for part in said.parts()]
    found = [_read(part, parse) for part in parts] if parts[1:] else []
    commands = tuple(one for part in found for one in part) if found and all(found) else _read(whole, parse)
    return commands if commands and _explains_more(whole, commands, alone) else _as_far_as_it_goes(whole, alone)


def _past_a_nudge(said: Marks, context: Context) -> Context:
    """A correction is for what the person has just said, even if a nudge has come in between."""
    focus = context.focus
    is_a_correction = said.all("f_correct") or (context.answers and context.answers[0].is_open)
    if focus and focus.is_a_nudge and not focus.is_replied_to and context.answers and is_a_correction:
        return replace(context, focus=context.answers[0])
    return context


def _read(message: FollowUp, parse: Parse) -> Commands:
    said, focus, pointed = message.said, message.focus, message.pointed
    if pointed.beyond and message.strays <= 1:
        return (Show(items=(pointed.beyond,)),)
    if commands := _going_back(message) or _only_pointing(message):
        return commands
    if isinstance(focus.command, Remind) and focus.is_open and not pointed.things:
        return reminders.about_unset(message, focus.command)
    if isinstance(focus.command, Calendar | Reminders) and not pointed.things:
        if commands := ellipsis.other_days(message, focus.command):
            return commands
    things = pointed.things or focus.things
    if things and (commands := _about_things(message, things)):
        return commands
    if (unanswered := message.context.unanswered) and message.time and not focus.is_replied_to:
        is_named = any(wording.shares_words(run.text, unanswered.text) for run in said.runs)
        if is_named or message.time.score >= ASKED:
            return reminders.about_unset(message, unanswered)
    return ellipsis.in_its_frame(message, parse)


def _about_things(message: FollowUp, things: Sequence[Known]) -> Commands:
    focus, pointed = message.focus, message.pointed
    kinds = {one.thing.kind for one in things}
    if len(kinds) > 1:
        # A name fits a reminder and the ring that came of it, or a task and the reminder of it.
        kind = min(kinds, key=(REMINDER, TASK, ITEM, *kinds).index)
        things, kinds = [one for one in things if one.thing.kind == kind], {kind}
    is_in_talk = any(one in (*focus.things, *message.context.spoken_of) for one in things)
    if not (
        is_in_talk or message.said.all("f_move", "f_remove", "f_remind", "f_done", "f_correct", "f_not", "f_take_back")
    ):
        return ()
    if kinds == {REMINDER}:
        standing = [one for one in things if one.reminder]
        is_a_choice = focus.is_a_list and len(things) > 1 and not pointed.things
        return reminders.about_standing(message, standing) if standing and not is_a_choice else ()
    if kinds == {ITEM}:
        return items.about_items(message, things)
    if kinds == {TASK}:
        return items.about_tasks(message, things)
    return (Revoke(things=tuple(one.thing for one in things)),) if message.ends_it and pointed.marks else ()


def _going_back(message: FollowUp) -> Commands:
    """As in "never mind" and "put it back"."""
    said, focus = message.said, message.focus
    if focus.command is None or (message.time and message.time.score >= ASKED):
        return ()
    leaves = any(message.strays_beside(mark) <= 1 for mark in said.wanted("f_leave"))
    is_only_a_no = not said.all(WORD, *TIMES, "f_number", *POINTERS) and message.has("f_no")
    if focus.is_open:
        calls_off = (message.ends_it and not message.pointed.things) or is_only_a_no or bool(said.wanted("f_restore"))
        return (_NEVER_MIND,) if calls_off or (leaves and not (message.pointed.marks or message.pointed.things)) else ()
    if not focus.is_fresh:
        return ()
    has_changed = focus.command.intent not in _CHANGE_NOTHING and not focus.command.intent.startswith("show_")
    restoring = [mark for mark in said.wanted("f_restore") if message.strays_beside(mark) <= 2]
    if has_changed and (restoring or (leaves and isinstance(focus.command, Cancel | ChangeReminder))):
        return (_UNDO,)
    if not (message.ends_it and message.is_plain and said.wanted("f_take_back")) or message.pointed.things:
        return ()
    was_just_set = any(
        isinstance(one.command, Remind) and one.things == focus.things for one in message.context.answers
    )
    is_needless = said.flagged("f_take_back", "needless") and any(
        one.thing.kind in (REMINDER, ITEM) for one in focus.things
    )
    if was_just_set or is_needless:
        return ()
    return (_UNDO if has_changed and focus.command.intent != "undo" else _NEVER_MIND,)


def _only_pointing(message: FollowUp) -> Commands:
    """As in "2", "both" and "the morning one", and after a command on one line "and 3" or "no, the other"."""
    said, focus, pointed = message.said, message.focus, message.pointed
    things, is_choosing = pointed.things, focus.is_open and focus.is_a_list
    if is_choosing and not things and message.time:
        things = ellipsis.by_time(message)
    elif (said.wanted("f_remove", "f_move", "f_done", "f_remind", "f_take_back") and not is_choosing) or (message.time and message.time.score >= PLAIN):
        return ()
    chosen = tuple(one.thing for one in things)
    if is_choosing:
        return (Show(things=chosen, is_vague=pointed.is_vague),) if chosen else ()
    if not chosen or message.strays > 1:
        return (Show(things=tuple(one.thing for one in focus.things)),) if _asks_to_see_it(message) else ()
    last = focus.command
    if (
        isinstance(last, Pointing)
        and focus.is_fresh
        and not said.all("f_show")
        and not isinstance(last, ChangeReminder | Show)
    ):
        again = last.model_copy(
            update={"things": chosen, "items": (), "is_vague": pointed.is_vague, **_UNNAMED.get(last.intent, {})}
        )
        if message.adds or said.all("f_correct", "f_not"):
            return (again,) if message.adds else (_UNDO, again)
    return (Show(things=chosen),) if said.all("f_show") or (focus.is_a_list and not message.strays) else ()


_UNNAMED = {key: {"text": None} for key in ("cancel", "move_reminder", "change_task", "revoke", "forget")}


def _asks_to_see_it(message: FollowUp) -> bool:
    return (
        bool(message.said.all("f_show")) and not message.strays and not message.time and len(message.focus.things) == 1
    )


def _with_guesses(commands: Commands) -> list[Command]:
    return [one for command in commands for one in (command.guesses if isinstance(command, Unclear) else (command,))]


def _has_a_text_of_its_own(message: FollowUp, alone: Commands) -> bool:
    """It is no "it" or "2", and no reason: in "it was engaged, remind me in an hour" the call is to be made."""
    said, focus = message.said, message.focus
    if not (focus.things or focus.is_open or message.pointed.marks):
        return True
    verbs = said.all("f_remind")
    own = [run for run in said.runs for verb in verbs if run.clause == verb.clause and run.start >= verb.end]
    if own:
        is_only_a_name = all(run in message.pointed.runs for run in own) and focus.is_fresh
        is_of_an_item = all(one.thing.kind == ITEM for one in message.pointed.things)
        points = message.pointed.marks and not message.pointed.runs and not any(run.is_linked for run in own)
        return not ((is_only_a_name and is_of_an_item) or (points and message.strays <= 1))
    if message.pointed.marks or any(said.all("f_it", "f_also", clause=verb.clause) for verb in verbs):
        is_told_before = not (focus.is_fresh or focus.is_a_list) and message.strays > 2
        return is_told_before and not message.pointed.things
    has_another_time = len({mark.clause for mark in said.all(*TIMES)}) > 1
    is_an_errand = any(said.is_a_verb(run.start) or message.has("f_errand") for run in said.runs)
    return not (focus.is_replied_to or message.pointed.things) and (
        not focus.is_fresh or has_another_time or is_an_errand
    )


def _beside_the_focus(message: FollowUp, alone: Commands) -> Commands:
    """A whole request may still correct the last one, or borrow its time."""
    said, focus = message.said, message.focus
    new, *more = _with_guesses(alone)
    old = focus.things[0] if len(focus.things) == 1 and focus.is_fresh and not focus.is_a_list else None
    if more or not isinstance(new, Remind) or old is None or old.reminder is None or old.thing.kind != REMINDER:
        return alone
    if new.at is None:
        borrowed = old.reminder.model_copy(
            update={"text": new.text, "person": new.person, "until_done": new.until_done}
        )
        if message.time and "shift" in message.time.said:
            return _read(message, lambda _: ()) or alone
        is_instead = said.flagged("f_correct", "firm")
        return (
            (ChangeReminder(things=(old.thing,), to=borrowed),)
            if is_instead
            else (borrowed,)
            if message.adds
            else alone
        )
    opening = min((verb.start for verb in said.all("f_remind")), default=0)
    corrects = any(mark.start < opening or mark["firm"] for mark in said.all("f_correct")) and not message.adds
    if corrects and wording.shares_words(new.text, old.text):
        timed = timing.retimed(old.reminder, message.time.said, message.now) if message.time else None
        return (
            ChangeReminder(
                things=(old.thing,),
                to=(timed or new).model_copy(
                    update={
                        "text": old.text if said.flagged("f_correct", "firm") and "instead" in new.text else new.text
                    }
                ),
            ),
        )
    if any(mark.start < opening for mark in said.wanted("f_take_back", "f_remove")):
        return (Cancel(things=(old.thing,)), *alone)
    return alone


def _explains_more(message: FollowUp, commands: Commands, alone: Commands) -> bool:
    sure = [one for one in alone if not isinstance(one, Unclear)]
    is_a_guess = any(isinstance(one, Unclear) for one in commands)
    is_of_reminders = any(one.thing.kind != ITEM for one in message.pointed.things or message.focus.things)
    if any(one.intent in _OF_RULES for one in sure):
        is_of_this = all(_is_of_this(one) for one in sure)
        is_own = any(one.reminder for one in message.pointed.things or message.focus.things) or message.focus.is_open
        is_other = any(isinstance(one, Remind | AddTask | Calendar | Reminders) for one in commands)
        return not is_a_guess and (is_own or (is_other and is_of_this)) and (is_of_this or message.strays == 0)
    if any(one.intent in ("quiet", "calendar", "reminders", "add_task", "disable", "enable", "resume") for one in sure):
        return (
            not is_a_guess
            and message.strays == 0
            and (is_of_reminders or message.focus.is_open)
            and not any(one.intent in ("calendar", "reminders") for one in sure)
        )
    if any(getattr(one, "text", None) and isinstance(one, Pointing) for one in sure):
        return bool(message.pointed.things) and not is_a_guess and not message.pointed.is_vague
    if any(one.intent in ("why", "feedback") for one in sure) and any(isinstance(one, Show) for one in commands):
        return message.focus.is_open
    return not (is_a_guess and sure) or is_of_reminders


def _is_of_this(command: Command) -> bool:
    """It names no subject of its own."""
    named = [one.topic for one in (*getattr(command, "what", ()), *getattr(command, "of", ()))]
    return all(topic == THIS for topic in (*named, getattr(command, "topic", THIS)))


def _as_far_as_it_goes(message: FollowUp, alone: Commands) -> Commands:
    """What would act on the focus must not pass over a time or a line that the message names."""
    pointed, time = message.pointed, message.time
    things = tuple(one.thing for one in pointed.things)
    found: list[Command] = []
    for command in alone:
        if isinstance(command, Pointing) and things and not (command.items or getattr(command, "text", None)):
            command = command.model_copy(update={"things": things, "is_vague": pointed.is_vague})
        is_untimed = command.intent in ("snooze", "cancel", "undo") and not getattr(command, "until", None)
        leaves_a_time = is_untimed and time is not None and time.score >= ASKED and not getattr(command, "text", None)
        found += guessed(command) if leaves_a_time else (command,)
    return tuple(found)
