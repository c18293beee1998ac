"""What the workflows have offered the gate. A mark names one thing, such as one event at one time."""

from collections.abc import Iterable
from datetime import datetime

from bot.store.tx import Tx


async def add(tx: Tx, user: str, marked: Iterable[tuple[str, str, datetime]]) -> None:
    """Each is a mark, the key of the candidate that covers it, and when it can be forgotten."""
    await tx.run_many(
        "INSERT INTO offered VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, mark) DO UPDATE SET key = excluded.key, expires_at = excluded.expires_at",
        [(user, *one) for one in marked],
    )


async def take_back(tx: Tx, user: str, keys: Iterable[str]) -> None:
    await tx.run_many("DELETE FROM offered WHERE user_id = ? AND key = ?", [(user, key) for key in keys])


async def prune(tx: Tx, before: datetime) -> None:
    await tx.run("DELETE FROM offered WHERE expires_at < ?", before)
