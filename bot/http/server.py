"""The HTTP server put together, with `/metrics` and `/openapi.json`, whose makers are loaded on first use."""

import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.app import App
from bot.base.errors import UserError
from bot.features.sources import SourceEvents
from bot.features.sources.intake import MOST_BYTES
from bot.http.auth import Access, token_of
from bot.http.errors import NTFY_HANDLERS, explained, route_of, without_the_request
from bot.http.requests import ACCESS, BOT, NEWS
from bot.http.routes import candidates, events, ntfy, preferences, status, webhooks
from bot.http.sums import Sums

log = logging.getLogger(__name__)
log.addFilter(without_the_request)

_SHUTDOWN_SECONDS = 2
# Home Assistant and ntfy's clients may put a whole message in the URL or in a header.
_LINE_BYTES = 64 * 1024

routes = web.RouteTableDef()

SUMS = web.AppKey("sums", Sums)
ANSWERED = web.AppKey("answered", Counter[tuple[str, int]])
"""Requests, by route and status."""


def application(bot: App) -> web.Application:
    server = web.Application(
        middlewares=[counted, explained],
        client_max_size=MOST_BYTES + 1,
        # No access log: a path may hold a token.
        handler_args={"access_log": None, "logger": log, "max_line_size": _LINE_BYTES, "max_field_size": _LINE_BYTES},
    )
    server[BOT], server[ACCESS] = bot, Access(bot.config)
    server[SUMS], server[ANSWERED] = Sums(bot.people), Counter()
    server[NEWS] = next(feature.news for feature in bot.features if isinstance(feature, SourceEvents))
    for module in (status, candidates, events, preferences, webhooks):
        server.add_routes(module.routes)
    # ntfy's come last, since its topics match any path.
    ntfy_routes = [*ntfy.client_routes, *ntfy.routes]
    server.add_routes([*routes, *ntfy_routes])
    server[NTFY_HANDLERS] = frozenset(getattr(route, "handler", None) for route in ntfy_routes)
    server.on_shutdown.append(_end_long_polls)
    return server


@asynccontextmanager
async def serving(bot: App) -> AsyncIterator[None]:
    runner = web.AppRunner(application(bot), shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    http = bot.config.http
    try:
        try:
            await web.TCPSite(runner, http.host, http.port).start()
        except OSError as error:
            raise UserError(f"http.listen: cannot listen on {http.listen}: {error.strerror}; choose another") from None
        yield
    finally:
        await runner.cleanup()


async def _end_long_polls(server: web.Application) -> None:
    server[NEWS].close()


@web.middleware
async def counted(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    request.app[ANSWERED][route_of(request), response.status] += 1
    return response


@routes.get("/metrics")
async def get_metrics(request: web.Request) -> web.Response:
    request.app[ACCESS].admin(token_of(request))
    from bot.http.metrics import CONTENT_TYPE, exposition

    page = await exposition(request.app[BOT], await request.app[SUMS].latest(), request.app[ANSWERED])
    return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE})


@routes.get("/openapi.json")
async def get_openapi(_: web.Request) -> web.Response:
    from bot.http.openapi import document

    return web.json_response(document())
