"""Choosing between what a message says by itself and what it says as a follow-up."""

from commands.followups.message import Commands, FollowUp, guessed
from commands.followups.timing import ASKED
from commands.types import (
    ITEM,
    AddTask,
    Calendar,
    ChangeRule,
    Command,
    Pointing,
    Remind,
    Reminders,
    SetRule,
    Show,
    Snooze,
    Unclear,
)

_OF_RULES = {"rule", "change_rule", "drop_rule", "mute", "unmute", "reschedule", "lead_time", "always", "emergency"}
_OF_QUIET = {"quiet", "quiet_hours", "resume", "normal", "disable", "enable"}
_QUESTIONS = {"calendar", "reminders"}
# What a few words of a follow-up may be taken for when they are read alone.
_LOOSE = {"unclear", "undo", "remind", "next_page", "less", "more"} | _OF_RULES | _OF_QUIET | _QUESTIONS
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
    return all(isinstance(one, Pointing) or one.intent in _LOOSE for one in alone)


def explains_more(message: FollowUp, commands: Commands, alone: Commands) -> bool:
    sure = [one for one in alone if not isinstance(one, Unclear)]
    intents, is_a_guess = {one.intent for one in sure}, any(isinstance(one, Unclear) for one in commands)
    things = message.pointed.things or message.focus.things
    if intents & _QUESTIONS:
        return any(isinstance(one, Calendar | Reminders) for one in commands) and not message.strays
    if any(isinstance(one, ChangeRule | SetRule) for one in commands):
        return intents <= {"feedback", "snooze", "undo"} or (
            intents == {"drop_rule"} and message.said.flagged("f_correct", "firm")
        )
    if intents & (_OF_RULES | _OF_QUIET):
        is_only_hinted = not any(map(message.has, _OF_THE_BOT)) or not message.strays
        is_the_persons_own = message.focus.is_open or any(one.reminder for one in things)
        is_another_thing = any(isinstance(one, Remind | AddTask | Calendar | Reminders) for one in commands)
        is_snoozed = all(isinstance(one, Snooze) for one in commands) and not any(map(_is_of_a_subject, sure))
        is_a_setting = not things and message.focus.is_fresh
        return (
            not is_a_guess and is_only_hinted and (is_the_persons_own or is_another_thing or is_snoozed or is_a_setting)
        )
    if any(isinstance(one, Pointing) and getattr(one, "text", None) for one in sure):
        return bool(message.pointed.things) and not is_a_guess and not message.pointed.is_vague
    if intents & {"why", "feedback"} and any(isinstance(one, Show) for one in commands):
        return message.focus.is_open
    return not (is_a_guess and sure) or any(one.thing.kind != ITEM for one in things)


def _is_of_a_subject(command: Command) -> bool:
    return bool(getattr(command, "what", ()) or getattr(command, "topic", None))


def as_far_as_it_goes(message: FollowUp, alone: Commands) -> Commands:
    """What would act on the focus must not pass over a time, a line or another subject that the message names."""
    pointed, time = message.pointed, message.time
    found: list[Command] = []
    for command in alone:
        is_unnamed = isinstance(command, Pointing) and not (command.items or getattr(command, "text", None))
        if is_unnamed and pointed.things:
            things = tuple(one.thing for one in pointed.things)
            command = command.model_copy(update={"things": things, "is_vague": pointed.is_vague})
        is_untimed = command.intent in ("snooze", "cancel", "undo") and not getattr(command, "until", None)
        leaves_a_time = is_untimed and time is not None and time.score >= ASKED and not getattr(command, "text", None)
        is_of_something_else = command.intent == "snooze" and not message.focus.is_fresh and message.strays > 1
        found += guessed(command) if leaves_a_time or (is_of_something_else and not pointed.things) else (command,)
    return tuple(found)
