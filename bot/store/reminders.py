"""The reminders that have yet to come."""

from datetime import datetime

from pydantic import Field

from bot.base.ids import new_id
from bot.store.engine.tx import Tx
from gate import FrozenModel


class Reminder(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    set_by: str
    text: str
    due_at: datetime
    repeat: str | None = None
    """An RRULE."""
    wall_clock: str = ""
    """The local date and time, with no zone, that `repeat` counts from."""
    until_done: bool = False
    room_id: str | None = None
    """The shared room that it was set in."""
    last_item_id: str | None = None
    """The candidate that it last became."""


async def put(tx: Tx, reminder: Reminder) -> None:
    await tx.insert("reminders", reminder.model_dump(), replacing="id")


async def remove(tx: Tx, reminder_id: str) -> None:
    await tx.run("DELETE FROM reminders WHERE id = ?", reminder_id)


async def get(tx: Tx, reminder_id: str) -> Reminder | None:
    row = await tx.one("SELECT * FROM reminders WHERE id = ?", reminder_id)
    return Reminder(**row) if row else None


async def of(tx: Tx, user: str) -> list[Reminder]:
    """Those for the person and those that they set for others, soonest first."""
    rows = await tx.all("SELECT * FROM reminders WHERE user_id = ? OR set_by = ? ORDER BY due_at, id", user, user)
    return [Reminder(**row) for row in rows]


async def count_set_by(tx: Tx, user: str) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM reminders WHERE set_by = ?", user))
