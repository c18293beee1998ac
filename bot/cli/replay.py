"""`tactful replay`."""

import argparse
import asyncio
import gzip
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from bot.base.errors import UserError
from bot.config.loading import load
from bot.simulation import trace
from bot.simulation.replay import Replay
from bot.simulation.summary import final_verdict, summary
from gate import POLICIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trace", metavar="TRACE", help="JSON Lines, plain or .gz; - reads standard input")
    parser.add_argument("--policy", choices=list(POLICIES), type=str.lower, default="tactful")
    parser.add_argument("--config", type=Path, metavar="FILE", help="use its gate, users and sources")
    parser.add_argument("--summary", action="store_true", help="say what would have differed, instead of JSON Lines")


def run(args: argparse.Namespace) -> int:
    replay = Replay(POLICIES[args.policy], load(args.config) if args.config else None)
    opener = gzip.open if args.trace.endswith(".gz") else open
    try:
        with nullcontext(sys.stdin.buffer) if args.trace == "-" else opener(args.trace, "rb") as file:
            asyncio.run(replay.run(trace.read(file)))
    except (OSError, EOFError, UserError) as error:
        raise UserError(f"{args.trace}: {getattr(error, 'strerror', None) or error}") from None
    if not replay.lines:
        print(f"tactful: {args.trace}: there are no candidates in it", file=sys.stderr)
    lines = summary(replay) if args.summary else map(json.dumps, output(replay))
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    return 0


def output(replay: Replay) -> Iterator[dict[str, object]]:
    for message in replay.messages:
        yield {"type": "message", **vars(message), "at": message.at.isoformat()}
    for item_id, line in replay.lines.items():
        decision = replay.decisions[item_id]
        verdict = {"verdict": final_verdict(decision), "reason": decision.reason}
        figures = {"score": decision.weight.score, "threshold": decision.weight.threshold}
        yield {"type": "decision", "id": line.id, **verdict, **figures}
