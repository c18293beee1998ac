"""`tactful run`."""

import argparse
import asyncio
import logging
import os
import signal
from contextlib import suppress

from bot.app import App
from bot.base import logs
from bot.base.clock import system_clock
from bot.cli.options import add_config
from bot.config.loading import load
from bot.config.models import Config
from bot.http.server import serving
from bot.matrix import MatrixTransport
from bot.store.engine.database import open_database
from bot.store.engine.folder import KEYS
from bot.store.kv import StoredValues

log = logging.getLogger("tactful")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument(
        "--replace-identity",
        action="store_true",
        help="replace the account's cross-signing identity; its other devices become unsigned, "
        "and people who verified the account are warned",
    )


def run(args: argparse.Namespace) -> int:
    config = load(args.config)
    logs.configure(config.log_level)
    os.umask(0o077)
    asyncio.run(_until_stopped(config, replace_identity=args.replace_identity))
    return 0


async def _until_stopped(config: Config, *, replace_identity: bool) -> None:
    running = asyncio.create_task(_serve(config, replace_identity=replace_identity))
    for name in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(name, running.cancel)
    with suppress(asyncio.CancelledError):
        await running
    log.info("Stopped")


async def _serve(config: Config, *, replace_identity: bool) -> None:
    async with open_database(config.data_dir) as database:
        keys = config.data_dir / KEYS
        chat = MatrixTransport(
            config.matrix, config.users, StoredValues(database), keys, replace_identity=replace_identity
        )
        bot = App(config, database, chat, system_clock)
        try:
            await bot.start()
            async with serving(bot):
                log.info("Running as %s, with HTTP on %s", config.matrix.user, config.http.listen)
                await bot.run()
        finally:
            await bot.stop()
