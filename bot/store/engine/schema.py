"""Numbered migrations. A released one is never edited: a change to the schema is a new file."""

from pathlib import Path

from bot.base.errors import UserError
from bot.store.engine.connection import Connection
from bot.store.engine.tx import Tx

_FOLDER = Path(__file__).parents[1] / "migrations"
MIGRATIONS = {int(file.name.partition("_")[0]): file for file in _FOLDER.glob("*.sql")}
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
            await connection.run_script(f"BEGIN; {script}\nPRAGMA user_version = {number}; COMMIT;")


async def _version(connection: Connection) -> int:
    return int(await Tx(connection).value("PRAGMA user_version"))
