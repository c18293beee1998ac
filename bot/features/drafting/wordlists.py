"""What the model is told, and the words that the checks go by. They are data: each language's `drafting.yaml`."""

import re
from functools import cache

from bot.language.address import in_form
from bot.language.files import locale_file
from commands.words import stems


class WordLists:
    def __init__(self, language: str, *, polite: bool = False) -> None:
        self.language = language
        self.raw = in_form(locale_file(language, "drafting"), polite=polite)
        self.plain, self.roles, self.self_words, self.rigid, self.days = (
            frozenset[str](self.raw[key].split()) for key in ("plain", "roles", "self", "rigid", "days")
        )
        self.numbers = {word: str(number) for number, word in enumerate(self.raw["numbers"])}
        lines = ([self._cut(word) for word in line.split()] for line in self.raw["alike"])
        self._alike = {word: line[0] for line in lines for word in line}

    def stem(self, word: str) -> str:
        """The same for two forms of a word, and for words that mean the same."""
        cut = self._cut(word)
        return self._alike.get(cut, cut)

    def finds(self, rule: str, text: str) -> str | None:
        match = re.search(rf"(?<!\w)(?:{self.raw[rule]})(?!\w)", text, re.IGNORECASE)
        return match[0] if match else None

    def opening(self, text: str) -> str | None:
        match = re.match(rf"\W*({self.raw['openings']})(?!\w)", text, re.IGNORECASE)
        return match[1] if match else None

    def _cut(self, word: str) -> str:
        return min(stems(word, self.language, same_meaning=True), key=len)


rules_of = cache(WordLists)
