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
from bot.config.models import Config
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
    script = Script(config, running)
    if at_terminal:
        print(f"You are {next(iter(config.users))}. Type a message, or `{_WAIT} 2h`. Ctrl-D ends it.", flush=True)
    # The loop stands still while a line is awaited, which is right: so does the clock.
    with asyncio.Runner() as runner:
        try:
            for text in sys.stdin.buffer:
                rows = runner.run(_answer(script, config, text, at_terminal=at_terminal))
                lines = (
                    _in_words(rows, config, script.now) if at_terminal else map(json.dumps, [*rows, {"type": "done"}])
                )
                print(*lines, sep="\n", flush=True)
        finally:
            runner.run(running.aclose())
    return 0


async def _answer(script: Script, config: Config, text: bytes, *, at_terminal: bool) -> list[Row]:
    try:
        is_plain = at_terminal and not text.lstrip().startswith(b"{")
        line = _typed(text.decode().strip(), config, script.now) if is_plain else parse_line(text, LINES)
        return await script.play(line) if line else []
    except ValueError as error:
        return [{"type": "error", "message": str(error)}]


def _typed(text: str, config: Config, now: datetime) -> FrozenModel | None:
    if not text.lower().startswith(_WAIT):
        return Say(user=next(iter(config.users)), say=text) if text else None
    try:
        return Until(until=now + TypeAdapter(Period).validate_python(text[len(_WAIT) :]))
    except ValidationError:
        raise ValueError(f"say how long, as in `{_WAIT} 30m`, `{_WAIT} 8h` or `{_WAIT} 2d`") from None


def _in_words(rows: list[Row], config: Config, now: datetime) -> list[str]:
    first, lines = next(iter(config.users)), []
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
    return lines or [f"[{now.astimezone(config.users[first].zone):%a %H:%M}] (nothing is sent)"]
