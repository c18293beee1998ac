"""`tactful replay`."""

import argparse
import gc
import gzip
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from bot.base.errors import UserError
from bot.simulation.replay import trace
from bot.simulation.replay.clock import Simulation
from bot.simulation.replay.summary import final_verdict, summary
from gate import POLICIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("trace", metavar="TRACE", help="JSON Lines, plain or .gz; - reads standard input")
    parser.add_argument("--policy", choices=list(POLICIES), type=str.lower, default="tactful")
    parser.add_argument("--config", type=Path, metavar="FILE", help="use its gate, users and sources")
    parser.add_argument("--summary", action="store_true", help="say what would have differed, instead of JSON Lines")


def run(args: argparse.Namespace) -> int:
    config = None
    if args.config:
        from bot.config.loading import load  # Slow to load, and seldom needed here.

        config = load(args.config)
    gc.disable()  # All that a replay makes is kept to its end, so looking for garbage only takes time.
    simulation = Simulation(POLICIES[args.policy], config)
    opener = gzip.open if args.trace.endswith(".gz") else open
    try:
        with nullcontext(sys.stdin.buffer) if args.trace == "-" else opener(args.trace, "rb") as file:
            simulation.run(trace.read(file))
    except (OSError, EOFError, UserError) as error:
        raise UserError(f"{args.trace}: {getattr(error, 'strerror', None) or error}") from None
    if not simulation.lines:
        print(f"tactful: {args.trace}: there are no candidates in it", file=sys.stderr)
    lines = summary(simulation) if args.summary else map(json.dumps, output(simulation))
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    return 0


def output(simulation: Simulation) -> Iterator[dict[str, object]]:
    for message in simulation.messages:
        yield {"type": "message", **vars(message), "at": message.at.isoformat()}
    for item_id, line in simulation.lines.items():
        decision = simulation.decisions[item_id]
        verdict = {"verdict": final_verdict(decision), "reason": decision.reason}
        figures = {"score": decision.weight.score, "threshold": decision.weight.threshold}
        yield {"type": "decision", "id": line.id, **verdict, **figures}
