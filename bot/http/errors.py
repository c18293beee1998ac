"""Every failure becomes an answer that names its cause."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.http.bodies import MOST_BYTES
from bot.sources.refusal import RefusalError
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_TOO_LARGE = RefusalError(413, "too_large", "the limit on a request is 1 MiB")
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "5"}}


@web.middleware
async def explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if (request.content_length or 0) > MOST_BYTES:
            return _response(_TOO_LARGE)
        return await handler(request)
    except RefusalError as refusal:
        return _response(refusal)
    except web.HTTPRequestEntityTooLarge:
        return _response(_TOO_LARGE)
    except web.HTTPException as error:
        return _response(RefusalError(error.status, error.reason.lower().replace(" ", "_"), error.reason))
    except StoreError:
        return _response(RefusalError(503, "unavailable", "the bot cannot write to its disk; nothing was taken"))
    except Exception:
        # The route's pattern and not the path, which may hold a token.
        log.exception("A request to %s failed", getattr(request.match_info.route.resource, "canonical", "?"))
        return _response(RefusalError(500, "internal", "the bot failed; its log says why"))


def _response(refusal: RefusalError) -> web.Response:
    body = {"error": {"code": refusal.code, "message": str(refusal)}}
    return web.json_response(body, status=refusal.status, headers=_HEADERS.get(refusal.status))
