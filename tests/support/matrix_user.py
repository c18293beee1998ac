"""The demo's Matrix client, with what only tests ask of it."""

import uuid
from urllib.parse import quote

from bot.cli.demo import client


class MatrixUser(client.MatrixUser):
    async def create_room(self, *invited: str, encrypted: bool = False) -> str:
        """A private room: a direct one if exactly one other is invited."""
        encryption = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}
        room = {
            "preset": "trusted_private_chat",
            "invite": invited,
            "is_direct": len(invited) == 1,
            "initial_state": [encryption] if encrypted else [],
        }
        return str((await self.request("POST", "/createRoom", room))["room_id"])

    async def leave(self, room_id: str) -> None:
        """Also declines an invitation."""
        await self.request("POST", f"/rooms/{room_id}/leave", {})

    async def invite(self, room_id: str, user_id: str) -> None:
        await self.request("POST", f"/rooms/{room_id}/invite", {"user_id": user_id})

    async def react(self, room_id: str, event_id: str, key: str) -> str:
        relation = {"rel_type": "m.annotation", "event_id": event_id, "key": key}
        return await self.send(room_id, "m.reaction", {"m.relates_to": relation})

    async def redact(self, room_id: str, event_id: str) -> str:
        sent = await self.request("PUT", f"/rooms/{room_id}/redact/{quote(event_id, safe='')}/{uuid.uuid4()}", {})
        return str(sent["event_id"])

    async def mark_read(self, room_id: str, event_id: str) -> None:
        await self.request("POST", f"/rooms/{room_id}/receipt/m.read/{quote(event_id, safe='')}", {})

    async def wait_for_join(self, room_id: str, user_id: str) -> None:
        await self.next_event(
            lambda event: (event.room_id, event.sender, event.content.get("membership")) == (room_id, user_id, "join")
        )
