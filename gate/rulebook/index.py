"""Finds the rules that cover a message, and tries only those that could."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gate.model.item import REMINDERS
from gate.model.rule import Rule, Subject
from gate.rulebook.subjects import ADDRESS, CALENDAR, EVENT, SENDER, Forms, Message, particularity, sought, terms


class _Entry(NamedTuple):
    place: int
    subject: Subject | None
    """None for a rule that has only exceptions."""
    particularity: int


class Index:
    """Each subject is filed under one thing that a message must have to be covered by it."""

    def __init__(self, rules: Sequence[Rule], forms: Forms) -> None:
        self._exceptions = [rule.unless for rule in rules]
        self._forms = forms
        self._by_name: dict[str, list[_Entry]] = defaultdict(list)
        self._by_label: dict[tuple[str, str], list[_Entry]] = defaultdict(list)
        self._by_term: dict[str, list[_Entry]] = defaultdict(list)
        self._by_label_term: dict[str, list[_Entry]] = defaultdict(list)
        self._for_any: list[_Entry] = []
        for place, rule in enumerate(rules):
            if rule.unless and not rule.what:
                self._for_any.append(_Entry(place, None, 0))
            for subject in rule.what:
                for shelf in self._shelves(subject):
                    shelf.append(_Entry(place, subject, particularity(subject)))

    def _shelves(self, subject: Subject) -> list[list[_Entry]]:
        if subject.is_of_reminders:
            return [self._by_name[REMINDERS]]
        for name, value in subject.labels.items() or ([(CALENDAR, subject.calendar)] if subject.calendar else []):
            return [self._by_label[name, value.casefold()]]
        if words := subject.event or subject.sender:
            return [self._by_label_term[term] for term in self._rarest(words)]
        if subject.words and not subject.topic:
            return [self._by_term[term] for term in self._rarest(subject.words)]
        name = subject.topic or subject.source or ""
        return [self._by_name[name.casefold()] if name else self._for_any]

    def _rarest(self, words: str) -> frozenset[str]:
        """One with a number in it is likely to be, or else the longest."""
        return max(sought(words, self._forms), key=lambda forms: max((not one.isalpha(), len(one)) for one in forms))

    def covering(self, message: Message) -> dict[int, int]:
        """By each rule's place, how particular its best subject is."""
        found: dict[int, int] = {}
        for place, subject, particular in self._entries(message):
            if found.get(place, -1) < particular and (subject is None or message.is_covered_by(subject)):
                found[place] = particular
        for place in [place for place in found if self._exceptions[place]]:
            if any(map(message.is_covered_by, self._exceptions[place])):
                del found[place]
        return found

    def _entries(self, message: Message) -> list[_Entry]:
        by_name, candidate = self._by_name, message.candidate
        entries = [*self._for_any, *by_name.get(candidate.topic.casefold(), ())]
        entries += by_name.get(message.source.casefold(), ())
        for name, value in candidate.labels.items():
            entries += self._by_label.get((name, value.casefold()), ())
            for term in terms(value, self._forms) if name in (EVENT, SENDER, ADDRESS) else ():
                entries += self._by_label_term.get(term, ())
        for term in self._by_term.keys() & message.terms if self._by_term else ():
            entries += self._by_term[term]
        return entries
