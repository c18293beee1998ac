"""Standing permissions."""

from datetime import datetime

from pydantic import Field

from bot.ids import new_id
from bot.store.connection import Row
from bot.store.tx import Tx
from gate import FrozenModel, Risk


class Permission(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    source: str
    scope: str
    """A digest of the topic, the summary and the plan that it covers."""
    summary: str
    risk: Risk
    granted_at: datetime


async def put(tx: Tx, permission: Permission) -> None:
    row = dict(permission) | {"risk": permission.risk.model_dump_json()}
    await tx.insert("permissions", row, replacing="user_id, source, scope")


async def remove(tx: Tx, permission_id: str) -> None:
    await tx.run("DELETE FROM permissions WHERE id = ?", permission_id)


async def find(tx: Tx, user: str, source: str, scope: str) -> Permission | None:
    row = await tx.one("SELECT * FROM permissions WHERE user_id = ? AND source = ? AND scope = ?", user, source, scope)
    return _read(row) if row else None


async def of(tx: Tx, user: str) -> list[Permission]:
    return [_read(row) for row in await tx.all("SELECT * FROM permissions WHERE user_id = ? ORDER BY id", user)]


def _read(row: Row) -> Permission:
    return Permission(**row | {"risk": Risk.model_validate_json(row["risk"])})
