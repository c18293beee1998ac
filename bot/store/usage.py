"""Readings of the token quota."""

from datetime import datetime

from bot.store.connection import Row
from bot.store.tx import Tx
from gate import Quota, Usage


async def add(tx: Tx, usage: Usage, now: datetime) -> None:
    await tx.insert("usage_readings", {"read_at": now, "usage": usage.model_dump_json()}, replacing="read_at")


async def latest(tx: Tx) -> Quota | None:
    row = await tx.one("SELECT * FROM usage_readings ORDER BY read_at DESC LIMIT 1")
    return _read(row) if row else None


async def since(tx: Tx, moment: datetime) -> list[Quota]:
    return [_read(row) for row in await tx.all("SELECT * FROM usage_readings WHERE read_at >= ? ORDER BY 1", moment)]


def _read(row: Row) -> Quota:
    return Quota(Usage.model_validate_json(row["usage"]), row["read_at"])
