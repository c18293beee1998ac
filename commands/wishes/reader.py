"""Reading a message for the rules that it sets, changes, drops or asks to see."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.language import wish_lexicon
from commands.interpret.requests import is_quoted
from commands.types import Plain
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.changes import changing
from commands.wishes.drops import dropping
from commands.wishes.effects import Ask, Force
from commands.wishes.general import for_everything
from commands.wishes.marks import WORD, Clause, clauses_of
from commands.wishes.particular import for_a_subject
from commands.wishes.parts import Part, Wish, parts_of, wishes_of
from commands.wishes.readings import Reading, unkeepable
from commands.wishes.slots import subjects_of
from commands.wishes.timing import timing


class Readings(NamedTuple):
    found: Sequence[Reading] = ()
    asks: frozenset[Ask] = frozenset()
    """What it plainly asks for."""
    has_a_name: bool = False
    """Of one of the person's topics or sources."""


def readings_of(chart: Chart, vocabulary: Vocabulary, now: datetime) -> Readings:
    """`chart` has been filled by the lexicon of commands, and `now` is in the person's zone."""
    ChartParser(chart, *wish_lexicon(chart.language)).fill([])
    clauses = clauses_of(chart, vocabulary)
    parts = parts_of(clauses)
    asks = frozenset(effect.ask for part in parts for effect in part.effects if effect.force is Force.PLAIN)
    return Readings(
        _read(chart, parts, vocabulary, now),
        asks,
        any(word.known.weight > NAMED for clause in clauses for word in clause.all(WORD)),
    )


def _read(chart: Chart, parts: list[Part], vocabulary: Vocabulary, now: datetime) -> list[Reading]:
    if any(_asks_for_the_list(part.clause) for part in parts) and {"take_back_word", "not_meant"}.isdisjoint(
        chart.concepts
    ):
        return [Reading(Plain(intent="show_rules"))]
    wishes = wishes_of(parts)
    is_declined = any(wish.cues("dont_change") and wish.marks("numbered_rule") for wish in wishes)
    if not parts or is_declined or _is_prose(chart, wishes):
        return []
    try:
        old = [read(wishes[0], vocabulary, now) for read in (dropping, changing)] if len(wishes) == 1 else []
        if any(old):
            return [max(filter(None, old), key=lambda reading: reading.is_sure)]
        return [reading for wish in wishes if (reading := _new(wish, now))]
    except (OverflowError, ValueError):
        is_asked = any(effect.force is Force.PLAIN for wish in wishes for effect in wish.effects)
        return [unkeepable("time")] if is_asked else []


def _asks_for_the_list(clause: Clause) -> bool:
    """But not for "the rules of chess"."""
    asked = clause.first("list_rules")
    after = asked and clause.chart.has(asked.end - 1, asked.end, "rule_word") and clause.after(asked)
    is_of_another = (
        after
        and after.kind in ("about_word", "at_word")
        and any(one.start > after.start and not one.known.weight for one in clause.all(WORD))
    )
    return asked is not None and not is_of_another


def _is_prose(chart: Chart, wishes: list[Wish]) -> bool:
    """The words are wished for, taken back, supposed, or somebody else's."""
    marks = [effect.mark for wish in wishes for effect in wish.effects]
    is_reported = "reported" in chart.concepts and all(is_quoted(chart, mark.start, mark.end) for mark in marks)
    return not {"retraction", "not_meant"}.isdisjoint(chart.concepts) or (bool(marks) and is_reported)


def _new(wish: Wish, now: datetime) -> Reading | None:
    is_excepted = (
        wish.exceptions
        or wish.marks("only_urgent", "rest_word")
        or any(mark["excepted"] for part in wish.parts for mark in part.times)
    )
    if (
        any(
            part.clause.first("unless_word")
            for part in wish.parts
            if part.clause.sentence >= wish.parts[-1].clause.sentence or part is wish.main
        )
        and not is_excepted
        and any(
            effect.force is Force.PLAIN or (effect.force is Force.EVERYDAY and wish.marks("message_word"))
            for effect in wish.effects
        )
    ):
        return unkeepable("exception")
    if reading := timing(wish, now):
        return reading
    about = subjects_of(wish)
    reading = for_a_subject(wish, about, now) if about.phrases else None
    return reading or (
        None if about.phrases and wish.leading and wish.leading.force > Force.HINT else for_everything(wish, now)
    )
