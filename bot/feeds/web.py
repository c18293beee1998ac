"""Fetching over HTTP, within limits of size and time."""

import ssl
import time
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from bot.feeds.failure import FeedError, Trouble, network_failure

MAX_BYTES = 20 * 1024 * 1024
# OSRM's public servers ask for a User-Agent that names the program.
USER_AGENT = "Tactful (self-hosted Matrix bot)"
_TROUBLES = {401: Trouble.PASSWORD, 403: Trouble.PASSWORD, 404: Trouble.NOT_FOUND, 410: Trouble.NOT_FOUND}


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
