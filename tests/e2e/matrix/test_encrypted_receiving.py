from datetime import timedelta

import pytest

from bot.base.transport import Reacted, Unreadable
from tests.e2e.matrix.harness import published_keys, until


class SlowKeys:
    """Takes the messages between devices out of the bot's syncs, and puts them back on `arrive`."""

    def __init__(self, proxy):
        self._held = []
        self._holding = True
        proxy.rewrite("/sync", self._rewrite)

    def arrive(self):
        self._holding = False

    def _rewrite(self, batch):
        self._held += batch.pop("to_device", {}).get("events", [])
        if not self._holding:
            batch["to_device"], self._held = {"events": self._held}, []


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("bot.matrix.crypto.undecrypted.KEY_WAIT_SECONDS", 0.2)


async def test_relations_survive_encryption_and_plain_text_is_heard_too(bot, ann, phone, secret_room):
    first = await phone.say(secret_room, "remnid me")
    edit = {"m.new_content": {"msgtype": "m.text", "body": "remind me"}}
    await phone.say(
        secret_room, "* remind me", **edit, **{"m.relates_to": {"rel_type": "m.replace", "event_id": first}}
    )
    await phone.say(secret_room, "+", **{"m.relates_to": {"m.in_reply_to": {"event_id": first}}})
    await phone.say(secret_room, "a notice", msgtype="m.notice")
    reaction = {"m.relates_to": {"rel_type": "m.annotation", "event_id": first, "key": "👍"}}
    await ann.send(secret_room, *phone.client.encrypt(secret_room, "m.reaction", reaction))
    await ann.say(secret_room, "in the clear")

    await bot.hears("in the clear")
    assert bot.texts == ["remnid me", "remind me", "+", "in the clear"]
    assert (await bot.hears("remind me")).replaces == (await bot.hears("+")).reply_to == first
    assert [(reacted.target, reacted.key) for reacted in bot.got(Reacted)] == [(first, "👍")]


async def test_a_gap_and_a_repeated_batch_are_decrypted(bot, phone, secret_room):
    await bot.stop()
    before_the_crash = dict(bot.vault)
    missed = [str(number) for number in range(23)]
    for text in missed:
        await phone.say(secret_room, text)
    await bot.start()
    await bot.hears(missed[-1])
    await bot.stop()
    bot.vault.update(before_the_crash)
    await bot.start()
    await until(lambda: len(bot.texts) >= 2 * len(missed))
    assert bot.texts == missed * 2


async def test_a_key_that_comes_a_little_late_goes_unnoticed(bot, ann, phone, secret_room, proxy, monkeypatch):
    monkeypatch.setattr("bot.matrix.crypto.undecrypted.KEY_WAIT_SECONDS", 600)
    keys = SlowKeys(proxy)
    await phone.say(secret_room, "quiet mode")
    await ann.redact(secret_room, await phone.say(secret_room, "deleted meanwhile"))
    await bot.catch_up(ann, secret_room)
    assert bot.texts == []
    keys.arrive()
    await bot.catch_up(ann, secret_room)
    assert (bot.texts, bot.got(Unreadable)) == (["quiet mode"], [])


@pytest.mark.usefixtures("impatient")
async def test_a_missing_key_is_reported_once_and_still_used_after_a_restart(bot, ann, phone, secret_room, proxy):
    keys = SlowKeys(proxy)
    event_id = await phone.say(secret_room, "quiet mode")
    await until(lambda: bot.got(Unreadable))
    await bot.catch_up(ann, secret_room)
    await bot.restart()
    await bot.catch_up(ann, secret_room)
    keys.arrive()
    await bot.catch_up(ann, secret_room)
    assert (await bot.hears("quiet mode")).event_id == event_id
    assert [(unreadable.event_id, unreadable.direct) for unreadable in bot.got(Unreadable)] == [(event_id, True)]


async def test_a_withheld_key_is_not_waited_for(bot, ann, secret_room, monkeypatch, caplog):
    monkeypatch.setattr("bot.matrix.crypto.undecrypted.KEY_WAIT_SECONDS", 600)
    refusal = {"code": "m.unverified", "session_id": "session", "room_id": secret_room}
    await ann.request("PUT", "/sendToDevice/m.room_key.withheld/1", {"messages": {bot.user_id: {"*": refusal}}})
    await ann.send(secret_room, "m.room.encrypted", {"session_id": "session", "ciphertext": "AAAA"})
    await until(lambda: bot.got(Unreadable))
    assert "m.unverified" in caplog.text


@pytest.mark.usefixtures("impatient")
async def test_garbled_keys_and_ciphertext_stop_nothing(bot, ann, phone, secret_room):
    await phone.say(secret_room, "first")
    (device_id, device), *_ = (await published_keys(ann, bot.user_id))["device_keys"].items()
    ciphertext = {device["keys"][f"curve25519:{device_id}"]: {"type": 0, "body": "not base64!"}}
    garbled = {"algorithm": "m.olm.v1.curve25519-aes-sha2", "sender_key": "?", "ciphertext": ciphertext}
    await ann.request("PUT", "/sendToDevice/m.room.encrypted/1", {"messages": {bot.user_id: {"*": garbled}}})
    _, content = phone.client.encrypt(secret_room, "m.room.message", {"msgtype": "m.text", "body": "bare"})
    await ann.send(secret_room, "m.room.encrypted", content | {"ciphertext": "AAAA"})
    await ann.send(secret_room, "m.room.encrypted", {"ciphertext": [], "session_id": {}})
    del content["sender_key"], content["device_id"]
    await ann.send(secret_room, "m.room.encrypted", content)
    await until(lambda: len(bot.got(Unreadable)) == 2)
    assert bot.texts == ["first", "bare"]


async def test_one_time_keys_are_refilled_from_zero_even_after_a_lost_answer(bot, ann, room, proxy):
    (device_id,) = (await published_keys(ann, bot.user_id))["device_keys"]

    async def use_up_keys():
        claim, count = {"one_time_keys": {bot.user_id: {device_id: "signed_curve25519"}}}, 0
        while (await ann.request("POST", "/keys/claim", claim))["one_time_keys"].get(bot.user_id):
            count += 1
        return count

    for _ in range(2):
        await bot.stop()
        assert await use_up_keys() >= 50
        lost = proxy.lose_answer("/keys/upload")
        await ann.say(room, "wakes the sync")
        await bot.start()
        await until(lambda lost=lost: lost.hits)
    await bot.stop()
    assert await use_up_keys() >= 50


async def test_a_broken_channel_to_a_device_is_replaced(bot, ann, phone, secret_room, proxy, monkeypatch):
    monkeypatch.setattr("nio.crypto.Olm._unwedging_interval", timedelta(0))
    await phone.read(secret_room, (await bot.post(ann, "opens a channel")).event_id)

    def garble(batch):
        for event in batch.get("to_device", {}).get("events", []):
            for part in event["content"]["ciphertext"].values():
                part["body"] = part["body"][:-12] + "A" * 12

    garbling = proxy.rewrite("/sync", garble)
    await phone.say(secret_room, "its key is garbled")
    await until(lambda: len(proxy.seen("/sendToDevice")) == 2)
    garbling.end()
    assert len(proxy.seen("/keys/claim")) == 2
    phone.client.invalidate_outbound_session(secret_room)
    await phone.say(secret_room, "over the new channel")
    await bot.hears("over the new channel")
