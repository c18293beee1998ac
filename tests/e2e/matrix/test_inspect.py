import shutil

import pytest

from bot.cli.demo.homeserver import free_port
from bot.matrix.inspect import inspect, try_login
from bot.matrix.login import LoginError
from tests.e2e.matrix.harness import MemoryVault, device_ids, soon


class ReadOnly:
    def __init__(self, vault):
        self.get = vault.get


async def failures(bot):
    findings = await inspect(bot.account, bot.people, ReadOnly(bot.vault), bot.keys_dir)
    assert all(finding.detail and bool(finding.fix) != finding.ok for finding in findings)
    return {finding.name: f"{finding.detail} {finding.fix}" for finding in findings if not finding.ok}


async def test_before_the_first_start_all_is_well_and_nothing_is_left_behind(bot, as_bot):
    await try_login(bot.account)
    assert await failures(bot) == {}
    assert len(await device_ids(await as_bot())) == 1
    assert not bot.keys_dir.exists()


async def test_a_failed_login_names_the_cause_and_the_fix(bot, ann, new_device, as_bot):
    good = bot.settings
    await try_login(bot.account.model_copy(update={"homeserver": good["homeserver"] + "/"}))
    mistakes = {
        "refused the password": {"password": "wrong"},
        "is not answering": {"homeserver": f"http://127.0.0.1:{free_port()}"},
        "address of its client API": {"homeserver": good["homeserver"] + "/element"},
        "wrong, expired or revoked": {"password": None, "access_token": "syt_wrong"},
        f"belongs to {ann.user_id}": {"password": None, "access_token": ann.access_token},
        "another client made them": {"password": None, "access_token": (await new_device(bot)).client.access_token},
    }
    for cause, mistake in mistakes.items():
        bot.settings = good | mistake
        with pytest.raises(LoginError, match=cause):
            await try_login(bot.account)
        assert cause in "".join((await failures(bot)).values())
    bot.use_token((await as_bot()).access_token)
    await try_login(bot.account)


async def test_beside_a_running_bot_it_only_reads(bot, ann, phone, secret_room, proxy):
    await bot.catch_up(ann, secret_room)
    files = {file: file.read_bytes() for file in bot.keys_dir.iterdir()}
    writes = len(proxy.seen("^(PUT|POST) (?!.*/keys/query)"))
    assert await failures(bot) == {}
    assert len(proxy.seen("^(PUT|POST) (?!.*/keys/query)")) == writes
    assert files == {file: file.read_bytes() for file in bot.keys_dir.iterdir()}


async def test_it_finds_what_is_wrong_with_a_room(bot, ann):
    name = f"room of {ann.user_id}"
    bot.settings["encrypt"] = True
    await bot.start()
    room = await soon(ann.next_invitation())
    assert "not accepted" in (await failures(bot))[name]
    await ann.join(room)
    assert "no device that can decrypt" in (await failures(bot))[name]
    await bot.catch_up(ann, room)
    await ann.leave(room)
    assert "start a direct chat" in (await failures(bot))[name]


async def test_it_finds_what_is_wrong_with_the_keys(bot, room):
    await bot.stop()
    next(bot.keys_dir.iterdir()).chmod(0o644)
    assert "chmod 600" in (await failures(bot))["device keys"]
    shutil.rmtree(bot.keys_dir)
    assert "Restore that folder" in (await failures(bot))["device keys"]
    bot.vault = MemoryVault()
    assert "--replace-identity" in (await failures(bot))["cross-signing"]
