"""Fetching over HTTP, within limits of size and time, and off the event loop."""

import asyncio
import ssl
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from threading import Thread
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from bot.feeds.errors import FeedError, Trouble, network_failure

MAX_BYTES = 20 * 1024 * 1024
# OSRM's public servers ask for a User-Agent that names the program.
USER_AGENT = "Tactful (self-hosted Matrix bot)"
_TROUBLES = {401: Trouble.PASSWORD, 403: Trouble.PASSWORD, 404: Trouble.NOT_FOUND, 410: Trouble.NOT_FOUND}

T = TypeVar("T")

Answer = TypeVar("Answer", bound=BaseModel)

PATIENCE_SECONDS = 5.0


@cache
def trusting(ca_file: Path | None) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise FeedError(Trouble.CA_FILE) from None


def get(
    url: str,
    patience_seconds: float,
    *,
    params: Mapping[str, str | float] | None = None,
    auth: tuple[str, str] | None = None,
    ca_file: Path | None = None,
) -> bytes:
    """Blocks."""
    import httpx

    deadline = time.monotonic() + patience_seconds
    try:
        with httpx.stream(
            "GET",
            url,
            params=params,
            auth=auth,
            headers={"User-Agent": USER_AGENT},
            verify=trusting(ca_file),
            timeout=patience_seconds,
            follow_redirects=True,
        ) as response:
            if not response.is_success:
                raise FeedError(_TROUBLES.get(response.status_code, Trouble.REFUSED))
            return gathered(response.iter_bytes(), deadline)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise network_failure(error) from None


def gathered(chunks: Iterable[bytes], deadline: float, limit_bytes: int = MAX_BYTES) -> bytes:
    """`deadline` is on the monotonic clock. It stops a server that sends a byte now and then."""
    body = bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > limit_bytes:
            raise FeedError(Trouble.TOO_BIG)
        if time.monotonic() > deadline:
            raise FeedError(Trouble.TIMEOUT)
    return bytes(body)


async def off_loop(work: Callable[[], T], patience_seconds: float) -> T:
    """In a thread of its own. In a pool, a server that hangs would hold up other work, and the bot's exit too."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wait_for(asyncio.wrap_future(result), patience_seconds)
    except TimeoutError:
        raise FeedError(Trouble.TIMEOUT) from None


async def ask(base_url: str, path: str, query: Mapping[str, str | float], shape: type[Answer]) -> Answer:
    """Raises `FeedError`."""
    # The address may have been copied from the service's docs, with some of the path already on it.
    url = base_url.rstrip("/").removesuffix(path).removesuffix("/v1") + path
    body = await off_loop(lambda: get(url, PATIENCE_SECONDS, params=query), PATIENCE_SECONDS)
    try:
        return shape.model_validate_json(body)
    except ValidationError:
        raise FeedError(Trouble.GARBLED) from None
