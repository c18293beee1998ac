"""The bot's own device: publishing its keys, taking in room keys, and decrypting."""

import hashlib
import logging
import secrets
import uuid
from pathlib import Path

import peewee  # type: ignore[import-untyped]
import vodozemac
from nio import KeysClaimResponse, MegolmEvent, ToDeviceEvent, ToDeviceResponse
from nio.crypto import Olm
from nio.store import SqliteStore

from bot.matrix.account_state import AccountState
from bot.matrix.server import Json, Server, path

log = logging.getLogger(__name__)


class DeviceKeys:
    def __init__(self, server: Server, olm: Olm) -> None:
        self._server = server
        self.olm = olm
        self.user_id: str = olm.user_id
        self.device_id: str = olm.device_id
        self.fingerprint: str = olm.account.identity_keys["ed25519"]

    def close(self) -> None:
        self.olm.store.database.close()

    def made(self, published: Json) -> bool:
        """Whether what the server lists for this device are the keys held here."""
        return bool(published["keys"].get(f"ed25519:{self.device_id}") == self.fingerprint)

    async def publish(self) -> None:
        self.olm.account.shared = False
        await self._upload()

    async def keep_up(self, one_time_keys_left: int | None) -> None:
        """Due after each sync: refill the keys that others use up to reach us, and repair broken channels."""
        if one_time_keys_left is not None and one_time_keys_left <= self.olm.account.max_one_time_keys // 2:
            self.olm.account.shared = True
            self.olm.uploaded_key_count = one_time_keys_left
            await self._upload()
        if self.olm.wedged_devices:
            await self.open_channels(self.olm.get_users_for_key_claiming())
            # One that had no key left to claim would otherwise be tried after every sync.
            self.olm.wedged_devices.clear()
        for message in list(self.olm.outgoing_to_device_messages):
            await self.send_to_devices(message.type, message.as_dict())
            self.olm.handle_response(ToDeviceResponse(message))

    async def open_channels(self, devices: dict[str, list[str]]) -> None:
        """Start an Olm session with each device that has a one-time key to give."""
        wanted = {user: dict.fromkeys(ids, "signed_curve25519") for user, ids in devices.items()}
        claimed = await self._server.call("POST", "/keys/claim", {"one_time_keys": wanted})
        self.olm.handle_response(KeysClaimResponse(claimed["one_time_keys"], {}))

    async def send_to_devices(self, event_type: str, messages: Json) -> None:
        await self._server.call("PUT", path("sendToDevice", event_type, uuid.uuid4().hex), messages)

    def take_room_key(self, to_device: Json) -> None:
        """The key is on disk when this returns, as it must be: the next sync makes the server delete the message."""
        try:
            self.olm.handle_to_device_event(ToDeviceEvent.parse_event(to_device))
        except Exception as error:
            # nio lets many of vodozemac's errors through, and one bad message must not stop every sync.
            log.warning("Ignored an unusable key from %s (%s).", to_device["sender"], type(error).__name__)

    def decrypt(self, room_id: str, event: Json) -> Json | None:
        """The event as it was written, or None if the key is not here or does not fit."""
        session_id = event["content"].get("session_id")
        sender_key = self._sender_key(room_id, session_id) if isinstance(session_id, str) else None
        if sender_key is None:
            return None
        # Clients may leave out both fields since Matrix 1.3, but nio insists on them.
        content = {"device_id": ""} | event["content"] | {"sender_key": sender_key}
        try:
            clear = self.olm.decrypt_megolm_event(MegolmEvent.from_dict(event | {"content": content}), room_id).source
            return event | {"type": clear["type"], "content": dict(clear["content"])}
        except Exception as error:
            log.warning("Could not decrypt %s (%s).", event["event_id"], type(error).__name__)
            return None

    def _sender_key(self, room_id: str, session_id: str) -> str | None:
        by_sender = self.olm.inbound_group_store[room_id]
        return next((sender_key for sender_key, sessions in by_sender.items() if session_id in sessions), None)

    async def _upload(self) -> None:
        keys = self.olm.share_keys()
        # nio saves after the upload. A crash between the two would leave public keys whose private halves are gone,
        # under IDs that the server then refuses to take again.
        self.olm.mark_keys_as_published()
        self.olm.save_account()
        await self._server.call("POST", "/keys/upload", keys)


async def store_file(keys_dir: Path, account_state: AccountState, device_id: str) -> Path:
    """Named after the pickle key too, so that a file whose key was lost is never opened."""
    name = hashlib.sha256(f"{device_id} {await account_state.get('pickle key')}".encode()).hexdigest()[:16]
    return keys_dir / f"{name}.db"


async def open_keys(keys_dir: Path, account_state: AccountState, user_id: str, device_id: str) -> Olm:
    """The device's keys, or new ones if its store is missing or ruined."""
    pickle_key = await account_state.get("pickle key")
    if pickle_key is None:
        await account_state.put("pickle key", pickle_key := secrets.token_hex())
    file = await store_file(keys_dir, account_state, device_id)
    try:
        return _load(file, pickle_key, user_id, device_id)
    except peewee.OperationalError:
        raise  # A full or read-only disk: the keys themselves are fine.
    except (peewee.DatabaseError, vodozemac.PickleException, vodozemac.LibolmPickleException):
        log.warning("The key store %s is damaged; setting it aside.", file)
        file.replace(file.with_suffix(".damaged"))
        return _load(file, pickle_key, user_id, device_id)


def _load(file: Path, pickle_key: str, user_id: str, device_id: str) -> Olm:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.parent.chmod(0o700)
    # SQLite would create it readable by all. Its journals take the mode of this file.
    file.touch(mode=0o600)
    return Olm(user_id, device_id, SqliteStore(user_id, device_id, str(file.parent), pickle_key, file.name))
