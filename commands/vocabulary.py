"""The words of one person's life, and which of them a typed word stands for."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from commands.languages import languages
from commands.types import SetRule
from commands.words import all_stems, fold, in_latin, sound
from gate import How

_WORD = re.compile(r"[^\W_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SHORTEST_MISTYPED, _SHORTEST_HEARD = 6, 5
_LONG = 8
SEEN, NAMED = 2, 3
_BY_MEANING = {"sources": NAMED, "calendars": NAMED}
_WEIGHTS = {
    "topics": 5,
    "silenced": 5,
    "lifted": 5,
    "sources": 4,
    "calendars": 4,
    "latest": 4,
    "events": 3,
    "texts": SEEN,
    "matters": SEEN,
    "reminders": SEEN,
}


class Likeness(IntEnum):
    NONE = 0
    MEANING = 1
    """Another word for it: "washing" for "laundry"."""
    SPELLING = 2
    """A slip of the finger away, or in other letters."""
    FORM = 3


def words_in(text: str) -> list[str]:
    return _WORD.findall(fold(_CAMEL_HUMP.sub(" ", text)))


def _latin_stems(stems: frozenset[str]) -> Iterable[str]:
    spelled = {in_latin(stem, language) for stem in stems for language in languages().values()}
    return (stem for word in spelled for stem in all_stems(word))


@cache
def _meanings() -> dict[str, set[str]]:
    """By stem, the stems of the words for the same thing."""
    groups = [group.split() for language in languages().values() for group in language.alike]
    groups += [list(pair) for language in languages().values() for pair in language.topic_words.items()]
    found: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        stems = frozenset().union(*map(all_stems, group))
        for stem in stems:
            found[stem] |= stems
    return found


class WordSet:
    """The words of some texts, apart and joined: "Stand-up" is found by "standup" too."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        for chunk in {chunk for text in texts for chunk in text.split()}:
            words = words_in(chunk)
            for word in {*words, "".join(words), *re.findall(r"[^\W\d_]{3,}", " ".join(words))} - {""}:
                for stem in all_stems(word):
                    self._by_stem[stem].add(word)

    @cached_property
    def _long_stems(self) -> list[str]:
        return [stem for stem in self._by_stem if len(stem) >= _SHORTEST_MISTYPED and stem.isalpha()]

    @cached_property
    def _initials(self) -> set[str]:
        return {stem[0] for stem in self._long_stems}

    def find(self, typed: str) -> tuple[Likeness, set[str]]:
        """The words that it is most like."""
        if not self._by_stem:
            return Likeness.NONE, set()
        own = all_stems(typed)
        if found := self._having(own):
            return Likeness.FORM, found
        slips = (
            stem
            for one in own
            if len(one) >= _SHORTEST_MISTYPED - 1 and one[0] in self._initials
            for stem, _, _ in process.extract(
                one, self._long_stems, scorer=OSA.distance, score_cutoff=1 + (len(one) >= _LONG)
            )
            if stem[0] == one[0]
            and (len(stem) != len(one) or sorted(stem) == sorted(one) or len(one) > _SHORTEST_MISTYPED)
        )
        if found := self._having((*_latin_stems(own), *slips)) or self._having(self._heard_as(own)):
            return Likeness.SPELLING, found
        found = self._having(stem for one in own for stem in _meanings().get(one, ()))
        return Likeness.MEANING if found else Likeness.NONE, found

    def _heard_as(self, own: frozenset[str]) -> Iterable[str]:
        """A name in Latin letters that is written by ear in another script."""
        for language in languages().values():
            heard = {sound(one, language) for one in own if in_latin(one, language) != one}
            for stem in filter(str.isascii, self._by_stem if heard else ()):
                written = sound(stem, language)
                slips = int(len(written) >= _SHORTEST_MISTYPED)
                if len(written) >= _SHORTEST_HEARD and any(OSA.distance(written, one) <= slips for one in heard):
                    yield stem

    def _having(self, stems: Iterable[str]) -> set[str]:
        return {word for stem in stems for word in self._by_stem.get(stem, ())}


word_set = lru_cache(maxsize=4096)(WordSet)


class Known(NamedTuple):
    """What a typed word is to the person."""

    weight: int = 0
    """How surely it names something of theirs: `NAMED` or more for a name, less for a word of some message."""
    is_name: bool = False
    """Of a topic, a sender, a source, a calendar or an event."""
    is_place: bool = False
    """Of a source or a calendar."""
    is_event: bool = False
    is_silenced: bool = False
    is_lifted: bool = False
    is_latest: bool = False
    is_a_matter: bool = False
    is_a_reminder: bool = False
    person: str | None = None


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """What the reader of rules may take for a subject, and how things stand."""

    topics: tuple[str, ...] = ()
    """With mail's senders and labels."""
    sources: tuple[str, ...] = ()
    calendars: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    """Of recent messages, and of the person's reminders."""
    matters: tuple[str, ...] = ()
    """The sources, topics, texts and labels of the recent messages that have a key."""
    reminders: tuple[str, ...] = ()
    latest: tuple[str, ...] = ()
    """The topics and texts of what has only just been shown."""
    silenced: tuple[str, ...] = ()
    """The subjects of the rules that keep something back."""
    lifted: tuple[str, ...] = ()
    """The subjects of those that let something through."""
    hows: frozenset[How] = frozenset()
    """Of all the person's rules."""
    hows_in_focus: frozenset[How] = frozenset()
    """Of those that were the last thing spoken of, so that "make it 6" is about them."""
    guessed: SetRule | None = None
    """The rule that the bot has just asked about."""
    has_just_reminded: bool = False
    """A reminder has only just been set, or was the last thing to come."""
    has_quiet: bool = False
    """The person has asked for quiet, now or later, beyond the night's."""
    is_whole: bool = True
    """False if only topics are known, so that a name which fits one may as well be that topic."""

    @property
    def rule_in_focus(self) -> bool:
        return bool(self.hows_in_focus)

    def know(self, typed: str) -> Known:
        if typed not in self._known:
            self._known[typed] = self._look_up(typed)
        return self._known[typed]

    @cached_property
    def _known(self) -> dict[str, Known]:
        return {}

    def _look_up(self, typed: str) -> Known:
        found = {name: likeness for name, words in self._word_sets.items() if (likeness := words.find(typed)[0])}
        person = next((name for name in self.people if name in all_stems(typed)), None)
        if not found:
            return Known(person=person)
        weight = max(
            _WEIGHTS[name] if likeness > Likeness.MEANING else _BY_MEANING.get(name, SEEN)
            for name, likeness in found.items()
        )
        like = dict.fromkeys(_WEIGHTS, Likeness.NONE) | found
        return Known(
            weight,
            is_name=any(like[name] > Likeness.MEANING for name in ("topics", "sources", "calendars", "events")),
            is_place=bool(like["sources"] or like["calendars"]),
            is_event=bool(like["events"] or like["calendars"]),
            is_silenced=like["silenced"] > Likeness.MEANING,
            is_lifted=like["lifted"] > Likeness.MEANING,
            is_latest=like["latest"] > Likeness.MEANING,
            is_a_matter=bool(like["matters"]),
            is_a_reminder=bool(like["reminders"]),
            person=person,
        )

    @cached_property
    def _word_sets(self) -> dict[str, WordSet]:
        return {name: word_set(texts) for name in _WEIGHTS if (texts := getattr(self, name))}

    def is_a_topic(self, typed: str) -> bool:
        return any(not all_stems(typed).isdisjoint(all_stems(topic)) for topic in self.topics if topic.isalpha())
