"""How satisfied people say that they are, from 1 to 5."""

from datetime import datetime

from bot.store.tx import Tx


async def note_asked(tx: Tx, user: str, now: datetime) -> None:
    await tx.run("INSERT INTO ratings VALUES (?, ?, NULL) ON CONFLICT DO NOTHING", user, now)


async def last_asked_at(tx: Tx, user: str) -> datetime | None:
    asked_at: datetime | None = await tx.value("SELECT MAX(asked_at) AS asked_at FROM ratings WHERE user_id = ?", user)
    return asked_at


async def answer(tx: Tx, user: str, score: int, asked_since: datetime) -> bool:
    """False if no such question is open."""
    sql = "UPDATE ratings SET score = ? WHERE user_id = ? AND asked_at >= ? AND score IS NULL RETURNING score"
    return bool(await tx.all(sql, score, user, asked_since))
