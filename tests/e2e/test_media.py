"""What clients and bridges send beside plain text, on a real Synapse."""

import asyncio

import pytest

from tests.e2e.matrix.nio_client import NioDevice
from tests.e2e.running import RunningBot
from tests.e2e.talking import TIMEOUT_SECONDS, Talk, awake, until

MESSAGE, URL = "m.room.message", {"url": "mxc://localhost/nothing"}
PHOTO = {"msgtype": "m.image", "filename": "cat.jpg"} | URL
VOICE = {"msgtype": "m.audio", "body": "Voice message", "org.matrix.msc3245.voice": {}} | URL
POLL = {"question": {"org.matrix.msc1767.text": "stop"}, "answers": [{"id": "1", "org.matrix.msc1767.text": "yes"}]}
SENT = [
    (MESSAGE, PHOTO | {"body": "cat.jpg"}, "can't see pictures"),
    (MESSAGE, PHOTO | {"body": "look at her whiskers"}, "can't see pictures"),
    (MESSAGE, PHOTO | {"body": "remind me tomorrow at 9 to call the vet"}, "call the vet"),
    (MESSAGE, {"msgtype": "m.video", "body": "cat.mp4"} | URL, "can't watch"),
    (MESSAGE, VOICE, "can't listen"),
    (MESSAGE, {"msgtype": "m.file", "body": "stop"} | URL, "can't open files"),
    (MESSAGE, {"msgtype": "m.location", "body": "Tokyo", "geo_uri": "geo:35.7,139.7"}, "can't use a location"),
    (MESSAGE, {"msgtype": "m.emote", "body": "juggles"}, "nothing has changed"),
    ("m.sticker", {"body": "👍", "info": {}} | URL, "can't see stickers"),
    ("org.matrix.msc3381.poll.start", {"org.matrix.msc3381.poll.start": POLL}, "can't read polls"),
]


async def next_from(person, sender, room, wanted):
    async with asyncio.timeout(TIMEOUT_SECONDS):
        return await person.next_event(lambda event: (event.sender, event.room_id) == (sender, room) and wanted(event))


def is_a_message(event):
    return event.type in (MESSAGE, "m.room.encrypted")


@pytest.mark.parametrize("encrypt", [False, True])
async def test_each_kind_of_message_gets_one_answer(tmp_path, homeserver, new_account, new_person, encrypt):
    ann, account = await new_person("ann"), await new_account("bot")
    async with (
        NioDevice(homeserver.url, ann.user_id) as phone,
        RunningBot(tmp_path, homeserver.url, account, awake(ann), matrix={"encrypt": encrypt}) as bot,
    ):
        room = await asyncio.wait_for(ann.accept_invitation(), TIMEOUT_SECONDS)

        async def answer():
            event = await next_from(ann, account, room, is_a_message)
            return (await phone.read(room, event.event_id))["body"] if encrypt else event.body

        await answer()  # The greeting.
        for event_type, content, words in SENT:
            await phone.send(room, event_type, content)
            assert words in await answer()
        await bot.kill()
        await bot.start()
        await phone.say(room, "a bridge's status", msgtype="m.notice")
        await phone.say(room, "my reminders")
        assert "call the vet" in await answer()


async def test_in_a_shared_room_a_picture_is_answered_only_if_addressed(tmp_path, homeserver, new_account, new_person):
    ann, bob, account = await new_person("ann"), await new_person("bob"), await new_account("bot")
    async with RunningBot(tmp_path, homeserver.url, account, awake(ann)):
        talk = await Talk.opened_by_the_bot(ann)
        talk.room = room = await ann.create_room(account, bob.user_id)
        await ann.wait_for_join(room, account)
        await ann.send(room, MESSAGE, VOICE)
        await ann.send(room, MESSAGE, PHOTO | {"body": "help"})
        await ann.send(room, MESSAGE, PHOTO | {"body": "our whiskers", "m.mentions": {"user_ids": [account]}})
        assert "can't see pictures" in (await next_from(ann, account, room, is_a_message)).body
        assert len(await talk.from_the_bot()) == 1


async def test_an_answer_to_an_edit_is_one_to_the_message(tmp_path, homeserver, new_account, new_person):
    ann, account = await new_person("ann"), await new_account("bot")
    async with RunningBot(tmp_path, homeserver.url, account, awake(ann)) as bot:
        talk = await Talk.opened_by_the_bot(ann)
        alert = await bot.offer("Disk is 91% full", "disks", benefit="critical", key="disk")
        await talk.next()
        await bot.offer(None, "disks", key="disk", resolved=True)
        edit = await next_from(ann, account, talk.room, lambda event: event.relation.get("rel_type") == "m.replace")

        async def becomes(outcome):
            async def has_it():
                return (await bot.standing(alert))["outcome"] == outcome

            await until(has_it)

        await ann.react(talk.room, edit.event_id, ":thumbsdown::skin-tone-2:")
        await becomes("dismissed")
        await bot.stop()
        await bot.start()
        await ann.say(talk.room, ":+1:", reply_to=edit.event_id)
        await becomes("accepted")
        await ann.say(talk.room, "my reminders", reply_to="$gone")
        assert "reminders" in (await talk.next()).body
