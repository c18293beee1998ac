"""Which language a message is in, and that language's grammar, which is compiled when a message first needs it.

A message is told by its script and, among languages that share one, by the words that each of them knows.
"""

from collections.abc import Set as AbstractSet
from functools import cache
from typing import NamedTuple

from commands.grammar.patterns import Node, PartialPattern, PatternReader
from commands.grammar.rules import Rule, Rules, Trust
from commands.grammar.spelling import Spelling
from commands.languages import COMMON, PHRASINGS, blaming, languages, languages_by_script, paths_of, read_file

# Any lexicon knows a stray word of another language: "was", "also", "die".
_MIN_KNOWN_SHARE = 0.5
PLEA_FILES = ("trouble.yaml", "tell.yaml")


class Grammar(NamedTuple):
    lexicon: Node
    spelling: Spelling
    rules: Rules


@cache
def grammar_of(code: str) -> Grammar:
    own, common = PHRASINGS / code, PHRASINGS / COMMON
    rules = []
    for path in (*sorted(own.glob("rules/*.yaml")), *sorted(common.glob("rules/*.yaml"))):
        for intent, entry in read_file(path).items():
            with blaming(f"{path}: {intent}"):
                cues = entry.get("cues", ())
                rules += [Rule.read(intent, trust, line, cues) for trust in Trust for line in entry.get(trust, ())]
    return Grammar(*_lexicon(code, "words"), Rules(rules))


@cache
def wish_lexicon(code: str) -> tuple[Node, Spelling]:
    """A second layer, which builds on the concepts of the first. Only a message that may state a rule needs it."""
    return _lexicon(code, "wishes", grammar_of(code).spelling.words)


@cache
def alert_lexicon(code: str) -> tuple[Node, Spelling]:
    """For wishes about alerts. It builds on the first layer, and is small enough for any message."""
    return _lexicon(code, "wishes/alerts", grammar_of(code).spelling.words)


@cache
def followup_lexicon(code: str) -> tuple[Node, Spelling]:
    """Another such layer, for a message that may lean on what was said before it."""
    return _lexicon(code, "followups", grammar_of(code).spelling.words)


@cache
def household_lexicon(code: str) -> tuple[Node, Spelling]:
    """It builds on that one too."""
    return _lexicon(code, "household", followup_lexicon(code)[1].words)


@cache
def talk_lexicon(code: str) -> tuple[Node, Spelling]:
    """For what is no command: small talk, and the subject of a question. It shares no concept with the others."""
    return _lexicon(code, "talk", grammar_of(code).spelling.words)


@cache
def list_lexicon(code: str) -> tuple[Node, Spelling]:
    """For named lists. It stands alone, so that it can read a long message a part at a time."""
    return _lexicon(code, "lists", grammar_of(code).spelling.words)


@cache
def alert_talk_lexicon(code: str) -> tuple[Node, Spelling]:
    """For questions about alerts, and acknowledgements. It stands alone, so that it is quick."""
    return _lexicon(code, "alerts", grammar_of(code).spelling.words)


@cache
def plea_lexicon(code: str) -> tuple[Node, Spelling]:
    """It stands alone, and is small enough for every word of a long message."""
    return _lexicon(code, "words", grammar_of(code).spelling.words, pleas=True)


def _lexicon(
    code: str, folder: str, other_words: AbstractSet[str] = frozenset(), *, pleas: bool = False
) -> tuple[Node, Spelling]:
    reader, patterns = PatternReader(), []
    paths = (*paths_of(PHRASINGS, code, f"{folder}/*.yaml"), *sorted(PHRASINGS.glob(f"{COMMON}/{folder}/*.yaml")))
    for path in (path for path in paths if (path.name in PLEA_FILES) == pleas):
        for concept, source in read_file(path).items():
            with blaming(f"{path}: {concept}"):
                patterns.append(PartialPattern(concept, reader.read(source), {}))
    with blaming(path := PHRASINGS / code / "spellings.yaml"):
        return Node(patterns), Spelling(reader.words | other_words, read_file(path), languages()[code])


def languages_of(text: str) -> list[str]:
    """The languages that the text might be in, the likeliest first."""
    return [
        code
        for rivals in languages_by_script(text)
        for code in (sorted(rivals, key=lambda code: -_known_share(text, code)) if rivals[1:] else rivals)
    ]


def evident_language(text: str, understood_in: str | None = None) -> str | None:
    """None if it could as well be another, since a person is answered in the language that this gives."""
    rivals = next((codes for codes in languages_by_script(text) if understood_in in (None, *codes)), [])
    if len(rivals) < 2:
        return rivals[0] if rivals else None
    (next_share, _), (share, best) = sorted((_known_share(text, code), code) for code in rivals)[-2:]
    is_borne_out = best == understood_in if understood_in else share > _MIN_KNOWN_SHARE
    return best if share > next_share and is_borne_out else None


def _known_share(text: str, code: str) -> float:
    spelling = grammar_of(code).spelling
    words = [token.text for token in spelling.tokens(text) if token.text.isalpha()]
    return sum(bool(spelling.known(word)) for word in words) / max(len(words), 1)
