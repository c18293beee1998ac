"""What can be told from the words of a fact. The patterns are data: each language's `memory.yaml`."""

import re
from itertools import product

from bot.language.files import in_any_language, language_codes, locale_file
from commands.words import fold, plain
from gate import DEFAULT_LANGUAGE

_LONGEST_REMARK_CHARACTERS = 200


def _first(rule: str, text: str) -> re.Match[str] | None:
    return next(filter(None, (re.match(one, plain(text.strip())) for one in in_any_language("memory", rule))), None)


def gist(text: str) -> str:
    """The same for two facts that differ only in letter case, spacing, articles or closing punctuation."""
    fillers = in_any_language("memory", "fillers")
    words = (word.strip(",.!") for word in fold(text).split())
    return " ".join(word for word in words if word and word not in fillers)


def is_stated_fact(text: str) -> bool:
    """Whether a message of ordinary chat says something lasting about the person."""
    return len(text) <= _LONGEST_REMARK_CHARACTERS and "?" not in text and _first("statements", text) is not None


def person_in(text: str) -> str | None:
    """As it was typed."""
    match = _first("about_someone", text)
    return text.strip()[slice(*match.span("name"))] if match and not _first("nobody", match["name"]) else None


def tags() -> list[str]:
    return list(locale_file(DEFAULT_LANGUAGE, "memory")["tags"])


def tag_of(text: str) -> str | None:
    for tag, code in product(tags(), language_codes()):
        words = locale_file(code, "memory")["tags"].get(tag)
        if words and re.search(rf"\b(?:{words})\b", plain(text), re.IGNORECASE):
            return tag
    return None
