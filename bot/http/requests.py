"""What a handler takes from a request: the bot, its JSON within the limits, and its query parameters."""

from typing import Annotated, Any, Literal, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError
from pydantic_core import from_json

from bot.app import App
from bot.base.errors import RefusalError, describe
from bot.core.people import People
from bot.features.sources.events import EventWaiter
from bot.features.sources.intake import MOST_BYTES
from bot.http.auth import Access, token_of
from gate import FrozenModel

BOT = web.AppKey("bot", App)
ACCESS = web.AppKey("access", Access)
NEWS = web.AppKey("news", EventWaiter)

M = TypeVar("M", bound=BaseModel)

DEEPEST = 32

Q = TypeVar("Q", bound=FrozenModel)

LONGEST_WAIT_SECONDS = 300


def people_of(request: web.Request) -> People:
    return request.app[BOT].people


def source_of(request: web.Request, token: str | None = None) -> str:
    return request.app[ACCESS].source(token or token_of(request))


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


class DryRunQuery(FrozenModel):
    # A flag with no value must not send for real what was meant as a question.
    dry_run: Annotated[bool, BeforeValidator(lambda flag: flag or True)] = Field(
        default=False, description="Only ask what would happen. Nothing is stored or sent."
    )


class OpenQuery(FrozenModel):
    open: Annotated[Literal["true"], BeforeValidator(lambda flag: str(flag or "true").lower())] = Field(
        description="Only those that are held, unanswered or unresolved can be listed."
    )
    after: str = Field(default="", max_length=255, description="The last answer's `cursor`.")


class Waiting(FrozenModel):
    wait: Annotated[float, Field(ge=0), AfterValidator(lambda seconds: min(seconds, LONGEST_WAIT_SECONDS))] = Field(
        default=0, description=f"Seconds to wait for news. It answers after {LONGEST_WAIT_SECONDS} at the latest."
    )


class Paging(Waiting):
    after: Annotated[int, BeforeValidator(lambda cursor: cursor or 0)] = Field(
        default=0, ge=0, le=2**62, description="The last answer's `cursor`. Without it, events start at the oldest."
    )


def read_query(request: web.Request, model: type[Q]) -> Q:
    try:
        return model.model_validate(dict(request.query))
    except ValidationError as error:
        raise RefusalError(400, "invalid", describe(error, model)) from None
