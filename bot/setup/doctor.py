"""Every check, in the order in which things have to be put right."""

import os
from collections.abc import AsyncIterator
from pathlib import Path

from bot.config.loading import load
from bot.config.models import Config
from bot.feeds import checks as feeds
from bot.findings import Finding
from bot.matrix.inspect import inspect
from bot.problems import UserError
from bot.setup import machine
from bot.store import vault
from bot.store.database import read_database
from bot.store.folder import DATABASE, KEYS
from bot.store.tx import Tx


class _Reading:
    """The vault as it is on disk, or an empty one before the first start."""

    def __init__(self, tx: Tx | None) -> None:
        self._tx = tx

    async def get(self, name: str) -> str | None:
        return await vault.get(self._tx, name) if self._tx else None

    async def put(self, name: str, value: str | None) -> None:
        raise AssertionError("doctor changes nothing")


async def examine(file: Path) -> AsyncIterator[Finding]:
    try:
        config = load(file)
    except UserError as error:
        yield _failure("config", error, "Correct that, and run doctor again for the other checks.")
        return
    yield machine.config_file(file, config)
    yield (folder := machine.data_folder(config.data_dir))
    yield await machine.port(config.http)
    for finding in await _database_and_matrix(config, is_readable=folder.ok):
        yield finding
    for finding in await feeds.check(config):
        yield finding


async def _database_and_matrix(config: Config, *, is_readable: bool) -> list[Finding]:
    async def matrix(tx: Tx | None) -> list[Finding]:
        return await inspect(config.matrix, config.users, _Reading(tx), config.data_dir / KEYS)

    # Without the bot's own records, its keys would pass for a stranger's. So only the login is reported then.
    if not os.path.exists(config.data_dir / DATABASE):  # noqa: ASYNC240, PTH110 - never raises
        return (await matrix(None))[: None if is_readable else 1]
    try:
        async with read_database(config.data_dir) as tx:
            return [Finding("database", True, "It opens, and its schema is current."), *await matrix(tx)]
    except UserError as error:
        return [_failure("database", error, "Check its owner, or restore a backup."), *(await matrix(None))[:1]]


def _failure(name: str, error: UserError, usual_fix: str) -> Finding:
    cause, _, fix = str(error).partition("; ")
    sentence = f"{fix[:1].upper()}{fix[1:]}{'' if fix.endswith('?') else '.'}"
    return Finding(name, False, f"{cause}.", sentence if fix else usual_fix)
