"""Questions to the decision log about matters: who else got one, when it was last reported, and how often it came."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from bot.store.decisions import Entry, select
from bot.store.engine.tx import Tx, marks
from gate import OWN, REMINDERS, Item

_MATTER = "json_extract(item, '$.matter')"
# A source that repeats itself every minute must not make a question slow.
_ROWS_SEARCHED = 20_000


class Flapping(NamedTuple):
    matter: str
    episodes: int
    rings: int


async def same_matter(tx: Tx, item: Item, users: Sequence[str], since: datetime) -> list[Entry]:
    """What these people have had of it from its source, but for repeats. Oldest first."""
    rest = f"WHERE user_id IN ({marks(users)}) AND arrived_at >= ? AND source = ? AND topic = ? AND {_MATTER} = ?"
    rest += " AND reason NOT IN ('repeat', 'all_clear') ORDER BY arrived_at"
    return await select(tx, rest, *users, since, item.source, item.topic, item.matter)


async def last_reports(tx: Tx, user: str, limit: int) -> list[Entry]:
    """The last word on each matter, be it a repeat or an all-clear. Newest first."""
    lately = (
        "SELECT id, item FROM decisions WHERE user_id = ? AND source NOT IN (?, ?) ORDER BY arrived_at DESC LIMIT ?"
    )
    rest = f"WHERE id IN (SELECT MAX(id) FROM ({lately}) AS lately GROUP BY {_MATTER}) ORDER BY id DESC LIMIT ?"
    return await select(tx, rest, user, OWN, REMINDERS, _ROWS_SEARCHED, limit)


async def last_contact(tx: Tx, user: str, source: str) -> datetime | None:
    sql = "SELECT arrived_at FROM decisions WHERE user_id = ? AND source = ? ORDER BY arrived_at DESC LIMIT 1"
    offered_at = await tx.value(sql, user, source)
    # A heartbeat offers nothing.
    heard_at = await tx.value("SELECT heard_at FROM watched_sources WHERE source = ? AND was_heard = 1", source)
    return max(filter(None, (offered_at, heard_at)), default=None)


async def flapping(tx: Tx, user: str, since: datetime, *, at_least: int, limit: int) -> list[Flapping]:
    """The matters that had most episodes."""
    rows = await tx.all(
        f"""
        SELECT {_MATTER} AS matter, COUNT(DISTINCT json_extract(item, '$.since')) AS episodes, COUNT(nudged_at) AS rings
        FROM decisions WHERE user_id = ? AND arrived_at >= ? AND json_extract(item, '$.since') IS NOT NULL
        GROUP BY matter HAVING episodes >= ? ORDER BY episodes DESC, rings DESC, MAX(id) DESC LIMIT ?
        """,
        *(user, since, at_least, limit),
    )
    return [Flapping(**row) for row in rows]


async def open_of_source(tx: Tx, source: str, *, after: str, limit: int) -> list[Entry]:
    """What the gate holds, awaits an answer to, or has had no all-clear for. In the order of their IDs."""
    ids = """
        SELECT name FROM gate_state WHERE part IN ('held', 'awaited')
        UNION SELECT json_extract(value, '$.item.id') FROM gate_state
        WHERE part = 'alerts' AND json_extract(value, '$.cleared_at') IS NULL
    """
    rest = f"WHERE id IN ({ids}) AND source = ? AND id > ? AND json_extract(item, '$.origin') IS NULL"
    is_over = "status IS 'cleared' OR json_extract(item, '$.candidate.resolved') IS 1"
    return await select(tx, f"{rest} AND NOT ({is_over}) ORDER BY id LIMIT ?", source, after, limit)
