"""Named lists, and who shares them. Their entries are tasks."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import Field

from bot.base.ids import new_id
from bot.store.engine.tx import Tx, marks
from gate import FrozenModel


class NamedList(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    """Its owner."""
    name: str
    is_household: bool = False
    """It is shared with all who accept the owner's reminders."""
    members: tuple[str, ...] = ()
    deleted_at: datetime | None = None

    @property
    def is_shared(self) -> bool:
        return self.is_household or bool(self.members)

    def is_offered_to(self, user: str) -> bool:
        return self.is_household or user in self.members


async def put(tx: Tx, named: NamedList) -> None:
    await tx.insert("lists", named.model_dump(exclude={"members"}), replacing="id")
    await tx.run("DELETE FROM list_members WHERE list_id = ?", named.id)
    await tx.run_many("INSERT INTO list_members VALUES (?, ?)", [(named.id, user) for user in named.members])


async def get(tx: Tx, list_id: str) -> NamedList | None:
    return next(iter(await _select(tx, "id = ?", list_id)), None)


async def owned_by(tx: Tx, users: Sequence[str]) -> list[NamedList]:
    """Oldest first."""
    return await _select(tx, f"user_id IN ({marks(users)}) AND deleted_at IS NULL", *users)


async def prune(tx: Tx, before: datetime) -> None:
    await tx.run("DELETE FROM lists WHERE deleted_at < ?", before)


async def _select(tx: Tx, where: str, *values: object) -> list[NamedList]:
    members = "SELECT GROUP_CONCAT(user_id, ' ') FROM list_members WHERE list_id = lists.id"
    rows = await tx.all(f"SELECT *, ({members}) AS members FROM lists WHERE {where} ORDER BY id", *values)
    return [NamedList(**row | {"members": (row["members"] or "").split()}) for row in rows]
