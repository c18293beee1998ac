"""How often a real model's drafts pass the checks, are revised, or give way to the template.

Run as `python -m tests.bench.model BASE_URL NAME [TEXTS]` against any OpenAI-compatible server. The texts are the
shortest of the workflows' sample week. Every draft is printed, so that what passed can be read.
"""

import asyncio
import re
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import drafts
from tests.bot.features.drafting.stand_in import composing
from tests.support.world import World

WEEK = Path(__file__).parents[1] / "bot" / "features" / "workflows" / "week.txt"


def texts(count):
    """One of each kind, as far as its wording tells."""
    said = re.findall(r"^\[.*?\] Tactful\n(.*?)\n\n(?=\[|\Z)", WEEK.read_text(encoding="utf-8"), re.M | re.S)
    kinds = {re.sub(r"“.*?”|\d", "", text): re.sub(r"\nhttp\S+$", "", text) for text in said if "⏰" not in text}
    return sorted(kinds.values(), key=len)[:count]


async def main(base_url, name, count=20):
    model = {"base_url": base_url, "name": name, "timeout": "60s", "options": {"max_tokens": 100, "seed": 1}}
    results, faults, started = Counter(), Counter(), time.monotonic()
    with TemporaryDirectory() as folder:
        async with World(Path(folder), model=model) as world:
            for text in texts(int(count)):
                await world.wait(minutes=2)
                await world.act(composing(text, tuple(text.splitlines())))
                (row,) = await world.rows("SELECT id FROM decisions ORDER BY id DESC LIMIT 1")
                if draft := await world.act(lambda person, item_id=row["id"]: drafts.get(person.tx, item_id)):
                    unchanged = " unchanged" if draft.is_used and world.last.text == text else ""
                    results[f"{draft.result}{unchanged}"] += 1
                    faults.update(kind for attempt in draft.trail for kind in attempt.faults)
                    print(
                        f"{draft.result}: {text!r}", *(f"  {one.text!r} {one.faults}" for one in draft.trail), sep="\n"
                    )
    print(f"{dict(results)}\nfaults: {dict(faults)}\n{(time.monotonic() - started) / results.total():.1f} s a message")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
