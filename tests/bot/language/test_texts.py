from string import Formatter

import pytest

from bot.language.files import catalogue, language_codes
from gate.model.item import Reason


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(language_codes()) - {"en"}))
def test_each_language_has_every_text_and_needs_no_value_that_english_lacks(language):
    english = {key: text for key, text in catalogue().items() if not key.startswith("api.")}
    other = catalogue(language)
    assert english.keys() - other.keys() == set()
    for key, text in english.items():
        if isinstance(text, str):
            assert fields(other[key]) <= fields(text), key


def test_every_reason_can_be_put_into_words():
    sent = {Reason.CRITICAL, Reason.REQUESTED, Reason.WORTH_IT, Reason.TRIAL, Reason.OUTAGE}
    assert {f"why.was_{reason}" for reason in set(Reason) - sent} <= catalogue().keys()
    assert {f"api.{reason}" for reason in Reason} <= catalogue().keys()
