"""The acts that the model tells apart, and which of them a command may be the answer to."""

from collections.abc import Iterable

from commands.followups.message import meant
from commands.types import ChangeTask, Command, Feedback, SetRule
from gate import How

SMALL_TALK = ("chat", "glad", "sad", "greet", "seen")
ON_A_THING = ("move", "except", "cancel", "done", "reword", "pause")
"""These are likelier if the message names something of the person's."""

_RULES = ("other", "quiet", "urgent", "mute", "digest", "always", "night", "extend")
_LIFTING = ("other", "resume", "unmute", "droprule", "undo")
_BY_INTENT = {
    "remind": ("remind", "wake", "also", "along"),
    "change_reminder": ("move", "reword", "except", "pause", "also"),
    "move_reminder": ("move",),
    "cancel": ("cancel", "done"),
    "snooze": ("snooze",),
    "add_task": ("task", "move", "reword"),
    "change_task": ("move", "snooze", "other"),
    "feedback": ("mute", "cancel", "other"),
    "undo": ("undo", "resume", "unmute", "droprule", "cancel"),
    "restore": ("undo",),
    "never_mind": ("cancel", "leave", "undo"),
    "show_item": ("pick", "reminders", "detail"),
    "reminders": ("reminders", "detail", "agenda"),
    "calendar": ("agenda", "detail"),
    "tasks": ("tasks",),
    "missed": ("missed", "state", "why"),
    "why": ("why", "missed", "state"),
    "help": ("help",),
    "remember": ("remember", "other"),
    "show_rules": ("rules", "other"),
    "settings": ("rules", "other"),
    "show_emergency_advice": ("trouble", "sad"),
    "quiet": ("quiet", "extend", "urgent"),
    "daily_limit": ("other",),
    "disable": ("other", "quiet"),
    "urgent_only": ("urgent", "quiet", "extend"),
    "change_rule": (*(act for act in _RULES if act != "night"), *_LIFTING, "except"),
    "quiet_hours": ("night", "other", "extend"),
    **dict.fromkeys(("rule", "mute", "always", "emergency"), _RULES),
    **dict.fromkeys(("drop_rule", "unmute", "resume", "enable"), _LIFTING),
    "normal": ("resume", "undo", "droprule"),
}
_BY_EFFECT = {
    How.WAKE: ("other", "always"),
    How.ALWAYS: ("other", "always", "unmute", "urgent"),
    How.TIMING: ("other", "remind"),
}
_READ_ONLY = {"reminders", "calendar", "tasks", "missed", "why", "help", "show_rules", "settings", "show_item", "stats"}


def acts_of(commands: Iterable[Command], *, is_in_talk: bool) -> set[str]:
    """In a talk, another time for a nudge puts it off."""
    acts = {act for command in meant(commands) for act in _acts_of(command)}
    return acts | {"move"} if is_in_talk and "snooze" in acts else acts


def _acts_of(command: Command) -> tuple[str, ...]:
    if isinstance(command, ChangeTask) and command.change in ("done", "drop"):
        return ("done", "cancel", "reword")
    if isinstance(command, Feedback) and command.outcome == "accepted":
        return ("done", "cancel", *SMALL_TALK)
    if isinstance(command, SetRule) and command.how in _BY_EFFECT:
        return _BY_EFFECT[command.how]
    if isinstance(command, SetRule) and command.what and command.how is How.NEVER:
        return tuple(act for act in _RULES if act != "quiet")
    return _BY_INTENT.get(command.intent, ("other",))


def is_known(commands: Iterable[Command]) -> bool:
    """The examples have enough of these for the model to judge them."""
    return all(command.intent in _BY_INTENT or command.intent == "stats" for command in meant(commands))


def is_a_rule(commands: Iterable[Command]) -> bool:
    return any("extend" in _BY_INTENT.get(command.intent, ()) for command in meant(commands))


def changes_nothing(commands: Iterable[Command]) -> bool:
    """It answers, asks or advises."""
    return all(one.intent in (*_READ_ONLY, "unclear", "never_mind", "show_emergency_advice") for one in commands)
