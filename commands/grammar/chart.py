"""Every concept that every stretch of a message could mean."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from commands.grammar.fields import COST, NUMBER, Fields, field, merge
from commands.grammar.language import Language
from commands.grammar.patterns import AS_TYPED, Kind, State, Symbol
from commands.grammar.tokens import PAUSE, Token

# These bound the work. The middle of a longer message can only be the text of a reminder.
_HEAD_TOKENS = 48
_TAIL_TOKENS = 16
_MAX_PHRASE_TOKENS = 20
# The most that any example takes is under 900.
_MAX_STEPS = 2500
_MAX_FREE_TOKENS = {Kind.FREE_TEXT: 8, Kind.FREE_NAME: 3}
_TYPO: Fields = {COST: 1}
_POSSIBLE_TYPO: Fields = {COST: 1.5, "misread": True}
_FREE_WORD_COST = 2
_PARTICLE = "particle"
_PARTICLE_COST = 1.25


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
    """Filled from right to left, so that whatever a pattern may meet further on is already known."""

    def __init__(self, text: str, tokens: list[Token], language: Language, found: Iterable[Phrase]) -> None:
        self.text = text
        self.tokens = tokens
        self.language = language
        self.size = len(tokens)
        self._phrases: list[dict[str, dict[int, Phrase]]] = [{} for _ in range(self.size + 1)]
        self._forms: list[list[tuple[str, Fields]]] = [[] for _ in range(self.size + 1)]
        self._new: list[Phrase] = []
        self._seen: set[str] = set()
        self._start = 0
        self.steps = 0
        given: dict[int, list[Phrase]] = {}
        for phrase in found:
            given.setdefault(phrase.start, []).append(phrase)
        for start in reversed(range(self.size)):
            if is_read(start, self.size):
                self._fill(start, given.get(start, []))
        self.concepts = {concept: start for start, here in enumerate(self._phrases) for concept in here}
        """Where each last begins."""
        self.is_anchored = "anchor" in self.concepts
        """It has a word that is seldom said but to this bot."""

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > _MAX_STEPS:
            raise TangledError

    def at(self, start: int, concept: str) -> Iterable[Phrase]:
        return self._phrases[start].get(concept, {}).values()

    def starting(self, start: int) -> Iterable[str]:
        return self._phrases[start].keys()

    def longest(self, start: int, concept: str, limit: int | None = None) -> Phrase | None:
        fitting = (phrase for phrase in self.at(start, concept) if limit is None or phrase.end <= limit)
        return max(fitting, key=lambda phrase: phrase.end, default=None)

    def within(self, start: int, end: int, concept: str) -> Iterator[Phrase]:
        """From left to right, the longest phrases of a concept that do not overlap."""
        while start < end:
            phrase = self.longest(start, concept, end) if concept in self._phrases[start] else None
            if phrase:
                yield phrase
            start = phrase.end if phrase else start + 1

    def has(self, start: int, end: int, concept: str) -> bool:
        return any(self.within(start, end, concept))

    def skip(self, start: int, *concepts: str) -> int:
        """The position after any run of these concepts."""
        while ends := [phrase.end for concept in concepts for phrase in self.at(start, concept)]:
            start = max(ends)
        return start

    def is_pause(self, position: int) -> bool:
        return position >= self.size or self.tokens[position].text == PAUSE

    def is_foreign(self, position: int) -> bool:
        unknown = all(cost is _POSSIBLE_TYPO for _, cost in self._forms[position])
        return unknown and not self._phrases[position] and not self.is_pause(position)

    def source(self, start: int, end: int) -> str:
        """Tokens as they were typed."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def _fill(self, start: int, given: list[Phrase]) -> None:
        self._start = start
        self._forms[start] = self._forms_of(self.tokens[start].text)
        for phrase in given:
            self._add(phrase.concept, phrase.end, phrase.fields)
        root = self.language.lexicon.arcs
        for form, cost in self._forms[start]:
            if form in root.words:
                self._walk(root.words[form], start + 1, cost)
        self._build_on_new()
        # Last, because a pattern may open with a look at what else begins here.
        self._seen.update(self._phrases[start], (form for form, _ in self._forms[start]))
        for symbol, following in root.others:
            if following.awaited is None or not following.awaited.isdisjoint(self._seen):
                self._walk_other(symbol, following, start, {})
        self._build_on_new()
        self._seen.update(self._phrases[start])

    def _forms_of(self, word: str) -> list[tuple[str, Fields]]:
        if known := self.language.spelling.known(word):
            return [(form, {}) for form in known]
        likely, possible = self.language.spelling.corrected(word)
        return [(form, _TYPO) for form in likely] + [(form, _POSSIBLE_TYPO) for form in possible]

    def _build_on_new(self) -> None:
        while self._new:
            phrase = self._new.pop()
            for capture, state in self.language.lexicon.arcs.concepts.get(phrase.concept, ()):
                self._step(state, phrase.end, {}, self._captured(phrase, capture))

    def _add(self, concept: str, end: int, fields: Fields) -> None:
        if "misread" in fields:
            if end == self._start + 1:
                return
            fields = {name: value for name, value in fields.items() if name != "misread"}
        by_end = self._phrases[self._start].setdefault(concept, {})
        if end not in by_end or fields.get(COST, 0) < by_end[end].cost:
            by_end[end] = phrase = Phrase(concept, self._start, end, fields)
            self._new.append(phrase)

    def _step(self, state: State, position: int, fields: Fields, more: Fields | None) -> None:
        if more is None or position - self._start > _MAX_PHRASE_TOKENS:
            return
        self.spend()
        if (merged := merge(fields, more) if fields and more else fields or more) is not None:
            self._walk(state, position, merged)

    def _walk(self, state: State, position: int, fields: Fields) -> None:
        words, concepts, others, finished = state.arcs
        for concept, _, constants in finished if position > self._start else ():
            if (complete := merge(fields, constants) if constants else fields) is not None:
                self._add(concept, position, complete)
        if words or concepts:
            self._consume(state, position, fields)
        for symbol, following in others:
            self._walk_other(symbol, following, position, fields)

    def _consume(self, state: State, position: int, fields: Fields) -> None:
        words, concepts, _, _ = state.arcs
        here = self._phrases[position]
        for form, cost in self._forms[position]:
            if form in words:
                self._step(words[form], position + 1, fields, cost)
        for concept in [concept for concept in concepts if concept in here] if concepts else ():
            for phrase in list(here[concept].values()):
                for capture, following in concepts[concept]:
                    self._step(following, phrase.end, fields, self._captured(phrase, capture))
        # A particle may stand inside any phrase: "what can you even do".
        if _PARTICLE in here and self._start < position < self._start + _MAX_PHRASE_TOKENS:
            self.spend()
            self._consume(state, max(here[_PARTICLE]), {**fields, COST: fields.get(COST, 0) + _PARTICLE_COST})

    def _walk_other(self, symbol: Symbol, following: State, position: int, fields: Fields) -> None:
        kind, name, capture = symbol
        if name:
            if (name in self._phrases[position]) == (kind is Kind.BEFORE):
                self._walk(following, position, fields)
            return
        for end in range(position + 1, position + _MAX_FREE_TOKENS[kind] + 1):
            if self.is_pause(end - 1):
                return
            if self._may_go_on(following, end):
                text = {capture: self.source(position, end), COST: _FREE_WORD_COST * (end - position)}
                self._step(following, end, fields, text)

    def _may_go_on(self, state: State, position: int) -> bool:
        words, concepts, others, finished = state.arcs
        if finished or others or not concepts.keys().isdisjoint(self._phrases[position]):
            return True
        return any(form in words for form, _ in self._forms[position])

    def _captured(self, phrase: Phrase, capture: str) -> Fields | None:
        if not capture:
            return phrase.fields
        if capture.startswith(AS_TYPED):
            return {capture.removeprefix(AS_TYPED): self.source(phrase.start, phrase.end)}
        inner = {name: value for name, value in phrase.fields.items() if name != COST}
        value = inner[NUMBER] if inner.keys() == {NUMBER} else inner or self.source(phrase.start, phrase.end)
        captured = field(capture, value)
        return {**captured, COST: phrase.cost} if captured and phrase.cost else captured


def is_read(position: int, size: int) -> bool:
    return position < _HEAD_TOKENS or position >= size - _TAIL_TOKENS
