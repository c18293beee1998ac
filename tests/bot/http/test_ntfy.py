import asyncio
import json
from base64 import urlsafe_b64encode

import pytest

from tests.bot.http.doors import cleared, offered

AUTH = {"Authorization": "Bearer homelab"}


async def publish(world, path="/backups", headers=None, method="POST", **options):
    status, answer = await world.request(method, path, headers=headers, **options)
    assert status == 200, answer
    return answer


async def test_the_body_is_the_message_and_the_answer_is_ntfys(world):
    headers = {"X-TITLE": "Nightly", "Tags": "warning, skull", "Priority": "High", "Click": "https://nas.example.org/a"}
    answer = await publish(world, headers=headers, data={"a": "b"})
    assert world.last.text == "Nightly\na=b\nhttps://nas.example.org/a"
    assert len(answer.pop("id")) == 12
    now = int(world.now.timestamp())
    stamp = {"time": now, "expires": now + 12 * 3600, "event": "message", "topic": "backups"}
    assert answer == stamp | {"message": "a=b", "title": "Nightly", "priority": 4, "tags": ["warning", "skull"]}


async def test_each_way_to_publish_gives_the_same_candidate(world):
    auth = urlsafe_b64encode(b"Bearer homelab").decode().rstrip("=")
    await publish(world, method="PUT", headers={"t": "Größe", "prio": "5"}, data="\ufeffOne\nTwo\r\n".encode())
    await publish(world, headers={"Title": "=?UTF-8?B?R3LDtsOfZQ==?=", "Message": r"One\nTwo", "p": "urgent"})
    await publish(world, "/backups/trigger?title=Größe&m=One%0ATwo&p=max", {"Priority": "u=3, i"}, "GET")
    await publish(world, f"/backups/publish?auth={auth}&t=Größe&priority=4", token=None, data="One\nTwo")
    fields = {"topic": "backups", "title": "Größe", "message": "One\nTwo", "priority": None, "tags": None, "new": [1]}
    await publish(world, "/", {"X-Priority": "high"}, json=fields)
    await publish(world, "/", json=fields | {"priority": 5, "click": "not a link"})
    assert await offered(world) == [{"text": "Größe\nOne\nTwo", "class": "backups", "benefit": "high"}] * 6


async def test_priorities_map_to_benefits_and_none_is_an_emergency(world):
    for priority in ("1", "low", "", "3", "4", "5"):
        await publish(world, f"/backups?p={priority}")
    found = await offered(world)
    assert [one.get("benefit", "medium") for one in found] == ["low", "low", "medium", "medium", "high", "high"]
    assert {one["text"] for one in found} == {"triggered"}


async def test_errors_have_ntfys_codes(world):
    cases = [
        (40101, "/backups", {"token": None}),
        (40301, "/backups?user=@bob:example.org", {"token": "agent"}),
        (40007, "/backups?p=6", {}),
        (40009, "/", {"json": {"topic": "no spaces"}}),
        (40000, "/", {"json": {"message": "No topic"}}),
        (40024, "/", {"data": "Not JSON"}),
        (40004, "/backups?in=whenever", {}),
        (40004, "/backups?at=31+Dec+9999+23:59+-1200", {}),
        (40006, "/backups?in=4d", {}),
    ]
    for code, path, options in cases:
        status, answer = await world.request("POST", path, **options)
        assert (status, answer["http"], answer["code"]) == (code // 100, code // 100, code)
    assert await offered(world) == []


async def test_a_file_becomes_a_note_and_the_message_still_comes(world):
    await publish(world, "/door?filename=door.jpg&message=Someone+is+here", data=b"\xff\xd8\xff\xe0\x00\x10JFIF")
    await publish(world, "/door", data=b"\x89PNG\r\n\x1a\n\x00")
    await publish(world, "/door?filename=long.txt", data="A long text")
    await publish(world, "/door?attach=https://cam.example.org/1.jpg", data=b"Caf\xe9")
    assert [one["text"] for one in await offered(world)] == [
        "Someone is here\n(A file came with this, which I can't pass on: door.jpg.)",
        "(A file came with this, which I can't pass on.)",
        "A long text",
        "Caf\ufffd\nhttps://cam.example.org/1.jpg",
    ]


@pytest.mark.parametrize(("method", "path"), [("PUT", "/disk/nas/clear"), ("DELETE", "/disk/nas")])
async def test_a_sequence_is_one_message_that_is_edited(world, method, path):
    await publish(world, "/disk/nas?p=4", data="Disk at 91%")
    await world.wait(minutes=5)
    await publish(world, "/disk?p=4", {"X-Sequence-ID": "nas"}, data="Disk at 95%")
    await publish(world, "/other/nas", method="DELETE")
    assert world.last.text == "Disk at 95%"
    assert (await publish(world, path, method=method))["sequence_id"] == "nas"
    assert cleared(world) == "Disk at 95%"


@pytest.mark.parametrize(
    ("delay", "at"),
    [
        ("30min", "10:30"),
        ("0001-01-01", "10:00"),
        ("10:00 UTC", "11:00"),
        ("1803895200", "11:00"),
        ("10:45am", "10:45"),
        ("9am", "Tue 09:00"),
        ("tomorrow, 3pm", "Tue 15:00"),
    ],
)
async def test_a_delayed_message_comes_at_its_time_even_after_a_restart(world, delay, at):
    due_at = world.moment(at)
    assert (await publish(world, headers={"At": delay}, data="Take the cake out"))["time"] == due_at.timestamp()
    await world.restart()
    await world.wait(days=2)
    assert [(message.at, message.text) for message in world.shown] == [(due_at, "Take the cake out")]


async def test_a_delayed_message_that_keeps_being_put_off_is_a_dead_mans_switch(world):
    await publish(world, "/cron/other?in=10m", data="Never mind")
    await publish(world, "/cron/other", method="DELETE")
    for _ in range(3):
        await publish(world, "/cron/alive?in=30m&p=4", data="The job has stopped")
        await world.wait(minutes=20)
    await world.wait(hours=2)
    assert world.nudges == [("11:15", "The job has stopped")]


async def test_home_assistant_can_trade_its_password_for_a_token(world):
    login = {"Authorization": f"Basic {urlsafe_b64encode(b'homelab:homelab').decode()}"}
    _, account = await world.request("GET", "/v1/account", None, login)
    assert (account["username"], len(account["stats"])) == ("homelab", 10)
    assert (await world.request("POST", "/v1/account/token", None, login, json={}))[1]["token"] == "homelab"
    assert (await world.request("GET", "/v1/version"))[1]["code"] == 40401
    assert await world.request("GET", "/door/auth") == (200, {"success": True})
    for method, path in (
        ("GET", "/v1/account"),
        ("POST", "/v1/account/token"),
        ("GET", "/door/auth"),
        ("GET", "/door/json"),
    ):
        assert (await world.request(method, path, None))[1]["code"] == 40101


async def test_a_subscriber_hears_replies_under_its_topics(world):
    for topic in ("door", "other"):
        await world.offer(f"About the {topic}", topic=topic, benefit="critical")
    door, other = world.rung
    await world.say("who was it before?", reply_to=door)
    async with (
        asyncio.timeout(10),
        world.http.get("/door,garage/json", headers=AUTH) as stream,
        world.http.ws_connect("/door/ws", headers=AUTH) as socket,
    ):
        assert json.loads(await stream.content.readline())["event"] == (await socket.receive_json())["event"] == "open"
        await world.say("not about that door", reply_to=other)
        await world.say("that was the plumber", reply_to=door)
        lines = (json.loads(line) async for line in stream.content)
        heard = await anext(line async for line in lines if line["event"] == "message")
        assert (heard["topic"], heard["message"]) == ("door", "that was the plumber")
        while (by_socket := await socket.receive_json())["event"] != "message":
            pass
        assert by_socket == heard

    async def polled(query, token="homelab"):
        async with world.http.get(f"/door/json?poll=1&{query}", headers={"Authorization": f"Bearer {token}"}) as answer:
            return [json.loads(line)["message"] async for line in answer.content]

    assert await polled("") == await polled("since=10m") == ["who was it before?", "that was the plumber"]
    assert await polled(f"since={heard['id']}") == await polled("", "agent") == []
