"""Everything that the database holds of one person. Tables are found from the schema, so that none is missed."""

from collections.abc import Iterable
from hashlib import sha256

from bot.store import kv
from bot.store.engine import search
from bot.store.engine.connection import Row
from bot.store.engine.scrub import personal_tables
from bot.store.engine.tx import Tx


async def everything_of(tx: Tx, user: str) -> dict[str, list[Row]]:
    """By table."""
    found = {
        table: await tx.all(f"SELECT * FROM {table} WHERE {where}", user) async for table, where in personal_tables(tx)
    }
    return {table: rows for table, rows in sorted(found.items()) if rows}


async def erase(tx: Tx, user: str) -> None:
    await tx.run("DELETE FROM timers WHERE name IN (SELECT id FROM reminders WHERE set_by = ?)", user)
    async for table, where in personal_tables(tx):
        await tx.run(f"DELETE FROM {table} WHERE {where}", user)
    await tx.run("DELETE FROM vault WHERE SUBSTR(name, LENGTH(name) - LENGTH(?1)) = ' ' || ?1", user)
    await search.erase(tx, user)
    await kv.put(tx, _mark(user), "")


async def has_timer(tx: Tx, user: str, kind: str) -> bool:
    """Tells work that was under way whether its person has been erased since it began."""
    return bool(await tx.value("SELECT 1 FROM timers WHERE user_id = ? AND kind = ?", user, kind))


async def remove_message(tx: Tx, message_id: str) -> None:
    await tx.run("DELETE FROM messages WHERE id = ?", message_id)


async def is_forgotten(tx: Tx, user: str) -> bool:
    """They said "forget me", and have not opted in since."""
    return await kv.get(tx, _mark(user)) is not None


async def forgotten_among(tx: Tx, users: Iterable[str]) -> set[str]:
    marks = {row["name"] for row in await tx.all("SELECT name FROM vault WHERE name LIKE 'forgotten %'")}
    return {user for user in users if _mark(user) in marks} if marks else set()


async def welcome_back(tx: Tx, user: str) -> None:
    await kv.put(tx, _mark(user), None)


def _mark(user: str) -> str:
    return f"forgotten {sha256(user.encode()).hexdigest()}"
