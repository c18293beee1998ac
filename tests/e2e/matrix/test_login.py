import itertools
import logging
import shutil
from datetime import UTC, datetime

import pytest

from bot.base.backoff import Backoff
from bot.base.transport import NotNowError, Reachable
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import device_ids, published_keys, sent_by, until


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that the bot means to make before it connects again. It makes a fiftieth of each."""
    meant = []

    class Hurried(Backoff):
        def next_seconds(self, asked_seconds=None):
            meant.append(super().next_seconds(asked_seconds))
            return meant[-1] / 50

    monkeypatch.setattr("bot.matrix.adapter.Backoff", Hurried)
    return meant


async def test_it_keeps_its_device_and_logs_in_once(bot, ann, room, proxy):
    before = await published_keys(ann, bot.user_id)
    await bot.restart()
    assert await published_keys(ann, bot.user_id) == before
    assert len(before["device_keys"]) == len(proxy.seen("/login")) == 1


async def test_a_crash_in_the_middle_of_logging_in_leaves_no_stray_device(bot, proxy, as_bot, pauses):
    proxy.lose_answer("/login")
    await bot.start()
    assert len(await device_ids(await as_bot())) == 2
    assert len(pauses) == 1


async def test_it_backs_off_while_the_homeserver_is_down_and_then_carries_on(bot, ann, proxy, pauses, caplog):
    down = proxy.drop()
    bot.launch()
    await until(lambda: pauses)
    assert not bot.chat.healthy
    down.end()
    room = await bot.meet(ann)
    await bot.catch_up(ann, room)

    pauses.clear()
    bad_gateway = proxy.fail()
    proxy.cut()
    await ann.say(room, "meanwhile")
    await until(lambda: len(pauses) >= 4)
    assert all(later > earlier for earlier, later in itertools.pairwise(pauses[:4]))
    assert bad_gateway.hits <= len(pauses) + 1
    assert not bot.chat.healthy
    with pytest.raises(NotNowError):
        await bot.post(ann, "not now")
    assert "HTTP 502" in caplog.text
    assert "Check that it is running" in caplog.text

    bad_gateway.end()
    await bot.hears("meanwhile")
    assert bot.chat.healthy
    assert len(bot.got(Reachable)) == 2
    assert proxy.seen("full_state=true") == []


async def test_a_wrong_password_is_named_but_not_shown(bot, pauses, caplog):
    bot.settings["password"] = "hunter2"
    bot.launch()
    await until(lambda: len(pauses) >= 2)
    assert not bot.chat.healthy
    assert "matrix.password" in caplog.text
    assert "hunter2" not in caplog.text


@pytest.mark.usefixtures("pauses")
async def test_with_a_password_it_logs_in_again_and_is_still_signed(
    bot, ann, phone, secret_room, as_bot, proxy, caplog
):
    caplog.set_level(logging.DEBUG, "bot")
    await phone.say(secret_room, "my diagnosis")
    await bot.hears("my diagnosis")
    before = await published_keys(ann, bot.user_id)
    await (await as_bot()).request("POST", "/logout/all", {})
    proxy.cut()
    await until(lambda: len(proxy.seen("/login")) == 2 and bot.chat.healthy)

    assert await published_keys(ann, bot.user_id) == before
    assert await phone.read(secret_room, (await bot.post(ann, "back again")).event_id)
    assert not any(secret in caplog.text for secret in ("syt_", PASSWORD, "my diagnosis", "back again"))


@pytest.mark.usefixtures("pauses")
async def test_a_token_works_until_it_is_revoked(bot, ann, phone, as_bot, proxy, caplog):
    session = await as_bot()
    bot.use_token(session.access_token)
    room = await bot.meet(ann, encrypted=True)
    await bot.restart()
    assert await phone.read(room, (await bot.post(ann, "hello")).event_id)

    await session.request("POST", "/logout", {})
    proxy.cut()
    await until(lambda: "wrong, expired or revoked" in caplog.text)
    assert not bot.chat.healthy
    assert not any(session.access_token in value for value in bot.vault.values())


@pytest.mark.parametrize("loss", ["deleted", "ruined"])
async def test_a_lost_key_store_leads_to_a_new_signed_device(bot, ann, phone, secret_room, loss):
    since = datetime.now(UTC)
    sent = await bot.post(ann, "once", id="1")
    before = await published_keys(ann, bot.user_id)
    await bot.stop()
    if loss == "deleted":
        shutil.rmtree(bot.keys_dir)
    else:
        next(bot.keys_dir.iterdir()).write_bytes(b"not a database" * 100)
    await bot.start()

    after = await published_keys(ann, bot.user_id)
    ((device_id, device),) = after["device_keys"].items()
    assert device_id not in before["device_keys"]
    assert after["master_keys"] == before["master_keys"]
    assert after["self_signing_keys"]["keys"].keys() < device["signatures"][bot.user_id].keys()
    assert await bot.post(ann, "once", id="1", uncertain_since=since) == sent
    assert len(await sent_by(bot, ann, secret_room)) == 1
    await phone.say(secret_room, "still there?")
    await bot.hears("still there?")


async def test_a_token_of_another_clients_device_is_refused_and_its_keys_left_alone(bot, ann, new_device, caplog):
    element = await new_device(bot)
    before = await published_keys(ann, bot.user_id)
    bot.use_token(element.client.access_token)
    bot.launch()
    await until(lambda: "keys that the bot does not hold" in caplog.text)
    assert not bot.chat.healthy
    assert await published_keys(ann, bot.user_id) == before
