"""Messages: those that wait to be sent or edited, and the record of those that were."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum
from pathlib import Path

from pydantic import BaseModel, field_serializer

from bot.base.codec import dumped
from bot.base.ids import new_id
from bot.base.transport import Echoed
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx, marks
from commands.types import Command, Thing
from gate import Blips, Kind

PROACTIVE = tuple(Kind)
NUDGES = (Kind.NUDGE, Kind.STORM)
REPLY = "reply"
REQUESTS = "requests"
"""A reply that shows its items whole, so that their questions can be answered there."""
REACTION = "reaction"
_ALARM = "priority = 2 AND rings = 1 AND sent_revision = 0"
_DELAYED = "waits_out_quiet = 1 AND sent_revision = 0 AND created_at < ?"
_SHARED_ROOM = "CASE WHEN shared = 1 THEN room_id END"


class Priority(IntEnum):
    DECORATION = 0
    NORMAL = 1
    EMERGENCY = 2


class ReplyKind(StrEnum):
    ANSWER = "answer"
    """Done, or answered."""
    CONFIRM = "confirm"
    """Nothing has changed, and "yes" applies the guess."""
    QUESTION = "question"
    """The bot needs more."""
    REFUSAL = "refusal"
    """Not understood, or not possible."""


class Details(BaseModel, defer_build=True):
    """What it takes, beside a message's items, to write it again or to make sense of an answer to it. It is stored."""

    # Of a proactive message.
    left_out: int = 0
    rest: dict[str, int] = {}
    rest_texts: dict[str, str] = {}
    blips: Blips | None = None
    still_open: list[str] = []
    """A digest's first items, of which it only reminds."""
    escalates: bool = False
    """It passes on what somebody has not answered."""
    away: bool = False
    again: bool = False
    """It repeats what has not been answered."""
    late_for: datetime | None = None
    folded: tuple[str, str] | None = None

    # Of a reply.
    reply: ReplyKind = ReplyKind.ANSWER
    file: Path | None = None
    cause: str | None = None
    """The event that it answers."""
    asks_again: bool = False
    """It asks whether the open request was meant, so the next yes or no is about that."""
    deferred: bool = False
    """It came a while after what it answers, so the person may have been typing something else."""
    command: Command | None = None
    """What it carried out or, if it asks something, has yet to."""
    about: list[Thing] = []
    """What it speaks of."""
    listed: list[Thing] = []
    """Its numbered lines."""
    counted_in: str | None = None
    """The unit of the "in 20 minutes" that it answers, so that "no, 30" is no hour."""
    aside: bool = False
    """It is a miss or a hello, and the talk is still of what it was before."""

    @field_serializer("command")
    def _whole(self, command: Command | None) -> object:
        """Defaults are left out of what is stored, and a command's intent is one."""
        return command and command.model_dump(mode="json")


@dataclass(frozen=True, kw_only=True)
class Message:
    id: str = field(default_factory=new_id)
    user_id: str
    kind: str
    text: str
    details: Details = field(default_factory=Details)
    priority: int = Priority.NORMAL
    rings: bool = False
    waits_out_quiet: bool = False
    """If it is delayed into quiet time, it waits for the end of that."""
    room_id: str | None = None
    shared: bool = False
    reply_to: str | None = None
    """For a reaction, the event that it goes on."""
    thread: str | None = None
    created_at: datetime
    revision: int = 1
    sent_revision: int = 0
    event_id: str | None = None
    sent_at: datetime | None = None

    @property
    def is_alarm(self) -> bool:
        """An emergency that has yet to ring. `_ALARM` says the same."""
        return self.priority == Priority.EMERGENCY and self.rings and self.sent_revision == 0


async def add(tx: Tx, message: Message, item_ids: Sequence[str] = ()) -> None:
    await tx.insert("messages", vars(message) | {"details": dumped(message.details)})
    await add_items(tx, message.id, item_ids, after=0)


async def add_items(tx: Tx, message_id: str, item_ids: Sequence[str], after: int) -> None:
    await tx.run_many(
        "INSERT INTO message_items (message_id, position, decision_id) VALUES (?, ?, ?)",
        [(message_id, position, item_id) for position, item_id in enumerate(item_ids, after + 1)],
    )


async def revise(tx: Tx, message: Message, *, is_edit: bool) -> None:
    """However many edits wait, only the last is sent. A change that is no edit counts only if nothing was sent yet."""
    sql = "UPDATE messages SET text = ?, details = ?, rings = ?, revision = revision + ? WHERE id = ?"
    await tx.run(sql, message.text, dumped(message.details), message.rings, int(is_edit), message.id)


async def mark_sent(tx: Tx, message_id: str, room_id: str, event_id: str | None, now: datetime) -> None:
    # An earlier attempt may have got through with an earlier text, so any later revision still follows as an edit.
    sql = "UPDATE messages SET sent_revision = 1, room_id = ?, event_id = ?, sent_at = ? WHERE id = ?"
    await tx.run(sql, room_id, event_id, now, message_id)


async def note_echo(tx: Tx, echoed: Echoed, now: datetime) -> None:
    """From now on an answer can name it. It still counts as waiting, until an attempt to send it finds it there."""
    sql = "UPDATE messages SET room_id = ?, event_id = ?, sent_at = ? WHERE id = ? AND event_id IS NULL"
    await tx.run(sql, echoed.room_id, echoed.event_id, now, echoed.post_id)


async def mark_done(tx: Tx, message_id: str, revision: int) -> None:
    await tx.run("UPDATE messages SET sent_revision = ? WHERE id = ?", revision, message_id)


async def next_waiting(tx: Tx, user: str, *, held_before: datetime, held_in: Sequence[str | None]) -> Message | None:
    """New messages go before edits, which ring nobody and may yet be revised again. Only a greeting precedes alarms."""
    return await _first(
        tx,
        "WHERE user_id = ? AND sent_revision < revision"
        f" AND NOT ({_DELAYED} AND COALESCE({_SHARED_ROOM}, '') IN ({marks(held_in)}))"
        f" ORDER BY priority = 0, sent_revision > 0, priority DESC, NOT ({_ALARM} OR priority < 2 OR kind = ?), id",
        *(user, held_before, *(room or "" for room in held_in), REPLY),
    )


async def people_waiting(tx: Tx) -> list[str]:
    rows = await tx.all("SELECT DISTINCT user_id FROM messages WHERE sent_revision < revision")
    return [row["user_id"] for row in rows]


async def people_with_alarms(tx: Tx) -> set[str]:
    rows = await tx.all(f"SELECT DISTINCT user_id FROM messages WHERE sent_revision < revision AND {_ALARM}")
    return {row["user_id"] for row in rows}


async def has_waiting(tx: Tx, user: str) -> bool:
    return bool(await tx.value("SELECT 1 FROM messages WHERE user_id = ? AND sent_revision < revision LIMIT 1", user))


async def rooms_delayed(tx: Tx, user: str, before: datetime) -> list[str | None]:
    """Where messages are late that would wait out quiet time. None is the direct room."""
    sql = f"SELECT DISTINCT {_SHARED_ROOM} AS room FROM messages WHERE user_id = ? AND sent_revision < revision"
    return [row["room"] for row in await tx.all(f"{sql} AND {_DELAYED}", user, before)]


async def get(tx: Tx, message_id: str) -> Message | None:
    return await _first(tx, "WHERE id = ?", message_id)


async def by_event(tx: Tx, event_id: str | None) -> Message | None:
    return await _first(tx, "WHERE event_id = ?", event_id) if event_id else None


async def showing(tx: Tx, item_id: str) -> list[Message]:
    """The proactive messages that show an item, newest first."""
    rest = f"JOIN message_items ON message_id = id WHERE decision_id = ? AND kind IN ({marks(PROACTIVE)})"
    return await _select(tx, f"{rest} ORDER BY id DESC", item_id, *PROACTIVE)


async def recent(tx: Tx, user: str, limit: int) -> list[Message]:
    """The latest texts, sent or about to be, newest first."""
    return await _select(tx, "WHERE user_id = ? AND kind <> ? ORDER BY id DESC LIMIT ?", user, REACTION, limit)


async def proactive(tx: Tx, user: str, limit: int) -> list[Message]:
    """Newest first."""
    rest = f"WHERE user_id = ? AND kind IN ({marks(PROACTIVE)}) ORDER BY id DESC LIMIT ?"
    return await _select(tx, rest, user, *PROACTIVE, limit)


async def items_of(tx: Tx, message_ids: Sequence[str]) -> dict[str, list[str]]:
    """By message, in the order shown."""
    sql = f"SELECT * FROM message_items WHERE message_id IN ({marks(message_ids)}) ORDER BY position"
    found: dict[str, list[str]] = {}
    for row in await tx.all(sql, *message_ids):
        found.setdefault(row["message_id"], []).append(row["decision_id"])
    return found


async def latest(tx: Tx, user: str) -> Message | None:
    return next(iter(await recent(tx, user, 1)), None)


async def _first(tx: Tx, rest: str, *values: object) -> Message | None:
    return next(iter(await _select(tx, f"{rest} LIMIT 1", *values)), None)


async def _select(tx: Tx, rest: str, *values: object) -> list[Message]:
    return [_read(row) for row in await tx.all(f"SELECT messages.* FROM messages {rest}", *values)]


def _read(row: Row) -> Message:
    flags: Row = {name: bool(row[name]) for name in ("rings", "waits_out_quiet", "shared")}
    return Message(details=Details.model_validate_json(row.pop("details")), **row | flags)
