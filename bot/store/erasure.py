"""Everything that the database holds of one person. Tables are found from the schema, so that none is missed."""

from collections.abc import AsyncIterator, Iterable
from hashlib import sha256

from bot.store import search, vault
from bot.store.connection import Row
from bot.store.tx import Tx

# The columns that make a row somebody's. A reminder for another person is in the words of whoever set it.
_OWNER_COLUMNS = ("user_id", "set_by")
# Rewriting the file holds everything else up, by about two seconds at this size.
REWRITE_UP_TO_BYTES = 100 * 1024 * 1024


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
    await vault.put(tx, _mark(user), "")


async def has_timer(tx: Tx, user: str, kind: str) -> bool:
    """Tells work that was under way whether its person has been erased since it began."""
    return bool(await tx.value("SELECT 1 FROM timers WHERE user_id = ? AND kind = ?", user, kind))


async def remove_message(tx: Tx, message_id: str) -> None:
    await tx.run("DELETE FROM messages WHERE id = ?", message_id)


async def scrub(tx: Tx) -> bool:
    """Outside a transaction: takes what was deleted off the disk. False if a reader was in the way.

    `secure_delete` zeroes a deleted row, but not a copy that was left behind when the row moved to another page.
    """
    if await tx.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") <= REWRITE_UP_TO_BYTES:
        await tx.run("VACUUM")
    return await empty_log(tx)


async def empty_log(tx: Tx) -> bool:
    """The write-ahead log holds pages as they used to be. This waits for no reader, since everyone would."""
    patience_ms = await tx.value("PRAGMA busy_timeout")
    await tx.run("PRAGMA busy_timeout = 0")
    try:
        return not await tx.value("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        await tx.run(f"PRAGMA busy_timeout = {patience_ms}")


async def is_forgotten(tx: Tx, user: str) -> bool:
    """They said "forget me", and have not opted in since."""
    return await vault.get(tx, _mark(user)) is not None


async def forgotten_among(tx: Tx, users: Iterable[str]) -> set[str]:
    marks = {row["name"] for row in await tx.all("SELECT name FROM vault WHERE name LIKE 'forgotten %'")}
    return {user for user in users if _mark(user) in marks} if marks else set()


async def welcome_back(tx: Tx, user: str) -> None:
    await vault.put(tx, _mark(user), None)


def _mark(user: str) -> str:
    return f"forgotten {sha256(user.encode()).hexdigest()}"


async def personal_tables(tx: Tx) -> AsyncIterator[tuple[str, str]]:
    """Each table that is about people, with the condition for the rows of the person `?1`."""
    columns = await tx.all(
        "SELECT tables.name AS table_name, columns.name, pk FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    )
    links = await tx.all(
        'SELECT name AS child, "table" AS parent, "from" AS link FROM sqlite_master, pragma_foreign_key_list(name)'
        " WHERE type = 'table' AND on_delete = 'CASCADE'"
    )
    keys = {column["table_name"]: column["name"] for column in columns if column["pk"] == 1}

    def condition(table: str) -> str:
        own = [f"{one['name']} = ?1" for one in columns if one["table_name"] == table and one["name"] in _OWNER_COLUMNS]
        inherited = (
            f"{link['link']} IN (SELECT {keys[link['parent']]} FROM {link['parent']} WHERE {of_parent})"
            for link in links
            if link["child"] == table and (of_parent := condition(link["parent"]))
        )
        return " OR ".join(own or inherited)

    for table in dict.fromkeys(column["table_name"] for column in columns):
        if where := condition(table):
            yield table, where
