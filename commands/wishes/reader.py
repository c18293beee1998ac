"""Reading a message for the rules that it sets, changes, drops or asks to see."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from commands.grammar.chart import Chart, ChartParser
from commands.grammar.language import wish_lexicon
from commands.interpret.requests import is_quoted
from commands.types import Plain
from commands.vocabulary import NAMED, Vocabulary
from commands.wishes.message.clauses import Clause, clauses_of
from commands.wishes.message.effects import Ask, Force
from commands.wishes.message.marks import WORD
from commands.wishes.message.parts import Part, parts_of
from commands.wishes.message.wish import Wish, wishes_of
from commands.wishes.rules.about import subjects_of
from commands.wishes.rules.audit import has_an_unread_exception
from commands.wishes.rules.changes import changing
from commands.wishes.rules.drops import dropping
from commands.wishes.rules.errands import if_meant_for_the_bot
from commands.wishes.rules.general import for_everything
from commands.wishes.rules.particular import for_a_subject
from commands.wishes.rules.readings import Reading, unkeepable
from commands.wishes.rules.timing import timing

# No wish has more, and the work grows with their square.
_MOST_CLAUSES = 30
# Marks that make no rule unless something else stands beside them, and the cues that are such a thing.
_IDLE_KINDS = frozenset(
    {WORD, "small_word", "courtesy", "i_word", "it_word", "this_word", "about_word", "at_word", "and_word", "also_word"}
    | {"thing_word", "good_word", "bad_word", "tell", "wanted_word"}
)
_TELLING_CUES = ("occupied", "maintenance", "every")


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
    if len(clauses) > _MOST_CLAUSES or _is_idle(chart, clauses, vocabulary):
        return Readings()
    parts = parts_of(clauses)
    asks = frozenset(effect.ask for part in parts for effect in part.effects if effect.force is Force.PLAIN)
    has_a_name = any(word.known.weight > NAMED for clause in clauses for word in clause.all(WORD))
    return Readings(_read(chart, parts, vocabulary, now), asks, has_a_name)


def _is_idle(chart: Chart, clauses: list[Clause], vocabulary: Vocabulary) -> bool:
    """Much chat has no effect, no time and no name of the person's, and need not be read any further."""
    if vocabulary.rule_in_focus or vocabulary.has_quiet or not chart.concepts.keys().isdisjoint(_TELLING_CUES):
        return False
    marks = (mark for clause in clauses for mark in clause.marks)
    return all(mark.kind in _IDLE_KINDS and not (mark.known.weight or mark["standing"]) for mark in marks)


def _read(chart: Chart, parts: list[Part], vocabulary: Vocabulary, now: datetime) -> list[Reading]:
    is_for_the_list = any(_asks_for_the_list(part.clause) for part in parts)
    if is_for_the_list and {"take_back_word", "not_meant"}.isdisjoint(chart.concepts):
        return [Reading(Plain(intent="show_rules"))]
    wishes = wishes_of(parts)
    is_declined = any(wish.cues("dont_change") and wish.marks("numbered_rule") for wish in wishes)
    if not parts or is_declined or _is_prose(chart, wishes):
        return []
    try:
        old = [read(wishes[0], vocabulary, now) for read in (dropping, changing)] if len(wishes) == 1 else []
        found = (
            [max(filter(None, old), key=lambda one: one.is_sure)] if any(old) else [_new(one, now) for one in wishes]
        )
        meant = (reading and if_meant_for_the_bot(wish, reading) for wish, reading in zip(wishes, found, strict=True))
        return list(filter(None, meant))
    except (OverflowError, ValueError):
        is_asked = any(effect.force is Force.PLAIN for wish in wishes for effect in wish.effects)
        return [unkeepable("time")] if is_asked else []


def _asks_for_the_list(clause: Clause) -> bool:
    """But not for "the rules of chess"."""
    if (asked := clause.first("list_rules")) is None:
        return False
    is_of_something = clause.after(asked) in clause.all("about_word", "at_word")
    is_unknown = any(word.start > asked.end and not word.known.weight for word in clause.all(WORD))
    return not (is_of_something and is_unknown and clause.chart.has(asked.end - 1, asked.end, "rule_word"))


def _is_prose(chart: Chart, wishes: list[Wish]) -> bool:
    """The words are wished for, taken back, supposed, or somebody else's."""
    marks = [effect.mark for wish in wishes for effect in wish.effects]
    is_reported = "reported" in chart.concepts and all(is_quoted(chart, mark.start, mark.end) for mark in marks)
    return not {"retraction", "not_meant"}.isdisjoint(chart.concepts) or (bool(marks) and is_reported)


def _new(wish: Wish, now: datetime) -> Reading | None:
    if has_an_unread_exception(wish):
        return unkeepable("exception")
    if reading := timing(wish, now):
        return reading
    about = subjects_of(wish)
    if not about.phrases:
        return for_everything(wish, now)
    # Where nothing is plainly asked, a name may be only part of the story: "at the dentist until 3".
    return for_a_subject(wish, about, now) or (for_everything(wish, now) if wish.force <= Force.HINT else None)
