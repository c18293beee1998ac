"""100, 1,000 and 10,000 people, each with a calendar, on a stand-in for Matrix. Each size has its own process."""

import asyncio
import multiprocessing
import resource
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.app import App
from bot.config.models import Config
from bot.simulation.rooms import SimulatedRooms
from bot.store.engine.database import open_database
from tests.bench.shared import table
from tests.bot.feeds.samples import event, feed
from tests.support.world import BERLIN, settings

SIZES = (1, 100, 1_000, 10_000)
IDLE_SECONDS = 21
FIRST = "@p0:example.org"
COPIED = {
    "feeds": "source, state",
    "calendar_events": "source, id, starts_at, ends_at, event",
    "gate_state": "part, name, value",
    "timers": "kind, name, due_at",
}


class Clock:
    """Runs at the real pace from wherever it was set."""

    def set(self, hour, minute):
        self._ahead = datetime(2027, 3, 1, hour, minute, tzinfo=BERLIN) - datetime.now(UTC)

    def __call__(self):
        return datetime.now(UTC) + self._ahead


def config_for(people, folder):
    meetings = (event(f"Meeting {hour}", f"1 {hour}:00", "RRULE:FREQ=WEEKLY") for hour in (10, 11, 13, 15, 16))
    (folder / "day.ics").write_bytes(feed(*meetings))
    person = {"enabled": True, "timezone": "Europe/Berlin", "one_tap": False, "calendars": [{"ics": "day.ics"}]}
    users = {f"@p{number}:example.org": person for number in range(people)}
    return Config.model_validate(settings(users=users, sources={}), context={"folder": folder})


async def read_calendars(app):
    """Everyone gets what the first person's reading left. Live, readings are spread over each quarter of an hour."""

    async def copy(tx):
        await tx.run("DELETE FROM timers WHERE kind = 'poll'")
        for name, columns in COPIED.items():
            sql = f"INSERT INTO {name} (user_id, {columns}) SELECT ?, {columns} FROM {name} WHERE user_id = ?"
            for start in range(1, len(users), 100):
                await tx.run_many(sql, [(user, FIRST) for user in users[start : start + 100]])
                await tx.flush()

    users = list(app.config.users)
    await app.people.database.transact(lambda tx: tx.run("DELETE FROM timers WHERE user_id <> ?", FIRST))
    await catch_up(app)
    await app.people.database.transact(copy)


async def catch_up(app):
    while True:
        due_at = await app.scheduler.run_due()
        for idle in filter(None, (feature.idle for feature in app.features)):
            await idle()
        if await app.scheduler.run_due() == due_at:
            return


async def cpu_share(app):
    started = time.process_time()
    with suppress(TimeoutError):
        async with asyncio.timeout(IDLE_SECONDS):
            await app.run()
    return (time.process_time() - started) / IDLE_SECONDS


async def measure(people, folder):
    clock, config = Clock(), config_for(people, folder)
    clock.set(6, 50)
    async with open_database(config.data_dir) as database:
        started = time.perf_counter()
        app = App(config, database, SimulatedRooms(clock), clock)
        await app.start()
        start_seconds = time.perf_counter() - started
        await read_calendars(app)
        idle = await cpu_share(app)

        clock.set(7, 0)
        started, running = time.perf_counter(), asyncio.create_task(app.run())
        while await database.transact(lambda tx: tx.value("SELECT COUNT(*) FROM messages")) < people:  # noqa: ASYNC110
            await asyncio.sleep(0.05 + people / 50_000)
        seconds = time.perf_counter() - started
        running.cancel()
        await asyncio.wait([running])
        await app.stop()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    each = f"{seconds / people * 1000:.1f}"
    return f"{people:,}", f"{start_seconds:.2f}", f"{seconds:.1f}", each, round(megabytes), f"{idle:.2%}"


def one_size(people):
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(measure(people, Path(scratch)))


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.map(one_size, SIZES, chunksize=1)
    table(("people", "start, s", "07:00 briefings in the outbox, s", "ms a person", "peak MB", "idle CPU"), *rows)
