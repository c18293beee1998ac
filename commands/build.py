"""From requests to typed commands, whose fields are filled by name from those of the request."""

from collections.abc import Iterator
from datetime import datetime
from typing import cast, get_args
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from commands.grammar.fields import Fields
from commands.names import snake_case
from commands.requests import Request
from commands.times.clock import CLOCK_FIELDS
from commands.types import THIS, Command, Remind, Timezone, Unclear
from commands.values import values_of

_MODELS: dict[str, type[BaseModel]] = {
    intent: model
    for model in get_args(get_args(Command)[0])
    for intent in get_args(model.model_fields["intent"].annotation)
}


def build(requests: list[Request], now: datetime) -> tuple[Command, ...]:
    """The sure commands in their order, then at most one `unclear` for the rest."""
    commands: list[Command] = []
    guesses: list[Command] = []
    lacking: list[str] = []
    for request in requests:
        for fields in _variants(request.fields):
            command = _command(request.intent, fields, now)
            if command is None:
                lacking.append(request.intent)
            elif request.sure and not fields.get("unsure") and not (isinstance(command, Remind) and not command.at):
                commands.append(command)
                if isinstance(command, Timezone):
                    now = now.astimezone(ZoneInfo(command.zone))
            else:
                guesses.append(command)
    if guesses or lacking:
        commands.append(Unclear(guesses=tuple(guesses), about=None if guesses else lacking[0]))
    return tuple(dict.fromkeys(commands))


def _variants(fields: Fields) -> Iterator[Fields]:
    """One set of fields for each topic, and for each of the clock times in "at 8 and at 20"."""
    if "new_topic" in fields:
        yield {**fields, "topic": snake_case(fields["new_topic"])}
    elif "topic" in fields:
        for topic in [topic for topic in fields["topic"] if topic != THIS] or [THIS]:
            yield {**fields, "topic": topic}
    else:
        yield fields
        if second := fields.get("when", {}).get("second_clock"):
            day = {name: value for name, value in fields["when"].items() if name not in CLOCK_FIELDS}
            yield {**fields, "when": {**day, **second}}


def _command(intent: str, fields: Fields, now: datetime) -> Command | None:
    """None when a value is missing."""
    model = _MODELS[intent]
    try:
        values = values_of(intent, fields, now)
        known = {name: values[name] for name in model.model_fields if name in values}
        return None if fields.get("incomplete") else cast(Command, model(intent=intent, **known))
    except (OverflowError, ValueError):
        return None
