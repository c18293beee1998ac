"""How long a replay takes, and whether a decision slows down as the log grows."""

import asyncio
import json
import random
import statistics
import subprocess
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from tests.bench.shared import table
from tests.e2e.running import TACTFUL
from tests.support.world import ANN, START, World

CANDIDATES = 2500
LOG_ROWS = 1000
DECISIONS = 300


def made_up_trace():
    """40 candidates a day, with a mix of keys, due times and answers."""
    rng, at = random.Random(1), START
    yield {"at": at.isoformat(), "user": ANN, "timezone": "Europe/Berlin"}
    for number in range(CANDIDATES):
        at += timedelta(minutes=rng.expovariate(1 / 36))
        key = rng.choice([None, None, f"host{rng.randrange(8)}"])
        candidate = {
            "text": f"Text {number}",
            "class": f"topic{rng.randrange(10)}",
            "benefit": rng.choices(["low", "medium", "high", "critical"], [30, 45, 23, 2])[0],
            "due_at": (at + timedelta(hours=rng.uniform(1, 48))).isoformat() if rng.random() < 0.25 else None,
            "key": key,
            "resolved": bool(key) and rng.random() < 0.4,
        }
        habit = {"outcome": rng.choice(["accepted", "dismissed", "ignored"]), "after_minutes": rng.randrange(60)}
        yield {"at": at.isoformat(), "id": f"c{number}", "candidate": candidate, "if_shown": habit}


def seconds(*command):
    runs = []
    for _ in range(3):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        runs.append(time.perf_counter() - started)
    return statistics.median(runs)


def replays(folder):
    (trace := folder / "trace.jsonl").write_text("\n".join(map(json.dumps, made_up_trace())))
    baseline, ours = (seconds(TACTFUL, "replay", trace, "--policy", policy) for policy in ("all", "tactful"))
    table(
        (f"replaying {CANDIDATES:,} candidates", "policy all", "tactful", "ratio"),
        ("seconds, with start-up", f"{baseline:.2f}", f"{ours:.2f}", f"{ours / baseline:.1f}"),
    )


async def decisions(folder):
    sources = {"homelab": {"token": "homelab", "users": [ANN], "burst": 10**6}}
    async with World(folder / "short", sources=sources) as short, World(folder / "long", sources=sources) as long:
        times = {short: [], long: []}
        for world, rows in ((short, LOG_ROWS), (long, 10 * LOG_ROWS)):
            for number in range(rows):
                await world.offer(f"Old {number}", topic=f"topic{number % 10}")
                if number % 60 == 59:
                    await world.wait(days=1)
            await world.wait(days=3)
            await world.until("10:00")
        for number in range(DECISIONS):
            for world, taken in times.items():
                started = time.perf_counter()
                await world.offer(f"New {number}", topic=f"topic{number % 10}")
                taken.append((time.perf_counter() - started) * 1000)
    few, many = map(statistics.median, times.values())
    table(
        ("a decision through HTTP and the store", f"{LOG_ROWS:,} rows", f"{10 * LOG_ROWS:,} rows", "ratio"),
        ("median, ms", f"{few:.2f}", f"{many:.2f}", f"{many / few:.2f}"),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        replays(Path(scratch))
        asyncio.run(decisions(Path(scratch)))
