"""Numbered migrations. A released one is never edited: a change to the schema is a new file."""

from pathlib import Path

from bot.problems import UserError
from bot.store.connection import Connection
from bot.store.tx import Tx

MIGRATIONS = {int(file.name.partition("_")[0]): file for file in Path(__file__).with_name("migrations").glob("*.sql")}
LATEST = max(MIGRATIONS)


async def check_version(connection: Connection, folder: Path, *, current: bool = False) -> None:
    version = await _version(connection)
    if version > LATEST:
        raise UserError(
            f"{folder}: this data is from a newer Tactful (schema {version}; this one reads up to {LATEST}); "
            "upgrade Tactful, or restore a backup"
        )
    if current and version < LATEST:
        raise UserError(f"{folder}: this data is from an older Tactful; `tactful run` upgrades it")


async def migrate(connection: Connection) -> None:
    version = await _version(connection)
    for number, file in sorted(MIGRATIONS.items()):
        if number > version:
            script = file.read_text(encoding="utf-8")
            await connection.executescript(f"BEGIN; {script}\nPRAGMA user_version = {number}; COMMIT;")


async def _version(connection: Connection) -> int:
    return int(await Tx(connection).value("PRAGMA user_version"))
