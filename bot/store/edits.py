"""What reflection has changed, or has proposed to."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from bot.ids import new_id
from bot.store.connection import Row
from bot.store.tx import Tx


class State(StrEnum):
    PROPOSED = "proposed"
    APPLIED = "applied"
    REJECTED = "rejected"
    REVOKED = "revoked"


@dataclass(frozen=True, kw_only=True)
class Edit:
    id: str = field(default_factory=new_id)
    user_id: str
    reflection_id: str | None = None
    memory_id: str | None = None
    """When this memory is erased, the edit goes with it."""
    kind: str
    subject: str
    """With `kind`, what makes two edits the same one."""
    details: dict[str, Any] = field(default_factory=dict)
    state: State = State.PROPOSED
    item_id: str | None = None
    """The candidate that carries it to the digest."""
    made_at: datetime
    settled_at: datetime | None = None


async def put(tx: Tx, edit: Edit) -> None:
    await tx.insert("edits", vars(edit) | {"details": json.dumps(edit.details)}, replacing="id")


async def get(tx: Tx, edit_id: str) -> Edit | None:
    row = await tx.one("SELECT * FROM edits WHERE id = ?", edit_id)
    return _read(row) if row else None


async def of(tx: Tx, user: str) -> list[Edit]:
    """Oldest first."""
    return [_read(row) for row in await tx.all("SELECT * FROM edits WHERE user_id = ? ORDER BY id", user)]


async def manual_kinds(tx: Tx, user: str) -> set[str]:
    return {row["kind"] for row in await tx.all("SELECT kind FROM manual_edits WHERE user_id = ?", user)}


async def set_manual(tx: Tx, user: str, kind: str, *, manual: bool) -> None:
    await tx.run("DELETE FROM manual_edits WHERE user_id = ? AND kind = ?", user, kind)
    if manual:
        await tx.insert("manual_edits", {"user_id": user, "kind": kind})


def _read(row: Row) -> Edit:
    typed: Row = {"details": json.loads(row["details"]), "state": State(row["state"])}
    return Edit(**row | typed)
