"""`kill -9` at random moments, and a restore from a backup. `make crash` runs 200 kills."""

import asyncio
import os
import random
import shutil
from collections import Counter

import httpx
import nio

from tests.e2e.matrix.nio_client import NioDevice
from tests.e2e.running import TACTFUL, RunningBot, command
from tests.e2e.talking import awake, until

KILLS = int(os.environ.get("KILLS", "4"))
SEED = int(os.environ.get("SEED", "1"))


class Witness:
    """One person, who keeps a tally of what must appear in their room."""

    def __init__(self, device, room, bot):
        self.device, self.room, self.bot = device, room, bot
        self.expected = Counter()
        self.offered, self.liked = {}, set()
        self.seen = {}
        self.device.client.add_event_callback(self._see, nio.RoomMessage)

    @classmethod
    async def open_room(cls, device, bot_user, bot, *, encrypted):
        state = [nio.EnableEncryptionBuilder().as_dict()] if encrypted else []
        room = (await device.client.room_create(invite=[bot_user], is_direct=True, initial_state=state)).room_id
        witness = cls(device, room, bot)
        await until(witness.has_news)
        witness.seen.clear()
        return witness

    async def has_news(self):
        await self.sync()
        return bool(self.seen)

    async def _see(self, _room, event):
        if event.sender != self.device.client.user_id:
            self.seen[event.event_id] = event.body

    async def sync(self):
        await self.device.client.sync(timeout=50, sync_filter={"room": {"timeline": {"limit": 1000}}})
        if self.device.client.should_upload_keys:
            await self.device.client.keys_upload()

    async def set_reminder(self, name):
        await self.device.say(self.room, f"remind me in 2 seconds to check {name}")
        self.expected.update([("Got", name), ("⏰", name)])

    async def offer(self, name):
        """Tries until the bot acknowledges it."""
        candidate = {"text": f"News of {name}", "user": self.device.client.user_id, "scheduled": True}

        async def is_taken():
            try:
                response = await self.bot.http.post("/v1/candidates", json=candidate, headers={"Idempotency-Key": name})
            except httpx.TransportError:
                return False
            self.offered[candidate["text"]] = response.raise_for_status().json()
            return True

        await until(is_taken, seconds=300)
        self.expected["News", name] += 1

    async def react(self, _name):
        await self.sync()
        for event_id, text in list(self.seen.items()):
            if text in self.offered and text not in self.liked:
                self.liked.add(text)
                relation = {"rel_type": "m.annotation", "event_id": event_id, "key": "👍"}
                await self.device.send(self.room, "m.reaction", {"m.relates_to": relation})

    async def tally(self):
        """From the room's whole history, as ("Got", "zq7")."""
        await self.sync()
        found, start = Counter(), None
        while (page := await self.device.client.room_messages(self.room, start, limit=500)).chunk:
            assert not [event for event in page.chunk if isinstance(event, nio.MegolmEvent)]
            texts = [
                one.body
                for one in page.chunk
                if isinstance(one, nio.RoomMessage) and one.sender != self.device.client.user_id
            ]
            found.update(
                (text.split()[0], word.strip("”")) for text in texts for word in text.split() if word.startswith("zq")
            )
            if not (start := page.end):
                break
        return found

    async def has_everything(self):
        await asyncio.sleep(1 + self.expected.total() / 100)  # A tally keeps the homeserver from the bot.
        return not self.expected - await self.tally()

    async def has_its_outcomes(self):
        return all([(await self.bot.standing(self.offered[text]))["outcome"] == "accepted" for text in self.liked])


async def keep_busy(acts, rng, names, stop):
    while not stop.is_set():
        await rng.choice(acts)(next(names))
        await asyncio.sleep(rng.uniform(0, 3))


async def test_nothing_acknowledged_is_lost_and_nothing_comes_twice(tmp_path, homeserver, new_account, new_person):
    rng, names, stop = random.Random(SEED), (f"zq{number}" for number in range(10**9)), asyncio.Event()
    ann, bob, account = await new_person("ann"), await new_person("bob"), await new_account("bot")
    async with (
        NioDevice(homeserver.url, ann.user_id) as plain,
        NioDevice(homeserver.url, bob.user_id) as encrypting,
        RunningBot(tmp_path, homeserver.url, account, awake(ann) | awake(bob)) as bot,
    ):
        witnesses = [
            await Witness.open_room(plain, account, bot, encrypted=False),
            await Witness.open_room(encrypting, account, bot, encrypted=True),
        ]
        async with asyncio.TaskGroup() as tasks:
            for witness in witnesses:
                for acts in ([witness.set_reminder, witness.react], [witness.offer]):
                    tasks.create_task(keep_busy(acts, random.Random(rng.random()), names, stop))
            for _ in range(KILLS):
                await asyncio.sleep(rng.uniform(0, 1.5))
                await bot.kill()
                # One kill in five falls while it is starting.
                await bot.start(status=200 if rng.random() < 0.8 else None)
            stop.set()
        await bot.until_health(200)
        for witness in witnesses:
            await witness.set_reminder(next(names))  # Whatever would come twice comes before this does.
        for witness in witnesses:
            await until(witness.has_everything, seconds=120 + KILLS)
            await until(witness.has_its_outcomes)
            assert await witness.tally() == witness.expected
            print(f"{KILLS} kills: {witness.expected.total()} messages and {len(witness.liked)} reactions, each once")
        assert "Traceback" not in bot.log


async def test_a_backup_taken_while_it_runs_restores_its_data_and_its_keys(
    tmp_path, homeserver, new_account, new_person
):
    ann, account = await new_person("ann"), await new_account("bot")
    async with (
        NioDevice(homeserver.url, ann.user_id) as device,
        RunningBot(tmp_path / "home", homeserver.url, account, awake(ann)) as bot,
    ):
        witness = await Witness.open_room(device, account, bot, encrypted=True)

        async def answer_to(text):
            witness.seen.clear()
            await device.say(witness.room, text)
            await until(witness.has_news)
            return next(iter(witness.seen.values()))

        await answer_to("remind me in 3 days to call Sam")
        assert (await command(TACTFUL, "backup", tmp_path / "copy", "--config", bot.config))[1] == 0
        assert "exists already" in (await command(TACTFUL, "backup", tmp_path / "copy", "--config", bot.config))[0]
        await bot.kill()
        shutil.rmtree(tmp_path / "home/data")
        (tmp_path / "copy").rename(tmp_path / "home/data")
        await bot.start()
        assert "call Sam" in await answer_to("my reminders")
        assert len(device.client.device_store[account]) == 1
