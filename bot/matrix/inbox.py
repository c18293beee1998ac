"""Passing on what a sync brought, in order, from configured people only."""

import asyncio
import logging

from bot.chat import Incoming, Reachable, Receiver, Redacted
from bot.matrix.backoff import Backoff
from bot.matrix.device_keys import DeviceKeys
from bot.matrix.incoming import echo, receipts, translate
from bot.matrix.locked import LockedMessages
from bot.matrix.room import Room
from bot.matrix.rooms import Rooms
from bot.matrix.server import Json

log = logging.getLogger(__name__)

ANNOUNCED_TOGETHER = 200
"""At the start everyone becomes reachable, and the store commits as one what it is given at once."""


class Inbox:
    def __init__(self, rooms: Rooms, keys: DeviceKeys, locked: LockedMessages, receive: Receiver) -> None:
        self._rooms = rooms
        self._keys = keys
        self._locked = locked
        self._receive = receive
        self._announced: dict[str, str | None] = {}
        # True at first: a key may have been stored just before a crash.
        self._has_new_keys = True

    def take_keys(self, to_device: list[Json]) -> None:
        for event in to_device:
            if event["sender"] not in self._rooms.people:
                continue
            if event["type"] == "m.room.encrypted":
                self._keys.take_room_key(event)
                self._has_new_keys = True
            elif event["type"] == "m.room_key.withheld":
                self._locked.key_withheld(event)

    async def announce_rooms(self, people: list[str]) -> None:
        reachable = []
        for person in people:
            room = self._rooms.direct(person)
            if room and room.id != self._announced.get(person):
                reachable.append(Reachable(sender=person))
            self._announced[person] = room.id if room else None
        for start in range(0, len(reachable), ANNOUNCED_TOGETHER):
            await asyncio.gather(*map(self._offer, reachable[start : start + ANNOUNCED_TOGETHER]))

    async def pass_on(self, news: list[tuple[Room, Json]]) -> None:
        """When this returns, each event has been received or is on disk, waiting for its key."""
        if self._has_new_keys:
            await self._locked.retry(self._rooms, self._unlock)
            self._has_new_keys = False
        for room, event in news:
            if event["sender"] == self._rooms.bot and (echoed := echo(room, event)):
                await self._offer(echoed)
            if event["sender"] not in self._rooms.people or await self._pass_on_clear(room, event):
                continue
            # A deleted message keeps its type, and loses its content.
            is_locked = event["type"] == "m.room.encrypted" and "ciphertext" in event["content"]
            if is_locked and not await self._unlock(room, event):
                self._locked.add(room, event)
        await self._locked.report(self._rooms, self._offer)
        await self._locked.save()

    async def pass_on_receipts(self, room: Room, ephemeral: list[Json], first_start_ms: int) -> None:
        for read in (read for event in ephemeral if event["type"] == "m.receipt" for read in receipts(event)):
            is_new = read.at.timestamp() * 1000 >= first_start_ms
            if is_new and read.sender in self._rooms.people and room.reaches(read.sender):
                await self._offer(read)

    async def _unlock(self, room: Room, event: Json) -> bool:
        clear = self._keys.decrypt(room.id, event)
        if clear:
            await self._pass_on_clear(room, clear)
        return clear is not None

    async def _pass_on_clear(self, room: Room, event: Json) -> bool:
        incoming = translate(room, event)
        if isinstance(incoming, Redacted):
            self._locked.discard(incoming.target)
        if incoming:
            await self._offer(incoming)
        return incoming is not None

    async def _offer(self, incoming: Incoming) -> None:
        backoff = Backoff()
        while True:
            try:
                return await self._receive(incoming)
            except Exception:
                seconds = backoff.next_seconds()
                log.exception("Could not take in an event. Trying again in %.1f s.", seconds)
                await asyncio.sleep(seconds)
