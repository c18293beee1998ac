"""Encrypting for a room. Nothing is encrypted with a key until its readers have been sent that key."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from nio import KeysQueryResponse

from bot.base.transport import NotNowError
from bot.matrix.crypto.device_keys import DeviceKeys
from bot.matrix.rooms import MEGOLM, Room
from bot.matrix.server import Json, Server, encode

RETRY_UNREACHED_SECONDS = 300
"""How soon a device that could not be given the key is tried again. Abandoned devices stay that way for ever."""

Devices = frozenset[tuple[str, str]]


@dataclass(frozen=True)
class _Share:
    meant_for: Devices
    reached: Devices
    at_seconds: float

    def serves(self, devices: Devices) -> bool:
        recent = time.monotonic() - self.at_seconds < RETRY_UNREACHED_SECONDS
        return devices == self.meant_for and (self.reached == devices or recent)


class RoomKeys:
    def __init__(self, server: Server, keys: DeviceKeys) -> None:
        self._server = server
        self._keys = keys
        self._olm = keys.olm
        self._shares: dict[str, _Share] = {}
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Counted rather than flagged, so that a change during a query is not taken as covered by it.
        self._changes: Counter[str] = Counter()
        self._changes_seen: dict[str, int] = {}

    def devices_changed(self, users: Iterable[str]) -> None:
        self._changes.update(users)

    def forget_devices(self) -> None:
        self.devices_changed(self._changes_seen.keys())

    async def encrypt(self, room: Room, reader: str, event_type: str, content: Json) -> Json:
        """Raises `NotNowError` rather than make a message that no device of `reader` could ever read."""
        async with self._locks[room.id]:
            members = set(room.members)
            devices = await self._devices(members)
            share = self._shares.get(room.id)
            if share is None or not share.serves(devices) or self._olm.should_share_group_session(room.id):
                self._shares.pop(room.id, None)
                share = await self._share(room, list(members), devices)
            if all(user != reader for user, _ in share.reached):
                self._shares.pop(room.id, None)
                raise NotNowError(f"{reader} has no device that can be sent the key of an encrypted room")
            self._shares[room.id] = share
            session = self._olm.outbound_group_sessions[room.id]
            return {
                "algorithm": MEGOLM,
                "ciphertext": session.encrypt(encode({"room_id": room.id, "type": event_type, "content": content})),
                "session_id": session.id,
                "sender_key": self._olm.account.identity_keys["curve25519"],
                "device_id": self._keys.device_id,
            }

    async def _devices(self, users: set[str]) -> Devices:
        stale = {user: self._changes[user] for user in users if self._changes_seen.get(user) != self._changes[user]}
        if stale:
            answer = await self._server.call("POST", "/keys/query", {"device_keys": {user: [] for user in stale}})
            # For someone whose server is away, keep to the devices known so far, and ask again next time.
            reached = [user for user in stale if user.partition(":")[2] not in answer.get("failures", {})]
            self._learn({user: answer.get("device_keys", {}).get(user, {}) for user in reached})
            self._changes_seen |= {user: stale[user] for user in reached}
        store = self._olm.device_store
        return frozenset((user, device.id) for user in users for device in store.active_user_devices(user))

    def _learn(self, listed: dict[str, Json]) -> None:
        for user, devices in listed.items():
            # nio never takes a deletion back, though a client that logs in again may keep its device.
            for device in self._olm.device_store[user].values():
                device.deleted = device.deleted and device.id not in devices
        self._olm.handle_response(KeysQueryResponse(listed, {}))

    async def _share(self, room: Room, users: list[str], devices: Devices) -> _Share:
        """Always a new key, so that whoever has left cannot read on. nio's own sharing ignores failed requests."""
        if missing := self._olm.get_missing_sessions(users):
            await self._keys.open_channels(missing)
        self._olm.create_outbound_group_session(room.id)
        reached: set[tuple[str, str]] = set()
        for batch, messages in self._olm.share_group_session_parallel(room.id, users, ignore_unverified_devices=True):
            await self._keys.send_to_devices("m.room.encrypted", messages)
            reached |= batch
        self._olm.outbound_group_sessions[room.id].mark_as_shared()
        return _Share(devices, frozenset(reached), time.monotonic())
