"""Which words and stems of a lexicon a typed word may stand for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from commands.grammar.patterns import STEM
from commands.grammar.tokens import Token, tokenize

# The shorter a word, the likelier that its neighbour is another real word: "mute" and "mite".
_MIN_SWAPPED_LETTERS = 4
_MIN_DROPPED_LETTERS = 5
_MIN_MISTYPED_LETTERS = 6
_MIN_STEM_LETTERS = 7
_MAX_ENDING_LETTERS = 6
_REPEATED = re.compile(r"(.)\1+")


class Spelling:
    def __init__(self, words: AbstractSet[str], shorthand: Mapping[str, str], sounds: Mapping[str, str]) -> None:
        self.words = words
        self._meant = {typed: meant.split() for meant, ways in shorthand.items() for typed in ways.split()}
        self._sounds = str.maketrans(dict(sounds))
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._stems_by_initials: dict[str, list[str]] = defaultdict(list)
        for word in sorted(words):
            if not word.endswith(STEM):
                self._by_initial[word[0]].append(word)
            elif len(word) > _MIN_STEM_LETTERS:
                self._stems_by_initials[word[0]].append(word.removesuffix(STEM))

    def tokens(self, text: str) -> list[Token]:
        """With shorthand written out: "rn" is two tokens at one place."""
        typed = tokenize(text, self.words)
        return [Token(word, start, end) for short, start, end in typed for word in self._meant.get(short, [short])]

    def known(self, typed: str) -> list[str]:
        """The word itself and its stems, as far as the lexicon has them."""
        lengths = range(len(typed), max(len(typed) - _MAX_ENDING_LETTERS - 1, 1), -1)
        return [form for form in (typed, *(typed[:length] + STEM for length in lengths)) if form in self.words]

    def corrected(self, typed: str) -> list[str]:
        """What an unknown word is a slip of the finger away from."""
        if not typed.isalpha():
            return []
        if len(typed) > _MIN_SWAPPED_LETTERS and _REPEATED.search(typed):
            for squeezed in (_REPEATED.sub(r"\1\1", typed), _REPEATED.sub(r"\1", typed)):
                if forms := self.known(squeezed):
                    return forms
        if len(typed) < _MIN_SWAPPED_LETTERS:
            return []
        near = process.extract(typed, self._by_initial.get(typed[0], []), scorer=OSA.distance, score_cutoff=1)
        words = [word for word, _, _ in near if _is_slip(typed, word)]
        stems = self._stems_by_initials.get(typed[0], [])
        words += [stem + STEM for stem in stems if _starts_nearly_with(typed, stem)]
        return words or self._sounding_like(typed)

    def _sounding_like(self, typed: str) -> list[str]:
        """For those who write as they hear: "памалчи"."""
        if not self._sounds or len(typed) < _MIN_DROPPED_LETTERS:
            return []
        sound = typed.translate(self._sounds)
        stems = (sound[:length] + STEM for length in range(len(sound), _MIN_DROPPED_LETTERS - 1, -1))
        found = [word for form in (sound, *stems) for word in self._by_sound.get(form, ())]
        return [word for word in found if word[-1] in (typed[-1], STEM) or word[:-1].endswith(typed[-2:])]

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        by_sound = defaultdict(list)
        for word in sorted(self.words):
            by_sound[word.translate(self._sounds)].append(word)
        return by_sound


def _is_slip(typed: str, word: str) -> bool:
    if sorted(typed) == sorted(word):
        return True
    # Another ending is grammar, and changes the meaning: "reminds me", "paused", "отключил".
    if typed[-1] != word[-1]:
        return word.startswith(typed) and len(word) > _MIN_MISTYPED_LETTERS
    return len(word) >= (_MIN_MISTYPED_LETTERS if len(typed) == len(word) else _MIN_DROPPED_LETTERS)


def _starts_nearly_with(typed: str, stem: str) -> bool:
    starts = (typed[: len(stem) + extra] for extra in (-1, 0, 1))
    return any(start[-1] == stem[-1] and OSA.distance(start, stem, score_cutoff=1) <= 1 for start in starts)
