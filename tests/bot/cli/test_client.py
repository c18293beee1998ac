import argparse

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.base.errors import UserError
from bot.cli import client
from bot.cli.client import Client, add_client_arguments, client_for


def chosen(*arguments):
    parser = argparse.ArgumentParser()
    add_client_arguments(parser)
    return client_for(parser.parse_args(arguments))


def test_the_address_and_token_come_from_the_environment_or_the_config(tmp_path, monkeypatch):
    config = tmp_path / "config.yaml"
    config.write_text(
        "matrix: {homeserver: 'https://example.org', user: '@bot:example.org', password: x}\n"
        "users: {'@ann:example.org': {}}\nhttp: {listen: '[::]:9000'}\nsources: {a: {token: one}, b: {token: two}}"
    )
    monkeypatch.delenv("TACTFUL_URL", raising=False)
    monkeypatch.setenv("TACTFUL_TOKEN", "three\n")
    assert chosen("--url", "https://bot.example.org") == Client("https://bot.example.org", "three")
    assert chosen("--config", str(config), "--source", "b") == Client("http://[::1]:9000", "two")
    with pytest.raises(UserError, match="there is no c"):
        chosen("--config", str(config), "--source", "c")


async def test_a_lost_answer_is_asked_for_again_under_the_same_key(monkeypatch):
    keys = []

    async def handle(request):
        keys.append(request.headers["Idempotency-Key"])
        if len(keys) == 1:
            request.transport.abort()
        return web.json_response({"verdict": "fire"}) if len(keys) == 2 else web.Response(text="<html>", status=502)

    monkeypatch.setattr(client, "_PAUSES_SECONDS", (0,))
    async with RawTestServer(handle) as server:
        bot = Client(str(server.make_url("/")), "token")
        assert await bot.request("POST", "/v1/candidates", {"text": "Hello"}) == {"verdict": "fire"}
        assert keys[0] == keys[1]
        with pytest.raises(UserError, match="status 502 is not Tactful"):
            await bot.request("GET", "/v1/events")
    with pytest.raises(UserError, match="is `tactful run` running"):
        await bot.request("GET", "/v1/events")
