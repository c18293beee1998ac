"""What one order means: which list it is about, and whether it is about a list at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import Any, Literal

from commands.lists.clauses import Clause, entries_in
from commands.lists.context import SHOPPING, KnownList, Lists, are_the_same, fitting
from commands.lists.marks import NAMED, WORD, Mark
from commands.lists.orders import ADDING, Order
from commands.types import EVERYONE, ChangeList, Command, OfList, ShowList

Which = dict[str, Any]
_MOST_BARE_WORDS = 4
_WHICH = {"name", "whose", "owner", "list_id"}


@dataclass
class Meaning:
    text: str
    order: Order
    asides: Sequence[Clause]
    lists: Lists
    previous: Command | None
    """What the order before it in the message meant."""
    is_at_the_shop: bool = False

    def commands(self) -> list[Command]:
        order, kind = self.order, self.order.kind
        if order.verb and order.verb["weak"] and not order.named and kind != "l_what_to_buy":
            return []
        if kind == "l_lists":
            return [ShowList()]
        if kind == "l_what_to_buy" and order.verb:
            return [ShowList(**self._named or {"name": order.verb["name"]})]
        if kind in ("l_share", "l_unshare") or (kind in ("l_add", "l_remove") and self._is_of_people):
            return self._share("share" if kind in ("l_share", "l_add") else "unshare")
        if kind == "l_show" and order.named and order.has("l_person"):
            order.is_unsure = True  # "Send Bob the list": all that can be done is to share it.
            return self._share("share")
        if kind == "l_show":
            return self._show() if order.named or (self.lists.focus and not order.entries) else []
        if kind is None and order.has("l_all") and order.exceptions:
            return self._take_off("tick") if self.lists.focus and not self.asides and not order.entries else []
        if kind in ADDING:
            return self._add()
        return self._take_off("tick" if kind == "l_tick" else "remove")

    def asked(self) -> list[Command]:
        """As in "is milk on the list?", which the list itself answers."""
        for aside in self.asides:
            named, has_goods = aside.first(NAMED), aside.first("l_good") is not None
            if named and (aside.is_a_question or aside.marks[0].kind == "l_asking"):
                self.order.named = named
                if self.lists.named(named["name"] or "") or (has_goods and not named["name"]):
                    return [ShowList(**self._named or self._in_focus or {"name": SHOPPING})]
        return []

    # Which list.

    @property
    def _named(self) -> Which:
        named = self.order.named
        if not (named and named["name"]):
            return {}
        name = next((one.name for one in self.lists.named(named["name"])), named["name"])
        return {"name": name, **self._whose}

    @property
    def _whose(self) -> Which:
        named = self.order.named
        return {key: named[key] for key in ("whose", "owner") if named and named[key]}

    @property
    def _in_focus(self) -> Which:
        if isinstance(self.previous, OfList) and self.previous.name:
            return self.previous.model_dump(include=_WHICH)
        return self._of(self.lists.focus)

    @property
    def _the_list(self) -> Which:
        """What "the list" means if nothing else tells."""
        if self.order.named and self.is_at_the_shop:
            return {"name": SHOPPING, **self._whose}
        if not self.order.named or (self.lists.has_tasks and self._whose.get("whose") in (None, "my")):
            return {}
        known = self.lists.known
        return self._of(known[0] if len(known) == 1 else next(iter(self.lists.named(SHOPPING)), None))

    def _of(self, known: KnownList | None) -> Which:
        if known is None:
            return {}
        return {"name": known.name, **(self._whose or {"list_id": known.id})}

    # What to do.

    @cached_property
    def _entries(self) -> list[str]:
        return [entry for marks in self.order.entries for entry in entries_in(marks, self.text)]

    @property
    def _is_a_question(self) -> bool:
        """And not a polite order."""
        clauses = self.order.clauses
        opens = any(mark.kind == "l_asking" for clause in clauses for mark in clause.lead)
        return opens or (clauses[-1].is_a_question and not self.order.has("l_small"))

    def _show(self) -> list[Command]:
        which = self._named or self._in_focus or self._the_list
        return [ShowList(**which)] if which else []

    def _add(self) -> list[Command]:
        order, last = self.order, self.lists.last
        entries = [entry for entry in self._entries if not entry.isdecimal() or (self._named and not self._entries[1:])]
        if last and last.change == "add" and last.entries and not order.verb:
            denied = [one for aside in self.asides if aside.marks[0].kind == "l_not" for one in aside.content]
            wrong = fitting(" ".join(mark.text for mark in denied), last.entries)
            if wrong or (order.has("l_correct") and not self.asides):
                return self._correct(wrong or last.entries, entries)
        if not (entries or order.has("l_asking")):
            return self._add_nothing()
        if self._is_a_question and (order.kind != "l_add" or order.has("l_asking")):
            is_wanted = order.is_of_goods and order.kind == "l_need"
            return self._show() if order.named else [ShowList(name=SHOPPING)] * is_wanted
        if not entries or (order.kind == "l_new" and not order.named):
            return []
        which = self._named or self._to_add_to()
        if order.kind is None:
            order.is_unsure |= any(len(entry.split()) > _MOST_BARE_WORDS for entry in entries)
        return [ChangeList(change="add", entries=tuple(entries), **which)] if which else []

    def _to_add_to(self) -> Which:
        order, focus = self.order, self._in_focus
        shopping = focus if focus.get("name") == SHOPPING else {"name": SHOPPING, **self._whose}
        is_wanted = any(one.verb and one.verb.kind == "l_need" for one in (*order.clauses, *self.asides))
        if order.kind == "l_need" and not order.named:
            order.is_unsure |= not focus or bool(self.asides)
            return focus or shopping if order.is_of_goods else {}
        if order.kind is None and not order.named:
            adds_on = next(one for one in order.clauses if one.content).adds_on
            return focus if adds_on or order.is_of_goods or self.lists.awaits_entries else {}
        return focus or (shopping if order.is_of_goods or (is_wanted and order.named) else self._the_list)

    def _add_nothing(self) -> list[Command]:
        order = self.order
        if order.kind == "l_new" and self._named:
            return [ChangeList(change="add", **self._named)]
        if order.kind is None:
            is_alone = order.named and not order.named["l_to"] and not order.named["l_from"]
            return self._show() if is_alone and not order.has("l_all") else []
        if order.kind != "l_add" or not order.named:
            return []
        goods = tuple(mark.text for aside in self.asides for mark in aside.marks if mark.kind == "l_good")
        order.is_unsure = bool(goods)
        which = self._named or ((self._in_focus or {"name": SHOPPING, **self._whose}) if goods else {})
        return [ChangeList(change="add", entries=goods, **which)] if which else []

    def _correct(self, added: Sequence[str], entries: list[str]) -> list[Command]:
        """As in "no, margarine" and "I meant the packing list"."""
        if not (entries or self._named) or self.order.has("l_time"):
            return []
        self.order.is_unsure |= bool(entries) and (len(added) > 1 or not self.order.is_of_goods)
        wrong = tuple(added[-1:] if entries else added)
        return [
            ChangeList(change="remove", entries=wrong, **self._in_focus),
            ChangeList(change="add", entries=tuple(entries) or wrong, **self._named or self._in_focus),
        ]

    def _take_off(self, change: Literal["tick", "remove"]) -> list[Command]:
        order, lists = self.order, self.lists
        is_all = order.has("l_all") and (bool(order.exceptions) or not order.entries)
        groups = order.exceptions if is_all else order.entries
        is_numbered = bool(groups) and all(_is_a_number(mark) for marks in groups for mark in marks)
        if is_numbered:
            if lists.numbered is None or (self._named and not are_the_same(self._named["name"], lists.numbered.name)):
                return self._show() if self._named else []
            said, which = self._by_number(groups, lists.numbered), self._of(lists.numbered)
        else:
            said = [entry for marks in groups for entry in self._divided(marks)]
            which = self._named or self._holding(said)
        if not (said or is_all):
            return self._take_off_unnamed(change)
        if is_all and not which:
            is_bought = order.verb is not None and order.verb["bought"] and lists.named(SHOPPING)
            which = self._in_focus or self._the_list or ({"name": SHOPPING} if is_bought else {})
            order.is_unsure |= not (self._in_focus or order.named)
        elif not which and (
            all(marks[-1].kind == "l_good" for marks in groups) or (order.named and not lists.has_tasks)
        ):
            which = self._in_focus or self._the_list
        if which and self._is_a_question:
            return [ShowList(**which)]
        return [ChangeList(change=change, entries=tuple(said), all=is_all, **which)] if which else []

    def _take_off_unnamed(self, change: Literal["tick", "remove"]) -> list[Command]:
        order, last = self.order, self.lists.last
        is_bare = not (self.asides or any(map(order.has, ("l_statement", "l_time", "l_not", "l_person"))))
        is_bare &= self.previous is None or order.kind == "l_clear"
        which = self._named or self._the_list if order.named and not self._in_focus else self._named or self._in_focus
        if not which or not (is_bare or order.named):
            return []
        if self._is_a_question or (order.verb and order.verb["looks"]):
            return [ShowList(**which)]
        if order.kind == "l_clear":
            return [ChangeList(change="clear", **which)]
        if change == "remove" and order.has("l_it") and last and last.change == "add" and last.entries:
            return [ChangeList(change="remove", entries=last.entries, **which)]
        if change == "remove":
            order.is_unsure |= not order.named or bool(order.named["l_from"])
            return [ChangeList(change="delete", **which)] if order.named or (order.has("l_it") and not last) else []
        order.is_unsure = True
        return [ChangeList(change="tick", all=True, **which)] if order.named or not (last or order.has("l_it")) else []

    def _by_number(self, groups: Sequence[Sequence[Mark]], shown: KnownList) -> list[str]:
        numbers: list[int] = []
        for mark in (mark for marks in groups for mark in marks):
            number, is_a_range = int(mark["n"] or mark.text), self.text[: mark.start].endswith(("-", "\u2013"))
            start = 1 if mark["up_to"] else numbers[-1] + 1 if numbers and is_a_range else number
            numbers += [*range(start, min(number, len(shown.entries) + 1)), number]
        return [shown.entries[number - 1] if 0 < number <= len(shown.entries) else str(number) for number in numbers]

    def _divided(self, marks: list[Mark]) -> list[str]:
        """Also where each word is an entry of the person's: "got tent torch"."""
        whole, words = list(entries_in(marks, self.text)), [mark.text for mark in marks]
        is_each = not self._holding(whole) and all(self._holding([word]) for word in words)
        return words if is_each else whole

    def _holding(self, said: Sequence[str]) -> Which:
        """The list that has most of them, and the one in focus if it has as many."""

        def fit(known: KnownList) -> tuple[int, bool]:
            return sum(bool(fitting(one, known.entries)) for one in said), known == self.lists.focus

        best = max(self.lists.known, key=fit, default=None)
        return self._of(best) if best and fit(best)[0] else {}

    @property
    def _is_of_people(self) -> bool:
        entries = self.order.entries
        is_all_people = bool(entries) and all(mark.kind == "l_person" for entry in entries for mark in entry)
        if is_all_people and self.order.named and not self._holding(self._entries):
            self.order.is_unsure = True  # It may be a list of guests.
            return bool(self.lists.named(self.order.named["name"] or SHOPPING))
        return False

    def _share(self, change: Literal["share", "unshare"]) -> list[Command]:
        order = self.order
        which = self._named or self._in_focus or self._the_list
        left_out = list(dropwhile(lambda clause: not clause.follows("l_except"), order.clauses))
        excepted = [mark for clause in left_out for mark in clause.marks]
        marks = [mark for mark in order.marks if mark not in (order.verb, *excepted) and "l_access" not in mark.cues]
        is_everyone = any("l_everyone" in mark.cues for mark in marks)
        people = [mark["person"] for mark in marks if mark.kind == "l_person"]
        stranger = " ".join(mark.text for mark in marks if mark.kind == WORD and not is_everyone)
        if not which or (stranger and not order.named and (" " in stranger or not order.has("l_it"))):
            return []
        if self._is_a_question:
            return [ShowList(**which)]
        people += [stranger] * bool(stranger)
        order.is_unsure |= change == "share" and not (people or is_everyone or (order.verb and order.verb["all"]))
        if excepted:
            spared = {mark["person"] for mark in excepted}
            people = [person for person in people or self.lists.people if person not in spared]
            order.is_unsure, order.unused = True, [] if spared & set(self.lists.people) else excepted
            if not people:
                return []
        everyone = [EVERYONE] if change == "share" else []
        return [ChangeList(change=change, people=tuple(people or everyone), **which)]


def _is_a_number(mark: Mark) -> bool:
    return mark.kind == "l_ordinal" or mark.text.isdecimal()
