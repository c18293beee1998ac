"""The words by which mail and events are recognised. They are data: a file in `rules/` for each language."""

import re
from functools import cache

import yaml

from bot.language.translator import LOCALES


@cache
def _languages() -> list[dict[str, list[str]]]:
    files = sorted(LOCALES.glob("*/mail.yaml"))
    return [yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files]


def any_of(name: str) -> str:
    """A rule as part of a larger pattern."""
    return f"(?:{'|'.join(pattern for language in _languages() for pattern in language[name])})"


@cache
def rule(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?<!\w)|(?=n't)){any_of(name)}(?!\w)", re.IGNORECASE | re.MULTILINE)


def says(name: str, text: str) -> bool:
    return rule(name).search(plain(text)) is not None


def position(name: str, word: str) -> int:
    """Which weekday or month a word is, counted from 0."""
    return next(
        index
        for language in _languages()
        for index, pattern in enumerate(language[name])
        if re.fullmatch(pattern, word, re.IGNORECASE)
    )


def plain(text: str) -> str:
    """Of the same length, so that a match's position holds in the original too."""
    return text.replace("ё", "е").replace("Ё", "Е").replace("’", "'").replace("\xa0", " ")
