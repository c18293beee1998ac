"""Text by name, for what there is only one of: the login, the sync position, the signing keys."""

from bot.store.engine.database import Database
from bot.store.engine.tx import Tx


async def get(tx: Tx, name: str) -> str | None:
    value: str | None = await tx.value("SELECT value FROM vault WHERE name = ?", name)
    return value


async def names_from(tx: Tx, prefix: str) -> list[str]:
    rows = await tx.all("SELECT name FROM vault WHERE SUBSTR(name, 1, ?) = ?", len(prefix), prefix)
    return [row["name"] for row in rows]


async def put(tx: Tx, name: str, value: str | None) -> None:
    if value is None:
        await tx.run("DELETE FROM vault WHERE name = ?", name)
    else:
        await tx.insert("vault", {"name": name, "value": value}, replacing="name")


class StoredValues:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, name: str) -> str | None:
        return await self._database.transact(lambda tx: get(tx, name))

    async def put(self, name: str, value: str | None) -> None:
        await self._database.transact(lambda tx: put(tx, name, value))
