"""How the reading of each calendar and mailbox is going."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from bot.feeds.calendar.events import Span
from bot.feeds.failure import Trouble
from bot.feeds.mail.letters import Cursor
from bot.store.gate_state import codec, dumped
from bot.store.tx import Tx, marks

MAIL = "mail"
"""The mailbox's name as a source. A calendar's is its identity."""


@dataclass(frozen=True, kw_only=True)
class FeedState:
    tried_at: datetime | None = None
    read_at: datetime | None = None
    trouble: Trouble | None = None
    failing_since: datetime | None = None
    reported_at: datetime | None = None
    span: Span | None = None
    zone: str | None = None
    fingerprint: str | None = None
    cursor: Cursor | None = None


async def states(tx: Tx, user: str) -> dict[str, FeedState]:
    rows = await tx.all("SELECT source, state FROM feeds WHERE user_id = ?", user)
    return {row["source"]: codec(FeedState).validate_json(row["state"]) for row in rows}


async def put(tx: Tx, user: str, source: str, state: FeedState) -> None:
    await tx.insert("feeds", {"user_id": user, "source": source, "state": dumped(state)}, replacing="user_id, source")


async def keep_only(tx: Tx, user: str, sources: Collection[str]) -> None:
    """Forgets what came from sources that have left the config."""
    kept = ["", *sources]
    for table in ("feeds", "calendar_events"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ? AND source NOT IN ({marks(kept)})", user, *kept)
    if MAIL not in sources:
        await tx.run("DELETE FROM letters WHERE user_id = ?", user)


async def plans(tx: Tx) -> dict[str, str]:
    return {row["user_id"]: row["fingerprint"] for row in await tx.all("SELECT * FROM workflow_plans")}


async def put_plans(tx: Tx, fingerprints: dict[str, str]) -> None:
    sql = "INSERT INTO workflow_plans VALUES (?, ?)"
    sql += " ON CONFLICT (user_id) DO UPDATE SET fingerprint = excluded.fingerprint"
    await tx.run_many(sql, list(fingerprints.items()))
