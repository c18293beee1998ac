"""How words are compared, in `commands` and `bot` alike: the one fold and the one stemmer."""

import re
import unicodedata
from fnmatch import translate
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from commands.languages import Language, languages, languages_by_script
from gate import SIGNS

# For patterns, since `re` has no class for either. The alphabets that have capitals end before U+2000.
CAPITAL, SMALL = (f"[{''.join(filter(case, map(chr, range(0x2000))))}]" for case in (str.isupper, str.islower))
_MIN_STEM_LETTERS, _SHORTEST_MISTYPED = 3, 5
# A search allows for the last letters of a stem to change too, as in "battery" and "batteries".
_FIRM_LETTERS, _LOOSE_LETTERS = 4, 2


@cache
def _same_letters() -> dict[int, str]:
    pairs = {typed: meant for language in languages().values() for typed, meant in language.same_letters.items()}
    capitals = {typed.upper(): meant.upper() for typed, meant in pairs.items() if len(typed.upper()) == 1}
    return str.maketrans(pairs | capitals | {"’": "'", "\xa0": " "})


def plain(text: str) -> str:
    """With one way to type each letter. Case and length are kept, so a position holds in the original too."""
    return text.translate(_same_letters())


def fold(text: str) -> str:
    """The form in which words are compared."""
    return plain(unicodedata.normalize("NFKC", text).casefold())


@lru_cache(maxsize=4096)
def stems(word: str, code: str, *, same_meaning: bool = False) -> frozenset[str]:
    """A folded word, and what is left of it without each ending or suffix. Two forms of a word share one of these.

    With `same_meaning` a suffix stays on, since "started" does not say what "starts" does.
    """
    language = languages()[code]
    cut = set(map(word.removesuffix, language.endings + ([] if same_meaning else language.suffixes)))
    changed = (word.removesuffix(end) + stem for end, stem in language.stem_changes.items() if word.endswith(end))
    return frozenset({word, *(stem for stem in (*cut, *changed) if len(stem) >= _MIN_STEM_LETTERS)})


@lru_cache(maxsize=16384)
def all_stems(typed: str) -> frozenset[str]:
    """Its stems in each language that it may be in."""
    word = fold(typed)
    return frozenset([word]).union(*(stems(word, code) for rivals in languages_by_script(word) for code in rivals))


@cache
def _news(code: str) -> list[tuple[str, re.Pattern[str]]]:
    one = languages()[code]
    news = zip(
        SIGNS, (one.good_news, one.bad_news, one.grave_news, one.running_low, one.time_units, one.degrees), strict=True
    )
    return [(kind, re.compile("|".join(map(translate, patterns)))) for kind, patterns in news if patterns]


@lru_cache(maxsize=16384)
def forms(typed: str) -> frozenset[str]:
    """What the gate matches a rule's words by: a word's stems, and the kind of news that it tells of."""
    word = fold(typed)
    codes = (code for rivals in languages_by_script(word) for code in rivals)
    return all_stems(typed) | {kind for code in codes for kind, pattern in _news(code) if pattern.match(word)}


def in_latin(word: str, language: Language) -> str:
    return "".join(map(language.latin_letters.get, word, word))


def sound(word: str, language: Language) -> str:
    """Evens out the ways to spell a name in Latin letters: Alex and Aleks, Julia and Yuliya."""
    latin = in_latin(word, language)
    for spelled, heard in language.latin_alike.items():
        latin = latin.replace(spelled, heard)
    return re.sub(r"(.)\1", r"\1", latin).rstrip(language.latin_vowels) or latin


def search_prefix(word: str) -> str:
    """What the other forms of a folded word begin with, whichever language it is in."""
    if word.isdigit() or len(word) <= _MIN_STEM_LETTERS:
        return word
    shortest = min(len(word) - _LOOSE_LETTERS, *(len(stem) for code in languages() for stem in stems(word, code)))
    return word[: max(shortest, min(_FIRM_LETTERS, len(word) - 1))]


def are_forms(one: str, other: str) -> bool:
    """Whether two folded words may be forms of one, whichever language they are in."""
    shorter, longer = sorted((one, other), key=len)
    opening = search_prefix(shorter) if len(shorter) > _FIRM_LETTERS else shorter
    if len(opening) >= _MIN_STEM_LETTERS and longer.startswith(opening):
        return True
    return any(stems(one, code) & stems(other, code) for code in languages())


def are_alike(one: str, other: str) -> bool:
    """Whether two folded words are forms of one, or a slip of the finger apart."""
    may_be_a_slip = min(len(one), len(other)) >= _SHORTEST_MISTYPED and one[0] == other[0]
    return are_forms(one, other) or (may_be_a_slip and OSA.distance(one, other) <= 1)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))
