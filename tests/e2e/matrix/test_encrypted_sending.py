import asyncio
import stat

import pytest
from nio.crypto.attachments import decrypt_attachment

from bot.base.transport import NotNowError
from tests.e2e.matrix.harness import sent_by, soon, until


async def test_a_room_that_the_bot_opens_is_encrypted_and_no_text_leaves_in_the_clear(bot, ann, phone, proxy):
    bot.settings["encrypt"] = True
    await bot.start()
    room = await soon(ann.accept_invitation())
    nudge = await bot.deliver(ann, "a secret", rings=True)
    await bot.restart()
    edit = await bot.post(ann, "another secret", room_id=room, replaces=nudge.event_id)
    await bot.post(ann, "👍", room_id=room, reacts_to=nudge.event_id)

    assert (await phone.read(room, nudge.event_id))["body"] == "a secret"
    assert (await phone.read(room, edit.event_id))["m.new_content"]["body"] == "another secret"
    events = await sent_by(bot, ann, room)
    assert [event.type for event in events] == ["m.room.encrypted", "m.room.encrypted", "m.reaction"]
    assert events[1].relation == {"rel_type": "m.replace", "event_id": nudge.event_id}
    assert not any(b"secret" in request.body for request in proxy.seen())
    assert {stat.S_IMODE(file.stat().st_mode) for file in bot.keys_dir.iterdir()} == {0o600}
    assert stat.S_IMODE(bot.keys_dir.stat().st_mode) == 0o700


async def test_a_post_waits_until_the_person_has_a_device_that_could_read_it(bot, ann, room, new_device):
    await ann.request("PUT", f"/rooms/{room}/state/m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"})
    await bot.catch_up(ann, room)
    with pytest.raises(NotNowError, match="no device"):
        await bot.post(ann, "waiting")
    phone = await new_device(ann)
    assert (await phone.read(room, (await bot.deliver(ann, "waiting")).event_id))["body"] == "waiting"


async def test_no_failure_on_the_way_to_sharing_a_key_makes_a_message_unreadable(bot, ann, phone, secret_room, proxy):
    for step in ("/keys/query", "/keys/claim", "/sendToDevice"):
        for fault in (proxy.fail, proxy.drop):
            failing = fault(step)
            with pytest.raises(NotNowError):
                await soon(bot.post(ann, "hello", id="1"))
            assert failing.hits
            failing.end()
    stalled = proxy.stall("/sendToDevice")
    cancelled = asyncio.create_task(bot.post(ann, "hello", id="1"))
    await until(lambda: stalled.hits)
    cancelled.cancel()
    stalled.end()
    assert await sent_by(bot, ann, secret_room) == []

    posts = await soon(asyncio.gather(bot.post(ann, "hello", id="1"), bot.post(ann, "again")))
    assert [(await phone.read(secret_room, posted.event_id))["body"] for posted in posts] == ["hello", "again"]


async def test_a_new_device_reads_on_and_someone_who_left_does_not(bot, ann, bob, phone, secret_room, new_device):
    bobs = await new_device(bob)
    await ann.invite(secret_room, bob.user_id)
    await bob.join(secret_room)
    await bot.catch_up(ann, secret_room)
    first = await bot.post(ann, "first", room_id=secret_room, shared=True)
    assert await bobs.read(secret_room, first.event_id)

    await bob.leave(secret_room)
    await bot.catch_up(ann, secret_room)
    await bot.post(ann, "second")
    laptop = await new_device(ann)
    await bot.catch_up(ann, secret_room)
    third = await bot.post(ann, "third")
    assert await laptop.read(secret_room, third.event_id)
    assert await phone.read(secret_room, third.event_id)
    assert len({event.content["session_id"] for event in await sent_by(bot, ann, secret_room)}) == 3


async def test_known_devices_are_kept_while_the_persons_server_is_away(bot, ann, phone, secret_room, proxy):
    await bot.post(ann, "first")
    await bot.restart()
    away = {"device_keys": {ann.user_id: {}}, "failures": {"localhost": {"status": 503}}}
    proxy.fail("/keys/query", 200, away, times=1)
    assert await phone.read(secret_room, (await bot.post(ann, "second")).event_id)


async def test_a_device_that_was_missing_from_one_listing_is_served_again(bot, ann, phone, secret_room, proxy):
    await bot.post(ann, "first")
    await bot.restart()
    proxy.fail("/keys/query", 200, {"device_keys": {ann.user_id: {}}}, times=1)
    with pytest.raises(NotNowError):
        await bot.post(ann, "second")
    await bot.restart()
    assert await phone.read(secret_room, (await bot.post(ann, "second")).event_id)


async def test_an_encrypted_post_shows_once_and_has_room_for_ten_thousand_emoji(bot, ann, phone, secret_room, proxy):
    proxy.lose_answer("/send/")
    posted = await bot.deliver(ann, "🙂" * 10_000)
    assert [event.event_id for event in await sent_by(bot, ann, secret_room)] == [posted.event_id]
    assert (await phone.read(secret_room, posted.event_id))["body"] == "🙂" * 10_000


async def test_a_file_is_encrypted_if_the_room_is_and_its_caption_comes_even_if_it_cannot(
    bot, ann, phone, secret_room, proxy, tmp_path
):
    file = tmp_path / "export.json"
    file.write_bytes(b'{"secret": 1}')

    async def sent(file):
        return await phone.read(secret_room, (await bot.post(ann, "Your data", file=file)).event_id)

    message = await sent(file)
    assert (message["msgtype"], message["filename"], message["body"]) == ("m.file", "export.json", "Your data")
    locked = message["file"]
    data = (await phone.client.download(locked["url"])).body
    assert decrypt_attachment(data, locked["key"]["k"], locked["hashes"]["sha256"], locked["iv"]) == file.read_bytes()
    assert not any(b"secret" in request.body for request in proxy.seen())

    hanging_up = proxy.drop("/upload")
    assert [(await sent(one))["msgtype"] for one in (file, tmp_path / "gone")] == ["m.notice", "m.notice"]
    hanging_up.end()

    plain = await bot.meet(ann)
    await bot.post(ann, "Your data", file=file)
    (event,) = await sent_by(bot, ann, plain)
    assert (await phone.client.download(event.content["url"])).body == file.read_bytes()
