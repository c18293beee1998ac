"""The running bot, as the commands that talk to it see it."""

import argparse
import asyncio
import os
import secrets
from dataclasses import dataclass, field
from typing import Any

import httpx

from bot.base.errors import UserError
from bot.cli.options import add_config
from bot.config.loading import load

Json = dict[str, Any]

# Long enough to ride out a restart of the bot.
_PAUSES_SECONDS = (0.5, 1.5, 3)
_PATIENCE_SECONDS = 30
_OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Client:
    url: str
    token: str = field(repr=False)

    async def request(self, method: str, path: str, body: Json | None = None, **query: str | float) -> Json:
        """Raises `UserError` with the bot's own complaint."""
        response = await self._response(method, path, body, query)
        try:
            answer: Json = dict(response.json())
            if not response.is_success:
                raise UserError(answer["error"]["message"])
        except (ValueError, KeyError, TypeError):
            raise UserError(
                f"what answered with status {response.status_code} is not Tactful; check the address"
            ) from None
        return answer

    async def _response(self, method: str, path: str, body: Json | None, query: Json) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": secrets.token_hex(16)}
        is_secure = self.url.lower().startswith("https:")
        timeout = _PATIENCE_SECONDS + query.get("wait", 0)
        # Without TLS, a proxy from the environment would see the token, and certificates would only be slow to load.
        async with httpx.AsyncClient(headers=headers, timeout=timeout, trust_env=is_secure, verify=is_secure) as client:
            for pause in (0, *_PAUSES_SECONDS):
                await asyncio.sleep(pause)
                try:
                    return await client.request(method, self.url.rstrip("/") + path, json=body, params=query)
                except (httpx.UnsupportedProtocol, httpx.InvalidURL):
                    raise UserError(f"{self.url}: is not a URL such as http://127.0.0.1:8790") from None
                except httpx.TransportError:
                    continue
        raise UserError(f"nothing answers at {self.url}; is `tactful run` running?")


def add_client_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--source", metavar="NAME", help="whose token to use; default: the first in the config")
    parser.add_argument("--url", default=os.environ.get("TACTFUL_URL"), help="with $TACTFUL_TOKEN, needs no config")


def client_for(args: argparse.Namespace) -> Client:
    token = "" if args.source else os.environ.get("TACTFUL_TOKEN", "").strip()
    if not (token.isascii() and token.isprintable()):
        raise UserError("TACTFUL_TOKEN: must be a source's token, which is ASCII")
    if args.url and token:
        return Client(args.url, token)
    config = load(args.config)
    name = args.source or next(iter(config.sources), None)
    if name not in config.sources:
        raise UserError(f"{args.config}: sources: {f'there is no {name}' if name else 'add one, with a token'}")
    host = _OWN_ADDRESS.get(config.http.host, config.http.host)
    url = args.url or str(httpx.URL(scheme="http", host=host, port=config.http.port))
    return Client(url, token or config.sources[name].token.get_secret_value())
