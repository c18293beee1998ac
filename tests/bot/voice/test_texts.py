import re
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter
from zoneinfo import ZoneInfo

import pytest

from bot.voice.words import LANGUAGES, catalogue
from commands import parse, parse_yes_no
from gate.item import Reason

ROOT = Path(__file__).parents[3]
NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)
# What the examples in the texts and the docs refer to.
KNOWN = {
    "topics": ["doorbell", "backup_failed", "tasks"],
    "people": ["ann", "bob"],
    "habits": ["run"],
    "known": ["renew passport", "Sam's birthday is on 3 May", "паспорт"],
}


def is_understood(text):
    commands = parse(text, NOW, ZoneInfo("Europe/Berlin"), **KNOWN).commands
    return parse_yes_no(text) is not None or (bool(commands) and all(one.intent != "unclear" for one in commands))


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_each_language_has_every_text_and_needs_no_value_that_english_lacks(language):
    english = {key: text for key, text in catalogue("en").items() if not key.startswith("api.")}
    other = catalogue(language)
    assert english.keys() - other.keys() == set()
    for key, text in english.items():
        if isinstance(text, str):
            assert fields(other[key]) <= fields(text), key


def test_every_reason_can_be_put_into_words():
    sent = {Reason.CRITICAL, Reason.REQUESTED, Reason.WORTH_IT, Reason.TRIAL, Reason.STORM}
    assert {f"why.was_{reason}" for reason in set(Reason) - sent} <= catalogue("en").keys()
    assert {f"api.{reason}" for reason in Reason} <= catalogue("en").keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_that_the_bot_tells_people_to_say_is_understood(language):
    texts = [text for text in catalogue(language).values() if isinstance(text, str)]
    quoted = {one for text in texts for one in re.findall(r"[“«](.+?)[”»]", text)}
    phrases = {one.replace("{n}", "1").replace("{me}", "Ann") for one in quoted}
    assert len(phrases) > 30
    assert sorted(one for one in phrases if "{" not in one and "…" not in one and not is_understood(one)) == []


def test_every_example_in_the_docs_is_understood():
    """Outside code blocks, the docs keep curly quotes for what a person can say."""
    pages = [re.sub(r"```.*?```", "", page.read_text(), flags=re.S) for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]]
    phrases = {" ".join(one.split()) for page in pages for one in re.findall(r"[“«](.+?)[”»]", page, flags=re.S)}
    assert len(phrases) > 30
    assert sorted(one for one in phrases if "…" not in one and not is_understood(one)) == []
