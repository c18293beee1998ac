"""What goes back to sources, in order."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.store.actions import Approval
from bot.store.engine.tx import Tx
from gate import Outcome


class _About(BaseModel, serialize_by_alias=True):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)

    id: str = Field(description="Also a cursor: `after` this, the next event comes.")
    at: datetime
    candidate_id: str
    user: str
    topic: str = Field(alias="class")
    key: str | None


class OutcomeEvent(_About):
    type: Literal["outcome"] = "outcome"
    outcome: Outcome | None = Field(description="Null or `not_sent` if the answer was taken back.")


class ReplyEvent(_About):
    type: Literal["reply"] = "reply"
    text: str
    in_reply_to: str = Field(description="The text answered.")


class ApprovalEvent(_About):
    type: Literal["approval"] = "approval"
    approval: Approval


SourceEvent = Annotated[OutcomeEvent | ReplyEvent | ApprovalEvent, Field(discriminator="type")]


@dataclass(frozen=True)
class Stored:
    serial: int
    happened_at: datetime
    event: str
    """As JSON."""


def serial_at(moment: datetime) -> int:
    return int(moment.timestamp() * 1_000_000)


async def next_serial(tx: Tx, source: str, now: datetime) -> int:
    """It follows the clock where it can, so that a source's cursor also holds after a backup is restored."""
    last = await tx.value("SELECT serial FROM event_serials WHERE source = ?", source) or 0
    serial: int = max(last + 1, serial_at(now))
    await tx.insert("event_serials", {"source": source, "serial": serial}, replacing="source")
    return serial


async def add(tx: Tx, source: str, event: SourceEvent, *, callback_due: bool) -> None:
    place = {"source": source, "serial": int(event.id), "user_id": event.user, "happened_at": event.at}
    await tx.insert("events", place | {"event": event.model_dump_json(), "callback_due": int(callback_due)})


async def after(tx: Tx, source: str, serial: int, limit: int) -> list[Stored]:
    return await _select(tx, "source = ? AND serial > ?", source, serial, limit=limit)


async def last_serial(tx: Tx, source: str) -> int:
    return int(await tx.value("SELECT serial FROM event_serials WHERE source = ?", source) or 0)


async def next_callback(tx: Tx, source: str) -> Stored | None:
    return next(iter(await _select(tx, "source = ? AND callback_due = 1", source, limit=1)), None)


async def end_callback(tx: Tx, source: str, serial: int) -> None:
    await tx.run("UPDATE events SET callback_due = 0 WHERE source = ? AND serial = ?", source, serial)


async def prune(tx: Tx, before: datetime) -> None:
    await tx.run("DELETE FROM events WHERE happened_at < ?", before)


async def _select(tx: Tx, where: str, *values: object, limit: int) -> list[Stored]:
    sql = f"SELECT serial, happened_at, event FROM events WHERE {where} ORDER BY serial LIMIT ?"
    return [Stored(**row) for row in await tx.all(sql, *values, limit)]
