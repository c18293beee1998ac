"""What can be told from the words of a fact. The patterns are data: a file in `rules/` for each language."""

import re
from functools import cache
from typing import Any

import yaml

from bot.language.translator import LOCALES

_LONGEST_REMARK_CHARACTERS = 200


@cache
def _languages() -> list[dict[str, Any]]:
    files = sorted(LOCALES.glob("*/memory.yaml"))
    return [yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in files]


def _first(rule: str, text: str) -> re.Match[str] | None:
    patterns = (pattern for language in _languages() for pattern in language[rule])
    return next(filter(None, (re.match(pattern, text.strip().replace("’", "'")) for pattern in patterns)), None)


def gist(text: str) -> str:
    """The same for two facts that differ only in letter case, spacing, articles or closing punctuation."""
    fillers = {word for language in _languages() for word in language["fillers"]}
    words = (word.strip(",.!") for word in text.casefold().replace("ё", "е").replace("’", "'").split())
    return " ".join(word for word in words if word and word not in fillers)


def is_stated_fact(text: str) -> bool:
    """Whether a message of ordinary chat says something lasting about the person."""
    return len(text) <= _LONGEST_REMARK_CHARACTERS and "?" not in text and _first("statements", text) is not None


def person_in(text: str) -> str | None:
    match = _first("about_someone", text)
    return match["name"] if match and not _first("nobody", match["name"]) else None


def tags() -> list[str]:
    return list(_languages()[0]["tags"])


def tag_of(text: str) -> str | None:
    for tag in tags():
        if any(re.search(rf"\b(?:{language['tags'][tag]})\b", text, re.IGNORECASE) for language in _languages()):
            return tag
    return None
