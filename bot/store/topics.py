"""The topics that sources have sent a person, so that the person can name them."""

from collections.abc import Iterable
from datetime import datetime

from bot.store.tx import Tx

# Every chat message is matched against these, so a source that invents topics must not slow the conversation.
NAMEABLE = 500


async def note(tx: Tx, user: str, topics: Iterable[str], now: datetime) -> None:
    await tx.run_many(
        "INSERT INTO topics (user_id, topic, seen_at) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, topic) DO UPDATE SET seen_at = excluded.seen_at",
        [(user, topic, now) for topic in topics],
    )


async def recent(tx: Tx, user: str) -> list[str]:
    rows = await tx.all("SELECT topic FROM topics WHERE user_id = ? ORDER BY seen_at DESC LIMIT ?", user, NAMEABLE)
    return [row["topic"] for row in rows]
