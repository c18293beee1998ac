"""The gate's state, a row to each entry, so that a step writes only what it changed."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.store.tx import Tx
from gate import ROW_TYPES, State, Summary

_HEAD = "head"


@cache
def codec(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dumped(value: object) -> str:
    kind: type = type(value)
    return codec(kind).dump_json(value, exclude_defaults=True, by_alias=True).decode()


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
