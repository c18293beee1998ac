"""Candidates that are to be offered later."""

from bot.store.gate_state import dumped
from bot.store.tx import Tx
from gate import Candidate


async def add(tx: Tx, delay_id: str, user: str, source: str, candidate: Candidate) -> None:
    row = {"id": delay_id, "user_id": user, "source": source, "key": candidate.key, "candidate": dumped(candidate)}
    await tx.insert("delayed_candidates", row)


async def take(tx: Tx, delay_id: str) -> tuple[str, Candidate] | None:
    """With its source."""
    row = await tx.one("DELETE FROM delayed_candidates WHERE id = ? RETURNING source, candidate", delay_id)
    return (row["source"], Candidate.model_validate_json(row["candidate"])) if row else None


async def remove_keyed(tx: Tx, user: str, source: str, keys: list[str]) -> list[str]:
    if not keys or not await count(tx, user, source):
        return []
    sql = "DELETE FROM delayed_candidates WHERE user_id = ? AND source = ? AND key = ? RETURNING id"
    return [row["id"] for key in keys for row in await tx.all(sql, user, source, key)]


async def count(tx: Tx, user: str, source: str) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM delayed_candidates WHERE user_id = ? AND source = ?", user, source))
