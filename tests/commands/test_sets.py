"""Model-written, model-labelled messages in many voices. The grammar has learned from them: they only guard."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.cli.parse import as_json
from commands import parse

SETS = sorted((Path(__file__).parent / "sets").glob("*.jsonl"))
HARMLESS = {"unclear", "why", "missed", "settings", "stats", "help", "reminders", "show_rules", "show_emergency_advice"}


def agrees(name, wanted, got):
    if wanted is None or got is None:
        return wanted is got
    if name == "text":
        return all(word in got.lower().replace("ё", "е") for word in wanted.lower().replace("ё", "е").split())
    if name == "repeat":
        # A label may leave out a part that only restates the first time.
        return set(wanted.removeprefix("RRULE:").split(";")) <= set(got.split(";"))
    return wanted == got


def is_among(command, reading):
    return any(all(agrees(name, value, command.get(name)) for name, value in wanted.items()) for wanted in reading)


def verdict(case):
    parsed = parse(case["text"], datetime.fromisoformat(case["now"]), ZoneInfo(case["tz"]))
    commands = [as_json(command) for command in parsed.commands]
    readings = [case["expect"], *case.get("also", [])]
    changes = [command for command in commands if command["intent"] not in HARMLESS]
    if not any(all(is_among(command, reading) for command in changes) for reading in readings):
        return "wrong"
    whole = any(len(reading) == len(commands) and all(is_among(c, reading) for c in commands) for reading in readings)
    return "right" if whole or not case["expect"] else "missed"


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_no_message_is_acted_on_wrongly_and_few_are_missed(path):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    verdicts = {case["text"]: verdict(case) for case in cases}
    assert [text for text, found in verdicts.items() if found == "wrong"] == []
    missed = [text for text, found in verdicts.items() if found == "missed"]
    assert len(missed) <= 0.02 * len(cases), missed
