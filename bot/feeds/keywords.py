"""The words by which mail and events are recognised. They are data: each language's `mail.yaml`."""

import re
from functools import cache

from bot.language.files import in_any_language, language_codes, locale_file
from commands.words import plain


def any_of(name: str) -> str:
    """A rule as part of a larger pattern."""
    return f"(?:{'|'.join(in_any_language('mail', name))})"


@cache
def rule(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?<!\w)|(?=n't)){any_of(name)}(?!\w)", re.IGNORECASE | re.MULTILINE)


def says(name: str, text: str) -> bool:
    return rule(name).search(plain(text)) is not None


def position(name: str, word: str) -> int:
    """Which weekday or month a word is, counted from 0."""
    return next(
        index
        for code in language_codes()
        for index, pattern in enumerate(locale_file(code, "mail")[name])
        if re.fullmatch(pattern, word, re.IGNORECASE)
    )
