"""Which words and stems of a lexicon a typed word may stand for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from commands.grammar.lexer import Token, tokenize
from commands.grammar.patterns import STEM
from commands.languages import Language

# The shorter a word, the likelier that its neighbour is another real word: "mute" and "mite".
_MIN_LETTERS = 3
_MIN_SWAPPED_LETTERS = 4
_MIN_DROPPED_LETTERS = 5
_MIN_MISTYPED_LETTERS = 6
_MIN_STEM_LETTERS = 7
_MAX_ENDING_LETTERS = 6
_REPEATED = re.compile(r"(.)\1+")


class Spelling:
    def __init__(self, words: AbstractSet[str], shorthand: Mapping[str, str], language: Language) -> None:
        self.words = words
        self._meant = {typed: meant.split() for meant, ways in shorthand.items() for typed in ways.split()}
        self._sounds = str.maketrans(language.sounds_like)
        self._last_letters = language.last_letters
        self._familiar = {
            word.removesuffix(familiar) + polite: word
            for polite, familiar in language.polite_endings.items()
            for word in words
            if word.endswith(familiar)
        }
        self._bare_stems = {word.removesuffix(STEM) for word in words if word.endswith(STEM)}
        self._neighbours: dict[tuple[str, int], list[str]] = defaultdict(list)
        """By the first letter and the length of a word that may be a slip away from them."""
        self._stems: dict[tuple[str, int], dict[str, list[str]]] = defaultdict(dict)
        """By first letter and length, and then by last letter."""
        for word in sorted(words):
            if not word.endswith(STEM):
                for extra in (-1, 0, 1):
                    self._neighbours[word[0], len(word) + extra].append(word)
            elif len(stem := word.removesuffix(STEM)) >= _MIN_DROPPED_LETTERS:
                self._stems[stem[0], len(stem)].setdefault(stem[-1], []).append(stem)

    def tokens(self, text: str) -> list[Token]:
        """With shorthand written out: "rn" is two tokens at one place."""
        typed = tokenize(text, self.words)
        if self._meant.keys().isdisjoint(token.text for token in typed):
            return typed
        return [Token(word, start, end) for short, start, end in typed for word in self._meant.get(short, [short])]

    def known(self, typed: str) -> list[str]:
        """The word itself, its stems and its familiar form, as far as the lexicon has them."""
        # A short stem would begin too many other words if its ending could be longer than itself.
        lengths = range(len(typed), max(len(typed) - _MAX_ENDING_LETTERS - 1, (len(typed) - 1) // 2), -1)
        stems = [stem + STEM for length in lengths if (stem := typed[:length]) in self._bare_stems]
        return [form for form in (typed, *stems, self._familiar.get(typed, "")) if form in self.words]

    def corrected(self, typed: str) -> tuple[list[str], list[str]]:
        """What an unknown word is a slip of the finger, or of the ear, away from: the likely, and the possible.

        The possible are believed only inside a phrase, where the other words bear them out: "quiet mde".
        """
        if not typed.isalpha() or len(typed) < _MIN_LETTERS:
            return [], []
        if len(typed) > _MIN_SWAPPED_LETTERS and _REPEATED.search(typed):
            for squeezed in (_REPEATED.sub(r"\1\1", typed), _REPEATED.sub(r"\1", typed)):
                if forms := self.known(squeezed):
                    return forms, []
        near = _near(typed, self._neighbours.get((typed[0], len(typed))))
        stems = self._near_stems(typed) if self._stems else []
        if not (near or stems):
            return self._sounding_like(typed), []
        likely = [word for word in near if self._is_slip(typed, word)]
        likely += [stem + STEM for stem in stems if len(stem) >= _MIN_STEM_LETTERS]
        possible = [word for word in near if _keeps_its_ending(typed, word)] + [stem + STEM for stem in stems]
        return likely or self._sounding_like(typed), [form for form in possible if form not in likely]

    def _is_slip(self, typed: str, word: str) -> bool:
        if sorted(typed) == sorted(word):
            return len(typed) >= _MIN_SWAPPED_LETTERS
        if typed[-1] == word[-1]:
            shortest = _MIN_MISTYPED_LETTERS if len(typed) == len(word) else _MIN_DROPPED_LETTERS
            return len(word) >= shortest
        if len(typed) == len(word):
            return len(word) >= _MIN_DROPPED_LETTERS and typed[-1] not in self._last_letters
        # Another ending is grammar, and changes the meaning: "reminds me", "paused".
        return word.startswith(typed) and len(word) > _MIN_MISTYPED_LETTERS

    def _near_stems(self, typed: str) -> list[str]:
        return [
            stem
            for length in range(max(len(typed) - _MAX_ENDING_LETTERS, _MIN_DROPPED_LETTERS), len(typed) + 2)
            if (stems := self._stems.get((typed[0], length)))
            for start in {typed[: length + extra]: None for extra in (-1, 0, 1)}
            for stem in _near(start, stems.get(start[-1]))
        ]

    def _sounding_like(self, typed: str) -> list[str]:
        """For those who write as they hear."""
        if not self._sounds or len(typed) < _MIN_DROPPED_LETTERS:
            return []
        sound = self._sound(typed)
        stems = (sound[:length] + STEM for length in range(len(sound), _MIN_DROPPED_LETTERS - 1, -1))
        found = [word for form in (sound, *stems) for word in self._by_sound.get(form, ())]
        return [word for word in found if word[-1] in (typed[-1], STEM) or word[:-1].endswith(typed[-2:])]

    def _sound(self, word: str) -> str:
        return "".join(letter for letter, _ in groupby(word.translate(self._sounds)))

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        by_sound = defaultdict(list)
        for word in sorted(self.words):
            by_sound[self._sound(word)].append(word)
        return by_sound


def _near(typed: str, words: list[str] | None) -> list[str]:
    if not words:
        return []
    return [word for word, _, _ in process.extract(typed, words, scorer=OSA.distance, score_cutoff=1, limit=None)]


def _keeps_its_ending(typed: str, word: str) -> bool:
    if sorted(typed) == sorted(word):
        return True
    return typed[-1] == word[-1] and (len(typed) < len(word) or len(typed) >= _MIN_DROPPED_LETTERS)
