"""The answers that stand. When one is taken back, the one before it counts again."""

from collections.abc import Sequence

from bot.ids import new_id
from bot.store.tx import Tx
from gate import Outcome


async def add(tx: Tx, event_id: str, item_ids: Sequence[str], outcome: Outcome) -> None:
    await tx.run_many(
        "INSERT INTO answers (id, event_id, decision_id, outcome) VALUES (?, ?, ?, ?)",
        [(new_id(), event_id, item_id, outcome) for item_id in item_ids],
    )


async def withdraw(tx: Tx, user: str, event_id: str) -> dict[str, Outcome | None]:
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


async def clear(tx: Tx, item_ids: Sequence[str]) -> None:
    await tx.run_many("DELETE FROM answers WHERE decision_id = ?", [(item_id,) for item_id in item_ids])
