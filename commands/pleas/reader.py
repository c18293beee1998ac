"""The plea in a message, and which of the message's commands still stand beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from commands.grammar.chart import Chart
from commands.grammar.language import evident_language
from commands.pleas.sentences import clause_of, phrases_of, sentences_of
from commands.pleas.trouble import troubles_in
from commands.types import Command, EmergencyAdvice, Parsed, Quiet, Tell

# Beside a plea, "ok", "help", "later" and "stop" are cries or filler, and must not answer or silence anything.
_MERE_WORDS = frozenset({"unclear", "help", "feedback", "snooze", "why", "show_item", "next_page", "undo", "mood"})


class Plea(NamedTuple):
    command: EmergencyAdvice | Tell
    language: str | None
    rest: str
    """What is left of the message for commands."""
    is_a_reason: bool = False
    """An everyday illness, which beside a command only explains it: "I'm sick, keep quiet today"."""

    def with_rest(self, rest: Parsed) -> Parsed:
        if self.is_a_reason and any(command.intent not in ("unclear", "help") for command in rest.commands):
            return rest
        # "Please help me" may be either.
        kept = [one for one in rest.commands if _stands(one) or (self.is_a_reason and one.intent == "help")]
        commands = (self.command, *kept)
        return Parsed(commands=commands, language=self.language)


def plea_in(text: str, people: Sequence[str], *, may_tell: bool) -> Plea | None:
    charts = list(sentences_of(text, people))
    tell = _tell_in(charts) if may_tell else None
    found = [(chart, trouble) for chart in charts for trouble in troubles_in(chart)]
    if not found:
        return tell
    is_mild = all(trouble.fields.get("mild") for _, trouble in found)
    advice = EmergencyAdvice(self_harm=any(trouble.fields.get("harm") for _, trouble in found), mild=is_mild)
    chart, first = found[0]
    language = None if first.fields.get("signal") else evident_language(chart.text, understood_in=chart.language)
    if is_mild and tell is None:
        return Plea(advice, language, text, is_a_reason=True)
    rest = tell.rest if tell else chart.text
    for _, trouble in found:
        rest = rest[: trouble.start] + " " * (trouble.end - trouble.start) + rest[trouble.end :]
    return Plea(advice, language, rest.strip(" ,.!?"))


def _tell_in(charts: Sequence[Chart]) -> Plea | None:
    """All that follows it is the message for that person."""
    for chart in charts:
        for phrase in phrases_of(chart, "telling"):
            start, _ = clause_of(chart, phrase)
            is_an_order = chart.skip(start, "urging") >= phrase.start or chart.longest(phrase.start, "and_then")
            if is_an_order and not chart.has(0, phrase.start, "errand"):
                name = next(chart.within(phrase.start, phrase.end, "person"), None)
                called = chart.source(name.start, name.end).title() if name and phrase.fields.get("dative") else None
                command = Tell(person=phrase.fields.get("person"), called=called)
                language = evident_language(chart.text, understood_in=chart.language)
                return Plea(command, language, chart.text[: chart.tokens[phrase.start].start])
    return None


def _stands(command: Command) -> bool:
    return command.intent not in _MERE_WORDS and not (isinstance(command, Quiet) and command.bare_stop)
