"""The phrasings are data, so a misspelled concept would otherwise fail in silence."""

import ast
import re

import pytest

from commands.grammar.language import PLEA_FILES, grammar_of
from commands.grammar.patterns import PatternReader
from commands.languages import COMMON, PHRASINGS, languages, read_file

CODE = "".join(path.read_text(encoding="utf-8") for path in PHRASINGS.parent.rglob("*.py"))
NAMED_IN_CODE = {*re.findall(r'"(\w+)"', CODE), "digits_1", "digits_2", "digits_4"}
FOUND_BY_CODE = {
    *("digits", "digits_1", "digits_2", "digits_4", "digits_clock", "decimal", "colon", "question_mark", "last_pause"),
    *("listed_place", "person", "whose", "habit", "known_name", "plan_name", "in_conversation"),
}


def strings_in(source):
    """Less the keys, as in `mark["weak"]`, which name fields and not concepts."""
    nodes = list(ast.walk(ast.parse(source)))
    keys = {node.slice for node in nodes if isinstance(node, ast.Subscript)}
    strings = (node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    return {node.value for node in strings if node not in keys}


WISH_SOURCES = [path.read_text(encoding="utf-8") for path in (PHRASINGS.parent / "wishes").rglob("*.py")]
NAMED_FOR_WISHES = set().union(*map(strings_in, WISH_SOURCES))


def patterns(code, layer):
    folder = "words" if layer == "pleas" else layer
    paths = (*PHRASINGS.glob(f"{code}/{folder}/*.yaml"), *PHRASINGS.glob(f"{COMMON}/{folder}/*.yaml"))
    own = (path for path in paths if (path.name in PLEA_FILES) == (layer == "pleas"))
    return [pair for path in own for pair in read_file(path).items()]


def defined(code, *layers):
    return {concept for layer in layers for concept, _ in patterns(code, layer)}


def referred_to(code, layer):
    reader = PatternReader()
    for _, source in patterns(code, layer):
        reader.read(source)
    rules = grammar_of(code).rules if layer == "words" else ()
    return reader.concepts.union(*(rule.concepts | rule.cues for rule in rules))


@pytest.mark.parametrize("code", languages())
def test_every_concept_that_is_used_is_defined(code):
    assert referred_to(code, "words") - defined(code, "words") - FOUND_BY_CODE == set()
    assert referred_to(code, "wishes") - defined(code, "words", "wishes") - FOUND_BY_CODE == set()
    assert referred_to(code, "pleas") - defined(code, "pleas") == {"person", "exclamation"}


@pytest.mark.parametrize("code", languages())
def test_every_concept_that_is_defined_is_used(code):
    by_wishes = referred_to(code, "wishes")
    # Its words are listed only so that they are not corrected.
    assert defined(code, "words") - referred_to(code, "words") - by_wishes - NAMED_IN_CODE == {"not_a_slip"}
    assert defined(code, "wishes") - by_wishes - NAMED_FOR_WISHES == set()
    assert defined(code, "pleas") - referred_to(code, "pleas") - NAMED_IN_CODE == {"not_a_slip"}


@pytest.mark.parametrize("code", languages())
def test_the_two_layers_share_no_name(code):
    """They fill one chart, where the wordings of the one would pass for the other's."""
    assert defined(code, "words") & defined(code, "wishes") == set()


@pytest.mark.parametrize("code", languages())
def test_every_concept_that_the_reader_of_wishes_asks_for_is_defined(code):
    in_any_language = set().union(*(defined(other, "words", "wishes") for other in languages()))
    asked = {name for name in NAMED_FOR_WISHES if name in in_any_language or re.fullmatch(r"t_\w+|\w+_word", name)}
    asked.update(re.findall(r'cues?\("(\w+)"', "".join(WISH_SOURCES)))
    assert asked - defined(code, "words", "wishes") - FOUND_BY_CODE == set()


@pytest.mark.parametrize("code", languages())
def test_every_flag_in_the_wishes_is_read(code):
    flags = {flag for _, source in patterns(code, "wishes") for flag in re.findall(r"(\w+)=true", source)}
    assert flags - NAMED_IN_CODE == set()


@pytest.mark.parametrize(
    "path",
    [*sorted(PHRASINGS.glob("*/words/*.yaml")), *sorted(PHRASINGS.glob("*/wishes/**/*.yaml"))],
    ids=lambda path: path.stem,
)
def test_no_concept_is_overwritten_within_its_file(path):
    assert re.findall(r"^(\w+):", path.read_text(encoding="utf-8"), re.MULTILINE) == list(read_file(path))


@pytest.mark.parametrize(("source", "complaint"), [("(a | b", r"expected \), found the end"), ("a ]", "found ]")])
def test_a_broken_pattern_says_what_is_wrong(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        PatternReader().read(source)


@pytest.mark.parametrize("code", languages())
def test_the_layer_for_talk_stands_alone(code):
    assert referred_to(code, "talk") - defined(code, "talk") == set()


@pytest.mark.parametrize("code", languages())
def test_the_layer_for_follow_ups_has_all_that_its_reader_asks_for_and_no_more(code):
    paths = (path for reader in ("followups", "paraphrase") for path in (PHRASINGS.parent / reader).glob("*.py"))
    names = {name for path in paths for name in strings_in(path.read_text(encoding="utf-8"))}
    asked = {name for name in names if name.startswith("f_") and name != "f_"}
    own, referred = defined(code, "followups"), referred_to(code, "followups")
    assert (asked | referred) - own - defined(code, "words") - FOUND_BY_CODE == set()
    assert own - asked - referred == set()


@pytest.mark.parametrize("code", languages())
def test_the_layer_for_alerts_has_all_that_its_reader_asks_for_and_no_more(code):
    asked = {name for name in NAMED_FOR_WISHES if name.startswith("w_")}
    own, referred = defined(code, "wishes/alerts"), referred_to(code, "wishes/alerts")
    assert (asked | referred) - own - defined(code, "words") - FOUND_BY_CODE == set()
    assert own - asked - referred == set()


@pytest.mark.parametrize("code", languages())
def test_the_layer_for_lists_has_all_that_its_reader_asks_for_and_no_more(code):
    names = {name for path in (PHRASINGS.parent / "lists").glob("*.py") for name in strings_in(path.read_text("utf-8"))}
    asked = {name for name in names if name.startswith("l_")} | referred_to(code, "lists")
    assert asked - {"l_person", "digits"} == defined(code, "lists")


@pytest.mark.parametrize("code", languages())
def test_the_layer_for_alerts_has_all_that_its_reader_asks_for(code):
    """Its model sees every concept, so none is unused."""
    sources = (path.read_text("utf-8") for path in (PHRASINGS.parent / "alerts").glob("*.py"))
    asked = {name for source in sources for name in strings_in(source) if name.startswith("a_")}
    assert (asked | referred_to(code, "alerts")) - defined(code, "alerts") - FOUND_BY_CODE == {"a_person"}
