"""Text to words, numbers, signs and pauses."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple

PAUSE = ","
"""What all punctuation and every unknown emoji turn into. The tokens of a message always end with one."""

_TOKEN = re.compile(
    r"""
      (?P<word>(?:[^\W\d_][\u0300-\u036f]*)+(?:['’ʼ`‘][^\W\d_]+)*|\d+)
    | (?P<arrow>[-=]>|→)
    | (?P<sign>(?<=\d)[:./](?=\d)|(?<=\d)/|(?<=\s)/(?=\s)
        |(?<!\w)@(?=\s?\d)|[+$€£]|(?<=\d)[-–—−]|[-–—−](?=\d)|(?<![^\W_])[-–—−]|[-–—−](?![^\W_]))
    | (?P<blank>(?<=[^\W_])[-/.](?=\d)|(?<=[^\W_])[-/](?=\w)|(?<=[\d\s.][ap])\.(?=m\b)|(?<=[ap]\.m)\.
        |[^\S\n]|["'’‘`«»“”„*_#№~\ufe0e\ufe0f\ufeff\u200b-\u200f\U0001f3fb-\U0001f3ff])
    | (?P<other>.)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
# "NOT. NOW." is one phrase.
_STACCATO = re.compile(r"(?:[A-ZА-ЯЁ\d]+\. +)+[A-ZА-ЯЁ\d]+[.!]*\s*|(?:\w+ ?👏 ?){2,}\w*")
_FOLDS = str.maketrans({"ё": "е", "–": "-", "—": "-", "−": "-"} | dict.fromkeys("'’ʼ`‘"))


class Token(NamedTuple):
    text: str
    start: int
    end: int


def fold(text: str) -> str:
    """The form in which words are compared: lower case, with no apostrophes."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_FOLDS)


def _is_symbol(mark: str, symbols: Container[str]) -> bool:
    return not mark.isascii() and mark in symbols


def tokenize(text: str, symbols: Container[str] = ()) -> list[Token]:
    """`symbols` are the emoji that mean something."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        if match.lastgroup in ("blank", "arrow"):
            continue
        word = fold(match[0]) if match.lastgroup != "other" or _is_symbol(match[0], symbols) else PAUSE
        # A row of one mark or emoji says no more than the first.
        if word and not (match.lastgroup == "other" and word == (tokens[-1].text if tokens else PAUSE)):
            tokens.append(Token(word, *match.span()))
    if _STACCATO.fullmatch(text):
        tokens = [token for token in tokens if token.text != PAUSE]
    if not tokens or tokens[-1].text != PAUSE:
        tokens.append(Token(PAUSE, len(text), len(text)))
    return tokens
