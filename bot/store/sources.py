"""What is kept for sources: delayed candidates, answers by `Idempotency-Key`, and when each was last heard from."""

from dataclasses import dataclass
from datetime import datetime

from bot.base.codec import dumped
from bot.store.engine.tx import Tx
from gate import Candidate


async def add_delayed(tx: Tx, delay_id: str, user: str, source: str, candidate: Candidate) -> None:
    row = {"id": delay_id, "user_id": user, "source": source, "key": candidate.key, "candidate": dumped(candidate)}
    await tx.insert("delayed_candidates", row)


async def take_delayed(tx: Tx, delay_id: str) -> tuple[str, Candidate] | None:
    """With its source."""
    row = await tx.one("DELETE FROM delayed_candidates WHERE id = ? RETURNING source, candidate", delay_id)
    return (row["source"], Candidate.model_validate_json(row["candidate"])) if row else None


async def remove_delayed(tx: Tx, user: str, source: str, keys: list[str]) -> list[str]:
    if not keys or not await count_delayed(tx, user, source):
        return []
    sql = "DELETE FROM delayed_candidates WHERE user_id = ? AND source = ? AND key = ? RETURNING id"
    return [row["id"] for key in keys for row in await tx.all(sql, user, source, key)]


async def count_delayed(tx: Tx, user: str, source: str) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM delayed_candidates WHERE user_id = ? AND source = ?", user, source))


@dataclass(frozen=True, kw_only=True)
class Receipt:
    source: str
    key: str
    fingerprint: str
    decision_id: str
    answer: str


async def add_receipt(tx: Tx, receipt: Receipt) -> None:
    await tx.insert("idempotency", vars(receipt))


async def get_receipt(tx: Tx, source: str, key: str) -> Receipt | None:
    row = await tx.one("SELECT * FROM idempotency WHERE source = ? AND key = ?", source, key)
    return Receipt(**row) if row else None


@dataclass(frozen=True)
class Watch:
    source: str
    heard_at: datetime
    """Or when the watch began."""
    reported: bool = False
    was_heard: bool = False


async def put_watch(tx: Tx, watch: Watch) -> None:
    await tx.insert("watched_sources", vars(watch), replacing="source")


async def get_watch(tx: Tx, source: str) -> Watch | None:
    row = await tx.one("SELECT * FROM watched_sources WHERE source = ?", source)
    return Watch(**row) if row else None


async def watches(tx: Tx) -> list[Watch]:
    return [Watch(**row) for row in await tx.all("SELECT * FROM watched_sources")]


async def remove_watch(tx: Tx, source: str) -> None:
    await tx.run("DELETE FROM watched_sources WHERE source = ?", source)
