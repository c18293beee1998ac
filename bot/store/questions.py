"""The one table of open questions."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx

# An ordinary reply quotes only the start of an item, so the item's question cannot be answered there.
_ASKING = "(SELECT message_items.* FROM message_items JOIN messages ON id = message_id WHERE kind <> 'reply')"
_ASKED_IN = f"COALESCE(message_id, (SELECT MAX(items.message_id) FROM {_ASKING} AS items WHERE decision_id = item_id))"


@dataclass(frozen=True, kw_only=True)
class Question:
    id: str = field(default_factory=new_id)
    user_id: str
    message_id: str | None = None
    item_id: str | None = None
    """The candidate that asks it, in whichever message shows that."""
    position: int = 1
    """Its number in the message, counted from 1."""
    strict: bool = False
    """A mistaken yes would do harm, so a bare one counts only while nothing else is open."""
    passing: bool = False
    """The next message either answers it or closes it."""
    kind: str
    payload: Any
    expires_at: datetime


async def add(tx: Tx, question: Question) -> None:
    await tx.insert("questions", vars(question) | {"payload": json.dumps(question.payload)})


async def still_open(tx: Tx, user: str, now: datetime) -> list[Question]:
    """Oldest first, asked yet or not."""
    rows = await tx.all("SELECT * FROM questions WHERE user_id = ? AND expires_at > ? ORDER BY id", user, now)
    return [_read(row) for row in rows]


async def of_message(tx: Tx, message_id: str, now: datetime) -> list[Question]:
    """Those that are open, under the numbers that they have in this message."""
    rows = await tx.all(
        "SELECT *, position AS number FROM questions WHERE message_id = ? AND expires_at > ? UNION ALL"
        f" SELECT questions.*, items.position FROM {_ASKING} AS items JOIN questions ON item_id = decision_id"
        " WHERE items.message_id = ? AND expires_at > ? ORDER BY number",
        *(message_id, now) * 2,
    )
    return [_read(row | {"position": number}) for row in rows for number in [row.pop("number")]]


async def last_asking_message_id(tx: Tx, user: str, now: datetime) -> str | None:
    message_id: str | None = await tx.value(
        f"SELECT MAX({_ASKED_IN}) FROM questions WHERE user_id = ? AND expires_at > ?",
        user,
        now,
    )
    return message_id


async def count_asked(tx: Tx, user: str, now: datetime) -> int:
    """How many open questions the person has been shown."""
    count: int = await tx.value(
        f"SELECT COUNT({_ASKED_IN}) FROM questions WHERE user_id = ? AND expires_at > ?",
        user,
        now,
    )
    return count


async def close(tx: Tx, question: Question) -> None:
    await tx.run("DELETE FROM questions WHERE id = ?", question.id)


async def close_for_item(tx: Tx, item_id: str) -> None:
    await tx.run("DELETE FROM questions WHERE item_id = ?", item_id)


def _read(row: Row) -> Question:
    flags: Row = {name: bool(row[name]) for name in ("strict", "passing")}
    return Question(**row | flags | {"payload": json.loads(row["payload"])})
