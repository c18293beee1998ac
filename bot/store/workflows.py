"""What the workflows have offered, and the ratings that they asked for. A mark names one thing, such as one event."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from bot.base.codec import codec
from bot.config.feeds import Calendar
from bot.feeds.calendar.events import CalendarEvent, Span
from bot.store.engine.tx import Tx
from bot.store.feeds import FeedState, named_events


async def add_marks(tx: Tx, user: str, marked: Iterable[tuple[str, str, datetime]]) -> None:
    """Each is a mark, the key of the candidate that covers it, and when it can be forgotten."""
    await tx.run_many(
        "INSERT INTO offered VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, mark) DO UPDATE SET key = excluded.key, expires_at = excluded.expires_at",
        [(user, *one) for one in marked],
    )


async def remove_marks(tx: Tx, user: str, keys: Iterable[str]) -> None:
    await tx.run_many("DELETE FROM offered WHERE user_id = ? AND key = ?", [(user, key) for key in keys])


async def prune_marks(tx: Tx, before: datetime) -> None:
    await tx.run("DELETE FROM offered WHERE expires_at < ?", before)


@dataclass
class View:
    states: dict[str, FeedState] = field(default_factory=dict)
    keys_by_mark: dict[str, str] = field(default_factory=dict)
    events: list[CalendarEvent] = field(default_factory=list)


async def read_view(tx: Tx, user: str, calendars: Sequence[Calendar], now: datetime, span: Span | None) -> View:
    """What every run starts from. It is one query, because at 07:00 everybody's runs at once."""
    sql = (
        "SELECT 'feed' AS part, source AS name, state AS value FROM feeds WHERE user_id = ?"
        " UNION ALL SELECT 'mark', mark, key FROM offered WHERE user_id = ? AND expires_at > ?"
    )
    if span:
        sql += " UNION ALL SELECT 'event', source, event FROM calendar_events"
        sql += " WHERE user_id = ? AND ends_at >= ? AND starts_at < ?"
    view, events = View(), []
    for row in await tx.all(sql, user, user, now, *((user, *span) if span else ())):
        if row["part"] == "feed":
            view.states[row["name"]] = codec(FeedState).validate_json(row["value"])
        elif row["part"] == "mark":
            view.keys_by_mark[row["name"]] = row["value"]
        else:
            events.append((row["name"], row["value"]))
    view.events = named_events(calendars, events) if events else []
    return view


async def note_rating_asked(tx: Tx, user: str, now: datetime) -> None:
    await tx.run("INSERT INTO ratings VALUES (?, ?, NULL) ON CONFLICT DO NOTHING", user, now)


async def rating_asked_at(tx: Tx, user: str) -> datetime | None:
    asked_at: datetime | None = await tx.value("SELECT MAX(asked_at) AS asked_at FROM ratings WHERE user_id = ?", user)
    return asked_at


async def put_rating(tx: Tx, user: str, score: int, asked_since: datetime) -> bool:
    """False if no such question is open."""
    sql = "UPDATE ratings SET score = ? WHERE user_id = ? AND asked_at >= ? AND score IS NULL RETURNING score"
    return bool(await tx.all(sql, score, user, asked_since))
