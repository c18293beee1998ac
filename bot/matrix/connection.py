"""One unbroken run of syncs. It starts from the stored position, and ends at any failure."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from heapq import merge
from http import HTTPStatus

from bot.base.transport import Post, Posted, Receiver
from bot.matrix.account_state import AccountState
from bot.matrix.crypto.device_keys import DeviceKeys
from bot.matrix.crypto.room_keys import RoomKeys
from bot.matrix.crypto.undecrypted import UndecryptedEvents
from bot.matrix.edits import Originals
from bot.matrix.inbox import TIMELINE_FILTER, Inbox, new_events
from bot.matrix.invitations import Invitations
from bot.matrix.rooms import STATE_TYPES, Rooms
from bot.matrix.sender import Sender
from bot.matrix.server import Json, Server, ServerError, path

log = logging.getLogger(__name__)

POLL_SECONDS = 30.0
POLL_MARGIN_SECONDS = 15
FULL_STATE_SECONDS = 120
JUST_SYNCED_SECONDS = 2.0
ANSWER_FIRST_SECONDS = 0.02
"""A head start for the answer over the next sync, which would keep the homeserver busy."""

_NOTHING = {"not_types": ["*"]}
_FILTER = {
    "presence": _NOTHING,
    "account_data": _NOTHING,
    "room": {
        "state": {"types": STATE_TYPES},
        "timeline": TIMELINE_FILTER | {"limit": 20},
        "ephemeral": {"types": ["m.receipt"]},
        "account_data": _NOTHING,
    },
}


@dataclass(frozen=True)
class _Position:
    first_start_ms: int
    """What was said before this is history, and is left alone."""
    since: str | None = None
    invitations: dict[str, str] = field(default_factory=dict)
    """Those still open. A sync shows each only once, even when asked for the full state."""


class SyncSession:
    def __init__(
        self,
        server: Server,
        account_state: AccountState,
        rooms: Rooms,
        keys: DeviceKeys,
        room_keys: RoomKeys,
        *,
        encrypt: bool,
    ) -> None:
        self._server = server
        self._account_state = account_state
        self._rooms = rooms
        self._keys = keys
        self._room_keys = room_keys
        self._invitations = Invitations(server, account_state, rooms, encrypt=encrypt)
        self._sender = Sender(server, rooms, room_keys, self._invitations)
        self._synced_at: float | None = None

    @property
    def has_synced(self) -> bool:
        return self._synced_at is not None

    async def post(self, post: Post) -> Posted:
        just_synced = self._synced_at is not None and time.monotonic() - self._synced_at < JUST_SYNCED_SECONDS
        return await self._sender.post(post, just_synced=just_synced)

    async def run(self, receive: Receiver, started_ms: int, on_steady: Callable[[], None]) -> None:
        """`on_steady` is called after each sync but the first, which alone does not show that polling works."""
        stored = await self._account_state.get("position")
        position = _Position(**stored) if stored else _Position(started_ms)
        if not stored:
            # At once, or a crash in the first sync would make history of what is said until the next start.
            await self._account_state.put("position", asdict(position))
        if position.since is None:
            self._rooms.forget()
        self._rooms.note_invitations(position.invitations)
        locked = await UndecryptedEvents.load(self._account_state)
        inbox = Inbox(self._rooms, self._keys, locked, Originals(self._server), receive)
        # By ID, since Synapse validates an inline filter anew with every sync.
        filter_id = (await self._server.call("POST", path("user", self._rooms.bot, "filter"), _FILTER))["filter_id"]
        inviting = asyncio.create_task(self._invitations.run())
        try:
            position = await self._take(await self._first_sync(filter_id, position), position, inbox)
            log.info("Connected to %s as %s, device %s.", self._server.url, self._rooms.bot, self._keys.device_id)
            while True:
                report_in = locked.seconds_until_report()
                seconds = POLL_SECONDS if report_in is None else min(report_in, POLL_SECONDS)
                query = {"filter": filter_id, "since": str(position.since), "timeout": str(int(seconds * 1000) + 1)}
                batch = await self._server.call(
                    "GET", "/sync", query=query, timeout_seconds=seconds + POLL_MARGIN_SECONDS
                )
                position = await self._take(batch, position, inbox)
                on_steady()
        finally:
            self._synced_at = None
            inviting.cancel()
            await asyncio.wait([inviting])

    async def _first_sync(self, filter_id: str, position: _Position) -> Json:
        query = {"filter": filter_id}
        if position.since:
            query |= {"since": position.since, "full_state": "false" if self._rooms.are_known else "true"}
        try:
            return dict(await self._server.call("GET", "/sync", query=query, timeout_seconds=FULL_STATE_SECONDS))
        except ServerError as error:
            if position.since and error.refused and error.status == HTTPStatus.BAD_REQUEST:
                log.warning("The homeserver no longer knows the bot's place in the rooms. Starting from the present.")
                await self._account_state.put("position", None)
            raise

    async def _take(self, batch: Json, position: _Position, inbox: Inbox) -> _Position:
        is_first = not self.has_synced
        update = batch.get("rooms", {})
        devices = batch.get("device_lists", {})
        self._room_keys.devices_changed(devices.get("changed", []) + devices.get("left", []))
        inbox.take_keys(batch.get("to_device", {}).get("events", []))
        changed = self._rooms.apply(update)
        concerned = sorted(self._rooms.people if is_first else changed)
        self._synced_at = time.monotonic()
        self._invitations.rooms_changed(concerned)
        await inbox.announce_rooms(concerned)
        may_be_answered = await self._pass_on(update.get("join", {}), position, inbox)
        position = replace(position, since=batch["next_batch"], invitations=self._rooms.invitations)
        # Only now, so that a crash repeats the batch instead of losing it. An idle bot writes nothing.
        if any(update.values()) or is_first:
            await self._account_state.put("position", asdict(position))
        await self._keep_up_keys(batch.get("device_one_time_keys_count"))
        if may_be_answered:
            await asyncio.sleep(ANSWER_FIRST_SECONDS)
        return position

    async def _pass_on(self, joined: Json, position: _Position, inbox: Inbox) -> bool:
        """True if anyone but the bot did something."""
        by_room = []
        for room_id, news in joined.items():
            room = self._rooms.joined[room_id]
            timeline = news.get("timeline", {})
            events = await new_events(self._server, room, timeline, position.since, position.first_start_ms)
            by_room.append([(room, event) for event in events])
        # "quiet" in one room and then "resume" in another must be taken in that order.
        await inbox.pass_on(list(merge(*by_room, key=lambda item: item[1]["origin_server_ts"])))
        for room_id, news in joined.items():
            ephemeral = news.get("ephemeral", {}).get("events", [])
            await inbox.pass_on_receipts(self._rooms.joined[room_id], ephemeral, position.first_start_ms)
        return any(event["sender"] != self._rooms.bot for news in by_room for _, event in news)

    async def _keep_up_keys(self, counts: Json | None) -> None:
        try:
            # A count of zero may be left out.
            await self._keys.keep_up(None if counts is None else counts.get("signed_curve25519", 0))
        except ServerError as error:
            log.warning("Could not refresh the bot's encryption keys (%s). Trying again after the next sync.", error)
