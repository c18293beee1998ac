"""Compiling a language's phrasings into its grammar, when a message first needs them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from commands.grammar.patterns import Node, PartialPattern, PatternReader
from commands.grammar.rules import Rule, RuleSet, Trust
from commands.grammar.spelling import Spelling

PHRASINGS = Path(__file__).parent.parent / "phrasings"
COMMON = "common"


@dataclass(frozen=True)
class Grammar:
    lexicon: Node
    spelling: Spelling
    rules: RuleSet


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
def grammar_of(code: str) -> Grammar:
    reader, patterns, rules = PatternReader(), [], []
    for folder in (PHRASINGS / code, PHRASINGS / COMMON):
        for path in sorted(folder.glob("words/*.yaml")):
            for concept, source in read_yaml(path).items():
                try:
                    patterns.append(PartialPattern(concept, reader.read(source), {}))
                except ValueError as error:
                    raise ValueError(f"{path}: {concept}: {error}") from error
        for path in sorted(folder.glob("rules/*.yaml")):
            for intent, entry in read_yaml(path).items():
                cues = entry.get("cues", ())
                rules += [Rule.read(intent, trust, line, cues) for trust in Trust for line in entry.get(trust, ())]
    shorthand = read_yaml(PHRASINGS / code / "spellings.yaml")
    spelling = Spelling(reader.words, shorthand, settings()[code])
    return Grammar(Node(patterns), spelling, RuleSet(rules))
