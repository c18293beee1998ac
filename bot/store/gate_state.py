"""The gate's state, a row to each entry so that a step writes only what it changed, and the quota's readings."""

from datetime import datetime

from bot.base.codec import codec, dumped
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx
from gate import ROW_TYPES, Quota, State, Summary, Usage

_HEAD = "head"


async def load(tx: Tx, user: str) -> State:
    state = State()
    tables = state.tables()
    for row in await tx.all("SELECT part, name, value FROM gate_state WHERE user_id = ?", user):
        if row["part"] == _HEAD:
            state.summary = codec(Summary).validate_json(row["value"])
        else:
            tables[row["part"]][row["name"]] = codec(ROW_TYPES[row["part"]]).validate_json(row["value"])
    return state


async def save(tx: Tx, user: str, before: Summary, after: State) -> None:
    written = [(user, _HEAD, "", dumped(after.summary))] if after.summary != before else []
    dropped = []
    for part, table in after.tables().items():
        written += [(user, part, name, dumped(table[name])) for name in table.changed if name in table]
        dropped += [(user, part, name) for name in table.changed if name not in table]
    await tx.run_many(
        "INSERT INTO gate_state (user_id, part, name, value) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, part, name) DO UPDATE SET value = excluded.value",
        written,
    )
    await tx.run_many("DELETE FROM gate_state WHERE user_id = ? AND part = ? AND name = ?", dropped)


async def people_with_held_items(tx: Tx) -> list[str]:
    return [row["user_id"] for row in await tx.all("SELECT DISTINCT user_id FROM gate_state WHERE part = 'held'")]


async def add_reading(tx: Tx, usage: Usage, now: datetime) -> None:
    await tx.insert("usage_readings", {"read_at": now, "usage": usage.model_dump_json()}, replacing="read_at")


async def latest_reading(tx: Tx) -> Quota | None:
    row = await tx.one("SELECT * FROM usage_readings ORDER BY read_at DESC LIMIT 1")
    return _read_quota(row) if row else None


async def readings_since(tx: Tx, moment: datetime) -> list[Quota]:
    return [
        _read_quota(row) for row in await tx.all("SELECT * FROM usage_readings WHERE read_at >= ? ORDER BY 1", moment)
    ]


def _read_quota(row: Row) -> Quota:
    return Quota(Usage.model_validate_json(row["usage"]), row["read_at"])
