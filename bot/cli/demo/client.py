"""A small Matrix client that plays a person. It cannot encrypt."""

import asyncio
import json
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import httpx

Json = dict[str, Any]

SYNC_TIMEOUT_SECONDS = 20
_FILTER = json.dumps({"room": {"timeline": {"limit": 1000}}, "presence": {"types": []}})


@dataclass(frozen=True)
class TimelineEvent:
    room_id: str
    event_id: str
    sender: str
    type: str
    content: Json

    @classmethod
    def parse(cls, room_id: str, raw: Json) -> Self:
        return cls(room_id, raw["event_id"], raw["sender"], raw["type"], raw["content"])

    @property
    def body(self) -> str:
        return str(self.content.get("body", ""))

    @property
    def rings(self) -> bool:
        return self.content.get("msgtype") == "m.text"

    @property
    def relation(self) -> Json:
        return dict(self.content.get("m.relates_to", {}))


def is_message(event: TimelineEvent) -> bool:
    return event.type == "m.room.message"


class MatrixUser:
    """Use as `async with MatrixUser(url, user_id, password) as ann`, or call `login` and `close`.

    Methods that wait do so for ever: bound them with `asyncio.timeout`. Only one task may wait at a time.
    """

    def __init__(self, homeserver_url: str, user_id: str, password: str) -> None:
        self.user_id = user_id
        self.access_token = ""
        self._password = password
        self._http = httpx.AsyncClient(
            base_url=f"{homeserver_url}/_matrix/client/v3",
            timeout=SYNC_TIMEOUT_SECONDS + 30,
            # Plain HTTP on loopback needs no proxy, and no certificates, which are slow to load.
            trust_env=False,
            verify=False,
        )
        self._since: str | None = None
        self._invitations: list[str] = []
        self._unread: list[TimelineEvent] = []

    async def __aenter__(self) -> Self:
        await self.login()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def login(self) -> None:
        identifier = {"type": "m.id.user", "user": self.user_id}
        login = {"type": "m.login.password", "identifier": identifier, "password": self._password}
        self.access_token = (await self.request("POST", "/login", login))["access_token"]
        self._http.headers["Authorization"] = f"Bearer {self.access_token}"

    async def close(self) -> None:
        await self._http.aclose()

    async def request(self, method: str, path: str, body: Json | None = None, **query: str | int) -> Json:
        """Any call of the client API, below `/_matrix/client/v3`. Waits out a rate limit."""
        while True:
            response = await self._http.request(method, path, json=body, params=query)
            if response.status_code != httpx.codes.TOO_MANY_REQUESTS:
                return dict(response.raise_for_status().json())
            await asyncio.sleep(response.json()["retry_after_ms"] / 1000)

    async def accept_invitation(self) -> str:
        """Wait for an invitation, join, and return the room."""
        room_id = await self.next_invitation()
        await self.join(room_id)
        return room_id

    async def next_invitation(self) -> str:
        while not self._invitations:
            await self._sync()
        return self._invitations.pop(0)

    async def join(self, room_id: str) -> None:
        await self.request("POST", f"/rooms/{room_id}/join", {})

    async def say(
        self,
        room_id: str,
        text: str,
        *,
        reply_to: str | None = None,
        thread: str | None = None,
        replaces: str | None = None,
        msgtype: str = "m.text",
    ) -> str:
        """Returns the event ID."""
        content: Json = {"msgtype": msgtype, "body": text}
        if replaces:
            relation = {"rel_type": "m.replace", "event_id": replaces}
            content = content | {"body": f"* {text}", "m.new_content": content, "m.relates_to": relation}
        elif thread:
            fallback = {"m.in_reply_to": {"event_id": reply_to or thread}, "is_falling_back": not reply_to}
            content["m.relates_to"] = {"rel_type": "m.thread", "event_id": thread} | fallback
        elif reply_to:
            content["m.relates_to"] = {"m.in_reply_to": {"event_id": reply_to}}
        return await self.send(room_id, "m.room.message", content)

    async def send(self, room_id: str, event_type: str, content: Json) -> str:
        sent = await self.request("PUT", f"/rooms/{room_id}/send/{event_type}/{uuid.uuid4()}", content)
        return str(sent["event_id"])

    async def timeline(self, room_id: str) -> list[TimelineEvent]:
        """The room's last 1,000 events, from everyone, oldest first."""
        page = await self.request("GET", f"/rooms/{room_id}/messages", dir="b", limit=1000)
        return [TimelineEvent.parse(room_id, raw) for raw in reversed(page["chunk"])]

    async def next_event(self, wanted: Callable[[TimelineEvent], bool] = is_message) -> TimelineEvent:
        """The oldest wanted event from someone else, in any room, that this has not yet returned."""
        while (event := next(filter(wanted, self._unread), None)) is None:
            await self._sync()
        self._unread.remove(event)
        return event

    async def _sync(self) -> None:
        position = {"since": self._since} if self._since else {}
        batch = await self.request(
            "GET", "/sync", None, filter=_FILTER, timeout=SYNC_TIMEOUT_SECONDS * 1000, **position
        )
        self._since = batch["next_batch"]
        rooms = batch.get("rooms", {})
        self._invitations += rooms.get("invite", {})
        for room_id, room in rooms.get("join", {}).items():
            events = (TimelineEvent.parse(room_id, raw) for raw in room["timeline"]["events"])
            self._unread += [event for event in events if event.sender != self.user_id]
