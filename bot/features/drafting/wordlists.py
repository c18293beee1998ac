"""What the model is told, and the words that the checks go by. They are data: each language's `drafting.yaml`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from bot.language.files import locale_file
from commands.words import stems


@dataclass(frozen=True)
class WordLists:
    language: str
    raw: dict[str, Any]
    plain: frozenset[str]
    roles: frozenset[str]
    self_words: frozenset[str]
    rigid: frozenset[str]
    days: frozenset[str]
    numbers: dict[str, str]

    def stem(self, word: str) -> str:
        """The same for two forms of a word, and for words that mean the same."""
        cut = self._cut(word)
        return next(
            (self._cut(line.split()[0]) for line in self.raw["alike"] if cut in map(self._cut, line.split())), cut
        )

    def finds(self, rule: str, text: str) -> str | None:
        match = re.search(rf"(?<!\w)(?:{self.raw[rule]})(?!\w)", text, re.IGNORECASE)
        return match[0] if match else None

    def opening(self, text: str) -> str | None:
        match = re.match(rf"\W*({self.raw['openings']})(?!\w)", text, re.IGNORECASE)
        return match[1] if match else None

    def _cut(self, word: str) -> str:
        return min(stems(word, self.language, same_meaning=True), key=len)


@cache
def rules_of(language: str) -> WordLists:
    raw = locale_file(language, "drafting")
    plain, roles, own, rigid, days = (
        frozenset(raw[key].split()) for key in ("plain", "roles", "self", "rigid", "days")
    )
    numbers = {word: str(number) for number, word in enumerate(raw["numbers"])}
    return WordLists(language, raw, plain, roles, own, rigid, days, numbers)
