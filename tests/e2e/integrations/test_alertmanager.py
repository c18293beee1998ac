import asyncio
import json
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import httpx
import pytest

from bot.cli.demo.client import is_message
from bot.cli.demo.homeserver import free_port
from tests.e2e.running import TOKEN

pytestmark = pytest.mark.external


@asynccontextmanager
async def alertmanager(folder, url, repeat_interval="300ms"):
    receiver = {"url": url, "http_config": {"authorization": {"credentials": TOKEN}}}
    route = {"receiver": "tactful", "group_wait": "0s", "group_interval": "300ms", "repeat_interval": repeat_interval}
    config, address = folder / "alertmanager.yml", f"127.0.0.1:{free_port()}"
    config.write_text(json.dumps({"route": route, "receivers": [{"name": "tactful", "webhook_configs": [receiver]}]}))
    flags = (f"--config.file={config}", f"--storage.path={folder / 'alerts'}", f"--web.listen-address={address}")
    process = await asyncio.create_subprocess_exec("prometheus-alertmanager", *flags, "--cluster.listen-address=")
    try:
        async with httpx.AsyncClient(base_url=f"http://{address}", trust_env=False) as client:
            while not await is_ready(client):
                assert process.returncode is None
                await asyncio.sleep(0.05)
            yield client
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def is_ready(client):
    try:
        return (await client.get("/-/ready")).is_success
    except httpx.TransportError:
        return False


async def test_an_alert_that_fires_repeats_and_resolves_is_one_message_and_a_reply_comes_back(home, tmp_path):
    bot, ann = home.bot, home.ann
    labels = {"alertname": "DiskFull", "severity": "critical", "instance": "nas"}
    alert = {"labels": labels, "annotations": {"summary": "The disk on nas is full"}}
    async with asyncio.timeout(60), alertmanager(tmp_path, f"{bot.url}/v1/alertmanager") as client:
        (await client.post("/api/v2/alerts", json=[alert])).raise_for_status()
        nudge = await home.next_with("disk")
        assert (nudge.body, nudge.content["msgtype"]) == ("🚨 The disk on nas is full", "m.text")
        while bot.log.count('"reason": "repeat"') < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

        await ann.say(home.room, "clear the old snapshots", reply_to=nudge.event_id)
        reply = (await bot.http.get("/v1/events?wait=25")).json()["events"][0]
        assert (reply["text"], reply["in_reply_to"]) == ("clear the old snapshots", "The disk on nas is full")

        (
            await client.post("/api/v2/alerts", json=[alert | {"endsAt": datetime.now(UTC).isoformat()}])
        ).raise_for_status()
        edit = await home.next_with("✅")
    assert edit.relation == {"rel_type": "m.replace", "event_id": nudge.event_id}
    about_it = [event for event in await ann.timeline(home.room) if is_message(event) and "disk" in event.body]
    assert [event.event_id for event in about_it] == [nudge.event_id, edit.event_id]


async def test_fifty_alerts_that_fire_flap_and_clear_ring_once_and_the_message_stays_true(home, tmp_path):
    bot, ann, hosts = home.bot, home.ann, [f"host{number:02}" for number in range(50)]

    async def report(names, *, firing):
        now = datetime.now(UTC).isoformat()
        alerts = [
            {"labels": {"alertname": "HostDown", "severity": "warning", "instance": name}, "startsAt": now}
            | {"annotations": {"summary": f"{name} is down"}}
            | ({} if firing else {"endsAt": now})
            for name in names
        ]
        (await client.post("/api/v2/alerts", json=alerts)).raise_for_status()

    async with asyncio.timeout(90), alertmanager(tmp_path, f"{bot.url}/v1/alertmanager", "2s") as client:
        await report(hosts, firing=True)
        ring = await home.next_with("50 alerts are open")
        assert all(f"{name} is down" in ring.body for name in hosts)

        for _ in range(2):
            await report(hosts[:10], firing=False)
            assert "✅ host03 is down" in (await home.next_with("40 of 50 alerts are still open")).body
            await report(hosts[:10], firing=True)
            assert "host03 is down (It had cleared, and came back" in (await home.next_with("50 alerts are open")).body

        await report(hosts[2:], firing=False)
        await home.next_with("2 of 50 alerts are still open")
        await ann.say(home.room, "what's firing?")
        answer = await home.next_with("2 alerts are open")
        assert [name for name in hosts if name in answer.body] == hosts[:2]
        listed = (await bot.http.get("/v1/candidates?open=true")).json()["candidates"]
        assert {one["text"] for one in listed} == {"host00 is down", "host01 is down"}

        await report(hosts[:2], firing=False)
        last = await home.next_with("All 50 alerts have cleared")
    assert last.relation == {"rel_type": "m.replace", "event_id": ring.event_id}
    new = [
        one for one in await ann.timeline(home.room) if is_message(one) and "is down" in one.body and not one.relation
    ]
    assert [one.event_id for one in new if one.content["msgtype"] == "m.text"] == [ring.event_id]
