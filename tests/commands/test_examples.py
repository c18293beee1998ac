"""The examples and near misses that each language comes with."""

from typing import get_args

import pytest
import yaml

from commands.languages import PHRASINGS, languages
from commands.types import Command
from tests.commands.reading import acts, as_written, only

FILES = {code: yaml.load((PHRASINGS / code / "examples.yaml").read_bytes(), yaml.CSafeLoader) for code in languages()}
ENTRIES = [pair for entries in FILES.values() for pair in entries.items()]
EXAMPLES = [(intent, text, fields) for intent, entry in ENTRIES for text, fields in entry["examples"].items()]
NEAR_MISSES = [(intent, text) for intent, entry in ENTRIES for text in entry.get("not", ())]
ONLY_AS_FOLLOW_UPS = ("restore", "change_reminder", "show_item", "never_mind")


@pytest.mark.parametrize(("intent", "text", "fields"), EXAMPLES, ids=[text for _, text, _ in EXAMPLES])
def test_an_example_gives_its_command(intent, text, fields):
    command = only(text)
    assert command.intent == intent
    # Within a field, as in a rule's subjects and windows, an example leaves out what is not set.
    given = command.model_dump() | command.model_dump(exclude_defaults=True)
    assert {name: as_written(given[name]) for name in fields} == fields


@pytest.mark.parametrize(("intent", "text"), NEAR_MISSES, ids=[text for _, text in NEAR_MISSES])
def test_a_near_miss_does_not(intent, text):
    assert intent not in [command.intent for command in acts(text)]


@pytest.mark.parametrize("code", languages())
def test_every_intent_has_an_example(code):
    models = get_args(get_args(Command)[0])
    intents = {intent for model in models for intent in get_args(model.model_fields["intent"].annotation)}
    assert intents - {intent for intent, entry in FILES[code].items() if entry["examples"]} == {
        "unclear",
        *ONLY_AS_FOLLOW_UPS,
    }
