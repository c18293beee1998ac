"""Durable intake over HTTP beside a bare handler and Alertmanager, and an emergency during a flood."""

import asyncio
import contextlib
import itertools
import multiprocessing
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import aiohttp
import aiosqlite
from aiohttp import web

from bot.cli.demo.homeserver import Homeserver, free_port
from tests.bench.shared import table
from tests.e2e.conftest import PASSWORD
from tests.e2e.running import TOKEN, RunningBot
from tests.e2e.talking import Talk, awake, until
from tests.support.matrix_user import MatrixUser

REQUESTS, ROUNDS = 1000, 3
CONNECTIONS = (1, 32)
EMERGENCIES = 3
_serials = itertools.count()


def bare(file, port):
    async def application():
        database = await aiosqlite.connect(file)
        await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (text)")

        async def take(request):
            await database.execute("INSERT INTO log VALUES (?)", [(await request.json())["text"]])
            await database.commit()
            return web.json_response({"ok": True})

        server = web.Application()
        server.router.add_post("/v1/candidates", take)
        return server

    web.run_app(application(), host="127.0.0.1", port=port, access_log=None, print=None)


def candidate():
    number = next(_serials)
    return {"text": f"Event {number}", "class": f"topic{number % 10}"}


def alert():
    return [{"labels": {"alertname": "Event", "number": str(next(_serials))}}]


async def rate(session, url, body, connections, requests=REQUESTS):
    left = iter(range(requests))

    async def post():
        for _ in left:
            async with session.post(url, json=body(), raise_for_status=True) as response:
                await response.read()

    started = time.perf_counter()
    await asyncio.gather(*(post() for _ in range(connections)))
    return requests / (time.perf_counter() - started)


async def listening(port):
    with contextlib.suppress(OSError):
        (await asyncio.open_connection("127.0.0.1", port))[1].close()
        return True


async def peers(folder, stack):
    """By name, the address and the body of each that is at hand."""
    process = multiprocessing.get_context("spawn").Process(target=bare, args=(folder / "bare.db", port := free_port()))
    process.start()
    stack.callback(process.kill)
    await until(lambda: listening(port))
    found = {"bare": (f"http://127.0.0.1:{port}/v1/candidates", candidate)}
    if program := shutil.which("prometheus-alertmanager"):
        (folder / "am.yml").write_text("{route: {receiver: none}, receivers: [{name: none}]}")
        flags = [f"--config.file={folder}/am.yml", f"--storage.path={folder}/am", "--cluster.listen-address="]
        listen = f"--web.listen-address=127.0.0.1:{(port := free_port())}"
        stack.callback((await asyncio.create_subprocess_exec(program, *flags, listen, stderr=subprocess.DEVNULL)).kill)
        await until(lambda: listening(port))
        found["Alertmanager (in memory)"] = (f"http://127.0.0.1:{port}/api/v2/alerts", alert)
    return found


async def emergencies(session, bot, talk):
    async def seconds(number):
        started, text = time.perf_counter(), f"Smoke {number}"
        await bot.http.post("/v1/candidates", json={"text": text, "benefit": "critical"}, headers=house(number))
        await talk.person.next_event(lambda event: text in event.body)
        return time.perf_counter() - started

    calm = [await seconds(number) for number in range(EMERGENCIES)]
    flood = asyncio.create_task(rate(session, f"{bot.url}/v1/candidates", candidate, 64, requests=3500))
    await asyncio.sleep(0.5)
    flooded = [await seconds(number) for number in range(EMERGENCIES, 2 * EMERGENCIES)]
    assert not flood.done()
    await flood
    table(
        ("an emergency, from request to room", "calm", "in a flood", "ratio"),
        ("slowest, s", f"{max(calm):.2f}", f"{max(flooded):.2f}", f"{max(flooded) / max(calm):.1f}"),
    )


def house(number):
    return {"Authorization": f"Bearer house{number // EMERGENCIES}"}


async def main(folder):
    sources = {"flood": {"token": TOKEN, "requests_per_second": 10**6}}
    sources |= {name: {"token": name, "critical": True} for name in ("house0", "house1")}
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        server = await enter(Homeserver(folder / "synapse"))
        ann = await enter(MatrixUser(server.url, await server.register("ann", PASSWORD), PASSWORD))
        account = await server.register("tactful", PASSWORD)
        bot = await enter(RunningBot(folder, server.url, account, awake(ann), sources=sources))
        talk = await Talk.opened_by_the_bot(ann)
        session = await enter(aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}))
        targets = {"tactful": (f"{bot.url}/v1/candidates", candidate)} | await peers(folder, stack)
        rows = []
        for connections in CONNECTIONS:
            rounds = [[await rate(session, *one, connections) for one in targets.values()] for _ in range(ROUNDS)]
            rates = [statistics.median(column) for column in zip(*rounds, strict=True)]
            rows.append((connections, *map(round, rates), f"{rates[0] / rates[1]:.2f}"))
        table(("connections", *(f"{name}, a second" for name in targets), "tactful / bare"), *rows)
        await emergencies(session, bot, talk)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
