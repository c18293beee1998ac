import asyncio
import io
import logging
from base64 import b64encode

import pytest

from bot.features.sources import intake
from bot.features.sources.intake import MOST_BYTES
from bot.store import gate_state
from gate.model.candidate import Candidate
from tests.bot.http.doors import offered, send
from tests.support.world import ANN, BOB

JSON_PATHS = ("/v1/candidates", "/v1/alertmanager", "/v1/hook", "/")


async def test_a_request_over_1_mib_is_refused_with_or_without_a_length(world):
    async def chunks():
        yield b" " * MOST_BYTES
        yield b"x"

    for path in (*JSON_PATHS, "/topic"):
        for options in ({"data": io.BytesIO(b"x" * (MOST_BYTES + 1))}, {"data": chunks()}):
            status, answer = await send(world, "POST", path, **options)
            assert (status, "1 MiB" in answer) == (413, True), path
    status, answer = await send(world, "POST", "/topic", data=io.BytesIO(b"x" * 5 * MOST_BYTES), compress=True)
    assert (status, "1 MiB" in answer) == (413, True)
    assert (await send(world, "POST", "/topic", data=b"x" * MOST_BYTES))[0] == 200


async def test_json_may_nest_32_deep_and_no_deeper(world):
    def nested(depth):
        return '{"text": "Hello", "more": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    for path in JSON_PATHS:
        for depth in (33, 100_000):
            status, answer = await send(world, "POST", path, data=nested(depth))
            assert (status, "nesting is 32" in answer) == (400, True), path
    assert await send(world, "POST", "/v1/hook", data=nested(32)) == (200, "ok")


async def test_a_source_that_calls_too_often_is_slowed_and_no_other_is(make_world):
    slow = {"token": "homelab", "users": [ANN], "requests_per_second": 0.01, "burst": 2}
    world = await make_world(sources={"homelab": slow, "agent": {"token": "agent", "users": [ANN]}})
    await world.offer("One")
    await world.offer("Two")
    async with world.http.post("/v1/candidates", headers={"Authorization": "Bearer homelab"}, json={}) as response:
        assert (response.status, response.headers["Retry-After"]) == (429, "1")
        assert "0.01 requests a second" in (await response.json())["error"]["message"]
    assert (await world.request("POST", "/topic", data="Three"))[1]["code"] == 42901
    await world.offer("Four", "agent")


async def test_past_10000_open_only_emergencies_and_all_clears_are_taken(world, monkeypatch):
    flood = [Candidate(text="Noise", key=str(number)) for number in range(intake.MOST_OPEN)]
    await world.act(lambda person: intake.submit(person, "homelab", flood))
    await world.offer("Bob has room", user=BOB, dry_run=True)
    monkeypatch.setattr(gate_state, "load", None)  # A refusal must not cost a reading of all that is held.

    status, answer = await world.request("POST", "/v1/candidates", json={"text": "One more"})
    assert (status, answer["error"]["code"]) == (429, "too_many_open")
    assert "10,000" in answer["error"]["message"]
    alerts = [{"labels": {"alertname": name, "severity": name}} for name in ("warning", "critical")]
    assert (await world.request("POST", "/v1/alertmanager", json={"alerts": alerts}))[0] == 429
    assert [text for _, text in world.nudges] == ["🚨 critical"]
    await world.offer("Another source has room", "agent", key="other")
    await world.offer(key="0", resolved=True)
    await world.offer("One more")


async def test_a_token_may_come_in_any_usual_way(world):
    def basic(credentials):
        return f"Basic {b64encode(credentials).decode()}"

    for header in ("bearer  homelab", basic(b"anyone:homelab"), basic(b":homelab"), basic(b"homelab:")):
        assert (await world.request("GET", "/v1/events", None, {"Authorization": header}))[0] == 200
    for header in (
        "",
        "homelab",
        "Bearer",
        "Bearer Homelab",
        "Bearer é",
        "Basic !",
        basic(b"\xff"),
        basic(b"homelab:x"),
    ):
        status, answer = await world.request("GET", "/v1/events", None, {"Authorization": header})
        assert (status, answer["error"]["code"]) == (401, "unauthorized")


async def test_a_misspelt_path_of_the_api_is_not_an_ntfy_topic(world):
    for path in ("/v1", "/v1/candidate", "/v1/candidates/"):
        status, answer = await world.request("POST", path, json={"text": "Hello"})
        assert (status, answer["error"]["code"]) == (404, "not_found")
    assert await offered(world) == []


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"POST /v1/hook/s3cret?text=private and more HTTP/1.1\r\nHost: bot\r\n\r\n",
        b"GET /v1/hook/s3cret?text=" + b"private" * 10_000 + b" HTTP/1.1\r\nHost: bot\r\n\r\n",
        b"POST /topic HTTP/1.1\r\nHost: bot\r\nAuthorization : Bearer s3cret\r\n\r\n",
    ],
    ids=["a space in the URL", "a line too long", "a bad header"],
)
async def test_a_malformed_request_is_logged_without_its_token(world, caplog, request_bytes):
    caplog.set_level(logging.DEBUG, "aiohttp")
    reader, writer = await asyncio.open_connection(world.http.host, world.http.port)
    writer.write(request_bytes)
    assert b" 400 " in await reader.readline()
    writer.close()
    assert "Error handling request" in caplog.text
    assert "s3cret" not in caplog.text
    assert "private" not in caplog.text


async def test_a_failure_of_the_bot_is_logged_without_the_token_or_the_text(make_world, caplog):
    async def fail(_person, event, _effects):
        raise ValueError(repr(event))

    world = await make_world(sources={"homelab": {"token": "s3cret", "users": [ANN]}})
    caplog.set_level(logging.INFO)
    assert (await send(world, "GET", "/v1/hook/s3cret?text=private", None))[0] == 200
    world.app.people.hooks.gate_ran.append(fail)
    assert (await send(world, "GET", "/v1/hook/s3cret?text=private", None))[0] == 500
    assert "/v1/hook/{token} failed with ValueError" in caplog.text
    assert "s3cret" not in caplog.text
    assert "private" not in caplog.text
