"""`/v1/events`."""

from functools import partial

from aiohttp import web
from pydantic import BaseModel, Field

from bot.base.codec import codec
from bot.http.requests import NEWS, Paging, people_of, read_query, source_of
from bot.store import events
from bot.store.events import SourceEvent, Stored

routes = web.RouteTableDef()

PAGE = 100


class EventPage(BaseModel, defer_build=True):
    events: list[SourceEvent] = Field(description=f"Oldest first, at most {PAGE}.")
    cursor: str = Field(description="Send it as `after` next time.")


@routes.get("/v1/events")
async def get_events(request: web.Request) -> web.Response:
    source = source_of(request)
    query = read_query(request, Paging)
    found = await next_events(request, source, query.after, query.wait)
    page = EventPage(events=list(map(opened, found)), cursor=str(found[-1].serial if found else query.after))
    return web.json_response(text=page.model_dump_json())


async def next_events(request: web.Request, source: str, after: int, wait_seconds: float) -> list[Stored]:
    look = partial(people_of(request).database.transact, lambda tx: events.after(tx, source, after, PAGE))
    return await request.app[NEWS].poll(source, look, bool, wait_seconds)


def opened(stored: Stored) -> SourceEvent:
    event: SourceEvent = codec(SourceEvent).validate_json(stored.event)
    return event
