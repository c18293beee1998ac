"""`tactful export`."""

import argparse
import asyncio
import sys
from datetime import timedelta

from bot.base.clock import system_clock
from bot.cli import options
from bot.config.loading import load
from bot.simulation.export import as_trace
from bot.store.engine.database import read_database


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_config(parser)
    options.add_user(parser)
    parser.add_argument("--days", type=options.days, default=180, help="how far back; default: all that is kept")


def run(args: argparse.Namespace) -> int:
    asyncio.run(_export(args))
    return 0


async def _export(args: argparse.Namespace) -> None:
    config = load(args.config)
    user = options.chosen_user(config, args.user)
    async with read_database(config.data_dir) as tx:
        lines = await as_trace(tx, config, user, system_clock() - timedelta(days=args.days))
    for line in lines:
        sys.stdout.buffer.write(f"{line.model_dump_json(exclude_defaults=True, by_alias=True)}\n".encode())
