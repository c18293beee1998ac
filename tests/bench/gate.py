"""How long a replay takes, and whether a decision slows down with a long log or with many rules."""

import asyncio
import json
import random
import statistics
import subprocess
import tempfile
import time
from datetime import timedelta
from itertools import islice
from pathlib import Path

from commands.words import forms
from gate import (
    MOST_RULES,
    WEEKDAYS,
    Candidate,
    Context,
    Offer,
    OfferTerms,
    Preferences,
    State,
    Tick,
    Tuning,
    book_of,
    step,
)
from tests.bench.shared import table
from tests.e2e.running import TACTFUL
from tests.support.world import ANN, START, World

CANDIDATES = 2500
LOG_ROWS = 1000
DECISIONS = 300
RULED_DECISIONS = 4000
THINGS = ("backup", "disk", "certificate", "deploy", "pool", "battery", "door", "invoice", "build", "printer", "update")
FATES = (
    "failed",
    "is OK",
    "finished",
    "is almost full",
    "needs a look",
    "has started",
    "is unreachable",
    "was renewed",
)
HOSTS = [f"{kind}-{number:02}" for kind in ("nas", "web", "db", "pi", "cam") for number in range(40)]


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


def made_up_rules(rng):
    """As many as a person may have, with the night. A tenth have no subject."""

    def window(minutes):
        start = START.replace(hour=rng.randrange(7, 20), minute=0)
        hours = {"start": f"{start:%H:%M}", "end": f"{start + timedelta(minutes=minutes):%H:%M}"}
        return hours | {"days": rng.sample(WEEKDAYS, rng.randint(1, 3))}

    subjects = (
        lambda: {"topic": f"topic{rng.randrange(200)}"},
        lambda: {"topic": f"topic{rng.randrange(200)}", "news": "good"},
        lambda: {"source": f"source{rng.randrange(100)}", "benefit": "low"},
        lambda: {"labels": {"host": rng.choice(HOSTS)}},
        lambda: {"words": rng.choice(HOSTS)},
        lambda: {"words": f"{rng.choice(THINGS)}s {rng.choice(HOSTS)}"},
    )
    for number in range(MOST_RULES - 1):
        if number % 10 == 0:
            yield {"when": window(30), "how": rng.choice(["hold", "hold", "urgent_only", "digest"])}
            continue
        how = rng.choices(
            ["never", "hold", "digest", "always", "urgent_only", "no_emergency", "wake"], [6, 4, 4, 2, 2, 1, 1]
        )[0]
        rule = {"what": rng.choice(subjects)(), "how": how}
        rule |= {"when": window(180)} if how == "hold" or rng.random() < 0.2 else {}
        yield rule | ({"unless": {"news": "bad"}} if rng.random() < 0.15 else {})


def made_up_offers(rng):
    """40 a day. No two have the same text."""
    at = START
    for number in range(RULED_DECISIONS):
        at += timedelta(minutes=rng.expovariate(1 / 36))
        host, took = rng.choice(HOSTS), f"{rng.uniform(1, 900):.1f}s"
        fields = {
            "text": f"The {rng.choice(THINGS)} on {host}.lan {rng.choice(FATES)} after {took} (run #{number})",
            "class": f"topic{rng.randrange(200)}",
            "benefit": rng.choices(["low", "medium", "high", "critical"], [30, 45, 23, 2])[0],
            "labels": rng.choice([{}, {"host": host, "job": "node"}]),
            "key": rng.choice([None, None, host]),
        }
        source = OfferTerms(name=f"source{rng.randrange(100)}", critical=True)
        yield at, Offer(source, {f"c{number}": Candidate.model_validate(fields)})


class TimedGate:
    def __init__(self, rules):
        prefs = Preferences.model_validate({"enabled": True, "timezone": "Europe/Berlin", "rules": rules})
        self.context, self.state, self.offers, self.ticks = Context(prefs, Tuning(), forms=forms), State(), [], []

    def take(self, at, offer):
        while (wake_at := self.state.summary.wake_at) and wake_at <= at:
            self.ticks.append(self._microseconds(Tick(), wake_at))
        self.offers.append(self._microseconds(offer, at))

    def _microseconds(self, event, at):
        started = time.perf_counter()
        self.state = step(self.state, event, self.context, at, reuse=True).state
        return (time.perf_counter() - started) * 1e6


def rules():
    """The gate's step alone, where the rules' share is the largest."""
    rng = random.Random(1)
    ruled = TimedGate(list(made_up_rules(rng)))
    gates = TimedGate([]), ruled
    offers = list(made_up_offers(rng))
    for at, offer in offers:
        for gate in rng.sample(gates, 2):
            gate.take(at, offer)
    book = book_of(ruled.context.prefs, forms)
    covered = statistics.fmean(
        bool(book.covering(*offer.candidates.values(), offer.source.name).rules) for _, offer in offers
    )
    figures = {
        "median, µs": [statistics.median(gate.offers) for gate in gates],
        "mean with its later reviews, µs": [sum(gate.offers + gate.ticks) / len(offers) for gate in gates],
    }
    table(
        (f"a decision; a subject covers {covered:.0%}", "no rules", f"{len(book.rules)} rules", "ratio"),
        *((name, f"{none:.0f}", f"{many:.0f}", f"{many / none:.2f}") for name, (none, many) in figures.items()),
    )


async def ruled_decisions(folder):
    rng = random.Random(1)
    sources = {"homelab": {"token": "homelab", "users": [ANN], "burst": 10**6}}
    sources |= {f"source{number}": {"token": f"source{number}", "users": [ANN]} for number in range(100)}
    users = {ANN: {"enabled": True, "timezone": "Europe/Berlin"}}
    with_rules = {ANN: users[ANN] | {"rules": list(made_up_rules(rng))}}
    async with (
        World(folder / "plain", sources=sources, users=users) as plain,
        World(folder / "ruled", sources=sources, users=with_rules) as ruled,
    ):
        times = {plain: [], ruled: []}
        for _, offer in islice(made_up_offers(rng), DECISIONS):
            [candidate] = offer.candidates.values()
            for world, taken in times.items():
                await world.wait(minutes=36)
                started = time.perf_counter()
                await world.offer(candidate.text, topic=candidate.topic, labels=candidate.labels)
                taken.append((time.perf_counter() - started) * 1000)
    none, many = map(statistics.median, times.values())
    table(
        ("a decision through HTTP and the store", "no rules", f"{MOST_RULES} rules", "ratio"),
        ("median, ms", f"{none:.2f}", f"{many:.2f}", f"{many / none:.2f}"),
    )


if __name__ == "__main__":
    rules()
    with tempfile.TemporaryDirectory() as scratch:
        replays(Path(scratch))
        asyncio.run(decisions(Path(scratch)))
        asyncio.run(ruled_decisions(Path(scratch)))
