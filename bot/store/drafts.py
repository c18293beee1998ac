"""The facts behind composed texts, what the language model made of them, and what its calls cost."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum

from bot.base.ids import new_id
from bot.store.engine.tx import Tx

DRAFTING, REFLECTION, READING = "drafting", "reflection", "reading"


class DraftResult(StrEnum):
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
    result: DraftResult
    trail: list[Attempt]

    @property
    def is_used(self) -> bool:
        return self.result in (DraftResult.PASSED, DraftResult.REVISED)


async def add(tx: Tx, item_id: str, draft: Draft) -> None:
    trail = json.dumps([asdict(attempt) for attempt in draft.trail])
    await tx.insert("drafts", {"decision_id": item_id, "result": draft.result, "trail": trail})
    if draft.is_used:
        await tx.run("UPDATE decisions SET new_text = ? WHERE id = ?", draft.trail[-1].text, item_id)


async def get(tx: Tx, item_id: str) -> Draft | None:
    row = await tx.one("SELECT * FROM drafts WHERE decision_id = ?", item_id)
    return Draft(DraftResult(row["result"]), [Attempt(**one) for one in json.loads(row["trail"])]) if row else None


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


async def add_composition(tx: Tx, item_id: str, facts: Sequence[str]) -> None:
    await tx.insert("compositions", {"decision_id": item_id, "facts": json.dumps(facts)})


@dataclass(frozen=True, kw_only=True)
class Call:
    user_id: str
    purpose: str
    called_at: datetime
    prompt_tokens: int
    completion_tokens: int
    dollars: float

    @property
    def tokens(self) -> int:
        return self.prompt_tokens + self.completion_tokens


async def add_calls(tx: Tx, calls: Sequence[Call]) -> None:
    for call in calls:
        await tx.insert("model_calls", {"id": new_id(), **vars(call)})


async def call_totals(tx: Tx, since: datetime) -> list[Call]:
    """One for each person and purpose."""
    rows = await tx.all(
        "SELECT user_id, purpose, MAX(called_at) AS called_at, SUM(prompt_tokens) AS prompt_tokens,"
        " SUM(completion_tokens) AS completion_tokens, SUM(dollars) AS dollars"
        " FROM model_calls WHERE called_at >= ? GROUP BY user_id, purpose",
        since,
    )
    return [Call(**row) for row in rows]
