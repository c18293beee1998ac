"""What every handler can reach."""

from aiohttp import web

from bot.app import App
from bot.core.people import People
from bot.http.access import Access, bearer

BOT = web.AppKey("bot", App)
ACCESS = web.AppKey("access", Access)


def people_of(request: web.Request) -> People:
    return request.app[BOT].people


def source_of(request: web.Request) -> str:
    return request.app[ACCESS].source(bearer(request))
