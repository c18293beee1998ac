"""Choosing between the commands that a message was read as and the rules that it may state.

The commands' grammar is strict, so what it finds stands, unless the message holds a subject, a time or an exception
that those commands have no place for.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from typing import NamedTuple
from commands.wishes.effects import Ask
from commands import times
from commands.grammar.chart import Chart
from commands.types import (
    THIS,
    Always,
    ChangeRule,
    Command,
    DropRule,
    Emergency,
    Mute,
    Quiet,
    QuietHours,
    Remind,
    Reschedule,
    SetRule,
    TopicMinutes,
    Unclear,
    UrgentOnly,
)
from commands.vocabulary import Vocabulary
from commands.wishes.reader import readings_of
from commands.wishes.readings import Reading
from gate import How

# Short ways to state a rule or to take one back, and what a wish for a rule is apt to be taken for.
_SHORT = frozenset({"quiet", "urgent_only", "quiet_hours", "mute", "unmute", "always", "emergency", "reschedule", "lead_time", "resume"})
_MISTAKEN = frozenset({"unclear", "disable", "enable", "snooze", "cancel", "feedback", "settings", "move_reminder", "normal", "revoke", "less", "quiet_hours_off", "timezone", "undo", "forget", "reminders", "change_task", "remember", "why"})
_HALF_A_DAY = timedelta(hours=12)
_RIVALS = _SHORT | _MISTAKEN
# The only commands that do what these ask.
_STATED_BY = {Ask.WAKE: {"emergency", "always"}, Ask.DIGEST: set[str](), Ask.NO_EMERGENCY: {"emergency", "feedback"}}
_FAMILIES = {"quiet": "quiet", "urgent_only": "quiet", "quiet_hours": "quiet", "mute": "mute", "always": "always", "emergency": "always", "drop_rule": "resume", "resume": "resume", "unmute": "resume"}
_OFTEN_ASIDE = frozenset({"timezone", "why", "disable", "enable", "snooze", "resume", "feedback"})
_OVERRULED = {
    "unclear": {"quiet", "disable", "mute"},
    "quiet_hours": {"quiet", "disable", "snooze"},
    "show_rules": {"reminders"},
    "change_rule": {"quiet", "snooze", "move_reminder", "reschedule", "quiet_hours", "feedback", "mute", "undo", "resume"},
    "drop_rule": _RIVALS - {"quiet_hours_off", "always", "reminders", "remember"},
    "mute": {"quiet", "disable", "feedback", "unmute"},
}


class FirstReading(NamedTuple):
    """What the commands' grammar made of a message."""

    chart: Chart
    commands: tuple[Command, ...] = ()
    is_partial: bool = False

    @property
    def may_state_a_rule(self) -> bool:
        """Whether the message is worth reading again, with the person's own words."""
        if any(isinstance(command, Remind) for command in self.commands):
            # "I don't need a reminder for stand-up" and "remind me an hour before swimming" set none.
            is_mixed = any(command.intent == "mute" for command in self.commands)
            return is_mixed or not {"lead", "unwanted", "dont"}.isdisjoint(self.chart.concepts)
        return self.is_partial or not self.commands or any(command.intent in _RIVALS for command in self.commands)


def with_wishes(first: FirstReading, vocabulary: Vocabulary, now: datetime) -> tuple[Command, ...]:
    chart, commands = first.chart, first.commands
    if not first.may_state_a_rule:
        return commands
    readings, asks = readings_of(chart, vocabulary, now)
    if any(isinstance(one, Remind) for one in commands):
        return tuple(one.command for one in readings if one.is_sure and _is_against_reminding(one.command, chart)) or commands
    readings = [one._replace(command=_in_short(one.command)) for one in readings]
    is_left_out = any(ask in _STATED_BY and _STATED_BY[ask].isdisjoint(one.intent for one in commands) for ask in asks)
    is_left_out |= first.is_partial and any(one.is_lacking for one in readings) and all(one.intent in _SHORT for one in commands)
    if not readings or not (is_left_out or _say_more(readings, commands, now, vocabulary, is_partial=first.is_partial and vocabulary.has_quiet) or (first.is_partial and _are_misread(commands, readings))):
        return commands
    kept = [one for one in commands if one.intent not in _RIVALS]
    sure = [one.command for one in readings if one.is_sure]
    guesses = tuple(one.command for one in readings if not one.is_sure)
    return (*kept, *sure, *([Unclear(guesses=guesses)] if guesses else []))


def _is_against_reminding(command: Command, chart: Chart) -> bool:
    if not isinstance(command, SetRule) or not command.what:
        return False
    opening = min((one.start for one in chart.within(0, chart.size, "remind_opening")), default=0)
    is_declined = command.how is How.NEVER and any(chart.has(0, opening, concept) for concept in ("unwanted", "dont", "mute"))
    return is_declined or bool(command.lead_minutes and "at_clock" not in chart.concepts)


def _in_short(command: Command) -> Command:
    """A rule that one of the simpler commands can express is given as that."""
    if not isinstance(command, SetRule):
        return command
    said = tuple(command.model_dump(exclude_defaults=True, exclude={"how", "adds", "what"}))
    if not command.what:
        if command.how is How.HOLD and command.until and said == ("until",):
            return Quiet(until=command.until)
        return UrgentOnly(until=command.until) if command.how is How.URGENT_ONLY and said in ((), ("until",)) else command
    topic = command.what[0].topic
    if topic != THIS and all(one.topic for one in command.unless):
        # No message is of two topics.
        said = tuple(name for name in said if name != "unless")
    if topic is None or command.what[1:] or command.what[0].news:
        return command
    short: dict[tuple[How, tuple[str, ...]], Command] = {
        (How.NEVER, ()): Mute(topic=topic),
        (How.NEVER, ("until",)): Mute(topic=topic, until=command.until),
        (How.ALWAYS, ()): Always(topic=topic),
        (How.NO_EMERGENCY, ()): Emergency(topic=topic, allowed=False),
        (How.TIMING, ("at",)): Reschedule(topic=topic, time=command.at or "00:00"),
        (How.TIMING, ("lead_minutes",)): TopicMinutes(intent="lead_time", topic=topic, minutes=command.lead_minutes or 0),
    }
    return short.get((command.how, said), command)


def _say_more(readings: Sequence[Reading], commands: Sequence[Command], now: datetime, vocabulary: Vocabulary, *, is_partial: bool) -> bool:
    if commands and not vocabulary.is_whole and all(_is_only_a_name(one.command) for one in readings):
        return False
    if commands and _RIVALS.isdisjoint(one.intent for one in commands):
        return False
    rivals = [one for one in commands if one.intent in _RIVALS and one.intent != "unclear"]
    if not rivals:
        guessed = {guess.intent for one in commands if isinstance(one, Unclear) for guess in one.guesses}
        return any(one.is_sure for one in readings) or guessed <= {*_RIVALS, "remind"}
    is_as_many = sum(max(1, len(getattr(one.command, "what", ()))) for one in readings) >= len(rivals) or any(isinstance(one.command, SetRule) and one.command.when for one in readings)
    return is_as_many and any(one.command not in rivals and _adds_to(one, rivals, now, is_partial=is_partial) for one in readings)


def _are_misread(commands: Sequence[Command], readings: Sequence[Reading]) -> bool:
    """The commands' grammar passes over a remark, and so can take a few words of a long wish for something else."""
    kinds = {_FAMILIES.get(one.intent, one.intent) for one in commands}
    theirs = [one.command for one in readings if one.command.intent not in ("unclear", "drop_rule") and getattr(one.command, "topic", None) != THIS]
    is_firm = all(one.is_sure for one in readings) or kinds <= _OFTEN_ASIDE
    return bool(theirs) and is_firm and all(isinstance(one, SetRule | ChangeRule) or _FAMILIES.get(one.intent) not in kinds for one in theirs) and kinds <= {*_OFTEN_ASIDE, *_FAMILIES.values()}


def _is_only_a_name(command: Command) -> bool:
    if not isinstance(command, SetRule) or command.how not in (How.NEVER, How.ALWAYS, How.NO_EMERGENCY, How.WAKE):
        return False
    return bool(command.what) and not (command.when or command.unless or command.since or command.passes)


def _adds_to(reading: Reading, rivals: Sequence[Command], now: datetime, *, is_partial: bool) -> bool:
    command, intents = reading.command, {one.intent for one in rivals}
    hours = [one for one in rivals if isinstance(one, QuietHours) and one.start and one.end and one.start < one.end]
    if isinstance(command, Quiet | UrgentOnly):
        # A day is what quiet lasts when no end was understood.
        unsaid = (None, times.elapse(now, times.DAY))
        was_unsaid = any(isinstance(one, Quiet | UrgentOnly) and one.until in unsaid for one in rivals)
        return (reading.is_sure or was_unsaid) and command.until not in unsaid and bool(was_unsaid or hours or intents <= {"disable", "feedback"})
    if isinstance(command, QuietHours) and command.start and command.end and intents == {"quiet_hours"}:
        # Bare hours that would make half the day quiet were meant otherwise.
        return reading.is_sure and any(_lasts(one) > _HALF_A_DAY >= _lasts(command) for one in rivals if isinstance(one, QuietHours))
    if isinstance(command, Reschedule | TopicMinutes):
        return intents == {command.intent} and len(rivals) == 1
    if isinstance(command, Mute) and command.topic == THIS and intents == {"feedback"}:
        return False
    if isinstance(command, SetRule):
        return _is_richer(command, intents, is_sure=reading.is_sure)
    if isinstance(command, DropRule) and not (command.when or command.since or command.until or command.what or command.items):
        return intents <= {"quiet", "cancel", "revoke", "forget", "mute", *(["resume"] if is_partial else [])}
    return intents <= _OVERRULED.get(command.intent, set()) and (reading.is_sure or "quiet" in intents)


def _lasts(hours: QuietHours) -> timedelta:
    start, end = (datetime.strptime(edge or "00:00", "%H:%M") for edge in (hours.start, hours.end))  # noqa: DTZ007
    return (end - start) % times.DAY if hours.start and hours.end else timedelta(0)


def _is_richer(rule: SetRule, intents: set[str], *, is_sure: bool) -> bool:
    if rule.how is How.ZONE:
        return intents == {"timezone"}
    if not rule.what:
        is_more = rule.when or rule.since or rule.until_event or rule.during_event or rule.unless or rule.how is How.DIGEST
        return bool(is_more) and intents <= {"quiet", "urgent_only", "quiet_hours", "disable", *(["snooze"] if is_sure else [])}
    if rule.what[0].topic == THIS:
        return bool(rule.when or (is_sure and (rule.unless or rule.how is How.DIGEST))) and intents <= {*_SHORT, "feedback"}
    if any(one.name for one in rule.what):
        # "Stop reminding me of stand-up" cancels a reminder only if there is one of that name.
        return intents <= {"quiet", "disable", "quiet_hours", "mute", "settings"} or (is_sure and "timezone" not in intents)
    is_more = rule.when or rule.since or rule.passes or any(not one.topic for one in rule.unless) or any(one.news for one in rule.what)
    return is_sure and intents <= _SHORT and bool(is_more or rule.how in (How.HOLD, How.DIGEST) or (rule.until and rule.at))
