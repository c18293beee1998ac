"""Whether a rule's subject covers a message, and how particular it is."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import repeat

from gate.model.candidate import Benefit, Candidate
from gate.model.item import OWN, REMINDERS
from gate.model.rule import Subject

Forms = Callable[[str], frozenset[str]]
"""What a word has in common with its other forms, and the `SIGNS` that it is one of.

The gate knows no language, so its caller lends it this.
"""
SIGNS = GOOD, BAD, GRAVE, RUNNING_LOW, TIME_UNIT, DEGREES = "+", "-", "!", "<", "@", "°"
"""Of good, bad and grave news; that less of something is worse; of a length of time; of a temperature."""

# The labels that the bot gives to what it offers itself.
CALENDAR, EVENT, SENDER, ADDRESS, FROM = "calendar", "event", "sender", "address", "from"

_PIECE = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_MOST_JOINED = 6
# A calendar is one of several that feed the topic of event reminders, and an event one of many in a calendar.
_PARTICULAR = {
    "benefit": 1,
    "news": 1,
    "source": 2,
    "topic": 3,
    "calendar": 4,
    "reminders_from": 4,
    "labels": 5,
    "words": 5,
    "sender": 5,
    "event": 6,
    "reminder": 6,
}


def as_typed(word: str) -> frozenset[str]:
    """The `Forms` of a caller that has no language to lend."""
    return frozenset({word.casefold()})


def _pieces(word: str) -> list[str]:
    return _PIECE.findall(word if word.islower() else _CAMEL_HUMP.sub(" ", word))


def _joins(pieces: list[str]) -> list[str]:
    """The first, the first two, and so on. Numbers stay apart, or 10.0.1.11 would be 10.0.11.1."""
    joins = pieces[:1]
    for piece in pieces[1:_MOST_JOINED]:
        joins.append(f"{joins[-1]}.{piece}" if piece.isdigit() and joins[-1][-1].isdigit() else joins[-1] + piece)
    return joins


def _forms_of(joined: str, forms: Forms) -> Iterable[str]:
    """What has a digit in it is a name or an ID. Those are endless, and no language has forms of them."""
    return forms(joined) if joined.isalpha() else (joined.casefold(),)


@lru_cache(maxsize=16384)
def _terms_of_word(word: str, forms: Forms) -> frozenset[str]:
    """Its pieces, apart and joined, so that "nas" and "nas-01" both find "nas-01.lan"."""
    pieces = _pieces(word)
    joins = [joined for start in range(len(pieces)) for joined in _joins(pieces[start : start + _MOST_JOINED])]
    return frozenset([term for joined in joins for term in _forms_of(joined, forms)])


def terms(text: str, forms: Forms) -> frozenset[str]:
    """All that a text can be found by."""
    return _terms_of_words(text.split(), forms)


def _terms_of_words(words: list[str], forms: Forms) -> frozenset[str]:
    return frozenset().union(*map(_terms_of_word, words, repeat(forms)))


@lru_cache(maxsize=4096)
def sought(words: str, forms: Forms) -> tuple[frozenset[str], ...]:
    """For each word, the terms that count as finding it."""
    pieces = (_pieces(word) for word in words.split())
    # A text is not found by more than so many pieces at once, so a longer word is sought in parts.
    parts = (_joins(some[start:])[-1] for some in pieces for start in range(0, len(some), _MOST_JOINED))
    return tuple(frozenset(_forms_of(part, forms)) - set(SIGNS) for part in parts)


def mentions(text: str, words: str, forms: Forms) -> bool:
    return _has_all(terms(text, forms), words, forms)


def _has_all(found: frozenset[str], words: str, forms: Forms) -> bool:
    return not any(map(found.isdisjoint, sought(words, forms)))


def other_numbers(words: str) -> re.Pattern[str]:
    """The numbers that are not among these words. They make each text new, and without them its words are known."""
    kept = "|".join(sorted(set(re.findall(r"\d+", words))))
    # It opens with the digit, and then looks back, so that the search can skip ahead to one.
    return re.compile(rf"\d(?<!\d\d)(?<=(?!(?:{kept})(?!\d))\d)\d*")


class Message:
    """A candidate, as a subject sees it. What `noise` matches is left out of its words."""

    __slots__ = ("_forms", "_noise", "_words", "candidate", "source")

    def __init__(self, candidate: Candidate, source: str, forms: Forms, noise: re.Pattern[str] | None = None) -> None:
        self.candidate = candidate
        self.source = source
        self._forms, self._noise = forms, noise
        self._words: list[str] | None = None

    @property
    def words(self) -> list[str]:
        if self._words is None:
            candidate = self.candidate
            # A briefing mentions many things and is about none, so what the bot composes is known by its labels alone.
            own = () if self.source == OWN else (candidate.text, candidate.topic, self.source)
            self._words = self._without_noise(" ".join((*own, *candidate.labels.values()))).split()
        return self._words

    @property
    def terms(self) -> frozenset[str]:
        return _terms_of_words(self.words, self._forms)

    @property
    def news(self) -> str | None:
        """Any sign of trouble outweighs an "OK", since it is the trouble that must not be missed."""
        if self.candidate.benefit is Benefit.CRITICAL:
            return "bad"
        found = terms(self._without_noise(self.candidate.text), self._forms)
        return "bad" if BAD in found else "good" if GOOD in found else None

    def _without_noise(self, text: str) -> str:
        return self._noise.sub(" ", text) if self._noise else text

    def is_covered_by(self, subject: Subject) -> bool:
        # "Mute nas" is not about the reminder to check the nas.
        if subject.is_of_reminders != (self.source == REMINDERS):
            return False
        candidate, labels, forms = self.candidate, self.candidate.labels, self._forms
        sender = f"{labels.get(SENDER, '')} {labels.get(ADDRESS, '')}" if subject.sender else ""
        return (
            (subject.topic is None or _is(subject.topic, candidate.topic))
            and (not subject.source or _is(subject.source, self.source))
            and (not subject.calendar or _is(subject.calendar, labels.get(CALENDAR)))
            and (not subject.reminders_from or _is(subject.reminders_from, labels.get(FROM)))
            and subject.benefit in (None, candidate.benefit)
            and (not subject.labels or all(_is(value, labels.get(name)) for name, value in subject.labels.items()))
            and (not subject.event or mentions(labels.get(EVENT, ""), subject.event, forms))
            and (not subject.sender or mentions(sender, subject.sender, forms))
            and (not subject.reminder or mentions(candidate.text, subject.reminder, forms))
            and (not subject.words or _has_all(self.terms, subject.words, forms))
            and (not subject.news or subject.news == self.news)
        )


def _is(wanted: str, actual: str | None) -> bool:
    return actual is not None and wanted.casefold() == actual.casefold()


def particularity(subject: Subject) -> int:
    """Each more word narrows it a little."""
    more_words = len((subject.words or "").split()[1:])
    return sum(rank for name, rank in _PARTICULAR.items() if getattr(subject, name)) + more_words
