"""From a message to commands about named lists, or to nothing if it is another reader's."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from commands.grammar.chart import TooAmbiguousError
from commands.grammar.language import evident_language, languages_of
from commands.grammar.lexer import MAX_CHARACTERS
from commands.lists.clauses import Clause, clauses_of
from commands.lists.context import Lists
from commands.lists.marks import NAMED, STOP, VERBS, Mark, marks_of
from commands.lists.meaning import Meaning
from commands.lists.orders import ADDING, Order, orders_in
from commands.lists.restraint import is_about_a_list
from commands.types import ChangeList, Command, Unclear
from gate import DEFAULT_LANGUAGE


class Found(NamedTuple):
    commands: tuple[Command, ...]
    names_a_list: bool
    """One that the person has, or adds to. No other reading is then as likely."""
    is_faint: bool
    """Only the talk makes it about a list, as with "and stamps"."""
    language: str | None
    rest: str
    """A wish of another kind that follows: "and remind me at 5 to go"."""


def read_lists(text: str, lists: Lists) -> Found | None:
    if len(text) > MAX_CHARACTERS:
        return None
    for code in languages_of(text) or [DEFAULT_LANGUAGE]:
        with suppress(TooAmbiguousError):
            marks = marks_of(text, code, lists)
            other = next((at for at, mark in enumerate(marks) if mark.kind == "l_other_wish"), len(marks))
            own, rest = marks[:other], text[marks[other].start :] if marks[other:] else ""
            if _is_elsewhere(own) or (rest and not _ends_a_wish(own)):
                return None
            if commands := _commands(text, own, lists):
                names: list[Any] = [mark["name"] for mark in own if mark.kind == NAMED and mark["name"]]
                adds = any(mark.kind in ("l_add", "l_new") for mark in own)
                is_named = any(adds or lists.named(name) for name in names)
                is_faint = not any(mark.kind in (NAMED, "l_good", *VERBS, "l_lists", "l_what_to_buy") for mark in own)
                language = evident_language(text, understood_in=code) if names else None
                return Found(commands, is_named, is_faint, language, rest)
    return None


def _is_elsewhere(marks: Sequence[Mark]) -> bool:
    """ "Remind me what to buy" asks to see the list, unless it says when."""
    reminds = any("l_other_wish" in mark.cues for mark in marks)
    return any(mark.kind == "l_elsewhere" or (reminds and mark.kind == "l_time") for mark in marks)


def _ends_a_wish(marks: Sequence[Mark]) -> bool:
    last = next((mark for mark in reversed(marks) if mark.kind not in ("l_small", "l_also")), None)
    return last is not None and last.kind in (STOP, "l_and", NAMED)


def _commands(text: str, marks: Sequence[Mark], lists: Lists) -> tuple[Command, ...]:
    clauses = clauses_of(marks)
    orders, asides = orders_in(clauses)
    commands: list[Command] = []
    unused: list[Mark] = []
    is_unsure, previous = False, None
    is_at_the_shop = any("l_shop" in mark.cues for mark in marks)
    for order in orders:
        meaning = Meaning(text, order, asides, lists, previous, is_at_the_shop)
        if is_about_a_list(order, asides, lists, text) and (meant := meaning.commands()):
            commands += meant
            previous = meant[-1]
            is_unsure |= order.is_unsure
            unused = unused or (_unused(order) if isinstance(previous, ChangeList) else [])
        elif order.entries:
            unused = unused or order.clauses[-1].marks
    if not commands:
        return tuple(Meaning(text, Order(), asides, lists, None).asked())
    if not any(isinstance(command, ChangeList) for command in commands):
        return tuple(dict.fromkeys(commands))
    unused = unused or next(filter(None, (_left_in(aside, orders) for aside in asides)), [])
    unused = unused or next(filter(None, (_doubt_in(clause) for clause in clauses)), [])
    words = text[unused[0].start : unused[-1].end] if unused else None
    return (Unclear(guesses=tuple(commands), unused=words),) if words or is_unsure else tuple(commands)


def _unused(order: Order) -> list[Mark]:
    """A list knows no times. One that says when the thing was bought, or why it is wanted, asks for none."""
    timed = (
        one for one in order.clauses if (one.verb and one.verb.kind not in ("l_tick", "l_need")) or one.first(NAMED)
    )
    times = (time for clause in timed if (time := clause.first("l_time")) and "l_called" not in time.cues)
    return order.unused or list(times)[:1]


def _doubt_in(clause: Clause) -> list[Mark]:
    """A condition, or an order that is only reported."""
    doubts = (one for one in clause.joints if one.kind == "l_doubt" and not (one["reports"] and clause.is_an_aside))
    return next(([doubt, *clause.marks] for doubt in doubts), [])


def _left_in(aside: Clause, orders: Sequence[Order]) -> list[Mark]:
    """More goods, in words that were not understood."""
    adds = any(order.kind in ADDING for order in orders)
    taken = {mark.text for order in orders for entry in order.entries for mark in entry}
    has_more = any(mark.kind == "l_good" and mark.text not in taken for mark in aside.marks)
    is_last = aside.marks[0].start > orders[0].marks[0].start
    return aside.marks if adds and has_more and is_last and aside.adds_on and not aside.first("l_not") else []
