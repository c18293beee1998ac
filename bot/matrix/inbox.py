"""Passing on what a sync brought, in order, from configured people only.

A sync shows only the last few events of a room, and after a join it shows old ones too.
"""

import asyncio
import logging
from collections.abc import AsyncIterator

from bot.base.backoff import Backoff
from bot.base.transport import Incoming, Reachable, Receiver, Redacted
from bot.matrix.crypto.device_keys import DeviceKeys
from bot.matrix.crypto.undecrypted import UndecryptedEvents
from bot.matrix.edits import Originals
from bot.matrix.incoming import MEDIA_BY_TYPE, echo, receipts, translate
from bot.matrix.rooms import STATE_TYPES, Room, Rooms
from bot.matrix.server import Json, Server, ServerError

log = logging.getLogger(__name__)

ANNOUNCED_TOGETHER = 200
"""At the start everyone becomes reachable, and the store commits as one what it is given at once."""

TIMELINE_FILTER = {
    "types": [*STATE_TYPES, "m.room.message", *MEDIA_BY_TYPE, "m.room.encrypted", "m.reaction", "m.room.redaction"]
}


class Inbox:
    def __init__(
        self, rooms: Rooms, keys: DeviceKeys, locked: UndecryptedEvents, originals: Originals, receive: Receiver
    ) -> None:
        self._rooms = rooms
        self._keys = keys
        self._locked = locked
        self._originals = originals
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
            self._originals.note(room, event)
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
            await self._offer(await self._originals.resolved(room, incoming))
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


async def new_events(server: Server, room: Room, timeline: Json, since: str | None, first_start_ms: int) -> list[Json]:
    """Oldest first: all since the last sync or, in a room that is new to the bot, all since it was invited."""
    if since:
        events = [event async for event in _backwards(server, room, timeline, since)]
        if not any(_bot_became(event, room) == "join" for event in events):
            return events[::-1]
    events = []
    async for event in _backwards(server, room, timeline, None):
        if event["origin_server_ts"] < first_start_ms or _begins_stay(event, room):
            break
        events.append(event)
    return events[::-1]


async def _backwards(server: Server, room: Room, timeline: Json, stop: str | None) -> AsyncIterator[Json]:
    for event in reversed(timeline.get("events", [])):
        yield event
    if timeline.get("limited") and "prev_batch" in timeline:
        try:
            async for event in server.history(room.id, TIMELINE_FILTER, timeline["prev_batch"], stop):
                yield event
        except ServerError as error:
            if not error.refused:
                raise
            log.warning("The homeserver will not show what the bot missed in %s (%s).", room.id, error)


def _bot_became(event: Json, room: Room) -> str | None:
    """The bot's new membership, if the event changed it. A new name or avatar does not."""
    if (event["type"], event.get("state_key")) != ("m.room.member", room.bot):
        return None
    membership = event["content"].get("membership")
    return None if membership == _earlier_membership(event) else str(membership)


def _begins_stay(event: Json, room: Room) -> bool:
    became = _bot_became(event, room)
    return became is not None and not (became == "join" and _earlier_membership(event) == "invite")


def _earlier_membership(event: Json) -> object:
    return event.get("unsigned", {}).get("prev_content", {}).get("membership")
