"""`tactful simulate`."""

import argparse
import asyncio
import json
import sys
from contextlib import AsyncExitStack
from datetime import datetime

from pydantic import TypeAdapter, ValidationError

from bot.base import logs
from bot.cli.options import add_config
from bot.config.loading import load
from bot.features.sources.intake import MOST_BYTES
from bot.simulation.lines import parse_line
from bot.simulation.script import LINES, Row, Say, Script, Until, offline
from gate import FrozenModel, Period

_WAIT = "/wait"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.epilog = f"It reads JSON Lines. At a terminal, type a message, or `{_WAIT} 2h` to run the clock on."


def run(args: argparse.Namespace) -> int:
    config, left_out = offline(load(args.config))
    logs.configure("warning")
    if left_out:
        print(f"tactful: a simulation has no network, and leaves out {', '.join(left_out)}", file=sys.stderr)
    at_terminal, running = sys.stdin.isatty(), AsyncExitStack()
    script, first = Script(config, running), next(iter(config.users))
    if at_terminal:
        print(f"You are {first}. Type a message, or `{_WAIT} 2h`. Ctrl-D ends it.", flush=True)
    # The loop stands still while a line is awaited, which is right: so does the clock.
    with asyncio.Runner() as runner:
        try:
            for text in sys.stdin.buffer:
                rows = runner.run(_answer(script, first, text, at_terminal=at_terminal))
                if at_terminal:
                    lines = _in_words(rows, first, runner.run(script.local_time(first)))
                else:
                    lines = [json.dumps(row) for row in (*rows, {"type": "done"})]
                print(*lines, sep="\n", flush=True)
        finally:
            runner.run(running.aclose())
    return 0


async def _answer(script: Script, first: str, text: bytes, *, at_terminal: bool) -> list[Row]:
    try:
        if len(text) > MOST_BYTES:
            raise ValueError(f"the line is over the limit of {MOST_BYTES:,} bytes")
        is_plain = at_terminal and not text.lstrip().startswith(b"{")
        line = _typed(text.decode().strip(), first, script.now) if is_plain else parse_line(text, LINES)
        return await script.play(line) if line else []
    except ValueError as error:
        return [{"type": "error", "message": str(error)}]


def _typed(text: str, user: str, now: datetime) -> FrozenModel | None:
    if not text.lower().startswith(_WAIT):
        return Say(user=user, say=text) if text else None
    try:
        return Until(until=now + TypeAdapter(Period).validate_python(text[len(_WAIT) :]))
    except ValidationError:
        raise ValueError(f"say how long, as in `{_WAIT} 30m`, `{_WAIT} 8h` or `{_WAIT} 2d`") from None


def _in_words(rows: list[Row], first: str, now: datetime) -> list[str]:
    lines = []
    for row in rows:
        if "at" not in row:
            lines.append(str(row.get("key") or f"error: {row['message']}"))
            continue
        notes = [
            f"{datetime.fromisoformat(str(row['at'])):%a %H:%M}",
            row.get("user", first) != first and f"to {row['user']}",
            "room" in row and f"in {row['room']}",
            row.get("rings") and "rings",
            row["type"] == "edit" and "edited",
        ]
        lines.append(f"[{', '.join(note for note in notes if isinstance(note, str))}] {row['text']}")
    return lines or [f"[{now:%a %H:%M}] (nothing is sent)"]
