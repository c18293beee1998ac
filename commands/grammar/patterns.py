"""The lexicon's patterns, and the automaton that matches all of them at once.

docs/phrasings.md describes the syntax. A node of the automaton works out its arcs when a message first reaches it,
so loading costs little however many phrases the patterns spell.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cached_property
from typing import NamedTuple

from commands.grammar.fields import Fields, constant
from commands.grammar.lexer import as_token

STEM = "*"
AS_TYPED = "..."
_PIECE = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSERS = {"(": ")", "[": "]"}


class SymbolKind(IntEnum):
    WORD = auto()
    CONCEPT = auto()
    FREE_TEXT = auto()
    FREE_NAME = auto()
    BEFORE = auto()
    NOT_BEFORE = auto()


_MARKS = {"": SymbolKind.CONCEPT, "&": SymbolKind.BEFORE, "!": SymbolKind.NOT_BEFORE}


class Symbol(NamedTuple):
    kind: SymbolKind
    name: str
    capture: str = ""


class Choice(NamedTuple):
    options: tuple["Pattern", ...]


Pattern = tuple[Symbol | Choice | Fields, ...]


class PatternReader:
    """Reads patterns, and notes the words and concepts that they mention."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        self.concepts: set[str] = set()
        self._parts: dict[str, Symbol | Choice | Fields] = {}

    def read(self, source: str) -> Pattern:
        return (self._choice(iter(_PIECE.findall(source)), closer=None),)

    def _choice(self, pieces: Iterator[str], closer: str | None) -> Choice:
        options: list[list[Symbol | Choice | Fields]] = [[]]
        while (piece := next(pieces, None)) != closer:
            if piece is None or piece in _CLOSERS.values():
                raise ValueError(f"expected {closer or 'the end'}, found {piece or 'the end'}")
            if piece == "|":
                options.append([])
            elif piece in _CLOSERS:
                options[-1].append(self._choice(pieces, _CLOSERS[piece]))
            else:
                if piece not in self._parts:
                    self._parts[piece] = self._part(piece)
                options[-1].append(self._parts[piece])
        if closer == "]":
            options.append([])
        return Choice(tuple(map(tuple, options)))

    def _part(self, piece: str) -> Symbol | Choice | Fields:
        if "=" in piece:
            return constant(piece)
        if piece.startswith(".."):
            kind = SymbolKind.FREE_TEXT if piece.startswith(AS_TYPED) else SymbolKind.FREE_NAME
            return Symbol(kind, "", piece.lstrip("."))
        if piece.endswith(">"):
            mark, _, reference = piece.removesuffix(">").partition("<")
            name, _, capture = reference.partition(":")
            self.concepts.add(name)
            return Symbol(_MARKS[mark], name, capture)
        root, _, endings = as_token(piece).removesuffix("}").partition("{")
        words = [root + ending for ending in endings.split(",")]
        self.words.update(words)
        if len(words) == 1:
            return Symbol(SymbolKind.WORD, words[0])
        return Choice(tuple((Symbol(SymbolKind.WORD, word),) for word in words))


class PartialPattern(NamedTuple):
    """A pattern, part of the way through."""

    concept: str
    rest: Pattern
    constants: Fields


class Arcs(NamedTuple):
    words: dict[str, "Node"]
    concepts: dict[str, list[tuple[str, "Node"]]]
    others: list[tuple[Symbol, "Node"]]
    finished: list[PartialPattern]


class Node:
    def __init__(self, patterns: list[PartialPattern]) -> None:
        self._patterns = patterns

    @cached_property
    def arcs(self) -> Arcs:
        arcs = Arcs({}, {}, [], [])
        following: dict[Symbol, list[PartialPattern]] = defaultdict(list)
        pending = self._patterns[::-1]
        while pending:
            concept, rest, constants = partial = pending.pop()
            if not rest:
                arcs.finished.append(partial)
            elif isinstance(head := rest[0], Symbol):
                following[head].append(PartialPattern(concept, rest[1:], constants))
            elif isinstance(head, Choice):
                pending += [PartialPattern(concept, option + rest[1:], constants) for option in reversed(head.options)]
            else:
                pending.append(PartialPattern(concept, rest[1:], {**constants, **head}))
        for symbol, patterns in following.items():
            if symbol.kind is SymbolKind.WORD:
                arcs.words[symbol.name] = Node(patterns)
            elif symbol.kind is SymbolKind.CONCEPT:
                arcs.concepts.setdefault(symbol.name, []).append((symbol.capture, Node(patterns)))
            else:
                arcs.others.append((symbol, Node(patterns)))
        return arcs

    @cached_property
    def awaited(self) -> frozenset[str] | None:
        """Words and concepts, one of which must still come for a pattern to finish. None if it can without."""
        words, concepts, others, finished = self.arcs
        further = [node.awaited for _, node in others]
        if finished or None in further:
            return None
        return frozenset(words).union(concepts, *filter(None, further))
