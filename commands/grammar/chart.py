"""Every concept that every stretch of a message could mean."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from commands.grammar.fields import COST, Fields
from commands.grammar.language import Language
from commands.grammar.tokens import PAUSE, Token

# These bound the work. The middle of a longer message can only be the text of a reminder.
_HEAD_TOKENS = 48
_TAIL_TOKENS = 16
# The most that any example takes is under 900.
_MAX_STEPS = 2000


class TangledError(Exception):
    """The message can be read in more ways than any command can: "monday monday monday …"."""


class Phrase(NamedTuple):
    concept: str
    start: int
    end: int
    fields: Fields

    @property
    def cost(self) -> float:
        return float(self.fields.get(COST, 0))


class Chart:
    """`fill` makes one."""

    def __init__(self, text: str, tokens: list[Token], language: Language) -> None:
        self.text = text
        self.tokens = tokens
        self.language = language
        self.size = len(tokens)
        self.phrases: list[dict[str, dict[int, Phrase]]] = [{} for _ in range(self.size + 1)]
        """By start, concept and end: the cheapest reading."""
        self.concepts: dict[str, int] = {}
        """Where each last begins."""
        self.foreign: set[int] = set()
        """The positions of words that the lexicon does not have."""
        self._steps = 0

    @property
    def is_anchored(self) -> bool:
        """It has a word that is seldom said but to this bot."""
        return "anchor" in self.concepts

    def spend(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS:
            raise TangledError

    def at(self, start: int, concept: str) -> Iterable[Phrase]:
        by_end = self.phrases[start].get(concept)
        return by_end.values() if by_end else ()

    def starting(self, start: int) -> Iterable[str]:
        return self.phrases[start].keys()

    def longest(self, start: int, concept: str, limit: int | None = None) -> Phrase | None:
        if not (by_end := self.phrases[start].get(concept)):
            return None
        return by_end.get(max(by_end) if limit is None else max((end for end in by_end if end <= limit), default=0))

    def within(self, start: int, end: int, concept: str) -> Iterator[Phrase]:
        """From left to right, the longest phrases of a concept that do not overlap."""
        while start < end and start <= self.concepts.get(concept, -1):
            phrase = self.longest(start, concept, end)
            if phrase:
                yield phrase
            start = phrase.end if phrase else start + 1

    def has(self, start: int, end: int, concept: str) -> bool:
        return concept in self.concepts and any(self.within(start, end, concept))

    def skip(self, start: int, *concepts: str) -> int:
        """The position after any run of these concepts."""
        while ends := [phrase.end for concept in concepts for phrase in self.at(start, concept)]:
            start = max(ends)
        return start

    def is_pause(self, position: int) -> bool:
        return position >= self.size or self.tokens[position].text == PAUSE

    def source(self, start: int, end: int) -> str:
        """Tokens as they were typed."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""


def is_read(position: int, size: int) -> bool:
    return position < _HEAD_TOKENS or position >= size - _TAIL_TOKENS
