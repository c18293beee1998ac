"""Running the lexicon over a message. From right to left, so that whatever a pattern may meet further on is known."""

from collections.abc import Iterable

from commands.grammar.chart import Chart, Phrase, is_read
from commands.grammar.fields import COST, NUMBER, Fields, field, merge
from commands.grammar.language import Language
from commands.grammar.patterns import AS_TYPED, Kind, State, Symbol
from commands.grammar.tokens import Token

_MAX_PHRASE_TOKENS = 20
_MAX_FREE_TOKENS = {Kind.FREE_TEXT: 8, Kind.FREE_NAME: 3}
_TYPO: Fields = {COST: 1}
_POSSIBLE_TYPO: Fields = {COST: 1.5, "misread": True}
_FREE_WORD_COST = 2
_PARTICLE = "particle"
_PARTICLE_COST = 1.25


def fill(text: str, tokens: list[Token], language: Language, found: Iterable[Phrase]) -> Chart:
    """`found` are the phrases that come from elsewhere than the lexicon."""
    chart = Chart(text, tokens, language)
    given: dict[int, list[Phrase]] = {}
    for phrase in found:
        given.setdefault(phrase.start, []).append(phrase)
    filler = _Filler(chart)
    for start in reversed(range(chart.size)):
        if is_read(start, chart.size):
            filler.fill(start, given.get(start, []))
    return chart


class _Filler:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._phrases = chart.phrases
        self._forms: list[list[tuple[str, Fields]]] = [[] for _ in chart.phrases]
        self._opening = chart.language.lexicon.arcs.concepts
        self._words: list[set[str]] = [set() for _ in chart.phrases]
        self._new: list[Phrase] = []
        self._seen: set[str] = set()
        self._start = 0

    def fill(self, start: int, given: list[Phrase]) -> None:
        self._start = start
        self._forms[start] = self._forms_of(self._chart.tokens[start].text)
        self._words[start] = {form for form, _ in self._forms[start]}
        for phrase in given:
            self._add(phrase.concept, phrase.end, phrase.fields)
        root = self._chart.language.lexicon.arcs
        for form, cost in self._forms[start]:
            if form in root.words:
                self._walk(root.words[form], start + 1, cost)
        self._build_on_new()
        # Last, because a pattern may open with a look at what else begins here.
        self._seen.update(self._phrases[start], self._words[start])
        if not self._phrases[start] and all(cost is _POSSIBLE_TYPO for _, cost in self._forms[start]):
            self._chart.foreign.add(start)
        for symbol, following in root.others:
            if following.awaited is None or not following.awaited.isdisjoint(self._seen):
                self._walk_other(symbol, following, start, {})
        self._build_on_new()
        self._seen.update(self._phrases[start])
        for concept in self._phrases[start].keys() - self._chart.concepts.keys():
            self._chart.concepts[concept] = start

    def _forms_of(self, word: str) -> list[tuple[str, Fields]]:
        if known := self._chart.language.spelling.known(word):
            return [(form, {}) for form in known]
        likely, possible = self._chart.language.spelling.corrected(word)
        return [(form, _TYPO) for form in likely] + [(form, _POSSIBLE_TYPO) for form in possible]

    def _build_on_new(self) -> None:
        while self._new:
            phrase = self._new.pop()
            for capture, state in self._opening[phrase.concept]:
                if self._may_go_on(state, phrase.end):
                    self._step(state, phrase.end, {}, self._captured(phrase, capture) if capture else phrase.fields)

    def _add(self, concept: str, end: int, fields: Fields) -> None:
        if "misread" in fields:
            if end == self._start + 1:
                return
            fields = {name: value for name, value in fields.items() if name != "misread"}
        by_end = self._phrases[self._start].setdefault(concept, {})
        if end not in by_end or fields.get(COST, 0) < by_end[end].fields.get(COST, 0):
            by_end[end] = phrase = Phrase(concept, self._start, end, fields)
            if concept in self._opening:
                self._new.append(phrase)

    def _step(self, state: State, position: int, fields: Fields, more: Fields | None) -> None:
        if more is None or position - self._start > _MAX_PHRASE_TOKENS:
            return
        self._chart.spend()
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
            self._chart.spend()
            self._consume(state, max(here[_PARTICLE]), {**fields, COST: fields.get(COST, 0) + _PARTICLE_COST})

    def _walk_other(self, symbol: Symbol, following: State, position: int, fields: Fields) -> None:
        kind, name, capture = symbol
        if name:
            if (name in self._phrases[position]) == (kind is Kind.BEFORE):
                self._walk(following, position, fields)
            return
        for end in range(position + 1, position + _MAX_FREE_TOKENS[kind] + 1):
            if self._chart.is_pause(end - 1) or "next_command" in self._phrases[end - 1]:
                return
            if self._may_go_on(following, end):
                text = {capture: self._chart.source(position, end), COST: _FREE_WORD_COST * (end - position)}
                self._step(following, end, fields, text)

    def _may_go_on(self, state: State, position: int) -> bool:
        words, concepts, others, finished = state.arcs
        here = self._phrases[position]
        if finished or others or _PARTICLE in here:
            return True
        return not (words.keys().isdisjoint(self._words[position]) and concepts.keys().isdisjoint(here))

    def _captured(self, phrase: Phrase, capture: str) -> Fields | None:
        if not capture:
            return phrase.fields
        if capture.startswith(AS_TYPED):
            return {capture.removeprefix(AS_TYPED): self._chart.source(phrase.start, phrase.end)}
        inner = {name: value for name, value in phrase.fields.items() if name != COST}
        value = inner[NUMBER] if inner.keys() == {NUMBER} else inner or self._chart.source(phrase.start, phrase.end)
        captured = field(capture, value)
        return {**captured, COST: phrase.cost} if captured and phrase.cost else captured
