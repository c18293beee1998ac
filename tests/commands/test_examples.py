"""The examples and near misses that each language comes with."""

from typing import get_args

import pytest
import yaml

from bot.chat.exchange import Exchange
from commands.languages import PHRASINGS, languages
from commands.types import Command
from tests.commands.reading import acts, as_written, only

FILES = {code: yaml.load((PHRASINGS / code / "examples.yaml").read_bytes(), yaml.CSafeLoader) for code in languages()}
ENTRIES = [pair for entries in FILES.values() for pair in entries.items()]
EXAMPLES = [(intent, text, fields) for intent, entry in ENTRIES for text, fields in entry["examples"].items()]
NEAR_MISSES = [(intent, text) for intent, entry in ENTRIES for text in entry.get("not", ())]
ONLY_AS_FOLLOW_UPS = ("restore", "change_reminder", "show_item", "never_mind")
# `parse` cannot give these, since they name what the person has. The last message of each talk is the example.
IN_A_TALK = {
    "en": {
        "close_occurrence": ["remind me every day at 11 to take my pill", "took my pill"],
        "show_record": ["remind me every day at 11 to take my pill", "did I take my pill?"],
        "show_facts": ["remember that Mia is allergic to nuts", "what's Mia allergic to?"],
        "show_messages": ["what did the backup say?"],
        "show_alerts": ["what's firing?"],
        "acknowledge": ["ack the backup"],
        "change_list": ["add milk to the shopping list"],
        "show_list": ["show the shopping list"],
    },
    "ru": {
        "close_occurrence": ["напоминай каждый день в 11 пить таблетку", "таблетку выпила"],
        "show_record": ["напоминай каждый день в 11 пить таблетку", "я пила таблетку?"],
        "show_facts": ["запомни, что у Маши аллергия на орехи", "на что у Маши аллергия?"],
        "show_messages": ["что написал бэкап?"],
        "show_alerts": ["что лежит?"],
        "acknowledge": ["бэкапом занимаюсь"],
        "change_list": ["добавь молоко в список покупок"],
        "show_list": ["покажи список покупок"],
    },
}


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
        *IN_A_TALK[code],
    }


@pytest.mark.parametrize(("code", "intent"), [(code, intent) for code, talks in IN_A_TALK.items() for intent in talks])
async def test_an_example_in_a_talk_gives_its_command(world, monkeypatch, code, intent):
    *before, example = IN_A_TALK[code][intent]
    await world.offer("Backup (бэкап) OK", topic="backup", benefit="high")
    await world.wait(minutes=20)
    for text in before:
        await world.say(text)
    ran = []

    async def run(_, commands):
        ran.extend(command.intent for command in commands)

    monkeypatch.setattr(Exchange, "run", run)
    await world.say(example)
    assert ran == [intent]
