"""Seeing to it that each person has a direct room: accepting their invitations, and making our own."""

import asyncio
import logging
import time

from bot.matrix.backoff import Backoff
from bot.matrix.rooms import MEGOLM, OPENED_FOR, Rooms
from bot.matrix.server import Server, ServerError, path
from bot.matrix.shelf import Shelf

log = logging.getLogger(__name__)

INVITE_AGAIN_SECONDS = 24 * 3600
UPGRADE_GRACE_SECONDS = 60
"""Whoever upgrades a room has this long to invite the bot to the new one, before it offers a room of its own."""
RETRY_SECONDS = 2
"""Long enough for a sync to show a room that was made although the request seemed to fail."""


class Invitations:
    """A task for each person, so that one whose server is slow holds up neither the others nor the sync."""

    def __init__(self, server: Server, shelf: Shelf, rooms: Rooms, *, encrypt: bool) -> None:
        self._server = server
        self._shelf = shelf
        self._rooms = rooms
        self._encrypt = encrypt
        self._due = {person: asyncio.Event() for person in rooms.people}
        self._posts_waiting: set[str] = set()

    async def run(self) -> None:
        await asyncio.gather(*map(self._attend, self._due))

    def rooms_changed(self) -> None:
        for due in self._due.values():
            due.set()

    def post_is_waiting(self, person: str) -> None:
        self._posts_waiting.add(person)
        self._due[person].set()

    async def _attend(self, person: str) -> None:
        backoff = Backoff(RETRY_SECONDS)
        while await self._due[person].wait():
            self._due[person].clear()
            try:
                if not await self._accept_from(person):
                    await self._offer_room(person)
            except Exception as error:
                seconds = backoff.next_seconds(error.retry_after_seconds if isinstance(error, ServerError) else None)
                log.warning("Could not set up a room with %s (%s). Trying again in %.0f s.", person, error, seconds)
                await asyncio.sleep(seconds)
                self._due[person].set()
            else:
                backoff.reset()

    async def _accept_from(self, person: str) -> bool:
        """True if a room was joined. The sync that shows it will tell whether it is a direct one."""
        joined = False
        for room_id in [room_id for room_id, inviter in self._rooms.invitations.items() if inviter == person]:
            try:
                await self._server.call("POST", path("rooms", room_id, "join"), {})
                joined = True
            except ServerError as error:
                if not error.refused:
                    raise
                log.warning("Could not accept the invitation of %s to %s (%s).", person, room_id, error)
                self._rooms.invitations.pop(room_id, None)
        return joined

    async def _offer_room(self, person: str) -> None:
        record = f"invited {person}"
        invited_at = await self._shelf.get(record)
        private = [room for room in self._rooms.of(person) if room.is_private_to(person)]
        if invited_at is None and any(person in room.memberships for room in private):
            # They have had a room, so from now on only a waiting post is reason to invite them.
            await self._shelf.put(record, invited_at := 0)
        has_room = any(person in room.members and room.successor is None for room in private)
        upgraded_at = max((room.replaced_ms or 0 for room in private), default=0) / 1000
        now = time.time()
        wanted = invited_at is None or (person in self._posts_waiting and now - invited_at >= INVITE_AGAIN_SECONDS)
        if wanted and not has_room and now - upgraded_at >= UPGRADE_GRACE_SECONDS:
            ours = (room.id for room in private if room.opened_for == person and room.successor is None)
            await self._invite(person, next(ours, None))
            await self._shelf.put(record, now)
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
