"""The labelled messages. docs/phrasings.md describes their form."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "examples"
PARTS = {"[": "time", "{": "text", "<": "which", "^": "who"}
_MARKED = re.compile(r"\[[^]]+]|{[^}]+}|<[^>]+>|\^[^^]+\^")


class Example(NamedTuple):
    focus: str
    act: str
    text: str
    parts: dict[str, list[range]]
    """The characters of each."""


def examples_of(code: str, folder: str = "") -> Iterator[Example]:
    for path in sorted((FOLDER / code / folder).glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            labels, _, marked = line.partition(" | ")
            parts = {}
            for count, found in enumerate(_MARKED.finditer(marked)):
                start = found.start() - 2 * count
                parts.setdefault(PARTS[found[0][0]], []).append(range(start, start + len(found[0]) - 2))
            yield Example(*labels.split(), _MARKED.sub(lambda found: found[0][1:-1], marked), parts)
