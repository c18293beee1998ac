"""Finding every table that is about people, and taking what was deleted off the disk."""

from collections.abc import AsyncIterator

from bot.store.engine.tx import Tx

# The columns that make a row somebody's. A reminder for another person is in the words of whoever set it.
_OWNER_COLUMNS = ("user_id", "set_by")
# Rewriting the file holds everything else up, by about two seconds at this size.
REWRITE_UP_TO_BYTES = 100 * 1024 * 1024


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
