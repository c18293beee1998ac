"""Who is calling, and whether they are calling too often."""

import time
from base64 import urlsafe_b64decode
from dataclasses import dataclass
from hashlib import sha256

from aiohttp import web
from pydantic import SecretStr

from bot.base.errors import RefusalError
from bot.config.models import Config


@dataclass
class _Bucket:
    per_second: float
    burst: int
    used: float = 0
    at: float = 0

    def take(self, now: float) -> bool:
        self.used, self.at = max(0, self.used - (now - self.at) * self.per_second), now
        if self.used + 1 > self.burst:
            return False
        self.used += 1
        return True


class Access:
    def __init__(self, config: Config) -> None:
        # Looked up by digest, so that the time that a look-up takes says nothing of a token.
        self._sources = {_digest(source.token): name for name, source in config.sources.items()}
        self._buckets = {name: _Bucket(one.requests_per_second, one.burst) for name, one in config.sources.items()}
        self._admin = _digest(config.http.admin_token) if config.http.admin_token else None

    def source(self, token: str | None) -> str:
        name = self._sources.get(_digest(token or ""))
        if name is None:
            raise RefusalError(401, "unauthorized", "send a source's token, as in `Authorization: Bearer TOKEN`")
        bucket = self._buckets[name]
        if not bucket.take(time.monotonic()):
            limit = f"{bucket.per_second:g} requests a second a source, with a burst of {bucket.burst:,}"
            raise RefusalError(429, "rate_limited", f"the limit is {limit}; sources.{name} can raise it")
        return name

    def admin(self, token: str | None) -> None:
        digest = _digest(token or "")
        if digest in self._sources:
            raise RefusalError(403, "forbidden", "this needs http.admin_token, not a source's token")
        if digest != self._admin:
            raise RefusalError(401, "unauthorized", "send the config's http.admin_token as `Authorization: Bearer`")


def token_of(request: web.Request) -> str | None:
    return token_in(request.headers.get("Authorization", ""))


def token_in(authorization: str) -> str | None:
    """Under Basic it is the password, or the user's name if there is no password."""
    scheme, _, credentials = authorization.strip().partition(" ")
    if scheme.lower() == "basic":
        name, _, password = from_base64(credentials).partition(":")
        return password or name
    return credentials.strip() if scheme.lower() == "bearer" else None


def from_base64(text: str) -> str:
    """In either alphabet, padded or not. What is not base64 gives nothing."""
    try:
        return urlsafe_b64decode(f"{text}==").decode()
    except ValueError:
        return ""


def _digest(token: SecretStr | str) -> bytes:
    return sha256(ascii(token.get_secret_value() if isinstance(token, SecretStr) else token).encode()).digest()
