"""A stand-in for Matrix that keeps what people would see."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime

from bot.base.clock import Clock
from bot.base.transport import NotNowError, Post, Posted, Receiver


@dataclass
class Shown:
    """A message of the bot's, as it stands in its room."""

    event_id: str
    room_id: str
    at: datetime
    post: Post
    text: str
    edits: int = 0
    reactions: list[str] = field(default_factory=list)

    @property
    def user(self) -> str:
        return self.post.user

    @property
    def rings(self) -> bool:
        return self.post.rings


def direct_room(user: str) -> str:
    return f"!direct-{user[1:]}"


class SimulatedRooms:
    def __init__(self, clock: Clock) -> None:
        self.healthy = True
        self.posts: list[tuple[datetime, Post]] = []
        """All that was sent, in order: messages, edits and reactions."""
        self.messages: dict[str, Shown] = {}
        """By event ID."""
        self._clock = clock
        self._posted: dict[str, Posted] = {}

    async def run(self, receive: Receiver) -> None:
        await asyncio.Event().wait()

    async def post(self, post: Post) -> Posted:
        if not self.healthy:
            raise NotNowError("the homeserver is down")
        if post.id not in self._posted:
            self._posted[post.id] = self._show(post, post.room_id or direct_room(post.user))
        return self._posted[post.id]

    def _show(self, post: Post, room_id: str) -> Posted:
        self.posts.append((self._clock(), post))
        if post.replaces:
            self.messages[post.replaces].text = post.text
            self.messages[post.replaces].edits += 1
        elif not post.reacts_to:
            self.messages[event_id(post)] = Shown(event_id(post), room_id, self._clock(), post, post.text)
        elif post.reacts_to in self.messages:
            self.messages[post.reacts_to].reactions.append(post.text)
        return Posted(room_id, event_id(post))


def event_id(post: Post) -> str:
    return f"${post.id}"
