"""Recent personal mail: who wrote, the subject, and what the rules found."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.feeds.mail.letters import Delivery, Letter
from bot.store.gate_state import codec, dumped
from bot.store.tx import Tx

NEWS_FOR = timedelta(days=3)
"""Long enough for Friday night's mail to be told on Monday."""
KEPT_FOR = timedelta(days=30)
_WATCHED = 500
_INSERT = "INSERT INTO letters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, id) DO"


async def add(tx: Tx, user: str, delivery: Delivery, watched: list[int], now: datetime, *, from_scratch: bool) -> None:
    """From scratch, old mail comes too, and has new UIDs. It is known by its ID and its date."""
    await _forget_old(tx, user, now)
    if from_scratch:
        await tx.run("UPDATE letters SET uid = NULL WHERE user_id = ?", user)
    else:
        flags = [(*delivery.flags.get(uid, (False, False)), user, uid) for uid in watched]
        sql = "UPDATE letters SET unread = unread * ?, heeded = heeded | ? WHERE user_id = ? AND uid = ?"
        await tx.run_many(sql, flags)
    rows = [_row(user, one, min(one.written, now) if from_scratch else now) for one in delivery.letters if not one.bulk]
    # A rebuild can lose the flags, so what was once read stays read.
    await tx.run_many(f"{_INSERT} UPDATE SET uid = excluded.uid, unread = letters.unread * excluded.unread", rows)
    await tx.run("UPDATE letters SET unread = 0 WHERE user_id = ? AND uid IS NULL", user)


async def learn_from(tx: Tx, user: str, seen: Sequence[Letter], now: datetime) -> None:
    """Mail that was read on request teaches who matters, also while the mailbox is not watched."""
    await tx.run_many(f"{_INSERT} NOTHING", [_row(user, one, one.written) for one in seen if not one.bulk])
    await _forget_old(tx, user, now)


async def _forget_old(tx: Tx, user: str, now: datetime) -> None:
    await tx.run("DELETE FROM letters WHERE user_id = ? AND stale_at < ?", user, now - KEPT_FOR)


def _row(user: str, letter: Letter, arrived_at: datetime) -> tuple[object, ...]:
    ends = [deadline.at for deadline in (letter.deadline, letter.free_until) if deadline]
    flags = (letter.urgent, letter.unread, letter.heeded)
    return (user, letter.id, letter.uid, letter.address, *flags, max([arrived_at + NEWS_FOR, *ends]), dumped(letter))


async def watched(tx: Tx, user: str, now: datetime) -> list[int]:
    """The UIDs of those whose flags still matter."""
    sql = "SELECT uid FROM letters WHERE user_id = ? AND stale_at > ? AND uid IS NOT NULL ORDER BY uid DESC LIMIT ?"
    return [row["uid"] for row in await tx.all(sql, user, now, _WATCHED)]


async def current(tx: Tx, user: str, now: datetime) -> list[Letter]:
    """Those that are new, or that name a time still to come."""
    rows = await tx.all("SELECT letter, unread FROM letters WHERE user_id = ? AND stale_at > ? ORDER BY uid", user, now)
    return [replace(codec(Letter).validate_json(row["letter"]), unread=bool(row["unread"])) for row in rows]


async def pressing_senders(tx: Tx, user: str) -> dict[str, str]:
    """Names by address. Of their mails that are not simply unread, most, and two or more, were urgent or heeded."""
    mattered = "COUNT(*) FILTER (WHERE urgent = 1 OR heeded = 1)"
    rows = await tx.all(
        "SELECT address, MAX(letter) AS letter FROM letters WHERE user_id = ? "
        " AND (unread = 0 OR urgent = 1 OR heeded = 1) GROUP BY address"
        f" HAVING {mattered} >= 2 AND {mattered} * 2 > COUNT(*) ORDER BY {mattered} DESC, address",
        user,
    )
    return {row["address"]: codec(Letter).validate_json(row["letter"]).sender for row in rows}
