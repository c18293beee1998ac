"""From the name that people know a homeserver by to the address of its client API."""

from typing import Any

import httpx

TIMEOUT_SECONDS = 10


async def client_api(url: str) -> str:
    """`url` itself unless it points elsewhere, so that trying to log in there says what is wrong with it."""
    async with httpx.AsyncClient(timeout=TIMEOUT_SECONDS, follow_redirects=True, trust_env=False) as http:
        match await _get(http, f"{url}/_matrix/client/versions"):
            case {"versions": _}:
                return url
        match await _get(http, f"{url}/.well-known/matrix/client"):
            # The password goes there next, so never from HTTPS to plain HTTP.
            case {"m.homeserver": {"base_url": str(found)}} if found.startswith(("https:", url.partition("//")[0])):
                return found.rstrip("/")
    return url


async def _get(http: httpx.AsyncClient, url: str) -> Any:
    try:
        return (await http.get(url)).json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        return None
