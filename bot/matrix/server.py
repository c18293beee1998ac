"""Calls to the homeserver: one attempt each, JSON in and out, and one kind of error."""

import io
import json
from collections.abc import AsyncIterator
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
from nio import AsyncClient

Json = dict[str, Any]

TIMEOUT_SECONDS = 30
UPLOAD_SECONDS = 120
BYTES = "application/octet-stream"
PAGE_EVENTS = 100


class ServerError(Exception):
    """A call failed. The message names the cause, and never holds a secret or anyone's words."""

    def __init__(self, cause: str, status: int | None = None, body: Json | None = None) -> None:
        super().__init__(cause)
        self.status = status
        self.body = body or {}
        self.code: str | None = self.body.get("errcode")
        self.retry_after_seconds: float | None = self.body.get("retry_after_ms", 0) / 1000 or None

    @property
    def refused(self) -> bool:
        """The homeserver itself said no to this very request, so that asking again is useless.

        A 4xx without a Matrix error code comes from a reverse proxy, often just while the homeserver restarts.
        """
        return self.code is not None and self.status in (400, 403, 404, 405, 413)

    @property
    def logged_out(self) -> bool:
        return self.code == "M_UNKNOWN_TOKEN"


def path(*parts: str) -> str:
    return "".join(f"/{quote(part, safe='')}" for part in parts)


def encode(value: Json) -> str:
    """As short as JSON gets: with escapes, an emoji would take 12 of an event's 65,536 bytes instead of 4."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


class Server:
    """Uses nio's bare `send`. Its typed calls retry unseen, hide the HTTP status, and log events they cannot parse."""

    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/")
        self.access_token: str | None = None
        self._client = AsyncClient(self.url)

    async def aclose(self) -> None:
        await self._client.close()

    async def call(
        self,
        method: str,
        endpoint: str,
        body: Json | None = None,
        *,
        query: dict[str, str] | None = None,
        timeout_seconds: float = TIMEOUT_SECONDS,
    ) -> Any:
        target = f"/_matrix/client/v3{endpoint}?{urlencode(query or {})}".rstrip("?")
        data = None if body is None else encode(body).encode()
        return await self._request(method, target, data, "application/json", timeout_seconds)

    async def upload(self, data: bytes) -> str:
        """Gives its `mxc://` address."""
        answer = await self._request("POST", "/_matrix/media/v3/upload", io.BytesIO(data), BYTES, UPLOAD_SECONDS)
        return str(answer["content_uri"])

    async def _request(
        self, method: str, target: str, data: bytes | io.BytesIO | None, content_type: str, timeout_seconds: float
    ) -> Any:
        headers = {"Content-Type": content_type}
        if self.access_token:
            headers["Authorization"] = f"Bearer {self.access_token}"
        try:
            response = await self._client.send(method, target, data, headers, timeout=timeout_seconds)
            return _answer(response, await response.read())
        except TimeoutError:
            raise ServerError(f"no answer within {timeout_seconds:.0f} s") from None
        except aiohttp.ClientConnectorError as error:
            raise ServerError(str(error)) from None
        except aiohttp.ClientError as error:
            # Some of these print the request's headers, token included.
            raise ServerError(f"the request failed ({type(error).__name__})") from None

    async def history(self, room_id: str, wanted: Json, start: str | None, stop: str | None) -> AsyncIterator[Json]:
        """A room's events that pass the filter `wanted`, newest first, between two sync tokens or its ends."""
        query = {"dir": "b", "limit": str(PAGE_EVENTS), "filter": encode(wanted)} | ({"to": stop} if stop else {})
        while True:
            position = {"from": start} if start else {}
            page = await self.call("GET", path("rooms", room_id, "messages"), query=query | position)
            for event in page["chunk"]:
                yield event
            if page.get("end", start) == start:
                return
            start = page["end"]


def _answer(response: aiohttp.ClientResponse, raw: bytes) -> Any:
    try:
        body = json.loads(raw)
    except ValueError:
        body = None
    if response.status == HTTPStatus.OK and body is not None:
        return body
    details = body if isinstance(body, dict) else {}
    # Servers are moving from the field to the header.
    if (seconds := response.headers.get("Retry-After", "")).isdecimal():
        details.setdefault("retry_after_ms", int(seconds) * 1000)
    cause = details.get("errcode", "and no Matrix answer")
    raise ServerError(f"HTTP {response.status} {cause}", response.status, details)
