"""How long everyone's 07:00 briefing takes to reach the outbox. `python -m tests.bench.briefings [PEOPLE]`."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from bot.core.gatekeeper import offer
from gate.candidate import Candidate
from gate.events import Source
from tests.bench.shared import table
from tests.bot.feeds.samples import event, feed, march
from tests.world import World

FIRST = "@p0:example.org"
COPIED = {
    "feeds": "source, state",
    "calendar_events": "source, id, starts_at, ends_at, event",
    "gate_state": "part, name, value",
    "timers": "kind, name, due_at",
}


async def prepare(world, tx):
    """Gives everyone what the first person's reading left, since reading 10,000 feeds is not what is measured."""
    await tx.run("DELETE FROM timers WHERE kind = 'poll'")
    for name, columns in COPIED.items():
        sql = f"INSERT INTO {name} (user_id, {columns}) SELECT ?, {columns} FROM {name} WHERE user_id = ?"
        await tx.run_many(sql, [(user, FIRST) for user in world.config.users if user != FIRST])


async def main(folder, count):
    (folder / "day.ics").write_bytes(
        feed(*(event(f"Meeting {hour}", f"1 {hour}:00", "RRULE:FREQ=WEEKLY") for hour in (10, 11, 13, 15, 16)))
    )
    person = {"enabled": True, "timezone": "Europe/Berlin", "calendars": [{"ics": "day.ics"}]}
    world = World(folder, march("1 06:50"), users={f"@p{n}:example.org": person for n in range(count)}, sources={})
    await world._start()
    people = world.app.people
    people.hooks.outbox_changed.clear()
    await world.rows("DELETE FROM timers WHERE user_id <> ?", FIRST)
    await world.settle()
    await people.database.transact(lambda tx: prepare(world, tx))

    world.now, started, cpu_started = world.moment("07:00"), time.perf_counter(), time.process_time()
    await world.app.scheduler.run_due()
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    assert await world.rows("SELECT COUNT(DISTINCT user_id) AS n FROM messages") == [{"n": count}]

    async def ready_made(person):
        await offer(person, Source(name="bench", scheduled=True), [Candidate(text="Good morning", scheduled=True)])

    started = time.perf_counter()
    await asyncio.gather(*(people.act(user, ready_made) for user in world.config.users))
    baseline = time.perf_counter() - started
    await world.__aexit__()
    table(
        ["people", "in the outbox after", "processor time", "× a ready-made text"],
        [count, f"{seconds:.1f} s", f"{cpu_seconds:.1f} s", f"{seconds / baseline:.1f}"],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 10_000))
