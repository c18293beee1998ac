"""Counts over the decision log."""

from dataclasses import dataclass, fields
from datetime import datetime

from bot.store.decisions import ECHOES
from bot.store.tx import Tx, marks
from gate import REMINDERS


@dataclass(frozen=True)
class Counts:
    """Of candidates, leaving out reminders and what only repeats or clears another."""

    topic: str
    offered: int
    nudged: int
    digested: int
    held: int
    """Never shown, or not yet."""
    answered: int
    """Of those nudged."""
    liked: int
    disliked: int
    wrongly_held: int
    """Never shown, and then marked as wanted in a list of what was missed."""


async def by_topic(tx: Tx, user: str | None, since: datetime) -> list[Counts]:
    """The busiest topic first."""
    rows = await tx.all(
        f"""
        SELECT topic, COUNT(*) AS offered,
            COUNT(nudged_at) AS nudged,
            COUNT(sent_at) - COUNT(nudged_at) AS digested,
            COUNT(*) - COUNT(sent_at) AS held,
            COUNT(*) FILTER (WHERE nudged_at IS NOT NULL AND outcome <> 'ignored') AS answered,
            COUNT(*) FILTER (WHERE sent_at IS NOT NULL AND outcome = 'accepted') AS liked,
            COUNT(*) FILTER (WHERE sent_at IS NOT NULL AND outcome IN ('dismissed', 'irrelevant')) AS disliked,
            COUNT(*) FILTER (WHERE sent_at IS NULL AND outcome = 'accepted') AS wrongly_held
        FROM decisions
        WHERE {"user_id = ? AND" if user else ""} arrived_at >= ? AND source <> ? AND reason NOT IN ({marks(ECHOES)})
        GROUP BY topic ORDER BY offered DESC, topic
        """,
        *([user] if user else []),
        since,
        REMINDERS,
        *ECHOES,
    )
    return [Counts(**row) for row in rows]


def total(topics: list[Counts]) -> Counts:
    return Counts("", *(sum(getattr(counts, field.name) for counts in topics) for field in fields(Counts)[1:]))
