"""`/metrics` and `/openapi.json`. What makes them is loaded when it is first asked for."""

from collections import Counter

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.http.access import token_of
from bot.http.context import ACCESS, BOT
from bot.http.errors import route_of
from bot.metrics.sums import Sums

routes = web.RouteTableDef()

SUMS = web.AppKey("sums", Sums)
ANSWERED = web.AppKey("answered", Counter[tuple[str, int]])
"""Requests, by route and status."""


@web.middleware
async def counted(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    request.app[ANSWERED][route_of(request), response.status] += 1
    return response


@routes.get("/metrics")
async def get_metrics(request: web.Request) -> web.Response:
    request.app[ACCESS].admin(token_of(request))
    from bot.metrics.exposition import CONTENT_TYPE, exposition

    page = await exposition(request.app[BOT], await request.app[SUMS].latest(), request.app[ANSWERED])
    return web.Response(body=page, headers={"Content-Type": CONTENT_TYPE})


@routes.get("/openapi.json")
async def get_openapi(_: web.Request) -> web.Response:
    from bot.http.openapi import document

    return web.json_response(document())
