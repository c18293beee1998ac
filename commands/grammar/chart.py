"""The chart: every concept that every stretch of a message could mean, and how the lexicon fills it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from commands.grammar.fields import COST, NUMBER, Fields, Phrase, field, merge
from commands.grammar.lexer import PAUSE, Token, is_read
from commands.grammar.patterns import AS_TYPED, Node, Symbol, SymbolKind
from commands.grammar.spelling import Spelling

# The most that any example takes is under 900.
_MAX_STEPS = 2000
_MAX_PHRASE_TOKENS = 20
_MAX_FREE_TOKENS = {SymbolKind.FREE_TEXT: 8, SymbolKind.FREE_NAME: 3}
_TYPO: Fields = {COST: 1}
_POSSIBLE_TYPO: Fields = {COST: 1.5, "misread": True}
_FREE_WORD_COST = 2
_PARTICLE = "particle"
_PARTICLE_COST = 1.25


class TooAmbiguousError(Exception):
    """The message can be read in more ways than any command can: "monday monday monday …"."""


class Chart:
    """A `ChartParser` fills it."""

    def __init__(self, text: str, tokens: list[Token], language: str) -> None:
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
        self.given: set[str] = set()
        """Concepts that are true of the message as a whole, and so come next wherever a pattern looks for them."""
        self.steps = 0

    @property
    def is_anchored(self) -> bool:
        """It has a word that is seldom said but to this bot."""
        return "anchor" in self.concepts

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > _MAX_STEPS:
            raise TooAmbiguousError

    def at(self, start: int, concept: str) -> Iterable[Phrase]:
        return by_end.values() if (by_end := self.phrases[start].get(concept)) else ()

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


class _Word(NamedTuple):
    """What a typed word may stand for in a lexicon."""

    forms: dict[str, Fields]
    """Each with its cost."""
    is_foreign: bool


@lru_cache(maxsize=16384)
def _word(typed: str, spelling: Spelling) -> _Word:
    if known := spelling.known(typed):
        return _Word({form: {} for form in known}, is_foreign=False)
    likely, possible = spelling.corrected(typed)
    return _Word(
        dict.fromkeys(likely, _TYPO) | {form: _POSSIBLE_TYPO for form in possible if form not in likely}, not likely
    )


class ChartParser:
    """Runs the lexicon over a message. From right to left, so that whatever a pattern may meet further on is known."""

    def __init__(self, chart: Chart, lexicon: Node, spelling: Spelling) -> None:
        self._chart = chart
        self._root = lexicon.arcs
        self._spelling = spelling
        self._phrases = chart.phrases
        self._forms: list[dict[str, Fields]] = [{}] * len(chart.phrases)
        self._new: list[Phrase] = []
        self._seen: set[str] = set()
        self._start = 0

    def fill(self, found: list[Phrase]) -> None:
        """`found` are the phrases that come from elsewhere than the lexicon. Another may have filled the chart."""
        self._chart.steps = 0
        given: dict[int, list[Phrase]] = {}
        for phrase in found:
            given.setdefault(phrase.start, []).append(phrase)
        for start in reversed(range(self._chart.size)):
            if is_read(start, self._chart.size):
                self._fill_at(start, given.get(start, ()))

    def _fill_at(self, start: int, given: Iterable[Phrase]) -> None:
        root, here, seen = self._root, self._phrases[start], self._seen
        self._start = start
        forms, is_foreign = _word(self._chart.tokens[start].text, self._spelling)
        self._forms[start] = forms
        for concept in filter(root.concepts.__contains__, here):
            self._new += here[concept].values()
        for phrase in given:
            self._add(phrase.concept, phrase.end, phrase.fields)
        for form, cost in forms.items():
            if form in root.words:
                self._walk(root.words[form], start + 1, cost)
        self._build_on_new()
        if is_foreign and not here:
            self._chart.foreign.add(start)
        # Last, because a pattern may open with a look at what else begins here.
        seen.update(here, forms)
        for symbol, following in root.others:
            if following.awaited is None or not following.awaited.isdisjoint(seen):
                self._walk_other(symbol, following, start, {})
        self._build_on_new()
        seen.update(here)
        for concept in here:
            self._chart.concepts.setdefault(concept, start)

    def _build_on_new(self) -> None:
        while self._new:
            phrase = self._new.pop()
            for capture, node in self._root.concepts[phrase.concept]:
                if self._may_go_on(node, phrase.end):
                    self._step(node, phrase.end, {}, self._captured(phrase, capture) if capture else phrase.fields)

    def _add(self, concept: str, end: int, fields: Fields) -> None:
        if "misread" in fields:
            if end == self._start + 1:
                return
            fields = {name: value for name, value in fields.items() if name != "misread"}
        by_end = self._phrases[self._start].setdefault(concept, {})
        if end not in by_end or fields.get(COST, 0) < by_end[end].fields.get(COST, 0):
            by_end[end] = phrase = Phrase(concept, self._start, end, fields)
            if concept in self._root.concepts:
                self._new.append(phrase)

    def _step(self, node: Node, position: int, fields: Fields, more: Fields | None) -> None:
        if more is None or position - self._start > _MAX_PHRASE_TOKENS:
            return
        self._chart.spend()
        if (merged := merge(fields, more) if fields and more else fields or more) is not None:
            self._walk(node, position, merged)

    def _walk(self, node: Node, position: int, fields: Fields) -> None:
        words, concepts, others, finished = node.arcs
        for concept, _, constants in finished if position > self._start else ():
            if (complete := merge(fields, constants) if constants else fields) is not None:
                self._add(concept, position, complete)
        if words or concepts:
            self._consume(node, position, fields)
        for symbol, following in others:
            self._walk_other(symbol, following, position, fields)

    def _consume(self, node: Node, position: int, fields: Fields) -> None:
        words, concepts, _, _ = node.arcs
        here = self._phrases[position]
        for form, cost in self._forms[position].items():
            if form in words:
                self._step(words[form], position + 1, fields, cost)
        for concept in list(filter(here.__contains__, concepts)) if concepts else ():
            for phrase in list(here[concept].values()):
                for capture, following in concepts[concept]:
                    self._step(following, phrase.end, fields, self._captured(phrase, capture))
        # A particle may stand inside any phrase: "what can you even do".
        if _PARTICLE in here and self._start < position < self._start + _MAX_PHRASE_TOKENS:
            self._chart.spend()
            self._consume(node, max(here[_PARTICLE]), {**fields, COST: fields.get(COST, 0) + _PARTICLE_COST})

    def _walk_other(self, symbol: Symbol, following: Node, position: int, fields: Fields) -> None:
        kind, name, capture = symbol
        if name:
            if (name in self._phrases[position] or name in self._chart.given) == (kind is SymbolKind.BEFORE):
                self._walk(following, position, fields)
            return
        for end in range(position + 1, position + _MAX_FREE_TOKENS[kind] + 1):
            if self._chart.is_pause(end - 1) or "next_command" in self._phrases[end - 1]:
                return
            if self._may_go_on(following, end):
                text = {capture: self._chart.source(position, end), COST: _FREE_WORD_COST * (end - position)}
                self._step(following, end, fields, text)

    def _may_go_on(self, node: Node, position: int) -> bool:
        words, concepts, others, finished = node.arcs
        here = self._phrases[position]
        if finished or others or _PARTICLE in here:
            return True
        return not (words.keys().isdisjoint(self._forms[position]) and concepts.keys().isdisjoint(here))

    def _captured(self, phrase: Phrase, capture: str) -> Fields | None:
        if not capture:
            return phrase.fields
        if capture.startswith(AS_TYPED):
            return {capture.removeprefix(AS_TYPED): self._chart.source(phrase.start, phrase.end)}
        inner = {name: value for name, value in phrase.fields.items() if name != COST}
        value = inner[NUMBER] if inner.keys() == {NUMBER} else inner or self._chart.source(phrase.start, phrase.end)
        captured = field(capture, value)
        return {**captured, COST: phrase.cost} if captured and phrase.cost else captured
