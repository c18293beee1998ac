"""What the language model made of composed texts."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum

from bot.store.tx import Tx


class Result(StrEnum):
    PASSED = "passed"
    REVISED = "revised"
    # After any of these, the template went.
    REJECTED = "rejected"
    UNAVAILABLE = "unavailable"
    SLOW = "slow"
    PRESSURE = "pressure"
    MADE_WAY = "made_way"


@dataclass(frozen=True)
class Attempt:
    text: str
    faults: dict[str, str]
    """By kind, the words at fault."""


@dataclass(frozen=True)
class Draft:
    result: Result
    trail: list[Attempt]

    @property
    def is_used(self) -> bool:
        return self.result in (Result.PASSED, Result.REVISED)


async def add(tx: Tx, item_id: str, draft: Draft) -> None:
    trail = json.dumps([asdict(attempt) for attempt in draft.trail])
    await tx.insert("drafts", {"decision_id": item_id, "result": draft.result, "trail": trail})
    if draft.is_used:
        await tx.run("UPDATE decisions SET new_text = ? WHERE id = ?", draft.trail[-1].text, item_id)


async def get(tx: Tx, item_id: str) -> Draft | None:
    row = await tx.one("SELECT * FROM drafts WHERE decision_id = ?", item_id)
    return Draft(Result(row["result"]), [Attempt(**one) for one in json.loads(row["trail"])]) if row else None


async def composed_in(tx: Tx, message_id: str) -> dict[str, list[str]]:
    """The facts of each item in a message that the bot composed."""
    sql = "SELECT decision_id, facts FROM message_items JOIN compositions USING (decision_id) WHERE message_id = ?"
    return {row["decision_id"]: json.loads(row["facts"]) for row in await tx.all(sql, message_id)}


async def is_in_the_way(tx: Tx, user: str, message_id: str) -> bool:
    """Whether a later message waits behind this one that is ready as it is: an emergency, a reminder, an answer."""
    return bool(
        await tx.value(
            "SELECT 1 FROM messages WHERE user_id = ? AND sent_revision < revision AND sent_revision = 0"
            " AND (priority = 2 OR priority = 1 AND id > ? AND NOT EXISTS ("
            "  SELECT 1 FROM message_items JOIN compositions USING (decision_id) WHERE message_id = messages.id))",
            user,
            message_id,
        )
    )
