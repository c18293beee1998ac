"""A message of any length, a sentence at a time, as the lexicon of pleas marks it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from commands.grammar.chart import Chart, ChartParser, TooAmbiguousError
from commands.grammar.fields import Phrase
from commands.grammar.language import languages_of, plea_lexicon
from commands.grammar.lexer import PAUSE, Token
from commands.interpret.names import is_called
from gate import DEFAULT_LANGUAGE

# Of a pasted log or article only the ends are read, which is where its sender's own words are.
_END_CHARACTERS = 5000
_SENTENCE_END = re.compile(r"[.!?\n]")
# A chart reads 64 tokens. The overlap is longer than any plea.
_WINDOW_TOKENS, _OVERLAP_TOKENS = 60, 12


def sentences_of(text: str, people: Sequence[str]) -> Iterator[Chart]:
    """In each language that the text might be in. Their tokens keep their places in the whole text."""
    skipped = max(len(text) - 2 * _END_CHARACTERS, 0)
    ends = text[:_END_CHARACTERS] + "\n" + text[-_END_CHARACTERS:] if skipped else text
    for code in languages_of(ends) or [DEFAULT_LANGUAGE]:
        lexicon, spelling = plea_lexicon(code)
        for tokens in _windows(ends, spelling.tokens(ends)):
            chart = Chart(ends, tokens, code)
            named = [
                Phrase("person", position, position + 1, {"person": person})
                for position, token in enumerate(tokens)
                for person in people
                if is_called(person, token.text, code)
            ]
            last = len(tokens) - 1
            cried = [Phrase("exclamation", last, last + 1, {})] if ends.startswith("!", tokens[last].start) else []
            with suppress(TooAmbiguousError):
                ChartParser(chart, lexicon, spelling).fill([*named, *cried])
            yield chart


def _windows(text: str, tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for end, token in enumerate(tokens, start=1):
        if end == len(tokens) or (token.text == PAUSE and _SENTENCE_END.match(text, token.start)):
            yield tokens[start:end]
            start = end
        elif end - start == _WINDOW_TOKENS:
            yield [*tokens[start:end], Token(PAUSE, token.end, token.end)]
            start = end - _OVERLAP_TOKENS


def clause_of(chart: Chart, phrase: Phrase) -> tuple[int, int]:
    """From the pause before it to the one after it."""
    start = next((position for position in range(phrase.start, 0, -1) if chart.is_pause(position - 1)), 0)
    return start, next(position for position in range(phrase.end, chart.size + 1) if chart.is_pause(position))


def phrases_of(chart: Chart, concept: str) -> Iterator[Phrase]:
    """All of them, from left to right, those that overlap too."""
    for start in range(chart.concepts.get(concept, -1) + 1):
        yield from sorted(chart.at(start, concept), key=lambda phrase: -phrase.end)
