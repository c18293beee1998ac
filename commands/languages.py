"""The languages, for `commands` and `bot` alike: which there are, and the one reader of their files.

A language is a folder named by its code. Every language has the same files, so none of them needs a list.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BaseModel, ConfigDict, Field

from gate import DEFAULT_LANGUAGE

PHRASINGS = Path(__file__).with_name("phrasings")
COMMON = "common"
"""The folder of phrasings that all languages share."""

_Letter = Annotated[str, Field(min_length=1, max_length=1)]


class LanguageFileError(Exception):
    """A language's file is missing or malformed. The message begins with its path."""


class Language(BaseModel):
    """A `language.yaml`. docs/phrasings.md explains the keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    script: str
    alphabet: str = ""
    same_letters: dict[_Letter, _Letter] = {}
    abbreviations: list[str] = []
    endings: list[str] = []
    suffixes: list[str] = []
    stem_changes: dict[str, str] = {}
    good_news: list[str] = []
    bad_news: list[str] = []
    grave_news: list[str] = []
    running_low: list[str] = []
    time_units: list[str] = []
    degrees: list[str] = []
    alike: list[str] = []
    pet_suffixes: list[str] = []
    polite_endings: dict[str, str] = {}
    verb_endings: list[str] = []
    past_endings: list[str] = []
    frames: dict[str, list[str]] = {}
    paraphrases: dict[str, list[str]] = {}
    possessives: list[str] = []
    last_letters: str = ""
    sounds_like: dict[_Letter, str] = {}
    latin_letters: dict[_Letter, str] = {}
    latin_alike: dict[str, str] = {}
    latin_vowels: str = ""
    topic_words: dict[str, str] = {}


@contextmanager
def blaming(place: Path | str) -> Iterator[None]:
    """Around code that takes a file's content on trust, so that whatever goes wrong names the file."""
    try:
        yield
    except OSError as error:
        raise LanguageFileError(f"{place}: {error.strerror}") from error
    except (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError) as error:
        raise LanguageFileError(f"{place}: {' '.join(str(error).split())}") from error


def read_file(path: Path) -> dict[str, Any]:
    with blaming(path):
        # The base loader keeps `on`, `off` and `no` as words, and builds nothing but strings, lists and dicts.
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
        if not isinstance(content, dict):
            raise TypeError("must be lines of `key: value`")
        return content


def codes_in(root: Path) -> list[str]:
    """The languages that have a folder there, the default first."""
    codes = {folder.name for folder in root.iterdir() if any(folder.glob("**/*.yaml"))} - {COMMON, DEFAULT_LANGUAGE}
    return [DEFAULT_LANGUAGE, *sorted(codes)]


def paths_of(root: Path, code: str, pattern: str) -> list[Path]:
    """The files that a language must have: whichever any language has."""
    names = {path.relative_to(root / other) for other in codes_in(root) for path in (root / other).glob(pattern)}
    return [root / code / name for name in sorted(names)]


@cache
def languages() -> dict[str, Language]:
    found = {}
    for code in codes_in(PHRASINGS):
        with blaming(path := PHRASINGS / code / "language.yaml"):
            found[code] = Language(**read_file(path))
    return found


@lru_cache(maxsize=1024)
def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@cache
def _by_script() -> dict[str, list[str]]:
    by_script: dict[str, list[str]] = {}
    for code, language in languages().items():
        by_script.setdefault(language.script.upper(), []).append(code)
    return by_script


def languages_by_script(text: str) -> list[list[str]]:
    """For each script that the text has letters of, the most used first, the languages that are written in it."""
    scripts, by_script = list(map(_script_of, filter(str.isalpha, text))), _by_script()
    used = sorted(filter(scripts.__contains__, by_script), key=scripts.count, reverse=True)
    return [list(by_script[script]) for script in used]
