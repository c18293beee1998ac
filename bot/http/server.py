"""The HTTP server, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.app import App
from bot.http import candidates, preferences, status
from bot.http.access import Access
from bot.http.bodies import MOST_BYTES
from bot.http.context import ACCESS, BOT
from bot.http.errors import explained
from bot.problems import UserError

_SHUTDOWN_SECONDS = 2


def application(bot: App) -> web.Application:
    server = web.Application(middlewares=[explained], client_max_size=MOST_BYTES + 1)
    server[BOT], server[ACCESS] = bot, Access(bot.config)
    for module in (status, candidates, preferences):
        server.add_routes(module.routes)
    return server


@asynccontextmanager
async def serving(bot: App) -> AsyncIterator[None]:
    # No access log: a path may hold a token.
    runner = web.AppRunner(application(bot), access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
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
