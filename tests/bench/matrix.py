"""The Matrix adapter's own work with 10,000 people."""

import asyncio
import contextlib
import tempfile
import time
from pathlib import Path

from bot.base.transport import Reachable
from bot.cli.demo.homeserver import Homeserver
from tests.bench.shared import table
from tests.e2e.conftest import PASSWORD
from tests.e2e.matrix.harness import Bot, until
from tests.e2e.proxy import Proxy
from tests.support.matrix_user import MatrixUser

NEW_ROOMS = 20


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
        MatrixUser(server.url, await server.register("ann", PASSWORD), PASSWORD) as ann,
    ):
        rows = [await crowd(server, ann, folder, people) for people in (1, 1_000, 10_000)]
        table(("people", "start, CPU s", "a new room and a message, CPU ms", "requests for them"), *rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
