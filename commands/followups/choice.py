"""Choosing between what a message says by itself and what it says as a follow-up."""

from collections.abc import Sequence

from commands.followups.marks import POINTERS, WORD
from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED, PLAIN
from commands.types import (
    ITEM,
    REMINDER,
    RULE,
    TASK,
    THIS,
    AddTask,
    Calendar,
    Cancel,
    ChangeRule,
    Command,
    DropRule,
    Find,
    Mute,
    Named,
    Pointing,
    Remind,
    Reminders,
    Revoke,
    SetRule,
    Show,
    Snooze,
    Unclear,
    Unmute,
    Why,
)
from gate import How

_OF_RULES = {"rule", "change_rule", "drop_rule", "mute", "unmute", "reschedule", "lead_time", "always", "emergency"}
_OF_QUIET = {"quiet", "urgent_only", "quiet_hours", "resume", "normal", "disable", "enable"}
_TAKING_BACK = {"drop_rule", "unmute", "resume", "normal", "enable"}
_MANY_STRAYS = 5
_QUESTIONS = {"calendar", "reminders"}
# What a few words of a follow-up may be taken for when they are read alone.
_LOOSE = {"unclear", "undo", "remind", "next_page", "less", "more", "help"} | _OF_RULES | _OF_QUIET | _QUESTIONS
# With one of these a message is plainly about the bot's own messages, whatever was said before.
_OF_THE_BOT = (
    "hush",
    "quiet_mode",
    "quiet_hours",
    "dont_send",
    "no_nudges",
    "mute_verb",
    "topics",
    "urgent",
    "may_send",
)


def may_follow_up(alone: Commands) -> bool:
    """Whether the conversation could give the message another meaning than it has alone."""
    # The time in "why did you ring at 2?" is past, and must not be taken for a new one.
    is_of_the_past = any(isinstance(one, Why) and (one.text or one.during or one.woke) for one in alone)
    is_loose = (isinstance(one, Pointing) or one.intent in _LOOSE or getattr(one, "mild", False) for one in alone)
    return not is_of_the_past and all(is_loose)


def explains_more(message: FollowUp, commands: Commands, alone: Commands) -> bool:
    sure = [one for one in alone if not isinstance(one, Unclear)]
    intents, is_a_guess = {one.intent for one in sure}, any(isinstance(one, Unclear) for one in commands)
    things = message.pointed.things or message.focus.things
    if intents & {"help", "show_emergency_advice"}:
        return not is_a_guess and not any(map(message.has, ("asks_how", "asks_what_if", "asks_if_able")))
    if is_a_guess and alone and not sure and message.time and message.time.score < PLAIN:
        return False
    if intents & {"always", "emergency"} or any(getattr(one, "how", None) in (How.ALWAYS, How.WAKE) for one in sure):
        return message.focus.is_open and not is_a_guess
    if intents & _QUESTIONS:
        is_asking = is_a_guess or message.has("question_mark") or message.has("f_show")
        is_a_correction = bool(message.said.all("f_correct")) and not is_asking
        keeps_it = (isinstance(one, Calendar | Reminders) and _asks_the_same(one, sure) for one in commands)
        return not message.strays and (is_a_correction or any(keeps_it))
    if any(isinstance(one, ChangeRule | SetRule) for one in commands):
        return _is_the_better_rule(message, commands, sure)
    if intents & (_OF_RULES | _OF_QUIET):
        is_own = message.focus.is_open or any(one.reminder or one.thing.kind in (REMINDER, TASK) for one in things)
        ends_it = any(isinstance(one, Cancel | Revoke) for one in commands) and bool(
            message.said.all("f_it", *POINTERS)
        )
        is_another_thing = any(isinstance(one, Remind | AddTask | Calendar | Reminders | Snooze) for one in commands)
        is_a_setting = not things and message.focus.is_fresh
        is_hinted = not _is_of_the_bot(message) or not message.strays
        is_of_this = any(map(_is_of_this, sure)) and any(isinstance(one, Snooze) for one in commands)
        return not (is_a_guess or is_of_this) and (
            ends_it or (is_hinted and (is_own or is_another_thing or is_a_setting))
        )
    if any(isinstance(one, Pointing) and getattr(one, "text", None) for one in sure):
        return bool(message.pointed.things) and not is_a_guess and not message.pointed.is_vague
    if intents & {"why", "feedback"} and any(isinstance(one, Show) for one in commands):
        return message.focus.is_open and not any(getattr(one, "items", ()) for one in sure)
    if "undo" in intents and any(isinstance(one, Revoke) for one in commands):
        return False
    return not (is_a_guess and sure) or any(one.thing.kind != ITEM for one in things)


def _asks_the_same(read: Command, sure: Sequence[Command]) -> bool:
    """The conversation may give a whole question its day, but not its subject, its hours or its length."""
    if not isinstance(read, Calendar):
        return True
    asked = [one for one in sure if isinstance(one, Calendar)]
    own = {"text", "at", "start", "end"}
    return all(one.model_dump(include=own) == read.model_dump(include=own) and one.days <= read.days for one in asked)


def _is_the_better_rule(message: FollowUp, commands: Commands, sure: Sequence[Command]) -> bool:
    """The reader of wishes knows more of rules, so it gives way only where it has missed the correction."""
    intents = {one.intent for one in sure}
    is_shifted = any(isinstance(one, ChangeRule) and one.shift_minutes for one in commands)
    is_of_everything = bool(sure) and not any(getattr(one, "what", ()) or getattr(one, "topic", None) for one in sure)
    is_redone = commands[0].intent == "undo" and is_of_everything
    is_dropped_for_another = intents == {"drop_rule"} and message.said.flagged("f_correct", "firm")
    return intents <= {"feedback", "snooze", "undo"} or is_shifted or is_redone or is_dropped_for_another


def _is_of_the_bot(message: FollowUp) -> bool:
    """Where there is a time, the words beside it count: "let me think, say at 8" asks for no quiet."""
    if message.time and message.time.score >= ASKED:
        return any(message.said.clause_has(message.time.clause, concept) for concept in _OF_THE_BOT)
    return any(map(message.has, _OF_THE_BOT))


def _is_of_this(command: Command) -> bool:
    return THIS in (getattr(command, "topic", None), *(one.topic for one in getattr(command, "what", ())))


def as_far_as_it_goes(message: FollowUp, alone: Commands) -> Commands:
    """What the message says by itself, with what it points at. What leaves much of it unexplained is only a guess."""
    search = message.said.chart.longest(0, "f_find")
    if search and all(one.intent in ("rule", "unclear") for one in alone) and (alone or message.strays <= 2):
        return (Find(text=search.fields["text"]),)
    if message.has("f_goes_on"):
        alone = tuple(one for one in alone if one.intent not in ("mute", "quiet", "disable"))
    commands = [_pointed(message, command) for command in alone]
    doubtful = [command for command in commands if _is_doubtful(message, command)]
    return (*(one for one in commands if one not in doubtful), *(guessed(*doubtful) if doubtful else ()))


def _pointed(message: FollowUp, command: Command) -> Command:
    pointed = message.pointed
    if isinstance(command, Pointing) and pointed.things and not (command.items or getattr(command, "text", None)):
        return command.model_copy(
            update={"things": tuple(one.thing for one in pointed.things), "is_vague": pointed.is_vague}
        )
    is_of_the_nudge = message.focus.is_replied_to and message.focus.is_a_nudge and message.has("f_about_it")
    if command.intent == "quiet" and is_of_the_nudge and not message.time:
        return Mute(topic=THIS)
    if (
        _is_of_this(command)
        and isinstance(command, Unmute)
        and any(one.thing.kind == RULE for one in message.focus.things)
    ):
        return DropRule(hows=() if not message.focus.is_a_list else (How.NEVER,))
    if _is_of_this(command) and isinstance(command, Mute | SetRule) and message.has("f_this_device"):
        rule = command if isinstance(command, SetRule) else SetRule(how=How.NEVER, until=command.until)
        return rule.model_copy(update={"what": (Named(topic=THIS, kind="device"),)})
    return command


def _is_doubtful(message: FollowUp, command: Command) -> bool:
    time, focus, strays = message.time, message.focus, message.strays
    if command.intent in ("snooze", "cancel", "undo") and not getattr(command, "text", None):
        leaves_a_time = not getattr(command, "until", None) and time is not None and time.score >= ASKED
        is_of_something_else = (
            command.intent == "snooze" and not (focus.is_fresh or message.pointed.things) and strays > 1
        )
        is_only_mentioned = (
            command.intent == "snooze"
            and time is not None
            and time.score < ASKED
            and len(message.said.all(WORD, clause=time.clause)) > 2
        )
        return leaves_a_time or is_of_something_else or is_only_mentioned
    if command.intent == "resume":
        return strays >= _MANY_STRAYS - 1 and bool(message.said.all("f_show"))
    if command.intent not in (_OF_RULES | _OF_QUIET) - _TAKING_BACK or strays < _MANY_STRAYS:
        return False
    # In the middle of a talk, a few words that only hint at a new rule are likelier to be about the old thing.
    is_beside_the_point = focus.is_fresh and not _is_of_this(command) and not any(map(message.has, _OF_THE_BOT))
    return (is_beside_the_point and command.intent != "change_rule") or is_hearsay(message)


def is_hearsay(message: FollowUp) -> bool:
    """It tells of somebody else, and draws no conclusion of its own from that."""
    chart = message.said.chart
    if message.strays < _MANY_STRAYS or (message.focus.is_fresh and message.time and message.time.score >= ASKED + 2):
        return False
    told = [*chart.within(0, chart.size, "f_reported"), *chart.within(0, chart.size, "f_somebody")]
    is_of_myself = any(not one.cost for one in chart.within(0, chart.size, "f_myself"))
    is_reported = message.has("f_reported") or (bool(told) and not is_of_myself)
    return is_reported and all(
        one.cost for one in chart.within(min(one.end for one in told), chart.size, "f_conclusion")
    )
