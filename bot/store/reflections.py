"""The record of each run of reflection."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.ids import new_id
from bot.store.tx import Tx


@dataclass(frozen=True, kw_only=True)
class Run:
    id: str = field(default_factory=new_id)
    user_id: str
    triggered_by: str
    since_at: datetime
    started_at: datetime
    finished_at: datetime | None = None
    summary: str | None = None
    cost_tokens: int = 0
    cost_dollars: float = 0


async def put(tx: Tx, run: Run) -> None:
    await tx.insert("reflections", vars(run), replacing="id")


async def get(tx: Tx, run_id: str) -> Run | None:
    row = await tx.one("SELECT * FROM reflections WHERE id = ?", run_id)
    return Run(**row) if row else None


async def latest(tx: Tx, user: str) -> Run | None:
    row = await tx.one("SELECT * FROM reflections WHERE user_id = ? ORDER BY id DESC LIMIT 1", user)
    return Run(**row) if row else None


async def prune(tx: Tx, before: datetime) -> None:
    """Edits stay: a belief holds, and a refusal is remembered, for as long as the person is."""
    await tx.run("DELETE FROM reflections WHERE started_at < ?", before)
    await tx.run("DELETE FROM model_calls WHERE called_at < ?", before)
