"""The whole bot, as its own process, when the homeserver is in trouble."""

from contextlib import AsyncExitStack

from bot.cli.demo.homeserver import Homeserver
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import soon, until
from tests.e2e.running import RunningBot
from tests.support.matrix_user import MatrixUser

AWAKE = {"enabled": True, "quiet_hours": None}


async def test_under_default_rate_limits_and_across_a_restart_each_message_comes_once_and_in_order(tmp_path):
    async with Homeserver(tmp_path / "synapse", default_rate_limits=True) as server:
        ann_id, bot_id = await server.register("ann", PASSWORD), await server.register("bot", PASSWORD)
        async with (
            RunningBot(tmp_path, server.url, bot_id, {ann_id: AWAKE | {"one_tap": False}}) as bot,
            MatrixUser(server.url, ann_id, PASSWORD) as ann,
        ):
            room = await soon(ann.accept_invitation())
            greeting = await soon(ann.next_event())
            doses = [f"Take dose {number}." for number in range(1, 15)]
            for dose in doses[:12]:
                await bot.offer(dose, scheduled=True)
            await until(lambda: "M_LIMIT_EXCEEDED" in bot.log)

            await server.stop()
            await bot.until_health(503)
            for dose in doses[12:]:
                await bot.offer(dose, scheduled=True)
            await server.start()

            await soon(ann.next_event(lambda event: doses[-1] in event.body))
            assert [event.body for event in await ann.timeline(room) if event.body] == [greeting.body, *doses]


async def test_it_outlasts_bad_gateways_and_a_logout_and_its_buttons_never_ring(
    ann, new_account, homeserver, proxy, tmp_path
):
    bot_id = await new_account("bot")
    room = await ann.create_room(bot_id)
    async with (
        RunningBot(tmp_path, proxy.url, bot_id, {ann.user_id: AWAKE}) as bot,
        MatrixUser(homeserver.url, bot_id, PASSWORD) as admin,
    ):
        await soon(ann.next_event())
        bad_gateway = proxy.fail()
        proxy.cut()
        await until(lambda: "HTTP 502" in bot.log)
        assert await bot.health() == 503
        assert "Check that it is running" in bot.log
        await bot.offer("The backup failed", benefit="high")
        assert bad_gateway.hits <= bot.log.count("Trying again in") + 1

        await admin.request("POST", "/logout/all", {})
        bad_gateway.end()
        nudge = await soon(ann.next_event())
        assert (nudge.body, await bot.health()) == ("The backup failed", 200)
        assert "Logging in again" in bot.log

        taps = [await soon(ann.next_event(lambda event: event.type == "m.reaction")) for _ in range(3)]
        assert [(tap.relation["event_id"], tap.relation["key"]) for tap in taps] == [
            (nudge.event_id, key) for key in "👍👎⏰"
        ]
        rung = (await ann.request("GET", "/notifications"))["notifications"]
        assert [item["event"]["event_id"] for item in rung if item["room_id"] == room] == [nudge.event_id]


async def test_with_a_revoked_token_it_backs_off_and_says_what_to_do(ann, new_account, homeserver, proxy, tmp_path):
    bot_id = await new_account("bot")
    async with MatrixUser(homeserver.url, bot_id, PASSWORD) as session:
        login = {"password": None, "access_token": session.access_token}
        async with RunningBot(tmp_path, proxy.url, bot_id, {ann.user_id: AWAKE}, matrix=login) as bot:
            await session.request("POST", "/logout", {})
            proxy.cut()
            await until(lambda: "wrong, expired or revoked" in bot.log)
            assert await bot.health() == 503
            assert "set matrix.access_token to a token" in bot.log
            assert len(proxy.seen("/whoami")) <= bot.log.count("Trying again in") + 2
            assert session.access_token not in bot.log


async def test_under_default_rate_limits_an_emergency_overtakes_other_peoples_nudges_and_buttons(tmp_path):
    async with Homeserver(tmp_path / "synapse", default_rate_limits=True) as server, AsyncExitStack() as stack:
        bot_id, *ids = [await server.register(name, PASSWORD) for name in ("bot", "ann", "bob", "cem")]
        people = [await stack.enter_async_context(MatrixUser(server.url, one, PASSWORD)) for one in ids]
        rooms = [await person.create_room(bot_id) for person in people]
        bot = await stack.enter_async_context(RunningBot(tmp_path, server.url, bot_id, dict.fromkeys(ids, AWAKE)))
        for person in people:
            await soon(person.next_event())
        for number in range(12):
            await bot.offer(f"Chore {number}", scheduled=True, user=ids[number % 3])
        await until(lambda: "M_LIMIT_EXCEEDED" in bot.log)

        async def sent():
            timelines = [await person.timeline(room) for person, room in zip(people, rooms, strict=True)]
            return sum(event.sender == bot_id for timeline in timelines for event in timeline)

        for user in ids:
            await bot.offer("Smoke", benefit="critical", user=user)
        before = await sent()
        for person in people:
            await soon(person.next_event(lambda event: "Smoke" in event.body))
        # One more may have been on its way already.
        assert await sent() - before <= len(people) + 1
