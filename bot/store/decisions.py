"""The decision log: what became of every candidate, the answers that stand, and the topics seen."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from bot.base.codec import codec, dumped
from bot.base.ids import new_id
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx, marks
from gate import Amend, Candidate, Copy, Decision, Item, ItemRecord, Outcome, Reason, Status, Verdict, Weight

# These say nothing that another row, or the list of tasks, does not.
ECHOES = (
    Reason.REPEAT,
    Reason.ALL_CLEAR,
    Reason.SUPERSEDED,
    Reason.WITHDRAWN,
    Reason.NOTHING_TO_REPORT,
    Reason.SEARCH_ONLY,
)
_NEWS = f"reason NOT IN ({', '.join(repr(str(reason)) for reason in ECHOES)})"

# Every chat message is matched against these, so a source that invents topics must not slow the conversation.
NAMEABLE_TOPICS = 500


class Acknowledgement(BaseModel, defer_build=True):
    name: str
    at: datetime


class Marks(BaseModel, defer_build=True, frozen=True):
    """What has happened to an item since it came. It is stored."""

    times: int = 1
    last_at: datetime | None = None
    """How often its text has come, and when last."""
    acknowledged: dict[str, Acknowledgement] = {}
    """By the others who got it."""
    passed_to: tuple[str, ...] = ()
    not_passed_to: tuple[str, ...] = ()
    """By name, whom an escalation has reached, and whom it could not."""


_UNMARKED = Marks()


@dataclass(frozen=True, kw_only=True)
class Entry:
    user: str
    decision: Decision
    offered_json: str
    sent_at: datetime | None
    """When it was first shown, in a nudge or a digest."""
    nudged_at: datetime | None
    """When it was last in a nudge."""
    outcome: Outcome | None
    outcome_at: datetime | None
    status: Status | None
    status_at: datetime | None
    new_text: str | None
    marks: Marks = _UNMARKED

    @property
    def item(self) -> Item:
        return self.decision.item

    @property
    def id(self) -> str:
        return self.item.id

    @property
    def text(self) -> str:
        """For an action, `new_text` is its result."""
        candidate = self.item.candidate
        return candidate.action.summary if candidate.action else self.new_text or candidate.text

    @property
    def record(self) -> ItemRecord:
        return ItemRecord(self.item, self.nudged_at, self.outcome, self.outcome_at)


class Seen(NamedTuple):
    source: str
    at: datetime
    candidate: Candidate


async def record(tx: Tx, user: str, decisions: Sequence[Decision], offered: dict[str, Candidate]) -> None:
    rows = []
    for decision in decisions:
        item = decision.item
        original = offered.get(item.id, item.candidate)
        if item.cut_characters:
            original = original.model_copy(update={"text": item.candidate.text})
        identity = (item.id, user, item.source, item.topic, item.arrived_at, dumped(original), dumped(item))
        verdict = (decision.verdict, decision.reason, decision.next_at)
        rows.append((*identity, item.candidate.cost_tokens, *decision.weight, *verdict))
    changing = ("item", "cost_tokens", *Weight._fields, "verdict", "reason", "next_at")
    columns = ("id", "user_id", "source", "topic", "arrived_at", "offered", *changing)
    await tx.run_many(
        f"INSERT INTO decisions ({', '.join(columns)}) VALUES ({marks(columns)})"
        f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in changing)}",
        rows,
    )


async def mark_shown(tx: Tx, ids: Sequence[str], now: datetime, *, nudged: bool) -> None:
    await tx.run_many(
        "UPDATE decisions SET sent_at = COALESCE(sent_at, ?), nudged_at = ?, outcome = NULLIF(outcome, 'not_sent')"
        " WHERE id = ?",
        [(now, now if nudged else None, one) for one in ids],
    )


async def mark_listed(tx: Tx, ids: Sequence[str], now: datetime) -> None:
    await tx.run_many("UPDATE decisions SET listed_at = ? WHERE id = ?", [(now, one) for one in ids])


async def mark_failed(tx: Tx, item_id: str, shown_at: datetime | None = None) -> None:
    """Unless it has been shown, at another time than `shown_at`."""
    await tx.run(
        "UPDATE decisions SET verdict = ?, reason = ?, outcome = ?, next_at = NULL, sent_at = NULL, nudged_at = NULL"
        " WHERE id = ? AND (sent_at IS NULL OR sent_at = ?)",
        *(Verdict.SUPPRESS, Reason.FAILED, Outcome.NOT_SENT, item_id, shown_at),
    )


async def set_outcome(tx: Tx, item_id: str, outcome: Outcome | None, now: datetime) -> None:
    settled_at = None if outcome in (None, Outcome.NOT_SENT) else now
    await tx.run("UPDATE decisions SET outcome = ?, outcome_at = ? WHERE id = ?", outcome, settled_at, item_id)


async def amend(tx: Tx, news: Amend, now: datetime) -> None:
    if news.status:
        sql = "UPDATE decisions SET status = ?, status_at = ?, new_text = COALESCE(?, new_text) WHERE id = ?"
        await tx.run(sql, news.status, now, news.text, news.item_id)
    if news.times:
        sql = "UPDATE decisions SET marks = json_set(marks, '$.times', ?, '$.last_at', ?) WHERE id = ?"
        await tx.run(sql, news.times, now.isoformat(), news.item_id)


async def set_marks(tx: Tx, item_id: str, marked: Marks) -> None:
    await tx.run("UPDATE decisions SET marks = ? WHERE id = ?", dumped(marked), item_id)


async def add_copies(tx: Tx, item_id: str, copies: Sequence[Copy]) -> None:
    if entry := await get(tx, item_id):
        item = replace(entry.item, copies=(*entry.item.copies, *copies))
        await tx.run("UPDATE decisions SET item = ? WHERE id = ?", dumped(item), item_id)


async def get(tx: Tx, item_id: str) -> Entry | None:
    return next(iter(await select(tx, "WHERE id = ?", item_id)), None)


async def of_message(tx: Tx, message_id: str) -> list[Entry]:
    return await select(tx, "JOIN message_items ON decision_id = id WHERE message_id = ? ORDER BY position", message_id)


async def latest(tx: Tx, user: str, *, topic: str | None = None, shown: bool | None = None) -> Entry | None:
    """The candidate that last arrived or was last shown."""
    when = {None: "", True: "AND sent_at IS NOT NULL", False: "AND sent_at IS NULL"}[shown]
    entries = await select(
        tx,
        f"WHERE user_id = ? AND topic = COALESCE(?, topic) AND {_NEWS} {when}"
        " ORDER BY COALESCE(nudged_at, sent_at, arrived_at) DESC, id DESC LIMIT 1",
        user,
        topic,
    )
    return next(iter(entries), None)


async def recent(tx: Tx, user: str, limit: int) -> list[Entry]:
    """Newest first."""
    return await select(tx, f"WHERE user_id = ? AND {_NEWS} ORDER BY arrived_at DESC LIMIT ?", user, limit)


async def repeats(tx: Tx, user: str, limit: int) -> list[Entry]:
    """Newest first."""
    return await select(
        tx, "WHERE user_id = ? AND reason = ? ORDER BY arrived_at DESC LIMIT ?", user, Reason.REPEAT, limit
    )


async def missed(
    tx: Tx, user: str, since: datetime, *, topic: str | None, unlisted: bool, limit: int
) -> tuple[list[Entry], int]:
    """A page of what was never shown, and how many more have not been listed yet.

    What has not been listed comes first, so that asking again moves on; then what is open, weighty and new.
    """
    where = (
        f"WHERE user_id = ? AND (arrived_at >= ? OR verdict = 'hold') AND topic = COALESCE(?, topic) AND {_NEWS}"
        " AND sent_at IS NULL AND outcome = 'not_sent'"
    )
    fresh = f"{where} AND listed_at IS NULL"
    order = "ORDER BY listed_at IS NOT NULL, reason = 'muted', status IS 'cleared', benefit DESC, id DESC LIMIT ?"
    page = await select(tx, f"{fresh if unlisted else where} {order}", user, since, topic, limit)
    waiting = await tx.value(f"SELECT COUNT(*) FROM decisions {fresh}", user, since, topic)
    return page, max(0, waiting - limit)


async def since(tx: Tx, user: str, moment: datetime) -> list[Entry]:
    return await select(tx, "WHERE user_id = ? AND arrived_at >= ? ORDER BY arrived_at, id", user, moment)


async def seen_since(tx: Tx, user: str, moment: datetime, limit: int) -> list[Seen]:
    """Newest first."""
    sql = f"SELECT source, arrived_at, offered FROM decisions WHERE user_id = ? AND arrived_at >= ? AND {_NEWS}"
    rows = await tx.all(f"{sql} ORDER BY arrived_at DESC LIMIT ?", user, moment, limit)
    return [Seen(row["source"], row["arrived_at"], Candidate.model_validate_json(row["offered"])) for row in rows]


async def select(tx: Tx, rest: str, *values: object) -> list[Entry]:
    return [_read(row) for row in await tx.all(f"SELECT decisions.* FROM decisions {rest}", *values)]


def _read(row: Row) -> Entry:
    item = codec(Item).validate_json(row["item"])
    weight = Weight(*(row[name] for name in Weight._fields))
    return Entry(
        user=row["user_id"],
        decision=Decision(item, Verdict(row["verdict"]), Reason(row["reason"]), weight, row["next_at"]),
        offered_json=row["offered"],
        outcome=Outcome(row["outcome"]) if row["outcome"] else None,
        status=Status(row["status"]) if row["status"] else None,
        marks=_UNMARKED if row["marks"] == "{}" else Marks.model_validate_json(row["marks"]),
        **{name: row[name] for name in ("sent_at", "nudged_at", "outcome_at", "status_at", "new_text")},
    )


async def add_answer(tx: Tx, event_id: str, item_ids: Sequence[str], outcome: Outcome, *, done: bool = False) -> None:
    """Each is kept, so that when one is taken back, the one before it counts again."""
    await tx.run_many(
        "INSERT INTO answers (id, event_id, decision_id, outcome, done) VALUES (?, ?, ?, ?, ?)",
        [(new_id(), event_id, item_id, outcome, done) for item_id in item_ids],
    )


async def is_done(tx: Tx, item_id: str) -> bool:
    """Whether the answer that stands was "done"."""
    return bool(await tx.value("SELECT done FROM answers WHERE decision_id = ? ORDER BY id DESC LIMIT 1", item_id))


async def withdraw_answers(tx: Tx, user: str, event_id: str) -> dict[str, Outcome | None]:
    """Removes what an event of this person's said, and gives the outcome that each of its items is left with."""
    rows = await tx.all(
        "SELECT decision_id FROM answers JOIN decisions ON decisions.id = decision_id"
        " WHERE event_id = ? AND user_id = ?",
        event_id,
        user,
    )
    left = {}
    for item_id in (row["decision_id"] for row in rows):
        await tx.run("DELETE FROM answers WHERE event_id = ? AND decision_id = ?", event_id, item_id)
        outcome = await tx.value("SELECT outcome FROM answers WHERE decision_id = ? ORDER BY id DESC LIMIT 1", item_id)
        left[item_id] = Outcome(outcome) if outcome else None
    return left


async def clear_answers(tx: Tx, item_ids: Sequence[str]) -> None:
    await tx.run_many("DELETE FROM answers WHERE decision_id = ?", [(item_id,) for item_id in item_ids])


async def note_topics(tx: Tx, user: str, topics: Iterable[str], now: datetime) -> None:
    await tx.run_many(
        "INSERT INTO topics (user_id, topic, seen_at) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, topic) DO UPDATE SET seen_at = excluded.seen_at",
        [(user, topic, now) for topic in topics],
    )


async def recent_topics(tx: Tx, user: str, limit: int = NAMEABLE_TOPICS) -> list[str]:
    rows = await tx.all("SELECT topic FROM topics WHERE user_id = ? ORDER BY seen_at DESC LIMIT ?", user, limit)
    return [row["topic"] for row in rows]
