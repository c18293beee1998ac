"""Reading JSON Lines, where one of a line's keys tells its kind."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from bot.base.errors import describe

M = TypeVar("M", bound=BaseModel)


def parse_line(line: bytes, kinds: Mapping[str, type[M]]) -> M | None:
    """None for an empty one. Raises `ValueError`, which names the cause."""
    text = line.decode("utf-8-sig").strip()
    if not text:
        return None
    try:
        fields = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise ValueError(f"is not JSON: {str(error).replace('line 1 ', '')}") from None
    kind = next((kinds[name] for name in kinds if name in fields), None) if isinstance(fields, dict) else None
    if kind is None:
        raise ValueError(f"must be an object with one of {', '.join(kinds)}")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise ValueError(describe(error, kind)) from None
