"""The phrasings are data, so a misspelled concept would otherwise fail in silence."""

import re

import pytest

from commands.grammar.language import grammar_of
from commands.grammar.patterns import PatternReader
from commands.languages import COMMON, PHRASINGS, languages, read_file

CODE = "".join(path.read_text(encoding="utf-8") for path in PHRASINGS.parent.rglob("*.py"))
NAMED_IN_CODE = {*re.findall(r'"(\w+)"', CODE), "digits_1", "digits_2", "digits_4"}
FOUND_BY_CODE = {
    *("digits", "digits_1", "digits_2", "digits_4", "digits_clock", "decimal", "colon", "question_mark", "last_pause"),
    *("listed_place", "person", "habit", "known_name"),
}


def defined_and_used(code):
    reader, defined = PatternReader(), set()
    for path in (*PHRASINGS.glob(f"{code}/words/*.yaml"), *PHRASINGS.glob(f"{COMMON}/words/*.yaml")):
        for concept, source in read_file(path).items():
            reader.read(source)
            defined.add(concept)
    return defined, reader.concepts.union(*(rule.concepts | rule.cues for rule in grammar_of(code).rules))


@pytest.mark.parametrize("code", languages())
def test_every_concept_that_is_used_is_defined(code):
    defined, used = defined_and_used(code)
    assert used - defined - FOUND_BY_CODE == set()


@pytest.mark.parametrize("code", languages())
def test_every_concept_that_is_defined_is_used(code):
    defined, used = defined_and_used(code)
    # Its words are listed only so that they are not corrected.
    assert defined - used - NAMED_IN_CODE == {"not_a_slip"}


@pytest.mark.parametrize("path", sorted(PHRASINGS.glob("*/words/*.yaml")), ids=lambda path: path.stem)
def test_no_concept_is_overwritten_within_its_file(path):
    assert re.findall(r"^(\w+):", path.read_text(encoding="utf-8"), re.MULTILINE) == list(read_file(path))


@pytest.mark.parametrize(("source", "complaint"), [("(a | b", r"expected \), found the end"), ("a ]", "found ]")])
def test_a_broken_pattern_says_what_is_wrong(source, complaint):
    with pytest.raises(ValueError, match=complaint):
        PatternReader().read(source)
