"""ntfy's publish API, at the root."""

import asyncio
import secrets
from datetime import datetime, timedelta
from typing import Literal

from aiohttp import web
from pydantic import BaseModel

from bot.formats import ntfy, ntfy_times
from bot.formats.notice import Notice
from bot.formats.ntfy import NAME, Publication
from bot.http.access import from_base64, token_in
from bot.http.bodies import parsed, read_body, validated
from bot.http.context import source_of
from bot.http.relaying import Relay

routes = web.RouteTableDef()

# A misspelt path of the bot's own API must not turn into a message.
TOPIC = f"/{{topic:(?!v1(?:/|$)){NAME}}}"
_SEQUENCE = f"{TOPIC}/{{sequence_id:{NAME}}}"
_VERBS = ("publish", "send", "trigger")
# What ntfy says of its own cache. Clients expect the field.
_KEPT = timedelta(hours=12)
_ECHOED_CHARACTERS = 4096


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
        at = await asyncio.to_thread(ntfy_times.delayed_until, publication.delay, at, relay.words.zone)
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
