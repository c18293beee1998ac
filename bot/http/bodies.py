"""Reading a request's JSON, within the limits."""

from typing import Any, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from bot.problems import describe
from bot.sources.refusal import RefusalError

M = TypeVar("M", bound=BaseModel)

MOST_BYTES = 1024 * 1024
DEEPEST = 32


def too_large() -> RefusalError:
    return RefusalError(413, "too_large", "the limit on a request is 1 MiB")


async def read_body(request: web.Request) -> bytes:
    try:
        body = await request.read()
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise RefusalError(400, "bad_body", "the body is cut short, or is not encoded as its headers say") from None
    if len(body) > MOST_BYTES:
        raise too_large()
    return body


async def read_model(request: web.Request, model: type[M]) -> M:
    return validated(model, parsed(await read_body(request)))


def validated(model: type[M], document: object) -> M:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise RefusalError(422, "invalid", describe(error, model)) from None


def parsed(body: bytes) -> dict[str, Any]:
    too_deep = RefusalError(400, "too_deep", f"the limit on JSON nesting is {DEEPEST}")
    try:
        document = from_json(body.decode("utf-8-sig"), allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise too_deep from None
        raise RefusalError(400, "bad_json", f"the body is not JSON in UTF-8: {error}") from None
    level = [document]
    for _ in range(DEEPEST):
        level = [inner for one in level for inner in _inside(one) if isinstance(inner, dict | list)]
        if not level:
            break
    else:
        raise too_deep
    if not isinstance(document, dict):
        raise RefusalError(400, "bad_json", "the body must be one JSON object")
    return document


def _inside(value: object) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
