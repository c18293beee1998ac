"""What people asked the bot to remember."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.base.ids import new_id
from bot.store.engine import search
from bot.store.engine.tx import Tx, marks


@dataclass(frozen=True, kw_only=True)
class Memory:
    id: str = field(default_factory=new_id)
    user_id: str
    text: str
    tag: str | None = None
    person: str | None = None
    """Whom it is about."""
    month: int | None = None
    """With `day`, that person's birthday."""
    day: int | None = None
    used_at: datetime
    """When it was last stated or found."""
    gone_at: datetime | None = None
    """When it was forgotten. It stays only while that can be undone."""

    @property
    def searchable(self) -> str:
        return " ".join(filter(None, (self.text, self.person, self.tag)))


@dataclass(frozen=True)
class KnownBirthday:
    id: str
    text: str
    person: str
    month: int
    day: int


async def birthdays(tx: Tx, user: str) -> list[KnownBirthday]:
    """One for each person and date, however often it was told."""
    rows = await tx.all(
        "SELECT MIN(id) AS id, MIN(text) AS text, person, month, day FROM memories"
        " WHERE user_id = ? AND gone_at IS NULL AND month IS NOT NULL GROUP BY person, month, day ORDER BY 1",
        user,
    )
    return [KnownBirthday(**row) for row in rows]


async def put(tx: Tx, memory: Memory) -> None:
    await tx.insert("memories", vars(memory), replacing="id")
    await search.put(tx, memory.user_id, memory.id, None if memory.gone_at else memory.searchable)


async def remove(tx: Tx, memory: Memory) -> None:
    await tx.run("DELETE FROM memories WHERE id = ?", memory.id)
    await search.put(tx, memory.user_id, memory.id, None)


async def get(tx: Tx, memory_id: str | None) -> Memory | None:
    """Forgotten or not."""
    row = await tx.one("SELECT * FROM memories WHERE id = ?", memory_id)
    return Memory(**row) if row else None


async def of(tx: Tx, user: str) -> list[Memory]:
    """Oldest first."""
    rows = await tx.all("SELECT * FROM memories WHERE user_id = ? AND gone_at IS NULL ORDER BY id", user)
    return [Memory(**row) for row in rows]


async def latest_texts(tx: Tx, user: str, limit: int) -> list[str]:
    sql = "SELECT * FROM memories WHERE user_id = ? AND gone_at IS NULL ORDER BY used_at DESC LIMIT ?"
    return [Memory(**row).searchable for row in await tx.all(sql, user, limit)]


async def found(tx: Tx, user: str, text: str, limit: int) -> list[Memory]:
    """The best first."""
    ids = await search.find(tx, user, text, limit)
    rows = await tx.all(f"SELECT * FROM memories WHERE user_id = ? AND id IN ({marks(ids)})", user, *ids)
    return sorted((Memory(**row) for row in rows), key=lambda memory: ids.index(memory.id))


async def mark_used(tx: Tx, used: Sequence[Memory], now: datetime) -> None:
    await tx.run_many("UPDATE memories SET used_at = ? WHERE id = ?", [(now, memory.id) for memory in used])


async def add_remark(tx: Tx, user: str, remark_id: str, text: str) -> None:
    await tx.insert("remarks", {"id": remark_id, "user_id": user, "text": text}, replacing="id")


async def remarks(tx: Tx, user: str) -> dict[str, str]:
    """By the event that made them."""
    return {row["id"]: row["text"] for row in await tx.all("SELECT * FROM remarks WHERE user_id = ?", user)}


async def remove_remark(tx: Tx, remark_id: str) -> None:
    await tx.run("DELETE FROM remarks WHERE id = ?", remark_id)
