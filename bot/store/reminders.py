"""Reminders, and messages from one person to another."""

import json
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import Field, model_validator

from bot.base.ids import new_id
from bot.store.engine.tx import Tx
from commands.series.model import Series
from commands.types import Tie
from gate import FrozenModel

_COLUMNS = {"id", "user_id", "set_by", "text", "due_at", "room_id", "until_done", "ended_at"}
_PEOPLE = "(SELECT json_group_array(user_id) FROM reminder_people WHERE reminder_id = id) AS people"


class Reminder(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    """Whose clock it goes by and, unless it has `people`, whom it is for."""
    set_by: str
    people: tuple[str, ...] = ()
    kind: Literal["reminder", "message", "plea"] = "reminder"
    text: str
    series: Series
    due_at: datetime
    """Its next time or, while it is paused with no end, the one that would be."""
    due_name: str | None = None
    """Of that occurrence."""
    ended_at: datetime | None = None
    event: Tie | None = None
    event_id: str | None = None
    until_done: bool = False
    nag_minutes: int | None = None
    nag_times: int | None = None
    reports: bool = False
    room_id: str | None = None
    """The shared room that it was set in."""

    @model_validator(mode="before")
    @classmethod
    def _from_an_rrule(cls, fields: Any) -> Any:
        """As rows and the history for "undo" were stored up to schema 10."""
        if not isinstance(fields, dict) or "wall_clock" not in fields:
            return fields
        rest = {name: value for name, value in fields.items() if name in cls.model_fields}
        due_at = (
            fields["due_at"] if isinstance(fields["due_at"], datetime) else datetime.fromisoformat(fields["due_at"])
        )
        first = datetime.fromisoformat(fields["wall_clock"]) if fields["repeat"] else due_at
        series = Series.of(first, fields["repeat"], UTC)
        is_by_the_clock = series.count is None and series.slots[0].start.tzinfo is None
        return rest | {"series": series, "due_name": first.isoformat() if is_by_the_clock else None}

    @property
    def addressees(self) -> tuple[str, ...]:
        return self.people or (self.user_id,)

    @property
    def rings_in(self) -> str | None:
        """Where it is for several, each has their own rules, and one room would ring for all of them each time."""
        return self.room_id if self.kind == "reminder" and not self.people else None


async def put(tx: Tx, reminder: Reminder) -> None:
    details = reminder.model_dump_json(exclude={*_COLUMNS, "people"}, exclude_defaults=True)
    await tx.insert("reminders", reminder.model_dump(include=_COLUMNS) | {"details": details}, replacing="id")
    await tx.run("DELETE FROM reminder_people WHERE reminder_id = ?", reminder.id)
    await tx.run_many("INSERT INTO reminder_people VALUES (?, ?)", [(reminder.id, user) for user in reminder.people])


async def remove(tx: Tx, reminder_id: str) -> None:
    await tx.run("DELETE FROM reminders WHERE id = ?", reminder_id)


async def get(tx: Tx, reminder_id: str) -> Reminder | None:
    """Also one that is over."""
    return next(iter(await _select(tx, "id = ?", reminder_id)), None)


async def of(tx: Tx, user: str) -> list[Reminder]:
    """Those to come for the person, and those that they set for others, soonest first.

    A message is its sender's alone until it goes.
    """
    theirs = "user_id = ?1 OR set_by = ?1 OR id IN (SELECT reminder_id FROM reminder_people WHERE user_id = ?1)"
    found = await _select(tx, f"({theirs}) AND ended_at IS NULL ORDER BY due_at, id", user)
    return [one for one in found if one.kind == "reminder" or one.set_by == user]


async def tied_to_events(tx: Tx, user: str) -> list[Reminder]:
    """Of the person's calendars. Also those that are over."""
    return await _select(tx, "set_by = ? AND json_extract(details, '$.event') IS NOT NULL", user)


async def count_set_by(tx: Tx, user: str) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM reminders WHERE set_by = ? AND ended_at IS NULL", user))


async def _select(tx: Tx, where: str, *values: object) -> list[Reminder]:
    rows = await tx.all(f"SELECT *, {_PEOPLE} FROM reminders WHERE {where}", *values)
    return [Reminder(**json.loads(row.pop("details")), people=json.loads(row.pop("people")), **row) for row in rows]
