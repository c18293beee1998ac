"""Finding the names that no lexicon can hold: a person's topics, habits and tasks, other people, and zones."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from commands.grammar.fields import COST, Phrase
from commands.grammar.lexer import Token, as_token, is_read, tokenize
from commands.languages import languages
from commands.types import BUILT_IN_TOPICS
from commands.words import in_latin, sound, stems

_MAX_NAME_TOKENS = 5
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class Names(NamedTuple):
    """What the bot knows of one person's life."""

    topics: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    habits: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    plans: tuple[str, ...] = ()
    """The titles of their coming events, and the texts of their reminders."""
    in_conversation: bool = False
    """It is said to the bot, so "my to-do list" and "what's on Friday?" can mean no other list or calendar."""


def find_names(text: str, tokens: list[Token], code: str, names: Names) -> Iterator[Phrase]:
    words = [token.text for token in tokens]
    topics, habits, known, plans = (
        _index(listed, code) for listed in ((*BUILT_IN_TOPICS, *names.topics), names.habits, names.known, names.plans)
    )
    for start, word in enumerate(words):
        if not is_read(start, len(words)):
            continue
        yield from _topics(words, start, topics)
        for end in _ends(words, start) if word in _zone_openings() else ():
            if zone := _zones().get(tuple(words[start:end])):
                yield Phrase("listed_place", start, end, {"zone": zone, COST: 1})
        for end, fitting in _runs(words, start, habits) if habits.by_stem else ():
            if len(fitting) == 1:
                yield Phrase("habit", start, end, {"text": min(fitting)})
        for end, _ in _runs(words, start, known) if known.by_stem else ():
            yield Phrase("known_name", start, end, {"text": text[tokens[start].start : tokens[end - 1].end], COST: 2})
        for end, _ in _runs(words, start, plans) if names.plans else ():
            yield Phrase("plan_name", start, end, {})
        for person in names.people:
            if is_called(person, word, code):
                yield Phrase("person", start, start + 1, {"person": person})
            elif word in _possessives(person, code):
                yield Phrase("whose", start, start + 1, {"person": person})


@lru_cache(maxsize=256)
def _possessives(person: str, code: str) -> frozenset[str]:
    return frozenset(as_token(person + ending) for ending in languages()[code].possessives)


def snake_case(text: str) -> str:
    return "_".join(_words(text))


def _words(name: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(_CAMEL_HUMP.sub(" ", name)) if token.text.isalnum())


@lru_cache(maxsize=4096)
def _stems_in_any_script(word: str, code: str) -> frozenset[str]:
    language, own = languages()[code], stems(word, code)
    return own | {language.topic_words.get(stem) or in_latin(stem, language) for stem in own}


@lru_cache(maxsize=4096)
def is_called(person: str, word: str, code: str) -> bool:
    name, language = as_token(person), languages()[code]
    if word == name or not language.latin_letters:
        return word in (name, *(in_latin(name, other) for other in languages().values()))
    plain = {stem.removesuffix(suffix) for stem in stems(word, code) for suffix in ("", *language.pet_suffixes)}
    return sound(name, language) in {sound(stem, language) for stem in plain}


class _Index:
    """Names by the stems of their words."""

    def __init__(self, names: Sequence[str], code: str) -> None:
        self.code = code
        words = {name: _words(name) for name in names}
        self.by_name = {"".join(words[name]): name for name in names}
        self.openings = {name[:size] for name in self.by_name for size in range(1, len(name) + 1)}
        self.sizes = {name: len(words[name]) for name in names}
        self.by_stem: dict[str, set[str]] = {}
        # The lexicon knows better what people call the built-in topics.
        for name in words.keys() - BUILT_IN_TOPICS:
            for word in words[name]:
                for stem in stems(word, code):
                    self.by_stem.setdefault(stem, set()).add(name)

    def having(self, word: str) -> set[str]:
        forms = _stems_in_any_script(word, self.code) if self.by_stem else ()
        return set().union(*filter(None, map(self.by_stem.get, forms)))


_index = lru_cache(maxsize=64)(_Index)


def _runs(words: list[str], start: int, index: _Index) -> Iterator[tuple[int, set[str]]]:
    """Where a name that begins at `start` may end, and the names that have every word up to there."""
    fitting = index.having(words[start])
    for end in _ends(words, start) if fitting else ():
        if not (fitting := fitting & index.having(words[end - 1])):
            return
        yield end, fitting


def _ends(words: list[str], start: int) -> range:
    return range(start + 1, min(start + _MAX_NAME_TOKENS, len(words) - 1) + 1)


def _topics(words: list[str], start: int, index: _Index) -> Iterator[Phrase]:
    for end in _ends(words, start) if words[start] in index.openings else ():
        if exact := index.by_name.get("".join(words[start:end])):
            yield Phrase("topic_name", start, end, {"topic": (exact,), COST: -0.25})
    for end, fitting in _runs(words, start, index):
        best = tuple(sorted({topic for topic in fitting if index.sizes[topic] == end - start} or fitting))
        yield Phrase("topic_name", start, end, {"topic": best, COST: 1.5, **({"unsure": True} if best[1:] else {})})


@cache
def _zones() -> dict[tuple[str, ...], str]:
    """Zones by their full names, by their cities, and by the countries that have only one."""
    found = {tuple(re.split("[/_-]", name.lower())): name for name in _tzdata("zones") if "/" in name}
    by_country: dict[str, list[str]] = {}
    for line in _tzdata("zoneinfo/zone.tab"):
        country, _, name, *_ = line.split("\t")
        by_country.setdefault(country, []).append(name)
        if not name.startswith("Antarctica/"):
            found[tuple(re.split("[_-]", name.rpartition("/")[2].lower()))] = name
    for line in _tzdata("zoneinfo/iso3166.tab"):
        country, name = line.split("\t")
        if len(by_country.get(country, ())) == 1:
            found.setdefault(tuple(name.lower().split()), by_country[country][0])
    return found


@cache
def _zone_openings() -> set[str]:
    return {words[0] for words in _zones()}


def _tzdata(path: str) -> list[str]:
    lines = files("tzdata").joinpath(path).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
