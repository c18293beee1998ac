"""What is new in a room. A sync shows only the last few events, and after a join it shows old ones too."""

import logging
from collections.abc import AsyncIterator

from bot.matrix.room import STATE_TYPES, Room
from bot.matrix.server import Json, Server, ServerError

log = logging.getLogger(__name__)

TIMELINE_FILTER = {"types": [*STATE_TYPES, "m.room.message", "m.room.encrypted", "m.reaction", "m.room.redaction"]}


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
