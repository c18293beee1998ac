"""Tactful beside a bare matrix-nio bot and matrix-reminder-bot, on one Synapse. It reads /proc, so it needs Linux."""

import asyncio
import contextlib
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bot.cli.demo.homeserver import Homeserver
from tests.bench.shared import table
from tests.e2e.conftest import PASSWORD
from tests.e2e.running import TACTFUL, RunningBot
from tests.support.matrix_user import MatrixUser

PEER = "matrix-reminder-bot"
ROUND_TRIPS, WARM_UP, STARTS = 150, 10, 5
IDLE_SECONDS = 60
_serials = itertools.count()


class Contestant:
    def __init__(self, ann, room, folder, command, request):
        self._ann, self._room, self._folder, self._command, self._request = ann, room, folder, command, request
        self._process = None

    def start(self):
        with (self._folder / "bots.log").open("ab") as log:
            self._process = subprocess.Popen(self._command, cwd=self._folder, stdout=log, stderr=log)

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    async def seconds_to_answer(self, request=None, *, starting=False):
        """When it is starting, the command is sent first."""
        name, started = f"zq{next(_serials)}x", time.perf_counter()
        await self._ann.say(self._room, (request or self._request).format(name))
        if starting:
            started = time.perf_counter()
            self.start()
        async with asyncio.timeout(60):
            await self._ann.next_event(lambda event: event.room_id == self._room and self.is_answer(event, name))
        return time.perf_counter() - started

    def is_answer(self, event, name):
        return name in event.body or "I will remind you" in event.body

    def megabytes(self):
        pages = int(Path(f"/proc/{self._process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 10**6

    def cpu_seconds(self):
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 10**9


def install_peer(folder):
    uv = (sys.executable, "-m", "uv", "--quiet", "--system-certs")
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    subprocess.run(
        [*uv, "pip", "install", "--compile-bytecode", "--python", folder / "bin/python", f"{PEER}==0.4.0"], check=True
    )
    return folder / "bin" / PEER


def peer_config(folder, url, user_id):
    nobody = {"enabled": False, "regexes": []}
    settings = {
        "matrix": {"user_id": user_id, "user_password": PASSWORD, "device_id": "PEER", "homeserver_url": url},
        "storage": {"database": "sqlite://bot.db"},
        "logging": {"file_logging": {"enabled": False}},
        "allowlist": nobody,
        "blocklist": nobody,
    }
    (folder / "peer.yaml").write_text(json.dumps(settings))
    return folder / "peer.yaml"


async def contestants(server, ann, folder):
    rooms, ids = {}, {}
    for name in ("bare", "peer", "tactful"):
        async with MatrixUser(server.url, await server.register(name, PASSWORD), PASSWORD) as account:
            ids[name], rooms[name] = account.user_id, await ann.create_room(account.user_id)
            await account.join(rooms[name])
    # Tactful leaves alone what was said before its very first start.
    async with RunningBot(folder, server.url, ids["tactful"], {ann.user_id: {"enabled": True}}) as first_start:
        await ann.next_event()
    echo = [sys.executable, "-P", Path(__file__).with_name("echo_bot.py"), server.url, ids["bare"], PASSWORD]
    peer = [install_peer(folder / "venv"), peer_config(folder, server.url, ids["peer"])]
    ours = [TACTFUL, "run", "--config", first_start.config]
    return {
        "bare nio": Contestant(ann, rooms["bare"], folder, echo, "{}"),
        PEER: Contestant(ann, rooms["peer"], folder, peer, "!remindme 1 hour; {}"),
        "tactful": Contestant(ann, rooms["tactful"], folder, ours, "remind me in 1 hour to check {}"),
    }


async def medians(bots, rounds, measure):
    """The bots take turns, so that whatever else the machine does falls on all alike."""
    taken = [[await measure(bot) for bot in bots] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*taken, strict=True)]


async def restart(bot):
    bot.stop()
    seconds = await bot.seconds_to_answer(starting=True)
    await asyncio.sleep(1)
    return seconds


async def round_trip_ms(bot):
    await asyncio.sleep(0.1)
    return await bot.seconds_to_answer() * 1000


async def compare(named):
    bots = list(named.values())
    await medians(bots, 1, restart)
    rows = {"start to first answer, s": await medians(bots, STARTS, restart)}
    await medians(bots, WARM_UP, round_trip_ms)
    rows["command to answer, ms"] = await medians(bots, ROUND_TRIPS, round_trip_ms)
    rows["memory, MB"] = [bot.megabytes() for bot in bots]
    before = [bot.cpu_seconds() for bot in bots]
    await asyncio.sleep(IDLE_SECONDS)
    rows["idle CPU, %"] = [
        (bot.cpu_seconds() - was) / IDLE_SECONDS * 100 for bot, was in zip(bots, before, strict=True)
    ]
    await named["tactful"].seconds_to_answer("remind me on 2031-03-20 at 9 to check {}")
    rows["memory with dateparser, MB"] = [bot.megabytes() for bot in bots]
    table(
        ("", *named, "tactful / bare", "tactful / peer"),
        *(
            (name, *(f"{one:.3g}" for one in row), f"{row[2] / row[0]:.2f}", f"{row[2] / row[1]:.2f}")
            for name, row in rows.items()
        ),
    )


async def main(folder):
    async with contextlib.AsyncExitStack() as stack:
        server = await stack.enter_async_context(Homeserver(folder / "synapse"))
        ann = await stack.enter_async_context(MatrixUser(server.url, await server.register("ann", PASSWORD), PASSWORD))
        named = await contestants(server, ann, folder)
        for bot in named.values():
            stack.callback(bot.stop)
        await compare(named)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
