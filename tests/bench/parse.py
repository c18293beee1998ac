"""How long a message takes to parse, beside an earlier release in the same run.

python -m tests.bench.parse [COMMIT]
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from commands.parser import MAX_CHARACTERS
from tests.bench.shared import SHARED, table
from tests.commands.reading import NAMES, NOW

ROOT = Path(__file__).parents[2]
RELEASE = "8ec9a52"
ROUNDS = 3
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
# Run in either tree, so it uses only what both have. It answers each message with the milliseconds that it took.
TIMER = f"""
import json, sys
from datetime import datetime
from time import process_time
from zoneinfo import ZoneInfo
import pydantic
zone = ZoneInfo({NOW.tzinfo.key!r})
now = datetime.fromisoformat({NOW.isoformat()!r}).astimezone(zone)
for line in sys.stdin:
    text = json.loads(line)
    start = process_time()
    from commands import parse
    parse(text, now, zone, **{NAMES!r})
    print((process_time() - start) * 1000, flush=True)
"""


@contextmanager
def timer_in(tree: Path) -> Iterator[subprocess.Popen]:
    command, environment = [sys.executable, "-c", TIMER], {**os.environ, "PYTHONPATH": str(tree)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tree, env=environment, text=True, **pipes) as timer:
        yield timer


def cpu_ms(timer: subprocess.Popen, text: str) -> float:
    print(json.dumps(text), file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def best_ms(trees: list[Path], texts: list[str], rounds: int) -> list[list[float]]:
    """For each tree and text, the best round. The trees take turns, so that both meet the same load."""
    with timer_in(trees[0]) as ours, timer_in(trees[1]) as theirs:
        times = [[(cpu_ms(ours, text), cpu_ms(theirs, text)) for text in texts] for _ in range(rounds)]
    return [[min(one[index][side] for one in times) for index in range(len(texts))] for side in (0, 1)]


def loading_ms(tree: Path, text: str) -> float:
    with timer_in(tree) as timer:
        return cpu_ms(timer, text)


def cases(*paths: Path) -> list[str]:
    return [json.loads(line)["text"] for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


def measure(trees: list[Path]) -> Iterator[tuple[str, list[float]]]:
    """A median is of one round, since a second would find every word in the parser's caches."""
    typical = cases(*sorted(ROOT.glob("tests/commands/sets/*.jsonl")))
    yield f"median of {len(typical):,} commands and near misses", list(map(median, best_ms(trees, typical, 1)))
    if (path := SHARED / "phrases" / "ordinary-chat.jsonl").exists():
        chat = cases(path)
        yield f"median of {len(chat):,} lines of ordinary chat", list(map(median, best_ms(trees, chat, 1)))
    hard = [(piece * size)[:size] for piece in HARD_TO_CUT for size in (60, 200, MAX_CHARACTERS)]
    # Whole sentences reach further into the parser than one piece over and over.
    hard += [
        " ".join(typical[start:][:60])[:size] for start in range(0, len(typical), 100) for size in (200, MAX_CHARACTERS)
    ]
    yield f"slowest of {len(hard)} hard ones", list(map(max, best_ms(trees, hard, ROUNDS)))
    for language, text in (("English", "shush till 3"), ("Russian", "помолчи до трёх")):
        yield (
            f"import, load and first message in {language}",
            [min(loading_ms(tree, text) for _ in range(ROUNDS)) for tree in trees],
        )


def main(commit: str = RELEASE) -> None:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "commands", "gate"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        rows = [
            (name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}")
            for name, (ours, theirs) in measure([ROOT, Path(folder)])
        ]
    table(("CPU time", "now, ms", f"{commit}, ms", "ratio"), *rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
