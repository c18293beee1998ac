"""The time from a command to its answer, beside a bare matrix-nio bot; and the adapter's work with 10,000 people."""

import asyncio
import contextlib
import multiprocessing
import statistics
import tempfile
import time
from pathlib import Path

import nio

from bot.chat import Reachable
from bot.demo.client import Person
from bot.demo.homeserver import Homeserver
from tests.bench.shared import table
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import Bot, until
from tests.e2e.proxy import Proxy
from tests.e2e.running import RunningBot

ROUND_TRIPS = 200
WARM_UP = 10
PAUSE_SECONDS = 0.1
COMMANDS = ("two a day at most", "four a day at most")
NEW_ROOMS = 20


def echo(url, user_id, room_id):
    async def serve():
        client = nio.AsyncClient(url, user_id)

        async def answer(_, event):
            if event.sender != user_id:
                await client.room_send(room_id, "m.room.message", {"msgtype": "m.notice", "body": event.body})

        client.add_event_callback(answer, nio.RoomMessageText)
        await client.login(PASSWORD)
        await client.join(room_id)
        await client.sync_forever(30_000)

    asyncio.run(serve())


async def answers(server, ann, folder):
    bare_id, bot_id = await server.register("bare", PASSWORD), await server.register("tactful", PASSWORD)
    rooms = {"bare nio": await ann.create_room(bare_id), "tactful": await ann.create_room(bot_id)}
    bare = multiprocessing.get_context("spawn").Process(target=echo, args=(server.url, bare_id, rooms["bare nio"]))
    bare.start()
    times_ms = {name: [] for name in rooms}
    try:
        async with RunningBot(folder, server.url, bot_id, {ann.user_id: {"enabled": True}}):
            await ann.next_event()
            await ann.wait_for_join(rooms["bare nio"], bare_id)
            for number in range(WARM_UP + ROUND_TRIPS):
                for name, room in rooms.items():
                    await asyncio.sleep(PAUSE_SECONDS)
                    started = time.perf_counter()
                    await ann.say(room, COMMANDS[number % 2])
                    await ann.next_event()
                    times_ms[name].append((time.perf_counter() - started) * 1000)
    finally:
        bare.kill()
    cuts = [statistics.quantiles(times[WARM_UP:], n=20) for times in times_ms.values()]
    pairs = {label: [cut[index] for cut in cuts] for label, index in (("p50, ms", 9), ("p95, ms", 18))}
    rows = [(label, round(bare), round(ours), f"{ours / bare:.2f}") for label, (bare, ours) in pairs.items()]
    table(("command to answer", *rooms, "ratio"), *rows)


def direct_room(bot_id, person):
    common = {"sender": person, "origin_server_ts": 0, "type": "m.room.member", "content": {"membership": "join"}}
    return {"state": {"events": [common | {"state_key": user} for user in (bot_id, person)]}}


async def crowd(server, ann, folder, people):
    """All rooms but Ann's are made up, and put into the first sync by a proxy: Synapse would take an hour."""
    others = [f"@person{number}:localhost" for number in range(people - 1)]
    async with Proxy(server.url) as proxy, contextlib.AsyncExitStack() as stack:
        bot = Bot(proxy.url, await server.register(f"crowd{people}", PASSWORD), [ann], folder / str(people))
        stack.push_async_callback(bot.stop)
        bot.people += others
        made_up = {f"!{person}": direct_room(bot.user_id, person) for person in others}
        proxy.rewrite("/sync", lambda batch: batch.setdefault("rooms", {}).update(join=made_up), times=1)
        await ann.create_room(bot.user_id)
        started = time.process_time()
        await bot.start()
        await until(lambda: len(bot.got(Reachable)) == people)
        start_seconds = time.process_time() - started
        bot.received.clear()
        started, requests = time.process_time(), len(proxy.seen())
        for _ in range(NEW_ROOMS):
            await bot.catch_up(ann, await bot.meet(ann))
        room_ms = (time.process_time() - started) * 1000 / NEW_ROOMS
        return people, f"{start_seconds:.2f}", round(room_ms), f"{(len(proxy.seen()) - requests) / NEW_ROOMS:.1f}"


async def main(folder):
    async with (
        Homeserver(folder / "synapse") as server,
        Person(server.url, await server.register("ann", PASSWORD), PASSWORD) as ann,
    ):
        await answers(server, ann, folder)
        rows = [await crowd(server, ann, folder, people) for people in (1, 1_000, 10_000)]
        table(("people", "start, CPU s", "a new room and a message, CPU ms", "requests for them"), *rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
