"""What a simulated day costs, for a household with calendars and a mailbox, beside a real store with every poll."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from datetime import timedelta
from pathlib import Path
from statistics import median

from bot.config.loading import load
from bot.simulation.mailboxes import SimulatedMailboxes
from bot.simulation.runner import SimulatedBot
from bot.simulation.script import Script, Start, Until
from tests.bench.shared import table
from tests.support.household import household
from tests.support.world import START

DAY, DAYS = timedelta(days=1), 7


async def seconds(work):
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


async def measure(folder):
    config = load(household(folder))
    async with AsyncExitStack() as running:
        script = Script(config, running)
        starts = [await seconds(script.play(Start(start=START))) for _ in range(6)]
        days = [await seconds(script.play(Until(until=script.now + DAY))) for _ in range(DAYS)]
    async with SimulatedBot(config, START).running(throwaway=False) as bot:
        bot.app.people.mail = SimulatedMailboxes()
        baseline = median([await seconds(bot.run_until(bot.now + DAY)) for _ in range(3)])
    table(
        ("", "seconds", "baseline", "ratio"),
        (
            "a simulated day",
            f"{median(days):.3f}",
            f"{baseline:.2f} with a durable store and every poll",
            f"{median(days) / baseline:.2f}",
        ),
        (
            "starting afresh",
            f"{median(starts[1:]):.3f}",
            f"{starts[0]:.2f} for the first start",
            f"{median(starts[1:]) / starts[0]:.2f}",
        ),
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
