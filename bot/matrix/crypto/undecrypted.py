"""Encrypted messages whose key has not come. They are kept on disk, since it may come after a restart."""

import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Self

from bot.base.transport import Receiver, Unreadable
from bot.matrix.account_state import AccountState
from bot.matrix.incoming import origin
from bot.matrix.rooms import Room, Rooms
from bot.matrix.server import Json

log = logging.getLogger(__name__)

KEY_WAIT_SECONDS = 10.0
"""A key is sent before its message, but may travel more slowly between servers."""
KEEP_SECONDS = 7 * 24 * 3600
KEEP_MESSAGES = 100


@dataclass
class _Undecrypted:
    room_id: str
    event: Json
    seen_at: float
    reported: bool = False


class UndecryptedEvents:
    def __init__(self, account_state: AccountState, messages: list[_Undecrypted]) -> None:
        self._account_state = account_state
        self._messages = {message.event["event_id"]: message for message in messages}
        self._withheld: set[str] = set()
        self._unsaved = False

    @classmethod
    async def load(cls, account_state: AccountState) -> Self:
        return cls(
            account_state, [_Undecrypted(**stored) for stored in await account_state.get("locked messages") or []]
        )

    async def save(self) -> None:
        if self._unsaved:
            await self._account_state.put("locked messages", [asdict(message) for message in self._messages.values()])
            self._unsaved = False

    def add(self, room: Room, event: Json) -> None:
        self._messages.setdefault(event["event_id"], _Undecrypted(room.id, event, time.time()))
        self._unsaved = True

    def discard(self, event_id: str) -> None:
        self._unsaved |= self._messages.pop(event_id, None) is not None

    def key_withheld(self, refusal: Json) -> None:
        """The sender's client has said that no key will come, so there is nothing to wait for."""
        content = refusal["content"]
        self._withheld.add(str(content.get("session_id")))
        log.warning(
            "A client of %s withholds its keys from the bot (%.40s). `tactful doctor` checks the bot's signature.",
            refusal["sender"],
            content.get("code"),
        )

    def seconds_until_report(self) -> float | None:
        waiting = [message.seen_at for message in self._messages.values() if not message.reported]
        return max(0, min(waiting) + KEY_WAIT_SECONDS - time.time()) if waiting else None

    async def retry(self, rooms: Rooms, unlock: Callable[[Room, Json], Awaitable[bool]]) -> None:
        for event_id, message in list(self._messages.items()):
            room = rooms.joined.get(message.room_id)
            too_old = time.time() - message.seen_at > KEEP_SECONDS
            if room is None or too_old or await unlock(room, message.event):
                self.discard(event_id)

    async def report(self, rooms: Rooms, receive: Receiver) -> None:
        for event_id, message in list(self._messages.items()):
            room = rooms.joined.get(message.room_id)
            one_too_many = len(self._messages) > KEEP_MESSAGES
            if room and not message.reported and (one_too_many or self._is_overdue(message)):
                await receive(Unreadable(**origin(room, message.event)))
                message.reported = self._unsaved = True
            if room is None or one_too_many:
                self.discard(event_id)

    def _is_overdue(self, message: _Undecrypted) -> bool:
        withheld = str(message.event["content"].get("session_id")) in self._withheld
        return withheld or time.time() - message.seen_at >= KEY_WAIT_SECONDS
