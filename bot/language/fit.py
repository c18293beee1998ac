"""Making text fit a line, and a message fit a Matrix event."""

import json
from bisect import bisect_right

from bot.language.translator import Translator

# An event may take 65,536 bytes. An edit holds the text twice, and encryption adds a third.
MESSAGE_BYTES = 22_000
LINE_CHARACTERS = 160


def size_bytes(text: str) -> int:
    """As it is encrypted: in JSON, where an emoji takes 12 bytes."""
    return len(json.dumps(text))


def shortened(words: Translator, text: str, budget_bytes: int, already_cut: int = 0) -> str:
    """The start of a text, and a note of how much is left out."""
    kept = len(text)
    if size_bytes(text) > budget_bytes:
        kept = bisect_right(range(min(kept, budget_bytes)), budget_bytes, key=lambda end: size_bytes(text[:end])) - 1
    left_out = len(text) - kept + already_cut
    return words("nudges.shortened", text=text[:kept].rstrip(), n=left_out) if left_out else text


def one_line(text: str, characters: int = LINE_CHARACTERS) -> str:
    line = " ".join(text.split())
    return line if len(line) <= characters else f"{line[: characters - 1].rstrip()}…"


def numbered(lines: list[str]) -> list[str]:
    return [f"{number}. {line}" for number, line in enumerate(lines, 1)]
