"""Clauses as orders: each verb with its list and its entries, wherever in the message those stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from commands.lists.clauses import Clause
from commands.lists.marks import NAMED, PLAIN, Mark

ADDING = (None, "l_add", "l_need", "l_new")


@dataclass
class Order:
    verb: Mark | None = None
    named: Mark | None = None
    clauses: list[Clause] = field(default_factory=list)
    entries: list[list[Mark]] = field(default_factory=list)
    exceptions: list[list[Mark]] = field(default_factory=list)
    closed_at: int | None = None
    """How many entries stood before the list's name, if any did."""
    is_unsure: bool = False
    unused: list[Mark] = field(default_factory=list)

    @property
    def kind(self) -> str | None:
        return self.verb.kind if self.verb else None

    @property
    def marks(self) -> list[Mark]:
        return [mark for clause in self.clauses for mark in clause.marks]

    def has(self, kind: str) -> bool:
        return any(mark.kind == kind for mark in self.marks)

    @property
    def is_of_goods(self) -> bool:
        return any(map(has_goods, self.entries))


def has_goods(marks: Sequence[Mark]) -> bool:
    """They are what it is about, as in "oat milk", and not in "milk the cow"."""
    head = next((at for at, mark in enumerate(marks) if mark.kind not in PLAIN or "l_called" in mark.cues), len(marks))
    return any(mark.kind == "l_good" for mark in marks[:head][-2:]) and not (
        marks[head:] and marks[head].kind == "l_article"
    )


def orders_in(clauses: Sequence[Clause]) -> tuple[list[Order], list[Clause]]:
    """With the asides."""
    orders: list[Order] = [Order()]
    asides: list[Clause] = []
    for at, clause in enumerate(clauses):
        is_after_an_aside = bool(asides) and asides[-1] is clauses[at - 1]
        is_astray = is_after_an_aside and not (clause.verb or clause.first(NAMED) or has_goods(clause.content))
        if clause.is_an_aside or is_astray:
            asides.append(clause)
            continue
        if clause.verb:
            _begin(orders, clause, asides)
        _take(orders, clause)
    return [order for order in orders if order.clauses], asides


def _begin(orders: list[Order], clause: Clause, asides: list[Clause]) -> None:
    last, verb = orders[-1], clause.verb
    assert verb is not None
    is_the_same_wish = last.kind in ADDING and verb.kind in ADDING and not (last.named and clause.first(NAMED))
    if last.verb and not is_the_same_wish:
        orders.append(Order(verb))
        return
    if not last.named and last.kind in (None, "l_need") and verb.kind != last.kind:
        # What came before is this verb's, as in "bread and eggs, got them", unless the verb has entries of its own.
        is_listing = clause.follows("l_and") and any(mark.kind in PLAIN for mark in clause.lead)
        if (clause.content and not is_listing) or verb.kind in ("l_show", "l_what_to_buy", "l_share", "l_clear"):
            others = [entry for entry in last.entries if not has_goods(entry)]
            last.unused += others[0] if others and last.verb else []
            last.entries = [entry for entry in last.entries if has_goods(entry) and verb.kind in ADDING]
            asides += last.clauses
            last.clauses = []
    if last.kind in (None, "l_need") or verb.kind != "l_need":
        last.verb = verb


def _take(orders: list[Order], clause: Clause) -> None:
    order, named, content = orders[-1], clause.first(NAMED), clause.content
    if named and order.named and named["name"]:
        kept = len(order.entries) if order.closed_at is None else order.closed_at
        orders.append(Order(order.verb, entries=order.entries[kept:]))
        order.entries, order = order.entries[:kept], orders[-1]
    is_excepted = order.has("l_all") and (clause.follows("l_except") or bool(order.exceptions))
    is_late = order.closed_at is not None and not (clause.verb or clause.adds_on or has_goods(content))
    order.clauses.append(clause)
    if content and is_excepted:
        order.exceptions.append(content)
    elif content and is_late and "l_called" in content[0].cues:
        pass  # "For the cake" is a reason.
    elif content and (is_late or (clause.follows("l_except") and not clause.verb)):
        order.unused += content
    elif content:
        order.entries.append(content)
    if named and not (order.named and order.named["name"]):
        order.named = named
        order.closed_at = len(order.entries) if order.entries and order.entries[-1][0].start < named.start else None
    if clause.verb and clause.lead[-1:] and clause.lead[-1].kind == "l_statement" and clause.verb.kind != "l_need":
        order.is_unsure = True  # "I put milk on the list" may only tell of it.
