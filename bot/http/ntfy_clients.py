"""What ntfy's clients ask for besides publishing: an account (Home Assistant), and a subscription (agents).

A subscriber gets the person's replies to what the same source sent under that topic.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from bot.formats import ntfy_times
from bot.formats.ntfy import NAME
from bot.http.access import token_of
from bot.http.context import NEWS, people_of, source_of
from bot.http.events import PAGE, next_events, opened
from bot.http.ntfy import ntfy_token, stamped
from bot.store import events
from bot.store.database import StoreError
from bot.store.events import ReplyEvent

routes = web.RouteTableDef()

_TOPICS = f"/{{topics:(?!v1/){NAME}(?:,{NAME})*}}"
# As in ntfy. Its clients hang up after 90 s of silence, or sooner.
KEEPALIVE_SECONDS = 45
_COUNTED = ("messages", "emails", "calls", "reservations", "attachment_total_size")
_SERIAL_DIGITS = range(15, 19)


@routes.get("/v1/account")
async def get_account(request: web.Request) -> web.Response:
    """Home Assistant cannot read an account without `stats`. There are no such quotas here."""
    stats = {f"{name}{suffix}": 0 for name in _COUNTED for suffix in ("", "_remaining")}
    return web.json_response({"username": source_of(request), "role": "user", "stats": stats})


@routes.post("/v1/account/token")
async def post_token(request: web.Request) -> web.Response:
    """A client trades its password for a token, and here they are the same."""
    source_of(request)
    return web.json_response({"token": token_of(request), "last_access": int(people_of(request).clock().timestamp())})


@routes.get("/v1/version")
async def get_version(_: web.Request) -> web.Response:
    """Home Assistant does without a version only if the refusal is in ntfy's form."""
    raise web.HTTPNotFound


@routes.get(f"{_TOPICS}/auth")
async def get_auth(request: web.Request) -> web.Response:
    source_of(request, ntfy_token(request))
    return web.json_response({"success": True})


@routes.get(f"{_TOPICS}/json", allow_head=False)
async def subscribe(request: web.Request) -> web.StreamResponse:
    source = source_of(request, ntfy_token(request))
    after = await _start(request, source)
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson; charset=utf-8"})
    await response.prepare(request)
    await _stream(request, source, after, lambda line: response.write(line.encode()))
    return response


@routes.get(f"{_TOPICS}/ws", allow_head=False)
async def subscribe_by_websocket(request: web.Request) -> web.StreamResponse:
    source = source_of(request, ntfy_token(request))
    after = await _start(request, source)
    socket = web.WebSocketResponse(timeout=1)
    await socket.prepare(request)

    async def send() -> None:
        await _stream(request, source, after, socket.send_str)
        await socket.close()

    sending = asyncio.create_task(send())
    try:
        async for _ in socket:  # Pings and the closing handshake are answered only while it is read.
            pass
    finally:
        sending.cancel()
    return socket


async def _start(request: web.Request, source: str) -> int:
    people, since = people_of(request), request.query.get("since", "all" if _is_poll(request) else "")
    if not since:
        return await people.database.transact(lambda tx: events.last_serial(tx, source))
    if since.isdecimal() and len(since) in _SERIAL_DIGITS:
        return int(since)
    return events.serial_at(ntfy_times.since(since, people.clock())) - 1


async def _stream(request: web.Request, source: str, after: int, write: Callable[[str], Awaitable[None]]) -> None:
    topics, clock, is_poll = request.match_info["topics"], people_of(request).clock, _is_poll(request)
    # The status is sent already, so a failure can only end the stream. The client then comes back.
    with suppress(ConnectionError, StoreError):
        if not is_poll:
            await write(stamped(topics, clock(), event="open").line())
        while not request.app[NEWS].closed:
            found = await next_events(request, source, after, 0 if is_poll else KEEPALIVE_SECONDS)
            after = found[-1].serial if found else after
            lines = [
                stamped(event.topic, event.at, id=event.id, message=event.text).line()
                for event in map(opened, found)
                if isinstance(event, ReplyEvent) and event.topic in topics.split(",")
            ]
            for line in lines if lines or is_poll else [stamped(topics, clock(), event="keepalive").line()]:
                await write(line)
            if is_poll and len(found) < PAGE:
                return


def _is_poll(request: web.Request) -> bool:
    return request.query.get("poll", request.headers.get("X-Poll", "")).lower() in ("1", "yes", "true")
