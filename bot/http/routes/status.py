"""`/health` and `/v1/usage`."""

from aiohttp import web
from pydantic import BaseModel, Field

from bot.core import quota
from bot.http.requests import BOT, people_of, read_model, source_of
from gate import Usage

routes = web.RouteTableDef()


class Health(BaseModel, defer_build=True):
    status: str = Field(description="`ok`, or what is wrong.")


class Pressure(BaseModel, defer_build=True):
    pressure: float = Field(description="How full the quota is, from 0 to 1.")


@routes.get("/health")
async def get_health(request: web.Request) -> web.Response:
    bot = request.app[BOT]
    troubles = {
        "not syncing with the homeserver": not bot.chat.healthy,
        "cannot write to the database": not bot.people.database.healthy,
    }
    trouble = next((name for name, applies in troubles.items() if applies), None)
    return web.json_response(text=Health(status=trouble or "ok").model_dump_json(), status=503 if trouble else 200)


@routes.put("/v1/usage")
async def put_usage(request: web.Request) -> web.Response:
    source_of(request)
    people = people_of(request)
    reading = await quota.take_reading(people, await read_model(request, Usage))
    answer = Pressure(pressure=reading.pressure(people.clock(), people.config.gate))
    return web.json_response(text=answer.model_dump_json())
