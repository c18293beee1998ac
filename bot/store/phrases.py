"""A person's own phrases, and what it takes to offer one."""

from dataclasses import dataclass, field
from hashlib import sha256

from bot.base.ids import new_id
from bot.store.engine.tx import Tx


@dataclass(frozen=True, kw_only=True)
class Phrase:
    id: str = field(default_factory=new_id)
    user_id: str
    key: str
    phrase: str
    meaning: str


@dataclass(frozen=True, kw_only=True)
class Miss:
    user_id: str
    event_id: str
    text: str


async def put(tx: Tx, phrase: Phrase) -> None:
    await tx.insert("phrases", vars(phrase), replacing="user_id, key")


async def remove(tx: Tx, phrase: Phrase) -> None:
    await tx.run("DELETE FROM phrases WHERE user_id = ? AND key = ?", phrase.user_id, phrase.key)


async def by_key(tx: Tx, user: str, key: str) -> Phrase | None:
    row = await tx.one("SELECT * FROM phrases WHERE user_id = ? AND key = ?", user, key)
    return Phrase(**row) if row else None


async def of(tx: Tx, user: str) -> list[Phrase]:
    """Oldest first."""
    return [Phrase(**row) for row in await tx.all("SELECT * FROM phrases WHERE user_id = ? ORDER BY id", user)]


async def keep_miss(tx: Tx, miss: Miss) -> None:
    await tx.insert("last_misses", vars(miss), replacing="user_id")


async def take_miss(tx: Tx, user: str) -> Miss | None:
    row = await tx.one("DELETE FROM last_misses WHERE user_id = ? RETURNING *", user)
    return Miss(**row) if row else None


async def mark_offered(tx: Tx, user: str, key: str) -> bool:
    """False if it has been offered before."""
    sql = "INSERT INTO offered_phrases VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING user_id"
    return bool(await tx.all(sql, user, sha256(key.encode()).hexdigest()))
