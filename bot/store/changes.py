"""The history of what a person has changed, with old and new values."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from pydantic import JsonValue, TypeAdapter

from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx

T = TypeVar("T")
FINAL = "final"
"""The kind of change that others have acted on, and that no undo, edit or redaction takes back."""


@dataclass(frozen=True, kw_only=True)
class Change:
    id: str = field(default_factory=new_id)
    user_id: str
    cause: str
    """The message or request that made it. Changes with one cause are undone together."""
    kind: str
    subject: str
    old_value: JsonValue = None
    new_value: JsonValue = None
    was_default: bool = False
    """The old value came from the config, not from the person."""
    changed_at: datetime
    undoable: bool = True

    def state(self, kind: type[T]) -> T:
        """What its subject was before or, if it was new, after."""
        return TypeAdapter(kind).validate_python(self.new_value if self.old_value is None else self.old_value)


async def add(tx: Tx, change: Change) -> None:
    values = {"old_value": json.dumps(change.old_value), "new_value": json.dumps(change.new_value)}
    await tx.insert("changes", vars(change) | values)


async def last_undoable_cause(tx: Tx, user: str) -> str | None:
    cause: str | None = await tx.value(
        "SELECT cause FROM changes WHERE user_id = ? AND undoable = 1 ORDER BY id DESC LIMIT 1", user
    )
    return cause


async def undoable(tx: Tx, user: str, cause: str) -> list[Change]:
    """Newest first."""
    sql = "SELECT * FROM changes WHERE user_id = ? AND cause = ? AND undoable = 1 ORDER BY id DESC"
    return [_read(row) for row in await tx.all(sql, user, cause)]


async def latest_undoable(tx: Tx, user: str, count: int) -> list[Change]:
    """Newest first."""
    sql = "SELECT * FROM changes WHERE user_id = ? AND undoable = 1 ORDER BY id DESC LIMIT ?"
    return [_read(row) for row in await tx.all(sql, user, count)]


async def mark_undone(tx: Tx, change: Change) -> None:
    await tx.run("UPDATE changes SET undoable = 0 WHERE id = ?", change.id)


async def close(tx: Tx, user: str, kind: str, subjects: Iterable[str]) -> None:
    """What they were about is gone, so there is nothing left to undo."""
    sql = "UPDATE changes SET undoable = 0 WHERE user_id = ? AND kind = ? AND subject = ?"
    await tx.run_many(sql, [(user, kind, subject) for subject in subjects])


async def make_final(tx: Tx, user: str, subject: str, because: str) -> None:
    """Others have seen what they did. `because` is the text that answers an undo."""
    sql = "UPDATE changes SET kind = ?, new_value = ? WHERE user_id = ? AND subject = ? AND undoable = 1"
    await tx.run(sql, FINAL, json.dumps(because), user, subject)


async def history(tx: Tx, user: str, kind: str) -> list[Change]:
    rows = await tx.all("SELECT * FROM changes WHERE user_id = ? AND kind = ? ORDER BY id", user, kind)
    return [_read(row) for row in rows]


async def last_made_at(tx: Tx, user: str, kind: str, subject: str) -> datetime | None:
    sql = "SELECT changed_at FROM changes WHERE user_id = ? AND kind = ? AND subject = ? ORDER BY id DESC LIMIT 1"
    row = await tx.one(sql, user, kind, subject)
    return row["changed_at"] if row else None


def _read(row: Row) -> Change:
    return Change(**row | {"old_value": json.loads(row["old_value"]), "new_value": json.loads(row["new_value"])})
