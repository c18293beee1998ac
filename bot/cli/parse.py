"""`tactful parse`: chat lines in, the commands understood out."""

import argparse
import io
import json
import sys
from datetime import datetime
from typing import Any

from bot.base.clock import system_clock
from bot.cli import options
from commands import parse
from commands.types import Command, Unclear

# Printed even when they have their default value. Any other field is left out then.
_ALWAYS_PRINTED = {
    "urgent_only": ("until",),
    "quiet_hours": ("start", "end"),
    "mute": ("until",),
    "snooze": ("until",),
    "remind": ("repeat",),
    "cancel": ("text",),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--now", type=options.moment, default=system_clock(), metavar="TIME", help="default: now")
    parser.add_argument("--tz", type=options.zone, default="UTC", metavar="ZONE", help="default: UTC")


def run(args: argparse.Namespace) -> int:
    for line in io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace", newline="\n"):
        commands = parse(line.rstrip("\r\n"), args.now, args.tz).commands
        sys.stdout.buffer.write(json.dumps([as_json(command) for command in commands], ensure_ascii=False).encode())
        sys.stdout.buffer.write(b"\n")
        sys.stdout.buffer.flush()
    return 0


def as_json(command: Command) -> dict[str, Any]:
    shown = {"intent", *command.model_dump(exclude_defaults=True), *_ALWAYS_PRINTED.get(command.intent, ())}
    printed = {name: value for name, value in command.model_dump(mode="json").items() if name in shown}
    # A rule's parts have many fields, and few are ever set.
    short = command.model_dump(mode="json", exclude_defaults=True)
    printed |= {name: short[name] for name in ("what", "unless", "when", "of") if name in short}
    # Pydantic writes UTC as Z; the format promises an offset.
    printed |= {name: value.isoformat() for name, value in command if isinstance(value, datetime)}
    if isinstance(command, Unclear):
        printed["guesses"] = [as_json(guess) for guess in command.guesses]
    return printed
