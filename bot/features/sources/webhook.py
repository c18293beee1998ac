"""One signed request, as in the Standard Webhooks specification."""

import asyncio
import hmac
import ssl
from base64 import b64encode
from datetime import datetime
from functools import cache
from hashlib import sha256

import httpx

from bot.config.sources import Callback
from bot.store.events import Stored

PATIENCE_SECONDS = 15

_certificates = cache(ssl.create_default_context)


async def post(callback: Callback, stored: Stored, now: datetime) -> str | None:
    """Gives what went wrong, in words that hold nothing of the URL, which may be a secret."""
    body, timestamp = stored.event.encode(), str(int(now.timestamp()))
    # Not the serial: two sources may share an endpoint, and their serials can meet.
    webhook_id = sha256(body).hexdigest()[:32]
    signature = hmac.digest(callback.key, f"{webhook_id}.{timestamp}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "webhook-id": webhook_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
    try:
        # No proxy and no redirect: a reply goes to the host that the config names, and to no other.
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            httpx.AsyncClient(verify=_certificates(), trust_env=False, follow_redirects=False, timeout=None) as client,
            client.stream("POST", callback.url, content=body, headers=headers) as response,
        ):
            return None if response.is_success else f"status {response.status_code}"
    except Exception as error:  # A bad host or port raises errors that httpx does not wrap.
        return type(error).__name__
