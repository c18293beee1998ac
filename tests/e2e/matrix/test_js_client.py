import pytest

from tests.e2e.matrix.harness import eventually
from tests.e2e.matrix.js_client import JsPerson
from tests.e2e.running import RunningBot


@pytest.mark.external
async def test_a_client_that_trusts_only_signed_devices_chats_before_and_after_a_kill(
    homeserver, new_account, tmp_path
):
    ann_id, bot_id = await new_account("ann"), await new_account("bot")
    users = {ann_id: {"quiet_hours": None}}
    async with (
        JsPerson(homeserver.url, ann_id) as ann,
        RunningBot(tmp_path, homeserver.url, bot_id, users, matrix={"encrypt": True}) as bot,
    ):

        async def answer_to(text):
            await ann.do("say", room, text)
            return (await ann.next_event()).body

        async def nudge_and_react(text, key, outcome):
            offered = await bot.offer(text, benefit="critical")
            nudge = await ann.next_event()
            assert text in nudge.body
            await ann.do("react", room, nudge.event_id, key)

            async def is_recorded():
                return (await bot.standing(offered))["outcome"] == outcome

            await eventually(is_recorded)
            return nudge

        room = await ann.do("acceptInvitation")
        assert "Shall I start?" in (await ann.next_event()).body
        devices = await ann.do("devices", bot_id)
        assert list(devices.values()) == [True]
        await answer_to("yes")
        await nudge_and_react("The disk is full", "👍", "accepted")
        assert "keep quiet until" in await answer_to("quiet mode")

        await bot.kill()
        await ann.do("say", room, "why did you ping me?")
        await bot.start()

        assert "The disk is full" in (await ann.next_event()).body
        assert (await bot.offer("Updates are ready", benefit="high"))["reason"] == "quiet_mode"
        nudge = await nudge_and_react("The cellar is wet", "👎", "dismissed")
        thanks = await ann.do("say", room, "+", nudge.event_id)
        await ann.next_event(lambda event: event.relation.get("event_id") == thanks and event.type == "m.reaction")
        assert await ann.do("devices", bot_id) == devices
        texts = [event.body for event in ann.read if event.body]
        assert len(texts) == len(set(texts)) == 6
