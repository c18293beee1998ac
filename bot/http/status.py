"""`/health` and `/v1/usage`."""

from aiohttp import web

from bot.core import quota
from bot.http.bodies import read_model
from bot.http.context import BOT, people_of, source_of
from gate.quota import Usage

routes = web.RouteTableDef()


@routes.get("/health")
async def get_health(request: web.Request) -> web.Response:
    bot = request.app[BOT]
    if not bot.chat.healthy:
        return web.json_response({"status": "not syncing with the homeserver"}, status=503)
    if not bot.people.database.healthy:
        return web.json_response({"status": "cannot write to the database"}, status=503)
    return web.json_response({"status": "ok"})


@routes.put("/v1/usage")
async def put_usage(request: web.Request) -> web.Response:
    source_of(request)
    people = people_of(request)
    reading = await quota.take_reading(people, await read_model(request, Usage))
    return web.json_response({"pressure": reading.pressure(people.clock(), people.config.gate)})
