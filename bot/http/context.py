"""What every handler can reach."""

from aiohttp import web

from bot.app import App
from bot.core.people import People
from bot.events.news import News
from bot.http.access import Access, token_of

BOT = web.AppKey("bot", App)
ACCESS = web.AppKey("access", Access)
NEWS = web.AppKey("news", News)


def people_of(request: web.Request) -> People:
    return request.app[BOT].people


def source_of(request: web.Request, token: str | None = None) -> str:
    return request.app[ACCESS].source(token or token_of(request))
