"""The one table of open questions."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from bot.ids import new_id
from bot.store.tx import Tx


@dataclass(frozen=True, kw_only=True)
class Question:
    id: str = field(default_factory=new_id)
    user_id: str
    message_id: str
    position: int
    """Its number in the message that asks it, counted from 1."""
    kind: str
    payload: Any
    expires_at: datetime


async def add(tx: Tx, question: Question) -> None:
    await tx.insert("questions", vars(question) | {"payload": json.dumps(question.payload)})


async def still_open(tx: Tx, user: str, now: datetime) -> list[Question]:
    """Oldest first."""
    rows = await tx.all("SELECT * FROM questions WHERE user_id = ? AND expires_at > ? ORDER BY id", user, now)
    return [Question(**row | {"payload": json.loads(row["payload"])}) for row in rows]


async def close(tx: Tx, question: Question) -> None:
    await tx.run("DELETE FROM questions WHERE id = ?", question.id)
