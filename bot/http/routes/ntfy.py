"""ntfy's publish API at the root, and what its clients ask for besides: an account, and a subscription.

A subscriber gets the person's replies to what the same source sent under that topic.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from aiohttp import web
from pydantic import BaseModel

from bot.http.auth import from_base64, token_in, token_of
from bot.http.formats import ntfy
from bot.http.formats.notice import Notice
from bot.http.formats.ntfy import NAME, Publication
from bot.http.requests import NEWS, parsed, people_of, read_body, source_of, validated
from bot.http.routes.events import PAGE, next_events, opened
from bot.http.routes.relay import Relay
from bot.store import events
from bot.store.engine.database import StoreError
from bot.store.events import ReplyEvent

routes, client_routes = web.RouteTableDef(), web.RouteTableDef()

# A misspelt path of the bot's own API must not turn into a message.
TOPIC = f"/{{topic:(?!v1(?:/|$)){NAME}}}"
_SEQUENCE = f"{TOPIC}/{{sequence_id:{NAME}}}"
_VERBS = ("publish", "send", "trigger")
# What ntfy says of its own cache. Clients expect the field.
_KEPT = timedelta(hours=12)
_ECHOED_CHARACTERS = 4096

_TOPICS = f"/{{topics:(?!v1/){NAME}(?:,{NAME})*}}"
# As in ntfy. Its clients hang up after 90 s of silence, or sooner.
KEEPALIVE_SECONDS = 45
_COUNTED = ("messages", "emails", "calls", "reservations", "attachment_total_size")
_SERIAL_DIGITS = range(15, 19)


class NtfyMessage(BaseModel, defer_build=True):
    id: str
    time: int
    expires: int | None = None
    event: Literal["open", "keepalive", "message", "message_clear", "message_delete"] = "message"
    topic: str
    message: str | None = None
    title: str | None = None
    priority: int | None = None
    tags: list[str] | None = None
    sequence_id: str | None = None

    def line(self) -> str:
        return f"{self.model_dump_json(exclude_none=True)}\n"


def stamped(topic: str, at: datetime, **fields: object) -> NtfyMessage:
    """Clients expect an ID of 12 characters."""
    stamp = {"id": secrets.token_hex(6), "time": int(at.timestamp()), "topic": topic}
    return NtfyMessage.model_validate(stamp | fields)


def ntfy_token(request: web.Request) -> str | None:
    """`?auth=` holds a whole Authorization header."""
    return token_in(from_base64(request.query.get("auth", "")))


@routes.post("/")
@routes.put("/")
async def publish_json(request: web.Request) -> web.Response:
    source = source_of(request, ntfy_token(request))
    said = {name: value for name, value in parsed(await read_body(request)).items() if value}
    publication = validated(Publication, ntfy.options(request.headers, request.query) | said)
    return await _publish(await Relay.of(request, source), publication)


@routes.post(TOPIC)
@routes.put(TOPIC)
@routes.post(_SEQUENCE)
@routes.put(_SEQUENCE)
@routes.get(f"{TOPIC}/{{verb:{'|'.join(_VERBS)}}}", allow_head=False)
async def publish(request: web.Request) -> web.Response:
    source = source_of(request, ntfy_token(request))
    # Whoever posts to /topic/publish does not mean that all their messages are one matter.
    path = {name: part for name, part in request.match_info.items() if name == "topic" or part not in _VERBS}
    publication = validated(Publication, ntfy.options(request.headers, request.query) | path)
    body = await read_body(request)
    relay = await Relay.of(request, source)
    return await _publish(relay, *ntfy.with_body(publication, body, relay.words))


@routes.delete(_SEQUENCE)
@routes.put(f"{_SEQUENCE}/{{verb:clear|read}}")
async def withdraw(request: web.Request) -> web.Response:
    relay = await Relay.of(request, source_of(request, ntfy_token(request)))
    topic, sequence_id = request.match_info["topic"], request.match_info["sequence_id"]
    await relay.submit([Notice(topic=topic, key=ntfy.key_of(topic, sequence_id), resolved=True)])
    event = "message_delete" if request.method == "DELETE" else "message_clear"
    return web.json_response(text=stamped(topic, relay.words.now, event=event, sequence_id=sequence_id).line())


async def _publish(relay: Relay, publication: Publication, notes: tuple[str, ...] = ()) -> web.Response:
    notice, at = ntfy.notice(publication, notes), relay.words.now
    if publication.delay:
        at = await asyncio.to_thread(ntfy.delayed_until, publication.delay, at, relay.words.zone)
        await relay.put_off(notice, at)
    else:
        await relay.submit([notice])
    answer = stamped(
        publication.topic,
        at,
        expires=int((at + _KEPT).timestamp()),
        message=notice.text[:_ECHOED_CHARACTERS],
        title=publication.title or None,
        priority=publication.rank if publication.priority else None,
        tags=publication.tag_list or None,
        sequence_id=publication.sequence_id or None,
    )
    return web.json_response(text=answer.line())


@client_routes.get("/v1/account")
async def get_account(request: web.Request) -> web.Response:
    """Home Assistant cannot read an account without `stats`. There are no such quotas here."""
    stats = {f"{name}{suffix}": 0 for name in _COUNTED for suffix in ("", "_remaining")}
    return web.json_response({"username": source_of(request), "role": "user", "stats": stats})


@client_routes.post("/v1/account/token")
async def post_token(request: web.Request) -> web.Response:
    """A client trades its password for a token, and here they are the same."""
    source_of(request)
    return web.json_response({"token": token_of(request), "last_access": int(people_of(request).clock().timestamp())})


@client_routes.get("/v1/version")
async def get_version(_: web.Request) -> web.Response:
    """Home Assistant does without a version only if the refusal is in ntfy's form."""
    raise web.HTTPNotFound


@client_routes.get(f"{_TOPICS}/auth")
async def get_auth(request: web.Request) -> web.Response:
    source_of(request, ntfy_token(request))
    return web.json_response({"success": True})


@client_routes.get(f"{_TOPICS}/json", allow_head=False)
async def subscribe(request: web.Request) -> web.StreamResponse:
    source = source_of(request, ntfy_token(request))
    after = await _start(request, source)
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson; charset=utf-8"})
    await response.prepare(request)
    await _stream(request, source, after, lambda line: response.write(line.encode()))
    return response


@client_routes.get(f"{_TOPICS}/ws", allow_head=False)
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
    return events.serial_at(ntfy.since(since, people.clock())) - 1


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
