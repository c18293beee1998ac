"""Dataclasses to JSON and back."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter


@cache
def codec(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dumped(value: object) -> str:
    kind: type = type(value)
    return codec(kind).dump_json(value, exclude_defaults=True, by_alias=True).decode()
