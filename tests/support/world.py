"""The simulated bot as the stories use it: with a durable store and real HTTP, and with times as people write them."""

from contextlib import AsyncExitStack
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from aiohttp.test_utils import TestClient, TestServer

from bot.base.transport import Reachable, Reacted, Read, Redacted, Said
from bot.config.models import Config
from bot.http.server import application
from bot.simulation.runner import SimulatedBot

ANN, BOB = "@ann:example.org", "@bob:example.org"
BERLIN = ZoneInfo("Europe/Berlin")
START = datetime(2027, 3, 1, 10, tzinfo=BERLIN)
"""A Monday."""
SHARED_ROOM = "!family:example.org"
_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def settings(ann=None, **sections):
    """Each source's token is its name."""
    return {
        "matrix": {"homeserver": "http://127.0.0.1:1", "user": "@tactful:example.org", "password": "unused"},
        "http": {"admin_token": "admin"},
        "users": {
            ANN: {"enabled": True, "timezone": "Europe/Berlin"} | (ann or {}),
            BOB: {"enabled": True, "timezone": "Europe/Berlin"},
        },
        "sources": {
            "homelab": {"token": "homelab", "users": [ANN, BOB], "critical": True, "scheduled": True},
            "agent": {"token": "agent", "users": [ANN], "actions": True},
        },
    } | sections


class World(SimulatedBot):
    def __init__(self, folder, start=START, **sections):
        super().__init__(Config.model_validate(settings(**sections), context={"folder": folder}), start)
        self.folder = folder
        self.last_event_id = None
        self.greetings = []
        self._running = AsyncExitStack()

    async def __aenter__(self):
        await self._start()
        for user in self.config.users:
            await self.hear(Reachable(sender=user))
        self.greetings = self.shown
        return self

    async def __aexit__(self, *_):
        await self._running.aclose()

    async def _start(self):
        await self._running.enter_async_context(self.running(throwaway=False))
        self.http = await self._running.enter_async_context(TestClient(TestServer(application(self.app))))

    async def restart(self, back_at=None, **sections):
        """Down until `back_at`. With sections, under a new config."""
        await self._running.aclose()
        if sections:
            self.config = Config.model_validate(settings(**sections), context={"folder": self.folder})
        self.now = self.moment(back_at) if back_at else self.now
        await self._start()
        await self.settle()

    # Time.

    def moment(self, when):
        """The next "07:00" or "Wed 07:00" in Berlin, a "2027-03-28 08:00" there, or a timedelta from now."""
        if isinstance(when, timedelta):
            return self.now + when
        if isinstance(when, datetime):
            return when.astimezone(UTC)
        if when[:4].isdigit():
            return datetime.fromisoformat(when).replace(tzinfo=BERLIN).astimezone(UTC)
        day, _, clock = when.rpartition(" ")
        today = self.now.astimezone(BERLIN).date()
        ahead = (datetime.combine(today + timedelta(days=n), time.fromisoformat(clock), BERLIN) for n in range(8))
        return next(one for one in ahead if one >= self.now and day in ("", _DAYS[one.weekday()])).astimezone(UTC)

    async def until(self, when):
        await self.run_until(self.moment(when))

    async def wait(self, **span):
        await self.until(timedelta(**span))

    # What people do. Each gives the text of the bot's new messages.

    async def say(self, text, user=ANN, reply_to=None, thread=None, **fields):
        ids = {"reply_to": reply_to and reply_to.event_id, "thread": thread and thread.event_id}
        return await self.hear(Said(text=text, **ids | self.event(user) | fields))

    async def react(self, message, key, user=ANN, **fields):
        return await self.hear(Reacted(target=message.event_id, key=key, **self.event(user) | fields))

    async def redact(self, event_id, user=ANN):
        return await self.hear(Redacted(target=event_id, **self.event(user)))

    async def read(self, user=ANN):
        return await self.hear(Read(sender=user, at=self.now))

    async def hear(self, event):
        before = len(self.shown)
        await self.take(event)
        return "\n".join(message.text for message in self.shown[before:])

    def event(self, user=ANN, shared_room=None):
        fields = super().event(user, shared_room)
        self.last_event_id = fields["event_id"]
        return fields

    # What programs do.

    async def request(self, method, path, token="homelab", headers=None, **options):
        """Gives the status and the JSON."""
        headers = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        async with self.http.request(method, path, headers=headers, **options) as response:
            answer = response.status, await response.json()
        await self.settle()
        return answer

    async def offer(self, text=None, source="homelab", topic=None, due_at=None, dry_run=False, **fields):
        candidate = {"text": text, "class": topic, "due_at": due_at and self.moment(due_at).isoformat(), **fields}
        path = "/v1/candidates?dry_run=true" if dry_run else "/v1/candidates"
        status, answer = await self.request("POST", path, source, json=candidate)
        assert status == 200, answer
        return answer

    async def standing(self, answer, source="homelab"):
        status, standing = await self.request("GET", f"/v1/candidates/{answer['id']}", source)
        assert status == 200, standing
        return standing

    # What there is to see.

    async def act(self, work, user=ANN):
        result = await self.app.people.act(user, work)
        await self.settle()
        return result

    async def rows(self, sql, *values):
        return await self.app.people.database.transact(lambda tx: tx.all(sql, *values))

    @property
    def shown(self):
        return list(self.rooms.messages.values())[len(self.greetings) :]

    @property
    def reactions(self):
        """The bot's, as (event, key)."""
        return [(post.reacts_to, post.text) for _, post in self.rooms.posts if post.reacts_to]

    @property
    def last(self):
        return self.shown[-1]

    @property
    def rung(self):
        return [message for message in self.shown if message.rings]

    @property
    def nudges(self):
        """What rang, as ("07:00", text)."""
        return [(f"{message.at.astimezone(BERLIN):%H:%M}", message.text) for message in self.rung]
