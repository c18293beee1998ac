import asyncio
import contextlib
import json
from base64 import b64encode
from datetime import UTC, datetime

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from standardwebhooks import Webhook

from bot.base.transport import Reacted
from bot.features.sources import webhook
from bot.simulation.rooms import direct_room
from tests.support.world import ANN

SECRET = f"whsec_{b64encode(bytes(range(32))).decode()}"


class Endpoint:
    def __init__(self):
        self.status = 204
        self.calls = []
        self.taken = []
        self.called = asyncio.Event()
        self.free = asyncio.Event()
        self.free.set()
        self.server = RawTestServer(self._handle)

    async def _handle(self, request):
        self.calls.append((request.path, dict(request.headers), await request.read()))
        self.called.set()
        await self.free.wait()
        if self.status < 300:
            self.taken.append(json.loads(self.calls[-1][2]))
        return web.Response(status=self.status, headers={"Location": "/elsewhere"})

    def source(self, name):
        callback = {"url": str(self.server.make_url("/s3cret")), "secret": SECRET}
        return {name: {"token": name, "users": [ANN], "critical": True, "callback": callback}}

    @property
    def outcomes(self):
        return [event["outcome"] for event in self.taken]


@pytest.fixture
async def new_endpoint():
    async with contextlib.AsyncExitStack() as servers:

        async def create():
            endpoint = Endpoint()
            await servers.enter_async_context(endpoint.server)
            servers.callback(endpoint.free.set)
            return endpoint

        yield create


@pytest.fixture
async def endpoint(new_endpoint):
    return await new_endpoint()


@pytest.fixture
async def world(make_world, endpoint):
    world = await make_world(sources=endpoint.source("homelab"))
    await world.offer("The backup failed")
    return world


async def test_a_callback_is_the_event_signed_as_standard_webhooks_says(make_world, endpoint):
    world = await make_world(start=datetime.now(UTC), sources=endpoint.source("homelab"))
    await world.offer("Диск полон", benefit="critical")
    alarm = world.last
    await world.say("почисти снимки", reply_to=alarm)
    await world.react(alarm, "👍")
    verified = [Webhook(SECRET).verify(body, headers) for _, headers, body in endpoint.calls]
    assert verified == (await world.request("GET", "/v1/events"))[1]["events"]
    assert [event["type"] for event in verified] == ["reply", "outcome"]


async def test_a_failing_endpoint_is_tried_ever_more_slowly_and_then_gets_everything_in_order(world, endpoint, caplog):
    endpoint.status = 500
    for key in "👍👎🚫":
        await world.react(world.rung[0], key)
    await world.wait(seconds=20)
    headers = [headers for _, headers, _ in endpoint.calls]
    assert [int(one["webhook-timestamp"]) - int(headers[0]["webhook-timestamp"]) for one in headers] == [0, 1, 3, 7, 15]
    assert len({one["webhook-id"] for one in headers}) == 1
    endpoint.status = 200
    await world.wait(seconds=11)
    assert endpoint.outcomes == ["accepted", "dismissed", "irrelevant"]
    assert caplog.text.count("sources.homelab.callback failed (status 500)") == 1
    assert "s3cret" not in caplog.text


async def test_a_restart_sends_what_was_not_taken_and_nothing_else(world, endpoint):
    await world.react(world.rung[0], "👍")
    endpoint.status = 503
    await world.react(world.rung[0], "👎")
    endpoint.status = 200
    await world.restart()
    await world.restart(back_at="11:00")
    assert endpoint.outcomes == ["accepted", "dismissed"]


async def test_a_redirect_is_a_failure_and_is_not_followed(world, endpoint):
    endpoint.status = 307
    await world.react(world.rung[0], "👍")
    await world.wait(seconds=1)
    assert [path for path, _, _ in endpoint.calls] == ["/s3cret", "/s3cret"]


async def test_an_event_refused_for_three_days_stops_barring_the_way_and_can_still_be_polled(world, endpoint):
    endpoint.status = 400
    await world.react(world.rung[0], "👍")
    await world.restart(back_at="Thu 10:00")
    endpoint.status = 200
    await world.react(world.rung[0], "👎")
    assert endpoint.outcomes == ["dismissed"]
    assert len((await world.request("GET", "/v1/events"))[1]["events"]) == 2


async def test_an_endpoint_that_never_answers_is_given_up_on_and_tried_again(world, endpoint, monkeypatch):
    endpoint.free.clear()
    with monkeypatch.context() as hurried:
        hurried.setattr(webhook, "PATIENCE_SECONDS", 0.05)
        await world.react(world.rung[0], "👍")
    assert await world.rows("SELECT callback_due FROM events") == [{"callback_due": 1}]
    endpoint.free.set()
    await world.wait(seconds=1)
    assert await world.rows("SELECT callback_due FROM events") == [{"callback_due": 0}]


async def test_a_hanging_endpoint_delays_neither_another_nor_a_stop(make_world, new_endpoint):
    hanging, working = await new_endpoint(), await new_endpoint()
    world = await make_world(sources=hanging.source("homelab") | working.source("agent"))
    for source in ("homelab", "agent"):
        await world.offer(f"From {source}", source, benefit="critical")
    hanging.free.clear()
    async with asyncio.timeout(webhook.PATIENCE_SECONDS - 1):
        for nudge, endpoint in zip(world.rung, (hanging, working), strict=True):
            place = {"room_id": direct_room(ANN), "direct": True, "sender": ANN, "at": world.now}
            await world.app.receive(Reacted(event_id=f"{nudge.event_id}+", target=nudge.event_id, key="👍", **place))
            await endpoint.called.wait()
        await world.app.stop()
    assert (hanging.outcomes, working.outcomes) == ([], ["accepted"])


async def test_a_new_callback_is_not_sent_old_events(make_world, endpoint):
    world = await make_world()
    await world.offer("The backup failed")
    await world.react(world.rung[0], "👍")
    await world.restart(sources=endpoint.source("homelab"))
    await world.react(world.rung[0], "👎")
    assert endpoint.outcomes == ["dismissed"]
