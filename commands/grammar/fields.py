"""Phrases, the values that they carry, and how those of neighbours combine."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

Fields = Mapping[str, Any]

NUMBER = "n"
COST = "cost"
"""Makes a reading lose to a rival that explains the same words."""

_SUMMED = frozenset({NUMBER, COST})
_LISTED = frozenset({"items", "topic", "weekday"})
_TRUTHS = ("true", "false")
_RANGES = {
    "hour": range(25),
    "minute": range(60),
    "second": range(60),
    "minutes_to": range(1, 31),
    "day": range(1, 32),
    "month": range(1, 13),
    "year": range(1970, 2200),
    "nth": range(-1, 6),
    "interval": range(1, 1000),
    "items": range(1, 100),
    "utc_ahead": range(15),
    "utc_behind": range(13),
}


class Phrase(NamedTuple):
    """A run of tokens, read as a concept."""

    concept: str
    start: int
    end: int
    fields: Fields

    @property
    def cost(self) -> float:
        return float(self.fields.get(COST, 0))


def field(name: str, value: object) -> Fields | None:
    """One field, or None if it cannot have that value: there is no hour 90."""
    if name in _RANGES and value not in _RANGES[name]:
        return None
    return {name: (value,) if name in _LISTED else value}


def merge(first: Fields, second: Fields) -> Fields | None:
    """Both sets of fields, or None if they contradict each other."""
    if not first or not second:
        return first or second
    merged = dict(first)
    for name, value in second.items():
        if name not in merged:
            merged[name] = value
        elif name in _SUMMED:
            merged[name] += value
        elif name in _LISTED:
            merged[name] = tuple(dict.fromkeys(merged[name] + value))
        elif merged[name] != value:
            return None
    return merged


def constant(assignment: str) -> Fields:
    """The field that `name=value`, `name=1,2` or `outer.name=value` stands for in a pattern or rule."""
    name, _, written = assignment.partition("=")
    outer, _, inner = name.partition(".")
    if inner:
        return {outer: constant(f"{inner}={written}")}
    values = [text if text[0].isalpha() and text not in _TRUTHS else json.loads(text) for text in written.split(",")]
    return {name: tuple(values) if name in _LISTED else values[0]}
