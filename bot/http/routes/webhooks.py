"""`/v1/alertmanager` and `/v1/hook`."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel

from bot.base.errors import RefusalError
from bot.http.formats import alertmanager, hook
from bot.http.formats.alertmanager import AlertGroup
from bot.http.requests import parsed, read_body, read_model, source_of
from bot.http.routes.relay import Relay

routes = web.RouteTableDef()

# Form fields that hold the whole message as JSON (Slack; Uptime Kuma), and those that hold a part of it (Uptime Kuma).
_WHOLE, _PARTS = ("payload", "data"), ("monitor", "heartbeat")


class Receipts(BaseModel, defer_build=True):
    ids: list[str]


@routes.post("/v1/alertmanager")
async def post_alerts(request: web.Request) -> web.Response:
    source = source_of(request)
    group = await read_model(request, AlertGroup)
    relay = await Relay.of(request, source)
    taken = await relay.submit(alertmanager.notices(group, relay.words))
    return web.json_response(text=Receipts(ids=[one.decision.item.id for one in taken]).model_dump_json())


@routes.get("/v1/hook", allow_head=False)
@routes.post("/v1/hook")
@routes.put("/v1/hook")
@routes.get("/v1/hook/{token:.+}", allow_head=False)
@routes.post("/v1/hook/{token:.+}")
@routes.put("/v1/hook/{token:.+}")
async def take_hook(request: web.Request) -> web.Response:
    source = source_of(request, request.match_info.get("token"))
    # The URL is what the admin chose, so it wins over the body.
    fields = await _body_fields(request) | _unpacked(request.query)
    relay = await Relay.of(request, source)
    await relay.submit([hook.notice(fields, source, relay.words)])
    # Slack's clients take any other body for a failure.
    return web.Response(text="ok")


async def _body_fields(request: web.Request) -> dict[str, object]:
    if request.content_type == "multipart/form-data":
        return _unpacked(await _multipart(request))
    body = await read_body(request)
    text = body.decode("utf-8-sig", errors="replace").strip()
    # `curl -d` calls everything a form, JSON and plain text too.
    is_json = request.content_type.endswith("json")
    if text and (is_json or text.startswith("{")):
        try:
            return parsed(body)
        except RefusalError as refusal:
            if is_json or refusal.code != "bad_json":
                raise
    form = _unpacked(dict(parse_qsl(text))) if request.content_type.endswith("urlencoded") else {}
    return form if form.keys() & {*hook.TEXT_FIELDS, "title", "resolved", "blocks", "attachments"} else {"body": text}


async def _multipart(request: web.Request) -> Mapping[str, object]:
    try:
        return await request.post()
    except (ValueError, LookupError, RuntimeError, AssertionError, ConnectionError, HttpProcessingError):
        raise RefusalError(400, "bad_body", "the body is not multipart/form-data") from None


def _unpacked(form: Mapping[str, object]) -> dict[str, object]:
    fields = dict(form)
    for name in (*_WHOLE, *_PARTS):
        if isinstance(packed := form.get(name), str):
            with suppress(RefusalError):
                inner = parsed(packed.encode())
                fields |= inner if name in _WHOLE else {name: inner}
    return fields
