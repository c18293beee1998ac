"""`tactful demo`: the real bot on a throwaway homeserver."""

import argparse
import asyncio
import signal
import tempfile
from importlib.util import find_spec
from pathlib import Path

from bot.base.errors import UserError
from bot.cli.demo.tour import tour


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With piped input it prints the answers and exits. It leaves nothing behind."


def run(_args: argparse.Namespace) -> int:
    if find_spec("synapse") is None:
        raise UserError("the demo needs Synapse; run `make demo` in a checkout, or install Tactful's extra, [demo]")
    with tempfile.TemporaryDirectory(prefix="tactful-demo-") as folder:
        return asyncio.run(_until_stopped(Path(folder)))


async def _until_stopped(folder: Path) -> int:
    touring = asyncio.create_task(tour(folder))
    signals: list[int] = []

    def stop(number: int) -> None:
        # Only once: a second cancellation would interrupt the stopping of the bot and the homeserver.
        if not signals:
            touring.cancel()
        signals.append(number)

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop, number)
    await asyncio.wait([touring])
    # Ctrl-C reaches the other two processes as well, and their end is no news then.
    if not touring.cancelled() and (error := touring.exception()) and not signals:
        raise error.exceptions[0] if isinstance(error, ExceptionGroup) else error
    return 128 + signals[0] if signals else 0
