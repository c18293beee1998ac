"""What each call to the language model cost, by person and purpose."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.ids import new_id
from bot.store.tx import Tx

DRAFTING, REFLECTION = "drafting", "reflection"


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


async def add(tx: Tx, calls: Sequence[Call]) -> None:
    for call in calls:
        await tx.insert("model_calls", {"id": new_id(), **vars(call)})


async def totals(tx: Tx, since: datetime) -> list[Call]:
    """One for each person and purpose."""
    rows = await tx.all(
        "SELECT user_id, purpose, MAX(called_at) AS called_at, SUM(prompt_tokens) AS prompt_tokens,"
        " SUM(completion_tokens) AS completion_tokens, SUM(dollars) AS dollars"
        " FROM model_calls WHERE called_at >= ? GROUP BY user_id, purpose",
        since,
    )
    return [Call(**row) for row in rows]
