"""Moods, as people note them."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.tx import Tx


@dataclass(frozen=True)
class MoodEntry:
    id: str
    noted_at: datetime
    score: float
    """Out of 5."""


async def add(tx: Tx, user: str, entry: MoodEntry) -> None:
    await tx.insert("moods", {"user_id": user, **vars(entry)})


async def remove(tx: Tx, entry_id: str) -> None:
    await tx.run("DELETE FROM moods WHERE id = ?", entry_id)


async def since(tx: Tx, user: str, moment: datetime) -> list[MoodEntry]:
    """Oldest first."""
    sql = "SELECT id, noted_at, score FROM moods WHERE user_id = ? AND noted_at >= ? ORDER BY noted_at, id"
    return [MoodEntry(**row) for row in await tx.all(sql, user, moment)]
