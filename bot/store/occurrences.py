"""The record: what became of each time of a reminder, for each person that it was for."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx


class State(StrEnum):
    WAITING = auto()
    """The gate holds it."""
    SENDING = auto()
    RANG = auto()
    SNOOZED = auto()
    SEEN = auto()
    """It was answered, but not with "done"."""
    DONE = auto()
    SKIPPED = auto()
    UNSENT = auto()
    """It never reached them: it was refused, or the bot was down."""


@dataclass(frozen=True, kw_only=True)
class Record:
    reminder_id: str
    name: str
    user_id: str
    set_by: str
    text: str
    due_at: datetime
    noted_at: datetime
    state: State
    state_at: datetime
    moved_to_at: datetime | None = None
    """Its hour was changed after it had rung or been done. `name` is then the new time's."""
    item_id: str | None = None
    done_by: str | None = None
    owes_receipt: bool = False
    """Whoever set it has yet to be told that it arrived."""


async def put(tx: Tx, record: Record) -> None:
    await tx.insert("occurrences", vars(record), replacing="reminder_id, name, user_id")


async def remove(tx: Tx, reminder_id: str, name: str) -> None:
    await tx.run("DELETE FROM occurrences WHERE reminder_id = ? AND name = ?", reminder_id, name)


async def remove_planned_skips(tx: Tx, reminder_id: str, now: datetime) -> None:
    await tx.run("DELETE FROM occurrences WHERE reminder_id = ? AND due_at > ? AND state = 'skipped'", reminder_id, now)


async def of_item(tx: Tx, item_id: str) -> Record | None:
    return next(iter(await _select(tx, "item_id = ?", item_id)), None)


async def of_time(tx: Tx, reminder_id: str, name: str) -> list[Record]:
    """One for each person."""
    return await _select(tx, "reminder_id = ? AND name = ?", reminder_id, name)


async def of_reminder(tx: Tx, reminder_id: str, since: datetime) -> list[Record]:
    return await _select(tx, "reminder_id = ? AND due_at >= ?", reminder_id, since)


async def last_offered(tx: Tx, reminder_id: str, user: str) -> Record | None:
    sql = "SELECT * FROM occurrences WHERE user_id = ? AND reminder_id = ? AND item_id IS NOT NULL"
    row = await tx.one(f"{sql} ORDER BY due_at DESC LIMIT 1", user, reminder_id)
    return _read(row) if row else None


async def known_to(tx: Tx, user: str, since: datetime) -> list[Record]:
    """The person's own, and those of what they set for others."""
    return await _select(tx, "(user_id = ?1 AND due_at >= ?2) OR (set_by = ?1 AND due_at >= ?2)", user, since)


async def noted_after(tx: Tx, user: str, moment: datetime) -> list[Record]:
    return await _select(tx, "user_id = ? AND noted_at > ?", user, moment)


async def _select(tx: Tx, where: str, *values: object) -> list[Record]:
    """Oldest first."""
    rows = await tx.all(f"SELECT * FROM occurrences WHERE {where} ORDER BY due_at, user_id", *values)
    return list(map(_read, rows))


def _read(row: Row) -> Record:
    return Record(state=State(row.pop("state")), owes_receipt=bool(row.pop("owes_receipt")), **row)
