"""What the reader is told of a person's lists, and how words are found among their names and entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import OSA

from commands.types import ChangeList
from commands.words import all_stems, words_of

SHOPPING = "shopping"
_SHORTEST_MISTYPED = 4


class KnownList(NamedTuple):
    id: str
    name: str
    entries: Sequence[str]
    title: str = ""
    """What the person calls it, where its name is the lexicon's."""


@dataclass(frozen=True)
class Lists:
    known: Sequence[KnownList] = ()
    people: Sequence[str] = ()
    has_tasks: bool = False
    """So "the list" may as well be that of their tasks."""
    focus: KnownList | None = None
    last: ChangeList | None = None
    """What has just been done to the list in focus."""
    awaits_entries: bool = False
    """The bot has asked what to add to it."""
    numbered: KnownList | None = None
    """The list that numbers mean, with its entries as they were shown."""

    def named(self, name: str) -> list[KnownList]:
        return [one for one in self.known if are_the_same(one.name, name)]


def are_the_same(one: str, other: str) -> bool:
    """In whatever case, number and order of words."""
    first, second = words_of(one), words_of(other)
    return one == other or (bool(first) and len(first) == len(second) and _has_all(first, second))


def fitting(said: str, entries: Sequence[str]) -> list[str]:
    """The entries that are what was said or, failing that, have all its words, or are a slip away from it."""
    words = [word for word in words_of(said) if not word.isdecimal()]
    return (
        [entry for entry in entries if entry == said]
        or [entry for entry in entries if are_the_same(entry, said)]
        or [entry for entry in entries if words and _has_all(words_of(entry), words)]
        or [entry for entry in entries if _is_a_slip(" ".join(words), " ".join(words_of(entry)))]
    )


def _has_all(words: Sequence[str], wanted: Sequence[str]) -> bool:
    return all(any(all_stems(word) & all_stems(one) for word in words) for one in wanted)


def _is_a_slip(said: str, entry: str) -> bool:
    """One letter for another makes "beer" of "beef", so only a swap, or a letter more or less, counts."""
    is_reshuffled = len(said) != len(entry) or sorted(said) == sorted(entry)
    return (
        len(entry) >= _SHORTEST_MISTYPED and said[:1] == entry[0] and is_reshuffled and OSA.distance(said, entry) == 1
    )
