"""Cross-signing, which nio lacks. Strict clients share no keys with a device that its owner has not signed."""

import logging
import secrets
from dataclasses import dataclass
from http import HTTPStatus
from typing import Self

from Crypto.Signature import eddsa
from nio import Api
from unpaddedbase64 import encode_base64

from bot.config.models import MatrixAccount
from bot.matrix.account_state import AccountState
from bot.matrix.crypto.device_keys import DeviceKeys
from bot.matrix.server import Json, Server, ServerError

log = logging.getLogger(__name__)

FOREIGN_IDENTITY = (
    "The account has a cross-signing identity that the bot did not make, so the bot's device is unsigned "
    "and strict clients will not talk to it."
)
REPLACE_IDENTITY = (
    "Start once with `tactful run --replace-identity`. That replaces the identity for good: the account's other "
    "devices become unverified, and people who know it are told that its identity changed."
)


@dataclass(frozen=True)
class Published:
    """The account's public keys, as the homeserver lists them."""

    user_id: str
    devices: dict[str, Json]
    self_signing_key: str | None
    has_identity: bool

    @classmethod
    async def fetch(cls, server: Server, user_id: str) -> Self:
        listed = await server.call("POST", "/keys/query", {"device_keys": {user_id: []}})
        self_signing = listed.get("self_signing_keys", {}).get(user_id, {}).get("keys", {})
        devices = listed.get("device_keys", {}).get(user_id, {})
        return cls(user_id, devices, next(iter(self_signing.values()), None), user_id in listed.get("master_keys", {}))

    def signs(self, device_id: str) -> bool:
        signatures = self.devices.get(device_id, {}).get("signatures", {}).get(self.user_id, {})
        return f"ed25519:{self.self_signing_key}" in signatures


class _Key:
    def __init__(self, user_id: str, usage: str, seeds: dict[str, str]) -> None:
        self._user_id = user_id
        self._private = eddsa.import_private_key(bytes.fromhex(seeds[usage]))
        self.public = encode_base64(self._private.public_key().export_key(format="raw"))
        self.description = {"user_id": user_id, "usage": [usage], "keys": {f"ed25519:{self.public}": self.public}}

    def sign(self, value: Json) -> Json:
        bare = {name: part for name, part in value.items() if name not in ("signatures", "unsigned")}
        signature = eddsa.new(self._private, "rfc8032").sign(Api.to_canonical_json(bare).encode())
        return bare | {"signatures": {self._user_id: {f"ed25519:{self.public}": encode_base64(signature)}}}


async def is_foreign(published: Published, account_state: AccountState) -> bool:
    """Whether the account has an identity whose private keys the bot does not hold."""
    seeds = await account_state.get("signing seeds")
    ours = seeds and _Key(published.user_id, "self_signing", seeds).public == published.self_signing_key
    return published.has_identity and not ours


async def cross_sign(
    server: Server,
    account: MatrixAccount,
    account_state: AccountState,
    keys: DeviceKeys,
    published: Published,
    *,
    replace: bool,
) -> None:
    """Sign the device if that is needed and allowed. Whatever stands in the way for good is logged, not raised."""
    if published.signs(keys.device_id) and not replace:
        return
    foreign = await is_foreign(published, account_state)
    if foreign and not replace:
        log.warning("%s %s", FOREIGN_IDENTITY, REPLACE_IDENTITY)
        return
    seeds = await account_state.get("signing seeds")
    if seeds is None:
        seeds = {usage: secrets.token_hex(32) for usage in ("master", "self_signing", "user_signing")}
        await account_state.put("signing seeds", seeds)
    try:
        if foreign or not published.has_identity:
            await _publish_identity(server, account, seeds)
        device = _Key(account.user, "self_signing", seeds).sign(published.devices[keys.device_id])
        answer = await server.call("POST", "/keys/signatures/upload", {account.user: {keys.device_id: device}})
    except ServerError as error:
        if not (error.refused or _asks_for_proof(error)):
            raise
        log.warning("The bot's device stays unsigned, so strict clients will not talk to it. %s", _way_out(error))
        return
    if answer.get("failures"):
        log.warning("The homeserver rejected the signature of the bot's device: %s", answer["failures"])
    else:
        log.info("Cross-signed the bot's device %s.", keys.device_id)


async def _publish_identity(server: Server, account: MatrixAccount, seeds: dict[str, str]) -> None:
    master = _Key(account.user, "master", seeds)
    identity = {
        "master_key": master.description,
        "self_signing_key": master.sign(_Key(account.user, "self_signing", seeds).description),
        "user_signing_key": master.sign(_Key(account.user, "user_signing", seeds).description),
    }
    try:
        await server.call("POST", "/keys/device_signing/upload", identity)
    except ServerError as error:
        if not _asks_for_proof(error) or _approval_url(error) or account.password is None:
            raise
        proof = {
            "type": "m.login.password",
            "identifier": {"type": "m.id.user", "user": account.user},
            "password": account.password.get_secret_value(),
            "session": error.body.get("session"),
        }
        await server.call("POST", "/keys/device_signing/upload", identity | {"auth": proof})


def _asks_for_proof(error: ServerError) -> bool:
    return error.status == HTTPStatus.UNAUTHORIZED and "flows" in error.body


def _approval_url(error: ServerError) -> str | None:
    """Where a homeserver that leaves logins to an authentication service wants the change approved."""
    stages = error.body.get("params", {})
    stage = stages.get("m.oauth") or stages.get("org.matrix.cross_signing_reset") or {}
    return stage.get("url")


def _way_out(error: ServerError) -> str:
    if url := _approval_url(error):
        return f"Approve the new identity at {url}, then start the bot the same way again."
    if _asks_for_proof(error):
        return "The homeserver wants the account's password for this: set matrix.password."
    return f"The homeserver answered {error}."
