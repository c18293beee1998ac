"""The lexer: text to words, numbers, signs and pauses, and the concepts that no pattern can spell."""

import re
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from commands.grammar.fields import NUMBER, Phrase, field
from commands.languages import languages
from commands.shortcodes import SHORTCODE, with_emoji
from commands.words import fold

MAX_CHARACTERS = 1000
"""A longer message is not read."""
PAUSE = ","
"""What all punctuation and every unknown emoji turn into. The tokens of a message always end with one."""

_TOKEN = re.compile(
    rf"(?P<shortcode>{SHORTCODE}) |"
    r"""
      (?P<word>(?:[^\W\d_][\u0300-\u036f]*)+(?:['’ʼ`‘][^\W\d_]+)*|\d+)
    | (?P<arrow>[-=]>|→)
    | (?P<sign>(?<=\d)[:./](?=\d)|(?<=\d)/|(?<=\s)/(?=\s)
        |(?<!\w)@(?=\s?\d)|[+$€£]|(?<=\d)[-–—−]|[-–—−](?=\d)|(?<![^\W_])[-–—−]|[-–—−](?![^\W_]))
    | (?P<blank>(?<=[^\W_])[-/.](?=\d)|(?<=[^\W_])[-/](?=\w)
        |[^\S\n]|["'’‘`«»“”„*_#№~\ufe0e\ufe0f\ufeff\u200b-\u200f\U0001f3fb-\U0001f3ff])
    | (?P<other>.)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
# "NOT. NOW." is one phrase.
_STACCATO = re.compile(r"(?:[^\W_]+\. +)+[^\W_]+[.!]*\s*")
_CLAPPED = re.compile(r"(?:\w+ ?👏 ?){2,}\w*")
_SIGNS = str.maketrans(dict.fromkeys("–—−", "-") | dict.fromkeys("'ʼ`‘"))
# These bound the work. The middle of a longer message can only be the text of a reminder.
_HEAD_TOKENS = 48
_TAIL_TOKENS = 16
_MAX_DIGITS = 4
_MARKS = {":": "colon", "?": "question_mark"}


class Token(NamedTuple):
    text: str
    start: int
    end: int


@lru_cache(maxsize=4096)
def as_token(word: str) -> str:
    """Folded, and with no apostrophes: people leave them out."""
    return fold(word).translate(_SIGNS)


@cache
def _abbreviation() -> re.Pattern[str]:
    known = "|".join(re.escape(one) for language in languages().values() for one in language.abbreviations)
    return re.compile(rf"(?<![^\W\d])(?:{known or '(?!)'})\b\.?", re.IGNORECASE)


@lru_cache(maxsize=1)
def _lexemes(text: str) -> list[tuple[Token, str | None]]:
    """Each token, with its mark or emoji if it is one. Several lexicons read the same message in a row."""
    found: list[tuple[Token, str | None]] = []
    for match in _TOKEN.finditer(_abbreviation().sub(lambda dotted: dotted[0].replace(".", " "), text)):
        if (kind := match.lastgroup) in ("blank", "arrow"):
            continue
        typed = with_emoji(match[0]) if kind == "shortcode" else match[0]
        is_mark = kind in ("other", "shortcode")
        if (word := as_token(typed)) or is_mark:
            found.append((Token(word, *match.span()), typed if is_mark else None))
    return found


def tokenize(text: str, symbols: Container[str] = ()) -> list[Token]:
    """`symbols` are the emoji that mean something."""
    tokens: list[Token] = []
    for token, mark in _lexemes(text):
        if mark is None:
            tokens.append(token)
            continue
        word = token.text if not mark.isascii() and mark in symbols else PAUSE
        # A row of one mark or emoji says no more than the first.
        if word and word != (tokens[-1].text if tokens else PAUSE):
            tokens.append(Token(word, token.start, token.end))
    if _CLAPPED.fullmatch(text) or (_STACCATO.fullmatch(text) and text == text.upper()):
        tokens = [token for token in tokens if token.text != PAUSE]
    if not tokens or tokens[-1].text != PAUSE:
        tokens.append(Token(PAUSE, len(text), len(text)))
    return tokens


def is_read(position: int, size: int) -> bool:
    return position < _HEAD_TOKENS or position >= size - _TAIL_TOKENS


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
