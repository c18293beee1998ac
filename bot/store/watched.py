"""When each source with an `expect_every` was last heard from."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.tx import Tx


@dataclass(frozen=True)
class Watch:
    source: str
    heard_at: datetime
    """Or when the watch began."""
    reported: bool = False


async def put(tx: Tx, watch: Watch) -> None:
    await tx.insert("watched_sources", vars(watch), replacing="source")


async def get(tx: Tx, source: str) -> Watch | None:
    row = await tx.one("SELECT * FROM watched_sources WHERE source = ?", source)
    return Watch(**row) if row else None


async def every(tx: Tx) -> list[Watch]:
    return [Watch(**row) for row in await tx.all("SELECT * FROM watched_sources")]


async def remove(tx: Tx, source: str) -> None:
    await tx.run("DELETE FROM watched_sources WHERE source = ?", source)
