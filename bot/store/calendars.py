"""Each calendar as it was last read, and what has lately changed in it."""

from collections.abc import Collection
from datetime import datetime, timedelta

from bot.feeds.calendar.changes import Change
from bot.feeds.calendar.events import Event, Span
from bot.store.gate_state import codec, dumped
from bot.store.tx import Tx

CHANGES_KEPT = timedelta(days=2)


async def within(tx: Tx, user: str, span: Span) -> list[Event]:
    sql = "SELECT event FROM calendar_events WHERE user_id = ? AND ends_at >= ? AND starts_at < ?"
    return [codec(Event).validate_json(row["event"]) for row in await tx.all(sql, user, *span)]


async def of_source(tx: Tx, user: str, source: str) -> list[Event]:
    rows = await tx.all("SELECT event FROM calendar_events WHERE user_id = ? AND source = ?", user, source)
    return [codec(Event).validate_json(row["event"]) for row in rows]


async def replace(tx: Tx, user: str, source: str, before: Collection[Event], after: Collection[Event]) -> None:
    """Writes only the difference."""
    old, new = set(before), set(after)
    sql = "DELETE FROM calendar_events WHERE user_id = ? AND source = ? AND id = ?"
    await tx.run_many(sql, [(user, source, event.id) for event in old - new])
    rows = [(user, source, event.id, event.start, event.end, dumped(event)) for event in new - old]
    await tx.run_many("INSERT INTO calendar_events VALUES (?, ?, ?, ?, ?, ?)", rows)


async def add_changes(tx: Tx, user: str, changes: list[Change], now: datetime) -> None:
    await tx.run("DELETE FROM calendar_changes WHERE user_id = ? AND noticed_at < ?", user, now - CHANGES_KEPT)
    await tx.run_many(
        "INSERT INTO calendar_changes VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, id) DO UPDATE SET noticed_at = excluded.noticed_at, change = excluded.change",
        [(user, change.before.id, now, dumped(change)) for change in changes],
    )


async def changes(tx: Tx, user: str, now: datetime) -> list[Change]:
    sql = "SELECT change FROM calendar_changes WHERE user_id = ? AND noticed_at >= ?"
    return [codec(Change).validate_json(row["change"]) for row in await tx.all(sql, user, now - CHANGES_KEPT)]
