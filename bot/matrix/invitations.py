"""Seeing to it that each person has a direct room: accepting their invitations, and making our own."""

import asyncio
import logging
import time
from collections.abc import Iterable
from hashlib import sha256

from bot.matrix.account_state import AccountState
from bot.matrix.retry_queue import RetryQueue
from bot.matrix.rooms import MEGOLM, OPENED_FOR, Rooms
from bot.matrix.server import Server, ServerError, path

log = logging.getLogger(__name__)

INVITE_AGAIN_SECONDS = 24 * 3600
UPGRADE_GRACE_SECONDS = 60
"""Whoever upgrades a room has this long to invite the bot to the new one, before it offers a room of its own."""


def invitation_record(person: str) -> str:
    """By a hash, since it must outlast "forget me", or they would be invited again."""
    return f"invited {sha256(person.encode()).hexdigest()}"


class Invitations:
    def __init__(self, server: Server, account_state: AccountState, rooms: Rooms, *, encrypt: bool) -> None:
        self._server = server
        self._account_state = account_state
        self._rooms = rooms
        self._encrypt = encrypt
        # Apart, since opening rooms has a strict rate limit, and whoever invites the bot is waiting for it now.
        self._accepting = RetryQueue(self._accept_from)
        self._offering = RetryQueue(self._offer_room)
        self._posts_waiting: set[str] = set()

    async def run(self) -> None:
        await asyncio.gather(self._accepting.run(), self._offering.run())

    def rooms_changed(self, people: Iterable[str]) -> None:
        for person in people:
            (self._accepting if self._rooms.invited_by(person) else self._offering).add(person)

    def post_is_waiting(self, person: str) -> None:
        self._posts_waiting.add(person)
        self._offering.add(person)

    async def _accept_from(self, person: str) -> None:
        """The sync that shows a joined room will tell whether it is a direct one."""
        for room_id in self._rooms.invited_by(person):
            try:
                await self._server.call("POST", path("rooms", room_id, "join"), {})
            except ServerError as error:
                if not error.refused:
                    raise
                log.warning("Could not accept the invitation of %s to %s (%s).", person, room_id, error)
                self._rooms.invitations.pop(room_id, None)
                self._offering.add(person)

    async def _offer_room(self, person: str) -> None:
        record = invitation_record(person)
        invited_at = await self._account_state.get(record)
        if self._rooms.invited_by(person):
            return
        private = [room for room in self._rooms.of(person) if room.is_private_to(person)]
        if invited_at is None and any(person in room.memberships for room in private):
            # They have had a room, so from now on only a waiting post is reason to invite them.
            await self._account_state.put(record, invited_at := 0)
        has_room = any(person in room.members and room.successor is None for room in private)
        upgraded_at = max((room.replaced_ms or 0 for room in private), default=0) / 1000
        now = time.time()
        wanted = invited_at is None or (person in self._posts_waiting and now - invited_at >= INVITE_AGAIN_SECONDS)
        if wanted and not has_room and now - upgraded_at >= UPGRADE_GRACE_SECONDS:
            ours = (room.id for room in private if room.opened_for == person and room.successor is None)
            await self._invite(person, next(ours, None))
            await self._account_state.put(record, now)
        self._posts_waiting.discard(person)

    async def _invite(self, person: str, room_id: str | None) -> None:
        encryption = {"type": "m.room.encryption", "state_key": "", "content": {"algorithm": MEGOLM}}
        new_room = {
            "preset": "trusted_private_chat",
            "is_direct": True,
            "invite": [person],
            "creation_content": {OPENED_FOR: person},
            "initial_state": [encryption] if self._encrypt else [],
        }
        try:
            if room_id:
                await self._server.call("POST", path("rooms", room_id, "invite"), {"user_id": person})
            else:
                await self._server.call("POST", "/createRoom", new_room)
        except ServerError as error:
            if not error.refused:
                raise
            log.warning("Could not invite %s (%s). Check that ID, or have them invite the bot.", person, error)
        else:
            log.info("Invited %s to a direct room. Messages for them wait until they join.", person)
