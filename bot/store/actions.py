"""Agents' actions with their tier, approval and result, and standing permissions."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pydantic import Field

from bot.base.codec import codec, dumped
from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx
from gate import Assessment, FrozenModel, Risk


class Approval(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    EXPIRED = "expired"


class Result(FrozenModel):
    """What an agent did."""

    text: str = Field(min_length=1, max_length=1000)
    ok: bool = True


@dataclass(frozen=True, kw_only=True)
class ActionRecord:
    id: str
    """Its candidate's."""
    user_id: str
    source: str
    key: str | None
    fingerprint: str
    tier: Assessment
    unasked_cents: int
    """What it may spend without anyone's consent."""
    permission_id: str | None
    asked_at: datetime
    approval: Approval | None = None
    expires_at: datetime | None = None
    result: Result | None = None
    reviewed: bool = False

    def approval_at(self, now: datetime) -> Approval | None:
        """Silence is a no from the very moment that the time runs out, whenever the timer gets to it."""
        is_over = self.approval is Approval.PENDING and self.expires_at is not None and self.expires_at <= now
        return Approval.EXPIRED if is_over else self.approval


async def put(tx: Tx, action: ActionRecord) -> None:
    as_json = {"tier": dumped(action.tier), "result": action.result and dumped(action.result)}
    await tx.insert("actions", vars(action) | as_json, replacing="id")


async def get(tx: Tx, item_id: str) -> ActionRecord | None:
    row = await tx.one("SELECT * FROM actions WHERE id = ?", item_id)
    return _read(row) if row else None


async def pending(tx: Tx, user: str, source: str, *, key: str | None, fingerprint: str = "") -> list[ActionRecord]:
    """Those with this key or this fingerprint."""
    where = "user_id = ? AND source = ? AND approval = 'pending' AND (key = ? OR fingerprint = ?)"
    return [_read(row) for row in await tx.all(f"SELECT * FROM actions WHERE {where}", user, source, key, fingerprint)]


async def since(tx: Tx, user: str, moment: datetime) -> list[ActionRecord]:
    """With all that are pending, however old. Oldest first."""
    sql = "SELECT * FROM actions WHERE user_id = ? AND (asked_at >= ? OR approval = 'pending') ORDER BY id"
    return [_read(row) for row in await tx.all(sql, user, moment)]


async def spent_unasked(tx: Tx, user: str, moment: datetime) -> int:
    sql = "SELECT SUM(unasked_cents) FROM actions WHERE user_id = ? AND asked_at >= ?"
    return int(await tx.value(sql, user, moment) or 0)


async def uses(tx: Tx, user: str, permission_id: str, moment: datetime) -> int:
    sql = "SELECT COUNT(*) FROM actions WHERE user_id = ? AND asked_at >= ? AND permission_id = ?"
    return int(await tx.value(sql, user, moment, permission_id))


def _read(row: Row) -> ActionRecord:
    typed = {
        "tier": codec(Assessment).validate_json(row["tier"]),
        "approval": row["approval"] and Approval(row["approval"]),
        "result": row["result"] and Result.model_validate_json(row["result"]),
        "reviewed": bool(row["reviewed"]),
    }
    return ActionRecord(**row | typed)


class Permission(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    source: str
    scope: str
    """A digest of the topic, the summary and the plan that it covers."""
    summary: str
    risk: Risk
    granted_at: datetime


async def put_permission(tx: Tx, permission: Permission) -> None:
    row = dict(permission) | {"risk": permission.risk.model_dump_json()}
    await tx.insert("permissions", row, replacing="user_id, source, scope")


async def remove_permission(tx: Tx, permission_id: str) -> None:
    await tx.run("DELETE FROM permissions WHERE id = ?", permission_id)


async def find_permission(tx: Tx, user: str, source: str, scope: str) -> Permission | None:
    row = await tx.one("SELECT * FROM permissions WHERE user_id = ? AND source = ? AND scope = ?", user, source, scope)
    return _read_permission(row) if row else None


async def permissions_of(tx: Tx, user: str) -> list[Permission]:
    return [
        _read_permission(row) for row in await tx.all("SELECT * FROM permissions WHERE user_id = ? ORDER BY id", user)
    ]


def _read_permission(row: Row) -> Permission:
    return Permission(**row | {"risk": Risk.model_validate_json(row["risk"])})
