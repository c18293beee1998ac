import pytest
from signedjson.key import decode_verify_key_base64
from signedjson.sign import verify_signed_json

from tests.e2e.matrix.harness import MemoryVault, published_keys


def signs(signer, signed):
    """Checked by Synapse's own library."""
    ((key_id, public),) = signer["keys"].items()
    if key_id not in signed["signatures"][signer["user_id"]]:
        return False
    verify_signed_json(signed, signer["user_id"], decode_verify_key_base64("ed25519", public, public))
    return True


def signed_devices(keys):
    assert signs(keys["master_keys"], keys["self_signing_keys"])
    return {name for name, device in keys["device_keys"].items() if signs(keys["self_signing_keys"], device)}


@pytest.fixture
async def foreign(bot, ann):
    """The account's published keys, made by an installation whose secrets this one lacks."""
    await bot.start()
    await bot.stop()
    bot.vault = MemoryVault()
    return await published_keys(ann, bot.user_id)


async def test_the_first_start_signs_the_device_even_if_interrupted(bot, ann, proxy):
    proxy.lose_answer("/keys/device_signing/upload")
    await bot.start()
    keys = await published_keys(ann, bot.user_id)
    assert signed_devices(keys) == keys["device_keys"].keys() != set()


async def test_a_foreign_identity_is_replaced_only_when_asked(bot, ann, foreign, caplog):
    await bot.start()
    kept = await published_keys(ann, bot.user_id)
    assert kept["master_keys"] == foreign["master_keys"]
    assert "--replace-identity" in caplog.text
    assert "other devices become unverified" in caplog.text

    await bot.restart(replace_identity=True)
    replaced = await published_keys(ann, bot.user_id)
    assert replaced["master_keys"] != foreign["master_keys"]
    assert signed_devices(replaced) == replaced["device_keys"].keys() - foreign["device_keys"].keys()

    await bot.restart(replace_identity=True)
    assert await published_keys(ann, bot.user_id) == replaced


async def test_replacing_needs_the_password_or_an_approval_and_the_log_says_which(bot, foreign, as_bot, proxy, caplog):
    bot.use_token((await as_bot()).access_token)
    await bot.start(replace_identity=True)
    assert "set matrix.password" in caplog.text

    url = "https://account.example.org/reset"
    stage = "org.matrix.cross_signing_reset"
    proxy.fail("/keys/device_signing", 401, {"flows": [{"stages": [stage]}], "params": {stage: {"url": url}}})
    await bot.restart(replace_identity=True)
    assert f"Approve the new identity at {url}" in caplog.text
