"""What the benchmarks have in common."""

import os
from pathlib import Path

SHARED = Path(os.environ.get("TACTFUL_SHARED", Path(__file__).parents[3] / "shared"))
"""The practice traces and phrases, which are not a part of the project."""


def table(*rows):
    """Prints Markdown. The first row is the heading."""
    print()
    for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        print("|", " | ".join(map(str, row)), "|")
