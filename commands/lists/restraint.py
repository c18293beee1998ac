"""The less a message says of a list, the plainer it must be to count as an order about one."""

from collections.abc import Sequence

from commands.lists.clauses import Clause
from commands.lists.context import Lists
from commands.lists.marks import PLAIN, WORD, Mark
from commands.lists.orders import ADDING, Order, has_goods

_MOST_WORDS, _MOST_WITH_GOODS = 3, 6


def is_about_a_list(order: Order, asides: Sequence[Clause], lists: Lists, text: str) -> bool:
    named, kind = order.named, order.kind
    name = named["name"] if named else None
    if kind in ("l_lists", "l_what_to_buy"):
        return _is_a_plain_question(order, asides)
    if kind in ("l_share", "l_unshare") and order.verb and order.verb["weak"]:
        return bool(named) and any(mark.kind == "l_person" or "l_everyone" in mark.cues for mark in order.marks)
    if named and kind is None and order.entries:
        is_a_heading = text[named.end :].lstrip(" ").startswith((":", "\n"))
        is_known = bool(name and (named["is_usual"] or lists.named(name)))
        return is_a_heading or (is_known and named["l_to"]) or (_are_things(order) and order.is_of_goods)
    if name:
        is_known = bool(named and named["is_usual"]) or bool(lists.named(name))
        return is_known or kind in ("l_add", "l_new") or (not asides and len(order.clauses) == 1)
    if kind in ADDING:
        return _adds_things(order, asides, awaits_entries=lists.awaits_entries)
    if kind == "l_show" or not (named or order.entries):
        has_words = any(mark.kind in (WORD, "l_time", "l_sort") for mark in order.marks)
        return bool(named or order.exceptions) or not (has_words or (asides and not order.has("l_all")))
    order.is_unsure |= not named and _is_embedded(order)
    return bool(named) or not order.has("l_time") or kind == "l_tick"


def _is_embedded(order: Order) -> bool:
    """Other words lead to its verb: "text my wife that I got the milk"."""
    return any(mark.kind == WORD and mark not in one.content for one in order.clauses for mark in one.lead)


def _is_a_plain_question(order: Order, asides: Sequence[Clause]) -> bool:
    """And not the middle of a sentence: "I know what we need"."""
    clause = next(clause for clause in order.clauses if clause.verb is order.verb)
    after = clause.marks[len(clause.lead) + 1 :]
    if order.verb and order.verb["weak"]:
        is_at_the_shop = any("l_shop" in mark.cues for one in (*asides, *order.clauses) for mark in one.marks)
        return (is_at_the_shop and order.kind != "l_lists") or not (
            asides or order.entries or clause.first(WORD, "l_statement", "l_it")
        )
    return not (after and after[0].kind in PLAIN and "l_called" not in after[0].cues)


def _adds_things(order: Order, asides: Sequence[Clause], *, awaits_entries: bool) -> bool:
    if not _are_things(order):
        return False
    order.is_unsure |= _is_embedded(order)
    if order.named:
        return True
    if order.has("l_time") or order.has("l_to"):
        return False
    if order.kind is None and not awaits_entries:
        strange = [entry for entry in order.entries if entry[-1].kind != "l_good"]
        has_remarks = any(entry[0].kind == WORD and len(entry) > 2 for entry in order.entries)
        if strange and (has_remarks or not any(one.adds_on or one.first("l_correct") for one in order.clauses)):
            return False
        order.is_unsure |= has_remarks or sum(map(len, strange)) > _MOST_WORDS
    if order.kind == "l_need" or order.has("l_correct") or all(aside.first("l_not") for aside in asides):
        return True
    order.is_unsure = True
    return order.verb is not None and order.is_of_goods


def _are_things(order: Order) -> bool:
    """A few words each, and no errand."""

    def is_a_thing(entry: Sequence[Mark]) -> bool:
        words = sum(mark.kind != "l_good" for mark in entry)
        is_plain = all(mark.kind in (*PLAIN, "l_article") and "l_errand" not in mark.cues for mark in entry)
        return (
            is_plain
            and "l_called" not in entry[0].cues
            and words <= (_MOST_WITH_GOODS if has_goods(entry) else _MOST_WORDS)
        )

    return all(map(is_a_thing, order.entries))
