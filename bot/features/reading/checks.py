"""From a model's answer to commands that can be done. If one of them cannot, the whole reading is dropped."""

import json
import re
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.core.consent import accepts
from bot.features.reading import prompt, schema
from bot.language.fit import LINE_CHARACTERS
from bot.render.reminders import describe
from commands.types import (
    OF_ALERTS,
    REMINDER,
    AddTask,
    Cancel,
    Command,
    DailyLimit,
    DropRule,
    MoveReminder,
    QuietHours,
    Remind,
    SetRule,
    Snooze,
    Thing,
    Timezone,
)
from gate import WEEKDAYS, How, read_zone_name, within_range

_FURTHEST = timedelta(days=2 * 366)
_FENCE = re.compile(r"\A```\w*|```\Z")
# Only what the guess can put into words, and what is sure to come round.
_RRULE = re.compile(
    r"FREQ=(HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)(;INTERVAL=[1-9]\d?)?(;BYDAY=(?P<days>\w\w(,\w\w)*))?(;COUNT=[1-9]\d?)?"
)
_RRULE_ORDER = ("FREQ", "INTERVAL", "BYDAY", "COUNT")
_RRULE_DAYS = [day[:2].upper() for day in WEEKDAYS]


@cache
def _commands() -> TypeAdapter[Command]:
    return TypeAdapter(Command)


async def commands_in(exchange: Exchange, answer: str) -> list[Command]:
    """Empty for chat, and for rubbish."""
    try:
        said = json.loads(_FENCE.sub("", answer))["commands"]
        if not isinstance(said, list) or len(said) > schema.MOST_COMMANDS:
            return []
        return list(dict.fromkeys([await _checked(exchange, _typed(exchange, **fields)) for fields in said]))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return []


def _typed(exchange: Exchange, /, intent: str, **fields: Any) -> Command:
    if not schema.fits(intent, fields):
        raise ValueError("it may not give that")
    shape = schema.SHAPES[intent].fields
    required = {name for name, kind in shape.items() if "anyOf" not in kind and kind["type"] != "array"}
    given = {name: value for name, value in fields.items() if value is not None}
    if required - given.keys():
        raise ValueError("a value is missing")
    moments = {name: _moment(exchange, given[name]) for name in given.keys() & {"at", "since", "until"}}
    return _commands().validate_python({"intent": intent, **given, **moments})


def _moment(exchange: Exchange, text: str) -> datetime:
    person, said = exchange.person, datetime.fromisoformat(text)
    moment = said.replace(tzinfo=said.tzinfo or person.prefs.zone).astimezone(UTC)
    if not person.now < moment < person.now + _FURTHEST:
        raise ValueError("it is past, or too far off")
    return moment.astimezone(person.prefs.zone)


async def _checked(exchange: Exchange, command: Command) -> Command:
    """With its names as the person has them. Those of a rule are looked up when it is put into words."""
    focus = exchange.conversation.focus
    match command:
        case Remind():
            return await _reminder(exchange, command)
        case Cancel() | MoveReminder():
            found = references.matching(await prompt.own_reminders(exchange), command.text, lambda one: one.text)
            _require(any(map(str.isalnum, command.text or "")) and len(found) == 1)
            line = describe(exchange.words, found[0])
            return command.model_copy(update={"text": None, "things": (Thing(REMINDER, found[0].id, line),)})
        case AddTask():
            return command.model_copy(update={"text": _text(command.text)})
        case Timezone():
            return command.model_copy(update={"zone": read_zone_name(command.zone)})
        case DailyLimit():
            _require(not within_range({"daily_limit": command.count})[1])
        case QuietHours():
            _require(command.start != command.end)
        case Snooze():
            _require(focus is not None and focus.is_a_nudge)
        case SetRule():
            return _rule(exchange, command)
        case DropRule():
            _require(bool(command.what) and all(named.name.strip() for named in command.what))
    return command


def _rule(exchange: Exchange, command: SetRule) -> SetRule:
    how, to = command.how, tuple(name.lower() for name in command.to)
    _require(how in schema.HOWS and all(named.name.strip() for named in command.what))
    _require(bool(command.what or command.when or command.until) or how in OF_ALERTS)
    _require(bool(to) == (how is How.ESCALATE) and references.other_people(exchange.person).keys() >= set(to))
    _require((command.after_minutes is not None) == (how in (How.ESCALATE, How.WAIT)))
    return command.model_copy(update={"to": to, "once": command.once and how is How.ALL_CLEAR})


async def _reminder(exchange: Exchange, command: Remind) -> Remind:
    person, name = exchange.person, command.person.lower() if command.person else None
    if name:
        _require(await accepts(person, references.other_people(person)[name], person.id))
    assert command.at
    repeat = _rrule(command.repeat, command.at) if command.repeat else None
    return command.model_copy(update={"text": _text(command.text), "person": name, "repeat": repeat})


def _text(written: str) -> str:
    text = " ".join(written.split())
    _require(0 < len(text) <= LINE_CHARACTERS and text.isprintable())
    return text


def _rrule(text: str, first: datetime) -> str:
    parts = dict(part.split("=") for part in text.upper().removeprefix("RRULE:").strip("; ").split(";"))
    # The first time says as much.
    implied = {"BYHOUR": first.hour, "BYMINUTE": first.minute, "BYSECOND": 0}
    if parts.get("FREQ") == "MONTHLY":
        implied["BYMONTHDAY"] = first.day
    for name in parts.keys() & implied.keys():
        _require(parts["FREQ"] != "HOURLY" and int(parts.pop(name)) == implied[name])
    rule = ";".join(f"{name}={parts[name]}" for name in sorted(parts, key=_RRULE_ORDER.index))
    if not (found := _RRULE.fullmatch(rule)):
        raise ValueError("it is no RRULE that can be read back")
    if found["days"]:
        days = found["days"].split(",")
        _require(parts["FREQ"] == "WEEKLY" or (parts["FREQ"] == "DAILY" and "INTERVAL" not in parts))
        _require(set(days) <= set(_RRULE_DAYS) and _RRULE_DAYS[first.weekday()] in days)
    return rule


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("it cannot be done as it is said")
