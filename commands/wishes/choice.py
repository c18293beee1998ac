"""Choosing between the commands that a message was read as and the rules that it may state.

The commands' grammar is strict, so what it finds stands. It gives way if the message holds a subject, a time or an
effect that those commands have no place for, or if it read only a part of the message and that as something else.
"""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple

from commands import times
from commands.grammar.chart import Chart
from commands.types import (
    THIS,
    ChangeRule,
    Command,
    DropRule,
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
from commands.wishes.message.effects import Ask
from commands.wishes.reader import readings_of
from commands.wishes.rules.readings import Reading
from commands.wishes.short import in_short
from commands.wishes.when.pieces import MORNING
from gate import How

_QUIETING = {"quiet", "urgent_only", "quiet_hours"}
_FAMILIES = (_QUIETING, {"mute"}, {"always", "emergency"}, {"resume", "unmute"})
# The short ways to state a rule or to take one back.
_SHORT = {"reschedule", "lead_time"}.union(*_FAMILIES)
# What a few words of a long wish are often taken for: "I'm in Rome", "why", "it can wait", "I'm done".
_OFTEN_ASIDE = {"timezone", "why", "disable", "enable", "snooze", "resume", "feedback"}
_TAKING_BACK = {"cancel", "revoke", "forget", "undo", "normal", "change_task"}
_NEVER_A_DROP = {"quiet_hours_off", "always", "remember"}
_RIVALS = {"unclear", "settings", "less", "move_reminder"} | _SHORT | _OFTEN_ASIDE | _TAKING_BACK | _NEVER_A_DROP
# The only commands that do what these ask.
_STATED_BY = {Ask.WAKE: {"emergency", "always"}, Ask.NO_EMERGENCY: {"emergency", "feedback"}, Ask.DIGEST: set()}
# By the intent of a reading, those that give way to it.
_OVERRULED = {
    "unclear": {"quiet", "disable", "mute"},
    "quiet_hours": {"quiet", "disable", "snooze"},
    "mute": {"quiet", "disable", "feedback", "unmute"},
    "change_rule": {
        "quiet",
        "quiet_hours",
        "mute",
        "resume",
        "reschedule",
        "snooze",
        "move_reminder",
        "feedback",
        "undo",
    },
    "drop_rule": _RIVALS - _NEVER_A_DROP,
}
_HALF_A_DAY = timedelta(hours=12)


class FirstReading(NamedTuple):
    """What the commands' grammar made of a message."""

    chart: Chart
    commands: tuple[Command, ...] = ()
    is_partial: bool = False
    """It passed over some of the message."""

    @property
    def intents(self) -> set[str]:
        return {command.intent for command in self.commands}

    @property
    def plain_intents(self) -> set[str]:
        """None unless it is sure of all of the message."""
        return set() if self.is_partial or "unclear" in self.intents else self.intents

    @property
    def may_state_a_rule(self) -> bool:
        """Whether the message is worth reading again, with the person's own words."""
        guesses = [guess for one in self.commands if isinstance(one, Unclear) and one.unused for guess in one.guesses]
        if any(isinstance(guess, Remind) for guess in guesses):
            return False
        if "remind" in self.intents:
            # "I don't need a reminder for stand-up" and "remind me an hour before swimming" set none.
            return (
                self.is_partial
                or "mute" in self.intents
                or not {"lead", "unwanted", "dont"}.isdisjoint(self.chart.concepts)
            )
        return self.is_partial or not self.commands or not _RIVALS.isdisjoint(self.intents)


def with_wishes(first: FirstReading, vocabulary: Vocabulary, now: datetime) -> tuple[Command, ...]:
    if not first.may_state_a_rule:
        return first.commands
    readings, asks, has_a_name = readings_of(first.chart, vocabulary, now)
    if any(isinstance(one, Remind) for one in first.commands):
        readings = [one for one in readings if _is_instead_of_a_reminder(one, first)]
        return _as_commands(readings) or first.commands
    readings = [one._replace(command=in_short(one.command)) for one in readings]
    gives_way = readings and (
        _leaves_out(first, readings, asks)
        or _says_less(first, readings, vocabulary, now)
        or _is_misread(first, readings)
    )
    if (
        not readings
        and has_a_name
        and asks
        and first.is_partial
        and first.intents <= _QUIETING | _OFTEN_ASIDE - {"feedback"}
    ):
        # It is about something, and what it was taken for is about everything.
        return (Unclear(guesses=tuple(one for one in first.commands if one.intent in _QUIETING)),)
    if not gives_way:
        return first.commands
    return (*(one for one in first.commands if one.intent not in _RIVALS), *_as_commands(readings))


def _as_commands(readings: Sequence[Reading]) -> tuple[Command, ...]:
    guesses = tuple(one.command for one in readings if not one.is_sure)
    return (*(one.command for one in readings if one.is_sure), *([Unclear(guesses=guesses)] if guesses else []))


def _is_instead_of_a_reminder(reading: Reading, first: FirstReading) -> bool:
    rule, chart = reading.command, first.chart
    if not (isinstance(rule, SetRule) and rule.what and (reading.is_sure or first.is_partial)):
        return False
    opening = min((one.start for one in chart.within(0, chart.size, "remind_opening")), default=chart.size)
    is_declined = any(chart.has(0, opening, concept) for concept in ("unwanted", "dont", "mute"))
    return (is_declined and rule.how is How.NEVER) or bool(rule.lead_minutes and "at_clock" not in chart.concepts)


def _leaves_out(first: FirstReading, readings: Sequence[Reading], asks: frozenset[Ask]) -> bool:
    """An effect that the message plainly asks for, or a limit that neither reading has found a place for."""
    is_lacking = first.is_partial and first.intents <= _SHORT and any(one.is_lacking for one in readings)
    return is_lacking or any(first.intents.isdisjoint(_STATED_BY[ask]) for ask in asks.intersection(_STATED_BY))


def _is_misread(first: FirstReading, readings: Sequence[Reading]) -> bool:
    if not (first.is_partial and first.intents <= _OFTEN_ASIDE.union(*_FAMILIES)):
        return False
    kin = set().union(*(family for family in _FAMILIES if family & first.intents))
    commands = [one.command for one in readings if not isinstance(one.command, Unclear | DropRule)]
    commands = [one for one in commands if getattr(one, "topic", None) != THIS or "feedback" not in first.intents]
    is_firm = all(one.is_sure for one in readings) or first.intents <= _OFTEN_ASIDE
    ends = {getattr(one, "until", None) for one in (*first.commands, *commands)}
    is_another = all(one.intent not in kin for one in commands) or (
        len(ends) > 1 and all(end and end.time() != MORNING for end in ends)
    )
    return is_firm and bool(commands) and is_another


def _says_less(first: FirstReading, readings: Sequence[Reading], vocabulary: Vocabulary, now: datetime) -> bool:
    if first.commands and _RIVALS.isdisjoint(first.intents):
        return False
    if first.commands and not vocabulary.is_whole and all(_is_only_a_name(one.command) for one in readings):
        return False
    rivals = [one for one in first.commands if one.intent in _RIVALS and not isinstance(one, Unclear)]
    if not rivals:
        guessed = {guess.intent for one in first.commands if isinstance(one, Unclear) for guess in one.guesses}
        return any(one.is_sure for one in readings) or guessed <= {*_RIVALS, "remind"}
    rules = [one.command for one in readings if isinstance(one.command, SetRule | DropRule | ChangeRule)]
    count = len(readings) + sum(len(rule.what[1:]) for rule in rules)
    # In "I'm sick of the union, off for good", the second command is part of the first.
    if count < sum(one.intent != "disable" for one in rivals) and not any(rule.when for rule in rules):
        return False
    may_be_of_later = first.is_partial and vocabulary.has_quiet
    return any(one.command not in rivals and _adds_to(one, rivals, now, may_be_of_later) for one in readings)


def _is_only_a_name(command: Command) -> bool:
    """The first reading has taken it for a topic, which is as likely while only topics are known."""
    if not isinstance(command, SetRule) or command.how not in (How.NEVER, How.ALWAYS, How.NO_EMERGENCY, How.WAKE):
        return False
    is_narrowed = command.when or command.unless or command.since or command.passes
    return bool(command.what) and not (is_narrowed or any(one.news for one in command.what))


def _adds_to(reading: Reading, rivals: Sequence[Command], now: datetime, may_be_of_later: bool) -> bool:
    intents: set[str] = {one.intent for one in rivals}
    match command := reading.command:
        case Quiet() | UrgentOnly():
            return _has_a_truer_end(command, rivals, now, is_sure=reading.is_sure)
        case QuietHours(start=str(), end=str()) if intents == {"quiet_hours"}:
            # Bare hours that would make half the day quiet were meant otherwise.
            return reading.is_sure and any(_lasts(one) > _HALF_A_DAY >= _lasts(command) for one in rivals)
        case Reschedule() | TopicMinutes():
            return intents == {command.intent} and len(rivals) == 1
        case Mute() if command.topic == THIS and intents == {"feedback"}:
            return False
        case SetRule():
            return _is_richer(command, intents, is_sure=reading.is_sure)
        case DropRule(when=(), since=None, until=None, what=(), items=()):
            return intents <= {
                "quiet",
                "mute",
                "cancel",
                "revoke",
                "forget",
                *(["resume", "disable"] if may_be_of_later else []),
            }
    return intents <= _OVERRULED.get(command.intent, set()) and (reading.is_sure or "quiet" in intents)


def _has_a_truer_end(spell: Quiet | UrgentOnly, rivals: Sequence[Command], now: datetime, *, is_sure: bool) -> bool:
    # A day is what quiet lasts when no end was understood.
    unsaid = (None, times.elapse(now, times.DAY))
    if spell.until in unsaid:
        return False
    if any(isinstance(one, Quiet | UrgentOnly) and one.until in unsaid for one in rivals):
        return True
    by_day = any(isinstance(one, QuietHours) and one.start and one.end and one.start < one.end for one in rivals)
    return is_sure and (by_day or all(one.intent in ("disable", "feedback") for one in rivals))


def _lasts(hours: Command) -> timedelta:
    if not (isinstance(hours, QuietHours) and hours.start and hours.end):
        return timedelta(0)
    start, end = map(time.fromisoformat, (hours.start, hours.end))
    return timedelta(hours=end.hour - start.hour, minutes=end.minute - start.minute) % times.DAY


def _is_richer(rule: SetRule, intents: set[str], *, is_sure: bool) -> bool:
    if rule.how is How.ZONE:
        return intents == {"timezone"}
    if not rule.what:
        is_more = rule.when or rule.since or rule.until_event or rule.during_event or rule.unless
        giving_way = {*_QUIETING, "disable", *(["snooze"] if is_sure else [])}
        return bool(is_more or rule.how is How.DIGEST) and intents <= giving_way
    if rule.what[0].topic == THIS:
        is_more_exact = is_sure and (rule.unless or rule.how is How.DIGEST)
        return bool(rule.when or is_more_exact) and intents <= {*_SHORT, "feedback"}
    if any(one.name for one in rule.what):
        # "Stop reminding me of stand-up" cancels a reminder only if there is one of that name.
        giving_way = {"quiet", "quiet_hours", "disable", "mute", "settings", *(["cancel"] if rule.until else [])}
        return intents <= giving_way or (is_sure and "timezone" not in intents)
    is_narrowed = any(not one.topic for one in rule.unless) or any(one.news for one in rule.what)
    is_timed = rule.when or rule.since or (rule.until and rule.at)
    is_of_another_kind = rule.passes or rule.how in (How.HOLD, How.DIGEST)
    return is_sure and intents <= _SHORT and bool(is_narrowed or is_timed or is_of_another_kind)
