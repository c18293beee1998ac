"""Habits and their check-ins."""

from dataclasses import dataclass
from datetime import date, datetime

from bot.store import inbox
from bot.store.tx import Tx


@dataclass(frozen=True)
class Habit:
    name: str
    first_day: date
    days: frozenset[date]


async def names(tx: Tx, user: str) -> list[str]:
    rows = await tx.all("SELECT name FROM habits WHERE user_id = ? AND tracked = 1 ORDER BY first_day, name", user)
    return [row["name"] for row in rows]


async def tracked(tx: Tx, user: str) -> list[Habit]:
    days: dict[str, set[date]] = {}
    for row in await tx.all("SELECT habit, day FROM check_ins WHERE user_id = ?", user):
        days.setdefault(row["habit"], set()).add(date.fromisoformat(row["day"]))
    rows = await tx.all("SELECT * FROM habits WHERE user_id = ? AND tracked = 1 ORDER BY first_day, name", user)
    return [
        Habit(row["name"], date.fromisoformat(row["first_day"]), frozenset(days.get(row["name"], ()))) for row in rows
    ]


async def set_tracked(tx: Tx, user: str, name: str, today: date, *, on: bool) -> None:
    """A habit that is dropped keeps its check-ins, for "undo"."""
    sql = "INSERT INTO habits VALUES (?, ?, ?, ?) ON CONFLICT (user_id, name) DO UPDATE SET tracked = excluded.tracked"
    await tx.run(sql, user, name, today.isoformat(), on)


async def check_in(tx: Tx, user: str, name: str, day: date) -> None:
    await tx.run("INSERT INTO check_ins VALUES (?, ?, ?) ON CONFLICT DO NOTHING", user, name, day.isoformat())


async def take_back(tx: Tx, user: str, name: str, day: date) -> None:
    await tx.run("DELETE FROM check_ins WHERE user_id = ? AND habit = ? AND day = ?", user, name, day.isoformat())


async def chatted_at(tx: Tx, user: str, since: datetime) -> list[datetime]:
    sql = "SELECT happened_at FROM inbox WHERE user_id = ? AND happened_at >= ? AND kind = ?"
    return [row["happened_at"] for row in await tx.all(sql, user, since, inbox.MESSAGE)]
