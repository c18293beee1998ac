"""What the bot needs of a chat network, in its own types. `bot.matrix` provides it; story tests use a stand-in."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import Protocol


@dataclass(frozen=True, kw_only=True)
class RoomEvent:
    """Something that a configured person did. It may be delivered again after a crash; `event_id` tells."""

    event_id: str
    room_id: str
    sender: str
    at: datetime
    direct: bool
    """Nobody but the sender and the bot is in the room, or invited to it."""


class Medium(StrEnum):
    """What a person can send that the bot cannot take in."""

    PICTURE = auto()
    VIDEO = auto()
    AUDIO = auto()
    FILE = auto()
    LOCATION = auto()
    STICKER = auto()
    POLL = auto()
    EMOTE = auto()
    CALL = auto()
    VERIFICATION = auto()
    OTHER = auto()


@dataclass(frozen=True, kw_only=True)
class Said(RoomEvent):
    text: str
    """As typed: without a quoted reply, an edit's `* `, or a leading mention of the bot."""
    medium: Medium | None = None
    """Unless it is a plain text. `text` is then its caption, which may be empty."""
    mentioned: bool = False
    reply_to: str | None = None
    """The event answered. A thread's fallback to its latest event is not a reply."""
    thread: str | None = None
    replaces: str | None = None
    """The event that this one claims to edit. Whether the sender wrote that event is not checked."""


@dataclass(frozen=True, kw_only=True)
class Reacted(RoomEvent):
    target: str
    key: str


@dataclass(frozen=True, kw_only=True)
class Redacted(RoomEvent):
    target: str


@dataclass(frozen=True, kw_only=True)
class Unreadable(RoomEvent):
    """An encrypted message whose key never came."""


@dataclass(frozen=True, kw_only=True)
class Read:
    """A read receipt in the person's direct room."""

    sender: str
    at: datetime


@dataclass(frozen=True, kw_only=True)
class Reachable:
    """The person has a direct room: it is new, or the bot has just started."""

    sender: str


@dataclass(frozen=True, kw_only=True)
class Echoed:
    """A post has shown up in its room. It comes before any answer to it, even if a crash cut its sending short."""

    post_id: str
    room_id: str
    event_id: str


UserEvent = Said | Reacted | Redacted | Unreadable | Read | Reachable
Incoming = UserEvent | Echoed
Receiver = Callable[[Incoming], Awaitable[None]]
"""Returns once the event is on disk. If it raises, the event must be offered again."""


@dataclass(frozen=True, kw_only=True)
class Post:
    """One event to send. Posting the same `id` again must never show it twice."""

    id: str
    user: str
    """The addressee, and the only one who may be pinged."""
    text: str
    """Plain text, or the emoji of a reaction."""
    room_id: str | None = None
    """None for the addressee's direct room, which also stands in for a room that they or the bot have left."""
    shared: bool = False
    """The text is meant for a shared room. Otherwise it goes only where nobody but the addressee can read it."""
    rings: bool = False
    folded: tuple[str, str] | None = None
    """A heading and plain text, shown collapsed under the message by clients that can."""
    file: Path | None = None
    """Sent as an attachment, with `text` as its caption."""
    reply_to: str | None = None
    thread: str | None = None
    replaces: str | None = None
    reacts_to: str | None = None
    uncertain_since: datetime | None = None
    """It may have been sent at some time after this, perhaps from another device."""


@dataclass(frozen=True)
class Posted:
    room_id: str
    event_id: str | None
    """None for a reaction that was already there."""


class NotNowError(Exception):
    """Nothing is wrong with the post: the server is down or busy, or the person has no room yet."""

    def __init__(self, why: str, retry_after_seconds: float | None = None) -> None:
        super().__init__(why)
        self.retry_after_seconds = retry_after_seconds


class RateLimitedError(NotNowError):
    """The account has sent too much. Every person's posts share that limit."""


class RefusedError(Exception):
    """The post can never be sent."""


class KeyValueStore(Protocol):
    """Durable text by name, for the adapter's login, sync position and keys."""

    async def get(self, name: str) -> str | None: ...

    async def put(self, name: str, value: str | None) -> None: ...


class Transport(Protocol):
    @property
    def healthy(self) -> bool:
        """Logged in, and the last sync succeeded."""

    async def run(self, receive: Receiver) -> None:
        """Stay connected and pass on events, in order, until cancelled."""

    async def post(self, post: Post) -> Posted:
        """Make one attempt. Raises `NotNowError` or `RefusedError`."""
