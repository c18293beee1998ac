"""`Transport` on Matrix: log in, make sure of the device's keys, stay connected, and start over after any failure."""

import asyncio
import logging
import time
from collections.abc import Collection
from pathlib import Path

from bot.base.backoff import Backoff
from bot.base.transport import KeyValueStore, NotNowError, Post, Posted, Receiver
from bot.config.models import MatrixAccount
from bot.matrix.account_state import AccountState
from bot.matrix.connection import SyncSession
from bot.matrix.crypto.device_keys import DeviceKeys, open_keys
from bot.matrix.crypto.room_keys import RoomKeys
from bot.matrix.crypto.signing import Published, cross_sign
from bot.matrix.login import LoginError, explain, forget_token, keys_are_elsewhere, log_in, retire_device
from bot.matrix.rooms import Rooms
from bot.matrix.server import Server, ServerError

log = logging.getLogger(__name__)


class MatrixTransport:
    def __init__(
        self,
        account: MatrixAccount,
        people: Collection[str],
        vault: KeyValueStore,
        keys_dir: Path,
        *,
        replace_identity: bool = False,
    ) -> None:
        self._account = account
        self._rooms = Rooms(account.user, people)
        self._account_state = AccountState(vault, account.user)
        self._keys_dir = keys_dir
        self._replace_identity = replace_identity
        self._server = Server(account.homeserver)
        self._connection: SyncSession | None = None
        # These outlive a connection: a post may still be using them, and two users of one store would corrupt it.
        self._keys: tuple[DeviceKeys, RoomKeys] | None = None

    @property
    def healthy(self) -> bool:
        return self._connection is not None and self._connection.has_synced

    async def post(self, post: Post) -> Posted:
        if self._connection is None or not self.healthy:
            raise NotNowError("not connected to the homeserver")
        return await self._connection.post(post)

    async def run(self, receive: Receiver) -> None:
        started_ms = int(time.time() * 1000)
        backoff = Backoff()  # Its longest pause is also how late a nudge can be once an outage has ended.
        try:
            while True:
                try:
                    await self._connect_and_sync(receive, started_ms, backoff)
                except Exception as error:
                    await self._wait_out(error, backoff)
        finally:
            self._close_keys()
            await self._server.aclose()

    async def _connect_and_sync(self, receive: Receiver, started_ms: int, backoff: Backoff) -> None:
        try:
            keys, room_keys = await self._set_up_device()
            room_keys.forget_devices()
            self._connection = SyncSession(
                self._server, self._account_state, self._rooms, keys, room_keys, encrypt=self._account.encrypt
            )
            await self._connection.run(receive, started_ms, backoff.reset)
        except ServerError as error:
            if error.logged_out:
                await forget_token(self._account_state)
            raise

    async def _wait_out(self, error: Exception, backoff: Backoff) -> None:
        seconds = backoff.next_seconds(error.retry_after_seconds if isinstance(error, ServerError) else None)
        if isinstance(error, ServerError) and error.logged_out:
            log.warning("The homeserver has logged the bot out. Logging in again in %.1f s.", seconds)
        elif isinstance(error, ServerError):
            log.warning("%s Trying again in %.1f s.", explain(error, self._server), seconds)
        elif isinstance(error, LoginError):
            log.error("%s Then restart the bot. Trying again in %.1f s.", error, seconds)
        else:
            log.error("The Matrix connection failed. Trying again in %.1f s.", seconds, exc_info=error)
        await asyncio.sleep(seconds)

    async def _set_up_device(self) -> tuple[DeviceKeys, RoomKeys]:
        """Ends with a device whose published keys are the ones held here, signed if that can be done."""
        keys, room_keys = await self._open(await log_in(self._server, self._account, self._account_state))
        published = await Published.fetch(self._server, keys.user_id)
        if keys.device_id not in published.devices:
            await keys.publish()
            published = await Published.fetch(self._server, keys.user_id)
        elif not keys.made(published.devices[keys.device_id]):
            # New keys under the old ID would be rejected by every client that knew the old ones.
            if self._account.password is None:
                raise keys_are_elsewhere(keys.device_id)
            log.warning("The keys of device %s are lost. Replacing it with a new device.", keys.device_id)
            await retire_device(self._server, self._account_state)
            return await self._set_up_device()
        if await self._account_state.get("fingerprint") != keys.fingerprint:
            await self._account_state.put("fingerprint", keys.fingerprint)
        await cross_sign(
            self._server, self._account, self._account_state, keys, published, replace=self._replace_identity
        )
        # The flag is consent for this start, not for overruling whoever resets the identity next month.
        self._replace_identity = False
        return keys, room_keys

    async def _open(self, device_id: str) -> tuple[DeviceKeys, RoomKeys]:
        if self._keys is None or self._keys[0].device_id != device_id:
            self._close_keys()
            olm = await open_keys(self._keys_dir, self._account_state, self._account.user, device_id)
            keys = DeviceKeys(self._server, olm)
            self._keys = keys, RoomKeys(self._server, keys)
        return self._keys

    def _close_keys(self) -> None:
        if self._keys:
            self._keys[0].close()
        self._keys = None
