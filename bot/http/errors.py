"""Every failure becomes an answer that names its cause, and none puts a request's content in the log."""

import logging
from traceback import format_tb

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field

from bot.base.errors import RefusalError
from bot.features.sources.intake import MOST_BYTES
from bot.http.requests import too_large
from bot.store.engine.database import StoreError

log = logging.getLogger(__name__)

NTFY_HANDLERS = web.AppKey("ntfy handlers", frozenset[object])

_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "5"}}
_NTFY_CODES = {
    "bad_delay": 40004,
    "delay_too_long": 40006,
    "bad_priority": 40007,
    "bad_since": 40008,
    "bad_topic": 40009,
    "bad_json": 40024,
}


class Cause(BaseModel, defer_build=True):
    code: str = Field(description="Stable.")
    message: str


class Failure(BaseModel, defer_build=True):
    error: Cause


class NtfyFailure(BaseModel, defer_build=True):
    code: int
    http: int
    error: str


@web.middleware
async def explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if (request.content_length or 0) > MOST_BYTES:
            raise too_large()
        return await handler(request)
    except RefusalError as error:
        refusal = error
    except web.HTTPRequestEntityTooLarge:
        refusal = too_large()
    except web.HTTPException as error:
        refusal = RefusalError(error.status, error.reason.lower().replace(" ", "_"), error.reason)
    except StoreError:
        refusal = RefusalError(503, "unavailable", "the bot cannot write to its disk; nothing was taken")
    except Exception as error:
        # Neither the path nor the error's text: they may hold a token or a message.
        frames = "".join(format_tb(error.__traceback__)).rstrip()
        log.error("A request to %s failed with %s\n%s", route_of(request), type(error).__name__, frames)
        refusal = RefusalError(500, "internal", "the bot failed; its log says where")
    status, body = _in_ntfy_form(refusal) if request.match_info.handler in request.app[NTFY_HANDLERS] else _own(refusal)
    return web.json_response(text=body.model_dump_json(), status=status, headers=_HEADERS.get(status))


def route_of(request: web.Request) -> str:
    """The pattern, as in /v1/hook/{token}."""
    resource = request.match_info.route.resource
    return resource.canonical if resource else "other"


def without_the_request(record: logging.LogRecord) -> bool:
    """A filter for aiohttp's own log. Its complaint about a malformed request quotes the line, token and all."""
    if record.exc_info and record.exc_info[0]:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[0].__name__})", None
        record.exc_info = record.exc_text = None
    return True


def _own(refusal: RefusalError) -> tuple[int, BaseModel]:
    return refusal.status, Failure(error=Cause(code=refusal.code, message=str(refusal)))


def _in_ntfy_form(refusal: RefusalError) -> tuple[int, BaseModel]:
    status = 400 if refusal.status == 422 else refusal.status
    code = _NTFY_CODES.get(refusal.code, 40000 if status == 400 else status * 100 + 1)
    return status, NtfyFailure(code=code, http=status, error=str(refusal))
