"""The adapter on its own, with a list in place of the rest of the bot."""

import asyncio
import contextlib
import uuid

from bot.base.transport import Echoed, NotNowError, Post, Reachable, Said
from bot.config.models import MatrixAccount
from bot.matrix import MatrixTransport
from tests.e2e.conftest import PASSWORD

PATIENCE_SECONDS = 30


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (result := condition()):  # noqa: ASYNC110 - what is awaited here has no event to wait on
            await asyncio.sleep(0.01)
    return result


async def eventually(check):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await check():  # noqa: ASYNC110 - another process has no event to wait on
            await asyncio.sleep(0.05)


async def soon(awaitable):
    return await asyncio.wait_for(awaitable, PATIENCE_SECONDS)


class MemoryVault(dict):
    async def get(self, name):
        return super().get(name)

    async def put(self, name, value):
        self[name] = value


class Bot:
    def __init__(self, url, user_id, people, keys_dir):
        self.user_id = user_id
        self.people = [person.user_id for person in people]
        self.keys_dir = keys_dir
        self.vault = MemoryVault()
        self.settings = {"homeserver": url, "user": user_id, "password": PASSWORD, "encrypt": False}
        self.received, self.echoes = [], []
        self._task = None

    @property
    def account(self):
        return MatrixAccount(**self.settings)

    def use_token(self, token):
        self.settings |= {"password": None, "access_token": token}

    async def receive(self, incoming):
        (self.echoes if isinstance(incoming, Echoed) else self.received).append(incoming)

    def launch(self, **options):
        self.chat = MatrixTransport(self.account, self.people, self.vault, self.keys_dir, **options)
        self._task = asyncio.create_task(self.chat.run(lambda incoming: self.receive(incoming)))

    async def start(self, **options):
        self.launch(**options)
        await until(lambda: self.chat.healthy)

    async def stop(self):
        task, self._task = self._task, None
        if task:
            assert not task.done(), "run() ended by itself"
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task

    async def restart(self, **options):
        await self.stop()
        await self.start(**options)

    def got(self, kind):
        return [incoming for incoming in self.received if isinstance(incoming, kind)]

    @property
    def texts(self):
        return [said.text for said in self.got(Said)]

    async def hears(self, text):
        return await until(lambda: next((said for said in self.got(Said) if said.text == text), None))

    async def catch_up(self, person, room):
        """Returns once the bot has seen all that happened so far."""
        await person.say(room, marker := f"marker {uuid.uuid4()}")
        self.received.remove(await self.hears(marker))

    async def meet(self, person, **room_options):
        """The person opens a direct room, and the bot, started if need be, joins it."""
        known = self.received.count(Reachable(sender=person.user_id))
        room = await person.create_room(self.user_id, **room_options)
        if self._task is None:
            await self.start()
        await until(lambda: self.received.count(Reachable(sender=person.user_id)) > known)
        return room

    async def post(self, person, text, **fields):
        return await self.chat.post(Post(**{"id": uuid.uuid4().hex, "user": person.user_id, "text": text} | fields))

    async def deliver(self, person, text, **fields):
        """As an outbox would: the same post, again and again until it is taken."""
        fields.setdefault("id", uuid.uuid4().hex)
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    return await self.post(person, text, **fields)
                except NotNowError as error:
                    await asyncio.sleep(error.retry_after_seconds or 0.05)


async def sent_by(bot, person, room):
    """The bot's messages and reactions in a room, as the server has them."""
    kinds = ("m.room.message", "m.room.encrypted", "m.reaction")
    return [event for event in await person.timeline(room) if event.sender == bot.user_id and event.type in kinds]


async def bodies(bot, person, room):
    return [event.body for event in await sent_by(bot, person, room)]


async def published_keys(client, user_id):
    """The whole answer of /keys/query, narrowed to one user."""
    answer = await client.request("POST", "/keys/query", {"device_keys": {user_id: []}})
    return {name: part.get(user_id, {}) for name, part in answer.items()}


async def device_ids(client):
    return {device["device_id"] for device in (await client.request("GET", "/devices"))["devices"]}
