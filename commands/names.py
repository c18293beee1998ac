"""Finding the names that no lexicon can hold: a person's own topics, other people, and the world's zones."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from commands.grammar.chart import Phrase, is_read
from commands.grammar.fields import COST
from commands.grammar.language import settings
from commands.grammar.tokens import Token, fold, tokenize
from commands.types import BUILT_IN_TOPICS

_MAX_NAME_TOKENS = 5
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MIN_ROOT_LETTERS = 3


def find_names(tokens: list[Token], code: str, topics: Sequence[str], people: Sequence[str]) -> Iterator[Phrase]:
    words = [token.text for token in tokens]
    index = _topic_index((*BUILT_IN_TOPICS, *topics), code)
    for start in range(len(words)):
        if not is_read(start, len(words)):
            continue
        yield from _topics(words, start, index)
        for end in range(start + 1, min(start + _MAX_NAME_TOKENS, len(words) - 1) + 1):
            name = tuple(words[start:end])
            if zone := _zones().get(name):
                yield Phrase("listed_place", start, end, {"zone": zone, COST: 1})
        for person in people:
            if _is_called(person, words[start], code):
                yield Phrase("person", start, start + 1, {"person": person})


def snake_case(text: str) -> str:
    return "_".join(word for word in _words(text) if word.isalnum())


def _words(name: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(_CAMEL_HUMP.sub(" ", name)) if token.text.isalnum())


def _roots(word: str, code: str) -> set[str]:
    """The word, and what is left without each ending that it may have."""
    roots = {word.removesuffix(ending) for ending in settings()[code]["endings"].split()}
    return {word} | {root for root in roots if len(root) >= _MIN_ROOT_LETTERS}


def _latin(word: str, code: str) -> str:
    letters = settings()[code].get("latin", {})
    return "".join(letters.get(letter, letter) for letter in word)


def _sound(latin: str) -> str:
    """Evens out the ways to spell a name in Latin letters: Alex and Aleks, Julia and Yuliya."""
    for spelled, heard in (("x", "ks"), ("ph", "f"), ("kh", "h"), ("ck", "k"), ("w", "v"), ("j", "i"), ("y", "i")):
        latin = latin.replace(spelled, heard)
    return re.sub(r"(.)\1", r"\1", latin).rstrip("aeiou") or latin


@lru_cache(maxsize=4096)
def _is_called(person: str, word: str, code: str) -> bool:
    name = fold(person)
    if word == name or "latin" not in settings()[code]:
        return word == name
    return _sound(_latin(name, code)) in {_sound(_latin(root, code)) for root in _roots(word, code)}


class _TopicIndex:
    def __init__(self, topics: Sequence[str], code: str) -> None:
        self.code = code
        self.by_name = {"".join(_words(topic)): topic for topic in topics}
        self.by_root: dict[str, set[str]] = {}
        self.sizes = {topic: len(_words(topic)) for topic in topics}
        # The lexicon knows better what people call the built-in topics.
        for topic in set(topics).difference(BUILT_IN_TOPICS):
            for word in _words(topic):
                for root in _roots(word, code):
                    self.by_root.setdefault(root, set()).add(topic)

    def having(self, word: str) -> set[str]:
        roots = _roots(word, self.code)
        roots |= {_latin(root, self.code) for root in roots}
        return {topic for root in roots for topic in self.by_root.get(root, ())}


_topic_index = lru_cache(maxsize=32)(_TopicIndex)


def _topics(words: list[str], start: int, index: _TopicIndex) -> Iterator[Phrase]:
    fitting = index.having(words[start])
    for end in range(start + 1, min(start + _MAX_NAME_TOKENS, len(words) - 1) + 1):
        fitting &= index.having(words[end - 1]) if fitting else fitting
        whole = {topic for topic in fitting if index.sizes[topic] == end - start}
        if exact := index.by_name.get("".join(words[start:end])):
            yield Phrase("topic_name", start, end, {"topic": (exact,), COST: -0.25})
        elif len(best := sorted(whole or fitting)) == 1:
            yield Phrase("topic_name", start, end, {"topic": (best[0],), COST: 1.5})
        elif best:
            yield Phrase("topic_name", start, end, {"topic": tuple(best), "unsure": True, COST: 1.5})


@cache
def _zones() -> dict[tuple[str, ...], str]:
    """Zones by their full names, by their cities, and by the countries that have only one."""
    zones = {tuple(re.split("[/_-]", name.lower())): name for name in _tzdata("zones") if "/" in name}
    by_country: dict[str, list[str]] = {}
    for line in _tzdata("zoneinfo/zone.tab"):
        country, _, name, *_ = line.split("\t")
        by_country.setdefault(country, []).append(name)
        if not name.startswith("Antarctica/"):
            zones[tuple(re.split("[_-]", name.rpartition("/")[2].lower()))] = name
    for line in _tzdata("zoneinfo/iso3166.tab"):
        country, name = line.split("\t")
        if len(by_country.get(country, ())) == 1:
            zones.setdefault(tuple(name.lower().split()), by_country[country][0])
    return zones


def _tzdata(path: str) -> list[str]:
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
