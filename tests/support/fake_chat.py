"""A stand-in for Matrix that keeps what a person would see."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime

from bot.base.transport import NotNowError, Post, Posted


@dataclass
class Shown:
    """A message of the bot's, as it stands in the room."""

    event_id: str
    room_id: str
    at: datetime
    post: Post
    text: str
    edits: int = 0
    reactions: list[str] = field(default_factory=list)

    @property
    def user(self):
        return self.post.user

    @property
    def rings(self):
        return self.post.rings


def direct_room(user):
    return f"!direct-{user[1:]}"


class FakeChat:
    def __init__(self, clock):
        self.healthy = True
        self.shown = []
        self.reactions = []
        """The bot's, as (event, key)."""
        self.rate_limit = None
        self._clock = clock
        self._posted = {}
        self._by_event = {}

    async def run(self, receive):
        await asyncio.Event().wait()

    async def post(self, post):
        if not self.healthy:
            raise NotNowError("the homeserver is down")
        if post.id not in self._posted:
            if self.rate_limit:
                self.rate_limit(post)
            self._posted[post.id] = self._show(post, post.room_id or direct_room(post.user))
        return self._posted[post.id]

    def _show(self, post, room_id):
        event_id = f"${post.id}"
        if post.reacts_to:
            self.reactions.append((post.reacts_to, post.text))
            if target := self._by_event.get(post.reacts_to):
                target.reactions.append(post.text)
        elif post.replaces:
            self._by_event[post.replaces].text = post.text
            self._by_event[post.replaces].edits += 1
        else:
            self._by_event[event_id] = Shown(event_id, room_id, self._clock(), post, post.text)
            self.shown.append(self._by_event[event_id])
        return Posted(room_id, event_id)
