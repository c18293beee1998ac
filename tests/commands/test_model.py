"""The weights fit the features and the examples. If they do not, run `make train`."""

import random
from collections import Counter

import pytest

from commands.followups.marks import Marks
from commands.interpret.names import Names
from commands.languages import languages
from commands.paraphrase import features
from commands.paraphrase.model import has_a_model, odds_of, parts_of
from commands.parser import Reading
from tests.commands.reading import NOW
from training.examples import examples_of


@pytest.mark.parametrize("code", ["en", "ru"])
def test_the_model_knows_its_own_examples(code):
    right = Counter()
    for example in random.Random(1).sample(list(examples_of(code)), 300):
        reading = Reading(example.text, NOW, Names(in_conversation=True), may_tell=False, may_teach=False)
        said = Marks.of(reading.fresh_chart())
        odds = odds_of(code, features.of_message(said, example.focus, reading.parsed().commands))
        right["act"] += max(odds, key=odds.get) == example.act
        right["time"] += bool(parts_of(said, example.act).time) == ("time" in example.parts)
    assert right["act"] >= 270
    assert right["time"] >= 240


@pytest.mark.parametrize("code", ["en", "ru"])
def test_every_act_that_has_plain_sentences_has_examples(code):
    assert set(languages()[code].paraphrases) - {example.act for example in examples_of(code)} == {"wake"}


def test_a_language_may_have_no_model():
    assert (has_a_model("en"), has_a_model("de")) == (True, False)
