"""The runs of reflection, and the edits that they made or proposed."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from pydantic import Field, JsonValue

from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx
from bot.store.memories import Memory
from gate import FrozenModel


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


class EditState(StrEnum):
    PROPOSED = "proposed"
    APPLIED = "applied"
    REJECTED = "rejected"
    REVOKED = "revoked"


class PreferenceChange(FrozenModel):
    old_value: JsonValue
    new_value: JsonValue
    was_default: bool


class EditDetails(FrozenModel):
    """Only those that are set are stored, and put into its texts."""

    asked: bool = False

    # Of a belief: its hour and its evidence, as in `gate.Pattern`, and what adopting it changed.
    at: str | None = None
    count: int = 0
    out_of: int = 0
    changed: dict[str, PreferenceChange] = Field(default_factory=dict)

    # Of a change to memory.
    text: str = ""
    tag: str | None = None
    days: int = 0
    """How long it has not been used."""
    duplicate: Memory | None = None
    short: str = ""
    full: str = ""
    """Two names of one person."""
    ids: tuple[str, ...] = ()
    """The memories that have the short one."""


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
    details: EditDetails
    state: EditState = EditState.PROPOSED
    item_id: str | None = None
    """The candidate that carries it to the digest."""
    made_at: datetime
    settled_at: datetime | None = None


async def put_edit(tx: Tx, edit: Edit) -> None:
    await tx.insert("edits", vars(edit) | {"details": edit.details.model_dump_json(exclude_unset=True)}, replacing="id")


async def get_edit(tx: Tx, edit_id: str) -> Edit | None:
    row = await tx.one("SELECT * FROM edits WHERE id = ?", edit_id)
    return _read_edit(row) if row else None


async def edits_of(tx: Tx, user: str) -> list[Edit]:
    """Oldest first."""
    return [_read_edit(row) for row in await tx.all("SELECT * FROM edits WHERE user_id = ? ORDER BY id", user)]


async def manual_kinds(tx: Tx, user: str) -> set[str]:
    return {row["kind"] for row in await tx.all("SELECT kind FROM manual_edits WHERE user_id = ?", user)}


async def set_manual(tx: Tx, user: str, kind: str, *, manual: bool) -> None:
    await tx.run("DELETE FROM manual_edits WHERE user_id = ? AND kind = ?", user, kind)
    if manual:
        await tx.insert("manual_edits", {"user_id": user, "kind": kind})


def _read_edit(row: Row) -> Edit:
    typed: Row = {"details": EditDetails.model_validate_json(row["details"]), "state": EditState(row["state"])}
    return Edit(**row | typed)
