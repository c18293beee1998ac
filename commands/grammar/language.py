"""Loading a language's phrasings, when a message first needs them."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from commands.grammar.patterns import PatternReader, Progress, State
from commands.grammar.rules import Rule, Trust
from commands.grammar.spelling import Spelling

PHRASINGS = Path(__file__).parent.parent / "phrasings"
COMMON = "common"


@dataclass(frozen=True)
class Language:
    code: str
    lexicon: State
    spelling: Spelling
    rules: tuple[Rule, ...]

    @cached_property
    def rules_by_first_need(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, rule in enumerate(self.rules):
            for concept in rule.needs[0]:
                numbers.setdefault(concept, []).append(number)
        return numbers


def read_yaml(path: Path) -> dict[str, Any]:
    # The base loader keeps `on`, `off` and `no` as words, and builds nothing but strings, lists and dicts.
    content: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return content


@cache
def settings() -> dict[str, dict[str, Any]]:
    """Each language's entry in languages.yaml, by its code."""
    return read_yaml(PHRASINGS / "languages.yaml")


def languages_of(text: str) -> list[str]:
    """The codes of the languages whose letters the text has, the likeliest first."""
    lower = text.lower()
    counts = {code: len(re.findall(f"[{entry['letters']}]", lower)) for code, entry in settings().items()}
    return sorted((code for code in counts if counts[code]), key=lambda code: -counts[code])


@cache
def load(code: str) -> Language:
    reader, patterns, rules = PatternReader(), [], []
    for folder in (PHRASINGS / code, PHRASINGS / COMMON):
        for path in sorted(folder.glob("words/*.yaml")):
            for concept, source in read_yaml(path).items():
                try:
                    patterns.append(Progress(concept, reader.read(source), {}))
                except ValueError as error:
                    raise ValueError(f"{path}: {concept}: {error}") from error
        for path in sorted(folder.glob("rules/*.yaml")):
            for intent, entry in read_yaml(path).items():
                cues = entry.get("cues", ())
                rules += [Rule.read(intent, trust, line, cues) for trust in Trust for line in entry.get(trust, ())]
    shorthand = read_yaml(PHRASINGS / code / "spellings.yaml")
    spelling = Spelling(reader.words, shorthand, settings()[code])
    return Language(code, State(patterns), spelling, tuple(rules))
