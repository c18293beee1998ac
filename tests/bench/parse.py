"""How long a message takes to parse, beside dateparser's search of the same message for dates.

python -m tests.bench.parse
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from time import process_time

from dateparser.search import search_dates

from commands.parser import MAX_CHARACTERS
from tests.bench.shared import table
from tests.commands.reading import read

SETS = Path(__file__).parent.parent / "commands" / "sets"
# Each is repeated up to the longest message that is read.
HARD_TO_CUT = [
    "1 ",
    "1, ",
    "at 5 ",
    "a ",
    "no ",
    "please ",
    "really ",
    "stop the digest and ",
    "mute ",
    "remind me tomorrow at 5 ",
    "remind me to ",
    "monday ",
    "every monday and ",
    "at 5 no wait ",
    "dont send me any ",
    "only urgent things ",
    "messages ",
    "qwertyuiop asdfghjkl ",
    "👍",
    "+ 1 ",
    "не пиши мне ",
    "напомни завтра в 5 ",
    "мне ",
    "ну вот ",
    "уведомления ",
    "в 5 ",
    "дайджест и ",
    "stop стоп ",
]
LOADING = """
from time import process_time
from datetime import datetime, UTC
import pydantic
start = process_time()
from commands import parse
parse({text!r}, datetime.now(UTC), UTC)
print(process_time() - start)
"""


def cpu_ms(work: Callable[[str], object], text: str) -> float:
    start = process_time()
    work(text)
    return (process_time() - start) * 1000


def times_ms(work: Callable[[str], object], texts: Iterable[str]) -> list[float]:
    """The better of two runs, so that nothing is charged for loading."""
    return [min(cpu_ms(work, text), cpu_ms(work, text)) for text in texts]


def baseline(text: str) -> object:
    return search_dates(text, languages=["en", "ru"])


def loading_ms(text: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", LOADING.format(text=text)])) * 1000


def main() -> None:
    lines = [line for path in sorted(SETS.glob("*.jsonl")) for line in path.read_text(encoding="utf-8").splitlines()]
    typical = [json.loads(line)["text"] for line in lines]
    longest = [(piece * size)[:size] for piece in HARD_TO_CUT for size in (60, 200, MAX_CHARACTERS)]
    rows = [("CPU time", "parse, ms", "baseline, ms", "ratio")]
    slowest_ms, slowest = max(zip(times_ms(read, longest), longest, strict=True))
    for name, ours, theirs in (
        (f"median of {len(typical)} messages", median(times_ms(read, typical)), median(times_ms(baseline, typical))),
        (f"slowest of {len(longest)} hard ones", slowest_ms, cpu_ms(baseline, slowest)),
    ):
        rows.append((name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}"))
    for language, text in (("English", "shush till 3"), ("Russian", "помолчи до трёх")):
        rows.append((f"import, load and first message in {language}", f"{loading_ms(text):.0f}", "", ""))
    table(*rows)


if __name__ == "__main__":
    main()
