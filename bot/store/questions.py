"""The one table of open questions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from pydantic import BaseModel

from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx
from commands.types import Command

DECLINED = "chat.left_as_is"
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
    subject: str = ""
    """The ID of what it is about, if it is about one thing."""
    commands: Sequence[Command] = ()
    """What a yes runs, if it is that kind."""
    declined: str = DECLINED
    """The key of the text that answers a no to those."""
    expires_at: datetime


class _Commands(BaseModel, defer_build=True):
    """How they are stored. A subject is stored as a JSON string."""

    commands: Sequence[Command]
    declined: str


async def add(tx: Tx, question: Question) -> None:
    row = dict(vars(question))
    subject, commands = row.pop("subject"), {name: row.pop(name) for name in _Commands.model_fields}
    payload = _Commands(**commands).model_dump_json() if question.commands else json.dumps(subject)
    await tx.insert("questions", row | {"payload": payload})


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
    payload = json.loads(row.pop("payload"))
    about = dict(_Commands.model_validate(payload)) if isinstance(payload, dict) else {"subject": payload or ""}
    return Question(**row | flags | about)
