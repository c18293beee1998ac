"""The events that have been handled. Their texts are not kept."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.engine.tx import Tx

MESSAGE, REACTION, RECEIPT, OTHER = "message", "reaction", "receipt", "other"


@dataclass(frozen=True, kw_only=True)
class Handled:
    event_id: str
    user_id: str
    kind: str
    happened_at: datetime
    reply_to: str | None = None
    thread: str | None = None
    understood: str | None = None
    """A fingerprint of the commands in it, which tells whether an edit changes anything."""


async def add(tx: Tx, handled: Handled) -> None:
    await tx.insert("inbox", vars(handled), replacing="event_id")


async def get(tx: Tx, event_id: str) -> Handled | None:
    row = await tx.one("SELECT * FROM inbox WHERE event_id = ?", event_id)
    return Handled(**row) if row else None


async def since(tx: Tx, user: str, moment: datetime) -> list[Handled]:
    rows = await tx.all("SELECT * FROM inbox WHERE user_id = ? AND happened_at >= ? ORDER BY happened_at", user, moment)
    return [Handled(**row) for row in rows]
