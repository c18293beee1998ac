"""Which message an event stands for. Some clients and bridges react or reply to an edit, and not to its original."""

from dataclasses import replace

from bot.base.transport import Reacted, Redacted, Said
from bot.matrix.rooms import Room
from bot.matrix.server import Json, Server, ServerError, path

REMEMBERED_EVENTS = 5000


class Originals:
    """Of the bot's own edits. The homeserver is asked only about an event that no recent sync has shown."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._known: dict[str, str] = {}

    def note(self, room: Room, event: Json) -> None:
        match event:
            # A relation is never encrypted.
            case {
                "sender": room.bot,
                "content": {"m.relates_to": {"rel_type": "m.replace", "event_id": str(original)}},
            }:
                self._known[event["event_id"]] = original
            case _:
                self._known[event["event_id"]] = event["event_id"]
        if len(self._known) > REMEMBERED_EVENTS:
            del self._known[next(iter(self._known))]

    async def resolved(self, room: Room, incoming: Said | Reacted | Redacted) -> Said | Reacted | Redacted:
        if isinstance(incoming, Reacted):
            return replace(incoming, target=await self._original(room, incoming.target))
        if isinstance(incoming, Said) and incoming.reply_to:
            return replace(incoming, reply_to=await self._original(room, incoming.reply_to))
        return incoming

    async def _original(self, room: Room, event_id: str) -> str:
        if event_id not in self._known and _is_an_event_id(event_id):
            try:
                self.note(room, await self._server.call("GET", path("rooms", room.id, "event", event_id)))
            except ServerError as error:
                # After any other failure the whole sync is taken again.
                if not error.refused:
                    raise
        return self._known.get(event_id, event_id)


def _is_an_event_id(text: str) -> bool:
    """A client can put anything there, and a request that can never succeed would hold up every sync."""
    return text.startswith("$") and text.isascii() and text.isprintable() and len(text) <= 255
