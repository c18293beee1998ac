"""Finds the rules that cover a message, and tries only those that could."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gate.model.candidate import Candidate
from gate.model.item import REMINDERS
from gate.model.rule import Rule, Subject
from gate.rulebook.precedence import Ranked, ranked
from gate.rulebook.subjects import (
    ADDRESS,
    CALENDAR,
    EVENT,
    SENDER,
    Forms,
    Message,
    other_numbers,
    particularity,
    sought,
    terms,
)

_WORDS_KEPT = 4096


class _Entry(NamedTuple):
    place: int
    subject: Subject | None
    """None if the rule covers whatever this is found for, but for its exceptions."""
    ranked: Ranked


class Index:
    """Each subject is filed under one thing that a message must have to be covered by it."""

    def __init__(self, rules: Sequence[Rule], forms: Forms) -> None:
        self._forms = forms
        words = (subject.words or "" for rule in rules for subject in (*rule.what, *rule.unless))
        self._noise = other_numbers(" ".join(words))
        self._by_name: dict[str, list[_Entry]] = defaultdict(list)
        self._by_label: dict[tuple[str, str], list[_Entry]] = defaultdict(list)
        self._by_term: dict[str, list[_Entry]] = defaultdict(list)
        self._by_label_term: dict[str, list[_Entry]] = defaultdict(list)
        self._for_any: list[_Entry] = []
        self._by_word: dict[str, Sequence[_Entry]] = {}
        for place, rule in enumerate(rules):
            if rule.unless and not rule.what:
                self._for_any.append(_Entry(place, None, ranked(rule, place, 0)))
            for subject in rule.what:
                one = ranked(rule, place, particularity(subject))
                for shelf in self._shelves(subject):
                    shelf.append(_Entry(place, None if self._is_just_a_word(subject) else subject, one))

    def _is_just_a_word(self, subject: Subject) -> bool:
        """Then to be found under it is to be covered."""
        return [name for name, value in subject if value] == ["words"] and len(sought(subject.words, self._forms)) == 1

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

    def covering(self, candidate: Candidate, source: str) -> list[Ranked]:
        """Each is ranked by the best of its subjects that fit."""
        message = Message(candidate, source, self._forms, self._noise)
        found: dict[int, Ranked] = {}
        for place, subject, one in self._entries(message):
            is_better = place not in found or found[place].rank < one.rank
            fits = is_better and (subject is None or message.is_covered_by(subject))
            if fits and not (one.rule.unless and any(map(message.is_covered_by, one.rule.unless))):
                found[place] = one
        return list(found.values())

    def _entries(self, message: Message) -> list[_Entry]:
        by_name, candidate = self._by_name, message.candidate
        entries = [*self._for_any, *by_name.get(candidate.topic.casefold(), ())]
        entries += by_name.get(message.source.casefold(), ())
        for name, value in candidate.labels.items():
            entries += self._by_label.get((name, value.casefold()), ())
            if name in (EVENT, SENDER, ADDRESS):
                for term in terms(value, self._forms):
                    entries += self._by_label_term.get(term, ())
        for word in message.words if self._by_term and message.source != REMINDERS else ():
            known = self._by_word.get(word)
            entries += self._look_up(word) if known is None else known
        return entries

    def _look_up(self, word: str) -> Sequence[_Entry]:
        """A person's sources have few words, so each is soon known."""
        if len(self._by_word) >= _WORDS_KEPT:
            self._by_word.clear()
        found = tuple(entry for term in terms(word, self._forms) for entry in self._by_term.get(term, ()))
        self._by_word[word] = found
        return found
