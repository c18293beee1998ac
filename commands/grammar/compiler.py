"""Compiling a language's phrasings into its grammar, when a message first needs it."""

from functools import cache
from typing import NamedTuple

from commands.grammar.patterns import Node, PartialPattern, PatternReader
from commands.grammar.rules import Rule, RuleSet, Trust
from commands.grammar.spelling import Spelling
from commands.languages import COMMON, PHRASINGS, blaming, languages, paths_of, read_file


class Grammar(NamedTuple):
    lexicon: Node
    spelling: Spelling
    rules: RuleSet


@cache
def grammar_of(code: str) -> Grammar:
    own, common = PHRASINGS / code, PHRASINGS / COMMON
    reader, patterns, rules = PatternReader(), [], []
    for path in (*paths_of(PHRASINGS, code, "words/*.yaml"), *sorted(common.glob("words/*.yaml"))):
        for concept, source in read_file(path).items():
            with blaming(f"{path}: {concept}"):
                patterns.append(PartialPattern(concept, reader.read(source), {}))
    for path in (*sorted(own.glob("rules/*.yaml")), *sorted(common.glob("rules/*.yaml"))):
        for intent, entry in read_file(path).items():
            with blaming(f"{path}: {intent}"):
                cues = entry.get("cues", ())
                rules += [Rule.read(intent, trust, line, cues) for trust in Trust for line in entry.get(trust, ())]
    with blaming(path := own / "spellings.yaml"):
        spelling = Spelling(reader.words, read_file(path), languages()[code])
    return Grammar(Node(patterns), spelling, RuleSet(rules))
