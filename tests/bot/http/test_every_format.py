"""What holds whichever format a source speaks."""

import json
import re

import pytest

from bot.matrix.outgoing import compose
from tests.bot.http.doors import DOORS, offered, send, through
from tests.support.world import ANN, BOB, SHARED_ROOM

EVENT_BYTES = 65_536


@pytest.mark.parametrize("door", DOORS)
async def test_mentions_and_markup_stay_text(world, door):
    await through(world, door, "@room <b>hi</b> @bob:example.org")
    await world.wait(minutes=5)
    _, content = compose(world.last.post)
    assert content["m.mentions"] == {"user_ids": [ANN]}
    assert "formatted_body" not in content
    assert "@room" not in content["body"]
    assert "room <b>hi</b> @bob:example.org" in content["body"]


@pytest.mark.parametrize("door", DOORS)
async def test_an_oversize_text_is_one_shortened_message_and_later_ones_still_come(world, door):
    for text in ("x" * 200_000, "🔥" * 30_000, "Short"):
        before = len(world.rung)
        assert (await through(world, door, text))[0] == 200
        await world.wait(minutes=5)
        (message,) = world.rung[before:]
        left_out = re.search(r"… \(([\d,]+) more characters left out\)$", message.text, re.MULTILINE)
        shown = message.text.partition("\n(since")[0]
        assert (left_out.start() + int(left_out[1].replace(",", "")) if left_out else len(shown)) == len(text)
        assert len(json.dumps(compose(message.post))) * 4 / 3 < EVENT_BYTES
        await world.wait(days=8)


async def test_nothing_to_report_is_sent_through_no_format(world):
    for door in DOORS:
        assert (await through(world, door, "HEARTBEAT_OK"))[0] == 200
    await send(world, "POST", "/agent", headers={"Title": "Hourly check"}, data="NO_REPLY")
    await world.wait(days=2)
    assert world.shown == []


async def test_no_format_takes_a_wrong_token(world):
    for door in DOORS:
        for token in ("wrong", "admin"):
            assert (await through(world, door, "Hello", token))[0] == 401, door
    assert await offered(world) == []


async def test_no_format_reaches_a_person_or_room_that_the_source_was_not_given(world):
    for door in DOORS[1:]:
        for query in ({"user": BOB}, {"room": SHARED_ROOM}):
            assert (await through(world, door, "Hello", "agent", query))[0] == 403, door
    assert await offered(world) == []
    await through(world, "ntfy", "Hello", query={"user": BOB})
    assert world.last.user == BOB


async def test_a_store_that_cannot_write_gives_503_and_recovers(world):
    await world.rows("PRAGMA query_only = ON")
    for door in DOORS:
        assert (await through(world, door, "Hello"))[0] == 503, door
    assert (await world.request("PATCH", f"/v1/users/{ANN}/preferences", "admin", json={"daily_limit": 5}))[0] == 503
    assert await world.request("GET", "/health") == (503, {"status": "cannot write to the database"})
    await world.rows("PRAGMA query_only = OFF")
    assert world.shown == []
    assert (await world.offer("Hello"))["verdict"] == "fire"
    assert await world.request("GET", "/health", None) == (200, {"status": "ok"})


async def test_the_config_can_let_a_topic_or_a_level_wake_someone(make_world):
    overrides = {"topics": {"Smoke": {"benefit": "critical"}}, "levels": {5: "critical", "Warning": "low"}}
    world = await make_world(sources={"homelab": {"token": "homelab", "users": [ANN], "critical": True, **overrides}})
    await world.until("03:00")
    await send(world, "POST", "/smoke", data="Smoke in the kitchen")
    await send(world, "POST", "/door?p=urgent", data="The door is open")
    await send(world, "POST", "/door?p=4", data="The door is unlocked")
    await through(world, "alertmanager", "Disk at 80%")
    assert world.nudges == [("03:00", "🚨 Smoke in the kitchen"), ("03:00", "🚨 The door is open")]
    assert (await offered(world))[-1]["benefit"] == "low"
