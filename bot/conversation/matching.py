"""Which of a person's things some words mean."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from rapidfuzz.distance import OSA

T = TypeVar("T")

# Words this short ("the", "про") name nothing. Longer ones may differ in an ending or by a slip of the finger.
_SHORT_WORD, _ENDING, _STEM = 3, 2, 4


def matching(among: Sequence[T], text: str | None, text_of: Callable[[T], str]) -> list[T]:
    """Those that have every telling word of the text."""
    asked = _words(text or "")
    asked = [word for word in asked if len(word) > _SHORT_WORD] or asked
    worded = [(one, _words(text_of(one))) for one in among]
    exact = [one for one, words in worded if set(asked) <= set(words)]
    return exact or [one for one, words in worded if all(any(_is_same(a, b) for b in words) for a in asked)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold().replace("ё", "е"))


def _is_same(one: str, other: str) -> bool:
    shorter = min(len(one), len(other))
    stem = max(min(_STEM, shorter), shorter - _ENDING)
    same_stem = shorter >= _SHORT_WORD and one[:stem] == other[:stem]
    return same_stem or (shorter > _STEM and OSA.distance(one, other) <= 1)
