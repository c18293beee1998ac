"""The commands that a model may answer with: a part of those in `commands/types.py`, with a part of their fields.

Left out is whatever answers or permits an agent, erases, switches the bot off, or points at a thing by its ID.
"""

from typing import Any, NamedTuple

from commands.types import OF_ALERTS
from gate import WEEKDAYS, How

Schema = dict[str, Any]

MOST_COMMANDS = 3
HOWS = (How.HOLD, How.NEVER, How.DIGEST, How.URGENT_ONLY, How.ALWAYS, *OF_ALERTS)


class Shape(NamedTuple):
    purpose: str
    """As the model is told it."""
    fields: dict[str, Schema]


# Strict servers want an object at the root, every field required and no other allowed, and `anyOf` for a choice.
def _object(fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


def _one_of(*values: str) -> Schema:
    return {"type": "string", "enum": list(map(str, values))}


def _list(items: Schema, most: int) -> Schema:
    return {"type": "array", "items": items, "maxItems": most}


_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
_CLOCK = {"type": "string", "pattern": "^[0-9]{2}:[0-9]{2}$"}
# With no offset, which models get wrong. It is the person's local time.
MOMENT = {"type": "string", "pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}$"}
_NAMES = _list(_object({"name": _TEXT}), 3)
_WINDOWS = _list(_object({"days": _list(_one_of(*WEEKDAYS), 7), "start": _CLOCK, "end": _CLOCK}), 3)

SHAPES = {
    "quiet": Shape("send nothing from now until a time", {"until": MOMENT}),
    "urgent_only": Shape("send only what is urgent", {"until": _or_null(MOMENT)}),
    "resume": Shape("end the quiet", {}),
    "normal": Shape("go back to normal", {}),
    "more": Shape("write more often", {}),
    "less": Shape("write less often", {}),
    "daily_limit": Shape("at most so many messages a day", {"count": _NUMBER}),
    "quiet_hours": Shape("the quiet hours of every night", {"start": _CLOCK, "end": _CLOCK}),
    "timezone": Shape("they are now in this IANA zone", {"zone": _TEXT}),
    "rule": Shape(
        "a standing rule. how: hold (deliver afterwards), never (mute), digest, urgent_only, always, "
        "escalate (tell the people in `to` when an alert is unanswered for after_minutes), "
        "wait (tell of an alert only if it lasts after_minutes), changes (ring when an alert changes) "
        "or all_clear (ring when an alert clears; once for only the next time). "
        "what: [{name}], empty for everything. when: [{days, start, end}], empty for all the time",
        {"how": _one_of(*HOWS), "what": _NAMES, "when": _WINDOWS, "since": _or_null(MOMENT), "until": _or_null(MOMENT)}
        | {"to": _list(_TEXT, 3), "after_minutes": _or_null(_NUMBER), "once": _or_null({"type": "boolean"})},
    ),
    "drop_rule": Shape("unmute, or end the rules about these names", {"what": _NAMES}),
    "remind": Shape(
        "set a reminder. text is in their own words, repeat is an RRULE or null, person is null for themselves",
        {"at": MOMENT, "text": _TEXT, "repeat": _or_null(_TEXT), "person": _or_null(_TEXT)},
    ),
    "move_reminder": Shape("move the reminder with this text", {"text": _TEXT, "at": MOMENT}),
    "cancel": Shape("cancel the reminder with this text", {"text": _TEXT}),
    "add_task": Shape("add a task that has no time", {"text": _TEXT}),
    "snooze": Shape("bring the nudge in focus back later", {"until": MOMENT}),
    "reminders": Shape("list their reminders", {}),
    "missed": Shape("show what was held back", {}),
    "show_rules": Shape("list their rules", {}),
    "settings": Shape("show their settings", {}),
    "why": Shape("explain the last message", {}),
    "help": Shape("say what the assistant can do", {}),
}

_COMMAND = {"anyOf": [_object({"intent": _one_of(intent), **shape.fields}) for intent, shape in SHAPES.items()]}
ANSWER = _object({"commands": _list(_COMMAND, MOST_COMMANDS)})


def has_only_its_fields(value: object, schema: Schema) -> bool:
    """Many servers take a schema for advice."""
    if isinstance(value, dict):
        known = schema.get("properties", {})
        return all(name in known and has_only_its_fields(part, known[name]) for name, part in value.items())
    if isinstance(value, list):
        is_short = len(value) <= schema.get("maxItems", 0)
        return is_short and all(has_only_its_fields(part, schema["items"]) for part in value)
    return True


def fits(intent: str, fields: dict[str, Any]) -> bool:
    return intent in SHAPES and has_only_its_fields(fields, _object(SHAPES[intent].fields))
