"""Commands whose text is the rest of the message: a task to add, a fact to remember."""

from collections.abc import Iterator

from commands.grammar.chart import Chart
from commands.grammar.fields import Fields
from commands.grammar.matching import Match
from commands.grammar.rules import Rule, Trust
from commands.texts import text_between, without_closing

_ADD_TASK = Rule("add_task", Trust.SURE, (), frozenset(), {})
_REMEMBER = Rule("remember", Trust.SURE, (), frozenset(), {})
# Whatever follows the opening is text, even if it reads as a command: "todo: turn off the digest".
_COST = -2.0


def dictation_matches(chart: Chart, start: int) -> Iterator[Match]:
    end = chart.size - 1
    if opening := chart.longest(start, "add_task_opening"):
        yield Match(_ADD_TASK, start, end, _task(chart, opening.end, without_closing(chart, opening.end, end)), _COST)
    elif opening := chart.longest(start, "add_task_before"):
        for closing in chart.within(opening.end + 1, end, "add_task_after"):
            yield Match(_ADD_TASK, start, closing.end, _task(chart, opening.end, closing.start), _COST)
    # "Remember that song?" is a question.
    if (opening := chart.longest(start, "remember_opening")) and not chart.text.rstrip().endswith("?"):
        yield Match(_REMEMBER, start, end, _fact(chart, opening.end, without_closing(chart, opening.end, end)), _COST)


def _task(chart: Chart, start: int, end: int) -> Fields:
    start = min(chart.skip(start, "pause"), end)
    due = [phrase for phrase in chart.within(start + 1, end, "due") if phrase.end == end]
    text, _ = text_between(chart, start, end, due)
    return {"text": text, "incomplete": not text, **(due[0].fields if due else {})}


def _fact(chart: Chart, start: int, end: int) -> Fields:
    start = min(chart.skip(start, "pause"), end)
    text, _ = text_between(chart, start, end, [])
    birthday = chart.longest(start, "birthday_fact")
    return {"text": text, "incomplete": not text, **({"born": birthday.fields} if birthday else {})}
