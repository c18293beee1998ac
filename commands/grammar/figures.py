"""The concepts that no pattern can spell: figures, and the marks that a pause hides."""

from collections.abc import Iterator

from commands.grammar.chart import Phrase, is_read
from commands.grammar.fields import NUMBER, field
from commands.grammar.tokens import Token

_MAX_DIGITS = 4
_MARKS = {":": "colon", "?": "question_mark"}


def find_figures(text: str, tokens: list[Token]) -> Iterator[Phrase]:
    yield Phrase("last_pause", len(tokens) - 1, len(tokens), {})
    for start, token in enumerate(tokens):
        if not is_read(start, len(tokens)):
            continue
        if mark := _MARKS.get(text[token.start : token.end]):
            yield Phrase(mark, start, start + 1, {})
        elif token.text.isdecimal() and len(token.text) <= _MAX_DIGITS:
            following = tokens[start + 1 : start + 3]
            yield from _numbers(token.text, start, text[token.start : following[-1].end] if following[1:] else "")


def _numbers(word: str, start: int, three_tokens: str) -> Iterator[Phrase]:
    yield Phrase("digits", start, start + 1, {NUMBER: int(word)})
    yield Phrase(f"digits_{len(word)}", start, start + 1, {NUMBER: int(word)})
    if len(word) >= 3:
        if clock := field("hour", int(word[:-2])) and field("minute", int(word[-2:])):
            yield Phrase("digits_clock", start, start + 1, {"hour": int(word[:-2]), **clock})
        return
    whole, _, fraction = three_tokens.replace(",", ".").partition(".")
    if whole.isdecimal() and fraction.isdecimal() and len(fraction) <= 2:
        yield Phrase("decimal", start, start + 3, {NUMBER: float(f"{whole}.{fraction}")})
