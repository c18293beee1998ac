"""Calendars and mailboxes: how reading them is going, their events, and recent personal mail without its text."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.base.codec import codec, dumped
from bot.config.feeds import Calendar
from bot.feeds.calendar.events import CalendarEvent, EventChange, Span, taken_together
from bot.feeds.calendar.reader import identity
from bot.feeds.errors import Trouble
from bot.feeds.mail.models import Cursor, Email, FetchResult
from bot.store.engine.tx import Tx, marks

MAIL = "mail"
"""The mailbox's name as a source. A calendar's is its identity."""

DAYS_AHEAD = 32
CHANGES_KEPT = timedelta(days=2)

NEWS_FOR = timedelta(days=3)
"""Long enough for Friday night's mail to be told on Monday."""
MAIL_KEPT_FOR = timedelta(days=30)
_WATCHED = 500
_INSERT = "INSERT INTO letters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, id) DO"


@dataclass(frozen=True, kw_only=True)
class FeedState:
    tried_at: datetime | None = None
    read_at: datetime | None = None
    trouble: Trouble | None = None
    failing_since: datetime | None = None
    reported_at: datetime | None = None
    span: Span | None = None
    zone: str | None = None
    fingerprint: str | None = None
    cursor: Cursor | None = None


async def states(tx: Tx, user: str) -> dict[str, FeedState]:
    rows = await tx.all("SELECT source, state FROM feeds WHERE user_id = ?", user)
    return {row["source"]: codec(FeedState).validate_json(row["state"]) for row in rows}


async def put(tx: Tx, user: str, source: str, state: FeedState) -> None:
    await tx.insert("feeds", {"user_id": user, "source": source, "state": dumped(state)}, replacing="user_id, source")


async def keep_only(tx: Tx, user: str, sources: Collection[str]) -> None:
    """Forgets what came from sources that have left the config."""
    kept = ["", *sources]
    for table in ("feeds", "calendar_events"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ? AND source NOT IN ({marks(kept)})", user, *kept)
    if MAIL not in sources:
        await tx.run("DELETE FROM letters WHERE user_id = ?", user)


async def plans(tx: Tx) -> dict[str, str]:
    return {row["user_id"]: row["fingerprint"] for row in await tx.all("SELECT * FROM workflow_plans")}


async def put_plans(tx: Tx, fingerprints: dict[str, str]) -> None:
    sql = "INSERT INTO workflow_plans VALUES (?, ?)"
    sql += " ON CONFLICT (user_id) DO UPDATE SET fingerprint = excluded.fingerprint"
    await tx.run_many(sql, list(fingerprints.items()))


async def events_within(tx: Tx, user: str, calendars: Sequence[Calendar], span: Span) -> list[CalendarEvent]:
    sql = "SELECT source, event FROM calendar_events WHERE user_id = ? AND ends_at >= ? AND starts_at < ?"
    return named_events(calendars, [(row["source"], row["event"]) for row in await tx.all(sql, user, *span)])


async def coming_events(tx: Tx, user: str, calendars: Sequence[Calendar], now: datetime) -> list[CalendarEvent]:
    """Those that are on and not over, each once, soonest first."""
    return taken_together(await events_within(tx, user, calendars, Span(now, now + timedelta(days=DAYS_AHEAD))))


def named_events(calendars: Sequence[Calendar], rows: Iterable[tuple[str, str]]) -> list[CalendarEvent]:
    """From each row's source and JSON. A calendar that has left the config has no events."""
    names = {identity(calendar): calendar.label for calendar in calendars}
    read = codec(CalendarEvent).validate_json
    return [read(event).found_in(names[source]) for source, event in rows if source in names]


async def events_of(tx: Tx, user: str, source: str) -> list[CalendarEvent]:
    rows = await tx.all("SELECT event FROM calendar_events WHERE user_id = ? AND source = ?", user, source)
    return [codec(CalendarEvent).validate_json(row["event"]) for row in rows]


async def replace_events(
    tx: Tx, user: str, source: str, before: Collection[CalendarEvent], after: Collection[CalendarEvent]
) -> None:
    """Writes only the difference."""
    old, new = set(before), set(after)
    sql = "DELETE FROM calendar_events WHERE user_id = ? AND source = ? AND id = ?"
    await tx.run_many(sql, [(user, source, event.id) for event in old - new])
    rows = [(user, source, event.id, event.start, event.end, dumped(event)) for event in new - old]
    await tx.run_many("INSERT INTO calendar_events VALUES (?, ?, ?, ?, ?, ?)", rows)


async def add_changes(tx: Tx, user: str, changes: list[EventChange], now: datetime) -> None:
    await tx.run("DELETE FROM calendar_changes WHERE user_id = ? AND noticed_at < ?", user, now - CHANGES_KEPT)
    await tx.run_many(
        "INSERT INTO calendar_changes VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, id) DO UPDATE SET noticed_at = excluded.noticed_at, change = excluded.change",
        [(user, change.before.id, now, dumped(change)) for change in changes],
    )


async def recent_changes(tx: Tx, user: str, now: datetime) -> list[EventChange]:
    sql = "SELECT change FROM calendar_changes WHERE user_id = ? AND noticed_at >= ?"
    return [codec(EventChange).validate_json(row["change"]) for row in await tx.all(sql, user, now - CHANGES_KEPT)]


async def add_mail(
    tx: Tx, user: str, delivery: FetchResult, watched: list[int], now: datetime, *, from_scratch: bool
) -> None:
    """From scratch, old mail comes too, and has new UIDs. It is known by its ID and its date."""
    await _forget_old(tx, user, now)
    if from_scratch:
        await tx.run("UPDATE letters SET uid = NULL WHERE user_id = ?", user)
    else:
        flags = [(*delivery.flags.get(uid, (False, False)), user, uid) for uid in watched]
        sql = "UPDATE letters SET unread = unread * ?, heeded = heeded | ? WHERE user_id = ? AND uid = ?"
        await tx.run_many(sql, flags)
    kept = [one for one in delivery.letters if one.named or not one.bulk]
    rows = [_row(user, one, min(one.written, now) if from_scratch else now) for one in kept]
    # A rebuild can lose the flags, so what was once read stays read.
    await tx.run_many(f"{_INSERT} UPDATE SET uid = excluded.uid, unread = letters.unread * excluded.unread", rows)
    await tx.run("UPDATE letters SET unread = 0 WHERE user_id = ? AND uid IS NULL", user)


async def learn_from_mail(tx: Tx, user: str, seen: Sequence[Email], now: datetime) -> None:
    """Mail that was read on request teaches who matters, also while the mailbox is not watched."""
    await tx.run_many(f"{_INSERT} NOTHING", [_row(user, one, one.written) for one in seen if not one.bulk])
    await _forget_old(tx, user, now)


async def _forget_old(tx: Tx, user: str, now: datetime) -> None:
    await tx.run("DELETE FROM letters WHERE user_id = ? AND stale_at < ?", user, now - MAIL_KEPT_FOR)


def _row(user: str, letter: Email, arrived_at: datetime) -> tuple[object, ...]:
    ends = [deadline.at for deadline in (letter.deadline, letter.free_until) if deadline]
    flags = (letter.urgent, letter.unread, letter.heeded)
    return (user, letter.id, letter.uid, letter.address, *flags, max([arrived_at + NEWS_FOR, *ends]), dumped(letter))


async def watched_mail(tx: Tx, user: str, now: datetime) -> list[int]:
    """The UIDs of those whose flags still matter."""
    sql = "SELECT uid FROM letters WHERE user_id = ? AND stale_at > ? AND uid IS NOT NULL ORDER BY uid DESC LIMIT ?"
    return [row["uid"] for row in await tx.all(sql, user, now, _WATCHED)]


async def current_mail(tx: Tx, user: str, now: datetime) -> list[Email]:
    """Those that are new, or that name a time still to come."""
    rows = await tx.all("SELECT letter, unread FROM letters WHERE user_id = ? AND stale_at > ? ORDER BY uid", user, now)
    return [replace(codec(Email).validate_json(row["letter"]), unread=bool(row["unread"])) for row in rows]


async def pressing_senders(tx: Tx, user: str) -> dict[str, str]:
    """Names by address. Of their mails that are not simply unread, most, and two or more, were urgent or heeded."""
    mattered = "COUNT(*) FILTER (WHERE urgent = 1 OR heeded = 1)"
    rows = await tx.all(
        "SELECT address, MAX(letter) AS letter FROM letters WHERE user_id = ? "
        " AND (unread = 0 OR urgent = 1 OR heeded = 1) GROUP BY address"
        f" HAVING {mattered} >= 2 AND {mattered} * 2 > COUNT(*) ORDER BY {mattered} DESC, address",
        user,
    )
    return {row["address"]: codec(Email).validate_json(row["letter"]).sender for row in rows}


async def known_senders(tx: Tx, user: str) -> list[tuple[str, str]]:
    """The name and the address of each who has written lately, the latest first."""
    rows = await tx.all("SELECT letter FROM letters WHERE user_id = ? ORDER BY stale_at DESC, uid DESC", user)
    letters = (codec(Email).validate_json(row["letter"]) for row in rows)
    return list(dict.fromkeys((letter.sender, letter.address) for letter in letters))
