"""Mistakes in what people and programs hand us, each told in one line that names the cause."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

_SHOWN_CHARACTERS = 80
_PLAINER = {
    "missing": "is required",
    "model_type": "must be a mapping of keys to values",
    "dict_type": "must be a mapping of keys to values",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "string_type": "must be text",
    "string_too_short": "cannot be empty",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "float_parsing": "must be a number",
}


class UserError(Exception):
    """Something that whoever runs the command can put right. It is shown as one line, with no traceback."""


def describe(error: ValidationError, model: type[BaseModel]) -> str:
    """The first mistake, as "key: what is wrong". Values are left out, since they may be secrets."""
    mistakes = error.errors(include_url=False)
    # A misspelt key also makes the right one missing. The spelling is the cause.
    mistake = next((one for one in mistakes if one["type"] == "extra_forbidden"), mistakes[0])
    path, names = _follow(mistake["loc"], model)
    return ": ".join(filter(None, (".".join(path), _complaint(mistake, names))))


def _complaint(mistake: ErrorDetails, known_names: list[str]) -> str:
    if mistake["type"] == "extra_forbidden":
        unknown = str(mistake["loc"][-1])[:_SHOWN_CHARACTERS].lower()
        nearest = get_close_matches(unknown, known_names, n=1, cutoff=0.5)
        return "unknown field; " + (f"did you mean {nearest[0]}?" if nearest else f"use {', '.join(known_names)}")
    message = mistake["msg"].removeprefix("Value error, ").replace("Input should be", "must be")
    return _PLAINER.get(mistake["type"], message)


def _follow(location: tuple[int | str, ...], model: type[BaseModel]) -> tuple[list[str], list[str]]:
    """The path as the writer sees it, and the field names that its last step could have had."""
    path: list[str] = []
    names: list[str] = []
    annotation: Any = model
    for step in location:
        options = list(_options(annotation))
        container = next((option for option in options if get_origin(option) in (dict, list, tuple)), None)
        owner = next((option for option in options if isinstance(option, type) and issubclass(option, BaseModel)), None)
        if isinstance(step, str) and (step == "[key]" or step.startswith(("function-", "literal["))):
            continue  # Pydantic's own label for a dictionary's key, or for one member of a union.
        is_place = isinstance(step, int) and get_origin(container) is not dict and bool(path)
        path.append(f"{path.pop()}[{step}]" if is_place else str(step)[:_SHOWN_CHARACTERS])
        if container is not None and (is_place or owner is None):
            annotation = get_args(container)[1 if get_origin(container) is dict else 0]
        elif owner is not None:
            fields = {field.alias or name: field.annotation for name, field in owner.model_fields.items()}
            names, annotation = list(fields), fields.get(str(step))
    return path, names


def _options(annotation: Any) -> Iterator[Any]:
    """Unwraps unions and `Annotated`."""
    if get_origin(annotation) in (None, dict, list, tuple):
        yield annotation
    else:
        for argument in get_args(annotation):
            yield from _options(argument)


@dataclass(frozen=True)
class Finding:
    """The result of one check. `detail` and `fix` are whole sentences, and hold no secret."""

    name: str
    """What was checked, in lower case: "login", "calendar 1 of @ann:example.org"."""
    ok: bool
    detail: str
    fix: str | None = None
    """What to do about it. Given whenever `ok` is false."""


class RefusalError(Exception):
    """A request that cannot be taken. `code` is public and stable; the message names the cause and the fix."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
