"""Habits, moods, how often each skill was used, and the questions that wait for a server."""

import json
from dataclasses import dataclass
from datetime import date, datetime

from pydantic import Field

from bot.base.ids import new_id
from bot.store import inbox
from bot.store.engine.tx import Tx
from commands.types import Command
from gate import FrozenModel

SILVER, GOLD = 10, 30


@dataclass(frozen=True)
class TrackedHabit:
    name: str
    first_day: date
    days: frozenset[date]


async def habit_names(tx: Tx, user: str) -> list[str]:
    rows = await tx.all("SELECT name FROM habits WHERE user_id = ? AND tracked = 1 ORDER BY first_day, name", user)
    return [row["name"] for row in rows]


async def tracked_habits(tx: Tx, user: str) -> list[TrackedHabit]:
    days: dict[str, set[date]] = {}
    for row in await tx.all("SELECT habit, day FROM check_ins WHERE user_id = ?", user):
        days.setdefault(row["habit"], set()).add(date.fromisoformat(row["day"]))
    rows = await tx.all("SELECT * FROM habits WHERE user_id = ? AND tracked = 1 ORDER BY first_day, name", user)
    return [
        TrackedHabit(row["name"], date.fromisoformat(row["first_day"]), frozenset(days.get(row["name"], ())))
        for row in rows
    ]


async def set_tracked(tx: Tx, user: str, name: str, today: date, *, on: bool) -> None:
    """A habit that is dropped keeps its check-ins, for "undo"."""
    sql = "INSERT INTO habits VALUES (?, ?, ?, ?) ON CONFLICT (user_id, name) DO UPDATE SET tracked = excluded.tracked"
    await tx.run(sql, user, name, today.isoformat(), on)


async def check_in(tx: Tx, user: str, name: str, day: date) -> None:
    await tx.run("INSERT INTO check_ins VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user, name, day.isoformat())


async def remove_check_in(tx: Tx, user: str, name: str, day: date) -> None:
    await tx.run("DELETE FROM check_ins WHERE user_id = ? AND habit = ? AND day = ?", user, name, day.isoformat())


async def chatted_at(tx: Tx, user: str, since: datetime) -> list[datetime]:
    sql = "SELECT happened_at FROM inbox WHERE user_id = ? AND happened_at >= ? AND kind = ?"
    return [row["happened_at"] for row in await tx.all(sql, user, since, inbox.MESSAGE)]


@dataclass(frozen=True)
class MoodEntry:
    id: str
    noted_at: datetime
    score: float
    """Out of 5."""


async def add_mood(tx: Tx, user: str, entry: MoodEntry) -> None:
    await tx.insert("moods", {"user_id": user, **vars(entry)})


async def remove_mood(tx: Tx, entry_id: str) -> None:
    await tx.run("DELETE FROM moods WHERE id = ?", entry_id)


async def moods_since(tx: Tx, user: str, moment: datetime) -> list[MoodEntry]:
    """Oldest first."""
    sql = "SELECT id, noted_at, score FROM moods WHERE user_id = ? AND noted_at >= ? ORDER BY noted_at, id"
    return [MoodEntry(**row) for row in await tx.all(sql, user, moment)]


@dataclass(frozen=True)
class Uses:
    count: int = 0
    promoted_at: datetime | None = None
    """When it last reached a tier."""

    @property
    def is_silver(self) -> bool:
        """Or better."""
        return self.count >= SILVER


async def uses_of(tx: Tx, user: str) -> dict[str, Uses]:
    rows = await tx.all("SELECT * FROM skill_uses WHERE user_id = ? ORDER BY skill", user)
    return {row["skill"]: Uses(row["uses"], row["promoted_at"]) for row in rows}


async def count_use(tx: Tx, user: str, skill: str, now: datetime) -> Uses:
    before = (await uses_of(tx, user)).get(skill, Uses())
    uses = Uses(before.count + 1, now if before.count + 1 in (SILVER, GOLD) else before.promoted_at)
    row = {"user_id": user, "skill": skill, "uses": uses.count, "promoted_at": uses.promoted_at}
    await tx.insert("skill_uses", row, replacing="user_id, skill")
    return uses


class DeferredAnswer(FrozenModel):
    id: str = Field(default_factory=new_id)
    user_id: str
    command: Command
    event_id: str
    """Of the message that asked."""
    room_id: str
    direct: bool
    thread: str | None


async def add_deferred(tx: Tx, deferred: DeferredAnswer) -> None:
    await tx.insert("deferred_answers", dict(deferred) | {"command": deferred.command.model_dump_json()})


async def get_deferred(tx: Tx, deferred_id: str) -> DeferredAnswer | None:
    row = await tx.one("SELECT * FROM deferred_answers WHERE id = ?", deferred_id)
    return DeferredAnswer(**row | {"command": json.loads(row["command"])}) if row else None


async def remove_deferred(tx: Tx, deferred_id: str) -> bool:
    """False if it is gone already, as when its person has been forgotten."""
    return bool(await tx.all("DELETE FROM deferred_answers WHERE id = ? RETURNING id", deferred_id))
