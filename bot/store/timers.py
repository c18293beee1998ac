"""What is to be done for whom, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.store.engine.tx import Tx, marks


@dataclass(frozen=True)
class Timer:
    user_id: str
    kind: str
    name: str
    due_at: datetime


async def put(tx: Tx, timer: Timer) -> None:
    await tx.insert("timers", vars(timer), replacing="user_id, kind, name")


async def cancel(tx: Tx, user: str, kind: str, name: str) -> None:
    await tx.run("DELETE FROM timers WHERE user_id = ? AND kind = ? AND name = ?", user, kind, name)


async def take(tx: Tx, timer: Timer) -> bool:
    """False if it has been moved or cancelled since it was read."""
    sql = "DELETE FROM timers WHERE user_id = ? AND kind = ? AND name = ? AND due_at = ? RETURNING kind"
    return bool(await tx.all(sql, *vars(timer).values()))


async def earliest(tx: Tx, limit: int) -> list[Timer]:
    return [Timer(**row) for row in await tx.all("SELECT * FROM timers ORDER BY due_at LIMIT ?", limit)]


async def bring_forward(tx: Tx, kinds: Sequence[str], now: datetime) -> None:
    await tx.run(f"UPDATE timers SET due_at = ?1 WHERE due_at > ?1 AND kind IN ({marks(kinds)})", now, *kinds)
