"""What people asked the bot to remember."""

from dataclasses import dataclass, field
from datetime import datetime

from bot.ids import new_id
from bot.store.tx import Tx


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


@dataclass(frozen=True)
class Birthday:
    id: str
    person: str
    month: int
    day: int


async def birthdays(tx: Tx, user: str) -> list[Birthday]:
    """One for each person and date, however often it was told."""
    rows = await tx.all(
        "SELECT MIN(id) AS id, person, month, day FROM memories"
        " WHERE user_id = ? AND gone_at IS NULL AND month IS NOT NULL GROUP BY person, month, day ORDER BY 1",
        user,
    )
    return [Birthday(**row) for row in rows]
