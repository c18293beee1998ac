"""An HTTP proxy on loopback that stands between a client and the test's own homeserver, and injects faults."""

import asyncio
import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web
from yarl import URL


@dataclass
class Fault:
    pattern: str
    """Searched for in "METHOD /path?query"."""
    times: float
    status: int | None = None
    body: dict | None = None
    headers: dict = field(default_factory=dict)
    forward: bool = False
    rewrite: Callable | None = None
    release: asyncio.Event | None = None
    hits: int = 0

    def end(self):
        self.times = 0
        if self.release:
            self.release.set()


@dataclass(frozen=True)
class Request:
    line: str
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Proxy:
    """`async with Proxy(homeserver.url) as proxy`, then point the client at `proxy.url`."""

    def __init__(self, upstream):
        self._upstream = upstream
        self._faults = []
        self._open = set()
        self._requests = []

    async def __aenter__(self):
        self._client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        server = web.Server(self._handle, handler_cancellation=True, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.cut()
        await self._runner.cleanup()
        await self._client.close()

    def fail(self, pattern="", status=502, body=None, *, headers=None, times=math.inf):
        """Answer matching requests with `status`, unseen by the homeserver. Without `body`, as a gateway would."""
        return self._add(Fault(pattern, times, status=status, body=body, headers=headers or {}))

    def drop(self, pattern="", *, times=math.inf):
        """Close the connection, unseen by the homeserver."""
        return self._add(Fault(pattern, times))

    def lose_answer(self, pattern, *, times=1):
        """The homeserver carries out the request, but the client gets a 504."""
        return self._add(Fault(pattern, times, status=504, forward=True))

    def rewrite(self, pattern, change, *, times=math.inf):
        """`change(answer)` edits the homeserver's JSON in place."""
        return self._add(Fault(pattern, times, forward=True, rewrite=change))

    def stall(self, pattern):
        """Keep back the homeserver's answers until the fault is ended."""
        return self._add(Fault(pattern, math.inf, forward=True, release=asyncio.Event()))

    def heal(self):
        for fault in self._faults:
            fault.end()

    def cut(self):
        """Break the requests now under way, such as a long poll."""
        for transport in list(self._open):
            transport.abort()

    def seen(self, pattern=""):
        return [request for request in self._requests if re.search(pattern, request.line)]

    def _add(self, fault):
        self._faults.append(fault)
        return fault

    def _strike(self, line, *, forward):
        for fault in self._faults:
            if fault.forward == forward and fault.hits < fault.times and re.search(fault.pattern, line):
                fault.hits += 1
                return fault
        return None

    async def _handle(self, request):
        transport = request.transport
        self._open.add(transport)
        try:
            line, body = f"{request.method} {request.raw_path}", await request.read()
            self._requests.append(Request(line, body))
            fault = self._strike(line, forward=False)
            if fault is None:
                return await self._forward(request, line, body)
            if fault.status is None:
                transport.abort()
            return _refusal(fault)
        finally:
            self._open.discard(transport)

    async def _forward(self, request, line, body):
        headers = {name: request.headers[name] for name in ("Authorization", "Content-Type") if name in request.headers}
        url = URL(self._upstream + request.raw_path, encoded=True)
        try:
            async with self._client.request(request.method, url, data=body, headers=headers) as answer:
                status, payload = answer.status, await answer.read()
        except aiohttp.ClientError:
            return web.Response(status=502, text="Bad Gateway")
        # Looked for only now, so that it also catches a long poll that began before the fault did.
        if fault := self._strike(line, forward=True):
            if fault.status:
                return _refusal(fault)
            if fault.release:
                await fault.release.wait()
            if fault.rewrite and status == 200:
                fault.rewrite(changed := json.loads(payload))
                payload = json.dumps(changed).encode()
        return web.Response(status=status, body=payload, content_type="application/json")


def _refusal(fault):
    if fault.body is None:
        return web.Response(status=fault.status or 502, text="<h1>Gateway error</h1>", headers=fault.headers)
    return web.json_response(fault.body, status=fault.status, headers=fault.headers)
