"""The plea in a message, and which of the message's commands still stand beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.language import evident_language
from commands.pleas.sentences import clause_of, phrases_of, sentences_of
from commands.pleas.trouble import troubles_in, weight_of_signs
from commands.types import (
    AddTask,
    ChangeReminder,
    Command,
    EmergencyAdvice,
    Feedback,
    Parsed,
    Quiet,
    Remind,
    Snooze,
    Tell,
    Unclear,
)
from commands.words import fold

# Beside a plea, "ok", "help", "later" and "stop" are cries or filler, and must not answer or silence anything.
_MERE_WORDS = frozenset({"unclear", "help", "feedback", "snooze", "why", "show_item", "next_page", "undo", "mood"})

# In a longer text the signs add up by chance, so it needs more of them.
_ENOUGH_SIGNS, _CHARACTERS_PER_SIGN = 3, 60


class Plea(NamedTuple):
    command: EmergencyAdvice | Tell
    language: str | None
    rest: str
    """What is left of the message for commands."""
    is_a_reason: bool = False
    """It may be nothing grave, and beside a command only explains that: "I'm sick, keep quiet today"."""

    def with_rest(self, rest: Parsed) -> Parsed:
        if self.is_a_reason and any(_stands(one) or _is_an_answer(one) for one in rest.commands):
            return rest
        # "Please help me" may be either.
        kept = [one for one in rest.commands if _stands(one) or (self.is_a_reason and one.intent == "help")]
        return Parsed(commands=(self.command, *kept), language=self.language)


def plea_in(text: str, people: Sequence[str], *, may_tell: bool) -> Plea | None:
    charts = list(sentences_of(text, people))
    tell = _tell_in(charts) if may_tell else None
    found = [(chart, trouble) for chart in charts for trouble in troubles_in(chart)]
    grave = [(chart, trouble) for chart, trouble in found if not trouble.fields.get("mild")]
    if grave:
        chart, first = grave[0]
        rest = tell.rest if tell else chart.text
        for _, trouble in grave:
            rest = rest[: trouble.start] + " " * (trouble.end - trouble.start) + rest[trouble.end :]
        advice = EmergencyAdvice(self_harm=any(trouble.fields.get("harm") for _, trouble in grave))
        return Plea(advice, None if first.fields.get("signal") else _language(chart), rest.strip(" ,.!?"))
    signs = [(weight_of_signs(chart), chart) for chart in charts]
    if not found and sum(weight for weight, _ in signs) < _ENOUGH_SIGNS + max(len(text) // _CHARACTERS_PER_SIGN - 1, 0):
        return tell
    chart = found[0][0] if found else max(signs, key=lambda sign: sign[0])[1]
    return Plea(EmergencyAdvice(mild=True), _language(chart), tell.rest if tell else text, is_a_reason=tell is None)


def words_a_reminder(commands: Sequence[Command], text: str) -> bool:
    """After "remind me at 6", "call mum" and "no, call dad" are its text, and no order to the bot."""
    meant = (one for command in commands for one in (command.guesses if isinstance(command, Unclear) else [command]))
    reminders = (one.to if isinstance(one, ChangeReminder) else one for one in meant)
    return any(isinstance(one, Remind | AddTask) and one.text and fold(one.text) in fold(text) for one in reminders)


def _tell_in(charts: Sequence[Chart]) -> Plea | None:
    """All that follows it is the message for that person."""
    for chart in charts:
        for phrase in phrases_of(chart, "telling"):
            start, _ = clause_of(chart, phrase)
            is_an_order = chart.skip(start, "urging") >= phrase.start or chart.longest(phrase.start, "and_then")
            if is_an_order and not chart.has(0, phrase.start, "errand"):
                command = Tell(person=phrase.fields.get("person"))
                return Plea(command, _language(chart), chart.text[: chart.tokens[phrase.start].start])
    return None


def _stands(command: Command) -> bool:
    return command.intent not in _MERE_WORDS and not (isinstance(command, Quiet) and command.bare_stop)


def _is_an_answer(command: Command) -> bool:
    return isinstance(command, Snooze) or (isinstance(command, Feedback) and command.done)


def _language(chart: Chart) -> str | None:
    return evident_language(chart.text, understood_in=chart.language)
