"""Marks as clauses: each has at most one verb, and words that may be entries or are only an aside."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from commands.lists.marks import NAMED, PLAIN, STOP, VERBS, Mark

_JOINTS = (STOP, "l_and", "l_break", "l_except", "l_doubt")
_TELLING = ("l_statement", "l_asking", "l_not")
_QUESTIONS = ("l_lists", "l_what_to_buy")
_MOST_ENTRY_WORDS = 6


@dataclass
class Clause:
    joints: list[Mark] = field(default_factory=list)
    """What parts it from the one before."""
    marks: list[Mark] = field(default_factory=list)
    is_a_question: bool = False

    def first(self, *kinds: str) -> Mark | None:
        return next((mark for mark in self.marks if mark.kind in kinds), None)

    def follows(self, *kinds: str) -> bool:
        return any(joint.kind in kinds for joint in self.joints)

    @property
    def verb(self) -> Mark | None:
        return self.first(*_QUESTIONS, "l_unshare", "l_share") or self.first(*VERBS)

    @property
    def lead(self) -> list[Mark]:
        """What stands before its verb."""
        return self.marks[: self.marks.index(self.verb)] if self.verb else []

    @property
    def adds_on(self) -> bool:
        return self.follows("l_and") or self.first("l_also") is not None

    @property
    def is_an_aside(self) -> bool:
        if self.verb:
            is_a_reason = self.verb.kind == "l_need" and self.follows("l_break") and self.first("l_good") is None
            return is_a_reason or any(mark.kind == "l_not" for mark in self.lead[-2:])
        return self.follows("l_break", "l_doubt") or self.first(*_TELLING) is not None or self.is_long

    @property
    def is_long(self) -> bool:
        return sum(mark.kind not in ("l_good", "l_sort", "l_small") for mark in self.marks) > _MOST_ENTRY_WORDS

    @property
    def content(self) -> list[Mark]:
        """From its first word that may be of an entry to its last."""
        marks, verb, named = self.marks, self.verb, self.first(NAMED)
        if verb:
            after = marks[marks.index(verb) + 1 :]
            is_told = any(mark.kind in (*_TELLING, "l_person") for mark in self.lead)
            marks = after if is_told or any(mark.kind in (*PLAIN, "l_ordinal") for mark in after) else self.lead + after
        if named in marks:
            before, after = marks[: marks.index(named)], marks[marks.index(named) + 1 :]
            if verb and named["l_to"] and _trimmed(before):
                return _trimmed(before, *_TELLING, *VERBS)  # All of it, as a title may hold any word.
            marks = before if _trimmed(before) else after
        stops = (at for at, mark in enumerate(marks) if mark.kind in (*_TELLING, "l_time") and _trimmed(marks[:at]))
        marks = marks[: next(stops, len(marks))]
        return [] if verb and any(mark.kind in _TELLING for mark in marks) else _trimmed(marks)


def _trimmed(marks: Sequence[Mark], *more: str) -> list[Mark]:
    kept = [at for at, mark in enumerate(marks) if mark.kind in (*PLAIN, "l_ordinal", *more)]
    return list(marks[kept[0] : kept[-1] + 1]) if kept else []


def clauses_of(marks: Sequence[Mark]) -> list[Clause]:
    clauses = [Clause()]
    for mark in marks:
        clause = clauses[-1]
        clause.is_a_question |= mark.kind == STOP and "?" in mark.text
        if clause.marks and (mark.kind in _JOINTS or _begins_anew(clause, mark)):
            clauses.append(clause := Clause())
        (clause.joints if mark.kind in _JOINTS else clause.marks).append(mark)
    return [clause for clause in clauses if clause.marks]


def _begins_anew(clause: Clause, mark: Mark) -> bool:
    """Dictated and hasty messages have no commas."""
    verb, last = clause.verb, clause.marks[-1]
    if last.kind in ("l_not", "l_add") or mark.kind in ("l_share", "l_unshare"):
        return False
    if mark.kind in _QUESTIONS or (mark.kind == "l_need" and not mark["after"]):
        return True
    if mark.kind == "l_add":
        return verb is not None and verb.kind != "l_add"
    has_all = clause.first(NAMED) is not None and last.kind == NAMED and bool(clause.content)
    return has_all and not (verb and verb.kind in ("l_share", "l_unshare")) and mark.kind in (*PLAIN, *_TELLING)


def entries_in(marks: Sequence[Mark], text: str) -> Iterator[str]:
    """Several, if one of the goods follows straight on another: "milk eggs brown bread"."""
    start = 0
    for at, mark in enumerate(marks, 1):
        following = next((one for one in marks[at:] if one.kind not in ("l_sort", "l_article")), None)
        is_between_goods = mark.kind == "l_good" and following is not None and following.kind == "l_good"
        if is_between_goods or at == len(marks):
            own = _trimmed(marks[start:at], *_TELLING, *VERBS)
            entry = " ".join(text[own[0].start : own[-1].end].split())
            entry += ")" * (entry.count("(") - entry.count(")"))
            yield (own[0]["same"] or entry) if len(own) == 1 else entry
            start = at
