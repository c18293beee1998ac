"""The HTTP server, put together."""

import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.app import App
from bot.events.feature import WayBack
from bot.http import candidates, events, ntfy, ntfy_clients, operator, preferences, status, webhooks
from bot.http.access import Access
from bot.http.bodies import MOST_BYTES
from bot.http.context import ACCESS, BOT, NEWS
from bot.http.errors import NTFY_HANDLERS, explained, without_the_request
from bot.metrics.sums import Sums
from bot.problems import UserError

log = logging.getLogger(__name__)
log.addFilter(without_the_request)

_SHUTDOWN_SECONDS = 2
# Home Assistant and ntfy's clients may put a whole message in the URL or in a header.
_LINE_BYTES = 64 * 1024


def application(bot: App) -> web.Application:
    server = web.Application(
        middlewares=[operator.counted, explained],
        client_max_size=MOST_BYTES + 1,
        # No access log: a path may hold a token.
        handler_args={"access_log": None, "logger": log, "max_line_size": _LINE_BYTES, "max_field_size": _LINE_BYTES},
    )
    server[BOT], server[ACCESS] = bot, Access(bot.config)
    server[operator.SUMS], server[operator.ANSWERED] = Sums(bot.people), Counter()
    server[NEWS] = next(feature.news for feature in bot.features if isinstance(feature, WayBack))
    for module in (status, candidates, events, preferences, webhooks, operator, ntfy_clients, ntfy):
        server.add_routes(module.routes)
    server[NTFY_HANDLERS] = frozenset(getattr(route, "handler", None) for route in (*ntfy.routes, *ntfy_clients.routes))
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
