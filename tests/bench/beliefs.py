"""How soon reflection finds a planted habit, and how often it finds one that is not there.

Simulated people live with the whole bot, with no language model. Run as `python -m tests.bench.beliefs [PEOPLE]`.
"""

import asyncio
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bot.features.reflection.simulated import Simulated, live
from tests.support.world import ANN, START, World

MONTH, THREE_WEEKS = 30, 21


async def proposals(person, days):
    with TemporaryDirectory() as folder:
        async with World(Path(folder), ann={"one_tap": False}) as world:
            await live(world, [person], days)
            return await world.rows("SELECT kind, subject, details, made_at FROM edits")


async def planted(name, people, is_right, **habit):
    days, wrong = [], 0
    for seed in range(people):
        found = await proposals(Simulated(ANN, seed, **habit), THREE_WEEKS)
        days += [(one["made_at"] - START).days for one in found if is_right(one)][:1]
        wrong += sum(not is_right(one) for one in found)
    print(f"{name:<28}{len(days):>3} of {people} in 3 weeks, median day {median(days):g}; {wrong} other proposals")


async def at_random(people):
    kinds = Counter()
    for seed in range(people):
        dice = random.Random(-seed)
        traits = {
            "answers": dice.uniform(0.2, 1),
            "likes": dice.uniform(0.2, 0.9),
            "usual_minutes": dice.uniform(5, 120),
        }
        kinds.update(one["kind"] for one in await proposals(Simulated(ANN, 1000 + seed, **traits), MONTH))
    print(
        f"{'answers at random':<28}{kinds.total() / people:.2f} proposals a person a month, of {people}: {dict(kinds)}"
    )


async def main(people):
    await planted("never answers before 9", people // 5, lambda one: '"at":"09:00"' in one["details"], not_before=9)
    await planted(
        "always dismisses one topic", people // 5, lambda one: one["subject"] == "backups", dislikes="backups"
    )
    await at_random(people)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 100))
