"""Counts over the decision log: a person's by topic, and everyone's for the operator."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from bot.store.decisions import ECHOES
from bot.store.engine.connection import Row
from bot.store.engine.tx import Tx, marks
from bot.store.outbox import NUDGES
from gate import REMINDERS

WINDOW = timedelta(days=30)
# People are asked at most monthly, so 30 days would leave gaps.
RATINGS_WINDOW = timedelta(days=90)
# A nudge starts a conversation if a reply comes within the first of these, or any message within the second.
_CONVERSATION_MICROSECONDS = [span // timedelta(microseconds=1) for span in (timedelta(days=1), timedelta(minutes=10))]

# One row for each nudge that is settled, that is, answered or ignored. What people set themselves is left out.
_NUDGES = f"""
    WITH nudges AS (
        SELECT messages.id, messages.user_id, event_id, messages.sent_at,
            COUNT(*) FILTER (WHERE outcome <> 'ignored') > 0 AS answered
        FROM messages JOIN message_items ON message_id = messages.id JOIN decisions ON decisions.id = decision_id
        WHERE kind IN ({marks(NUDGES)}) AND messages.sent_at >= ? AND source <> ? AND outcome IS NOT NULL
        GROUP BY messages.id
    )
"""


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


@dataclass(frozen=True)
class Rings:
    """Of messages, where `Counts` is of the things in them."""

    rings: int
    unanswered: int
    reminders: int
    """Those that held only reminders, which the other two leave out."""


async def rings(tx: Tx, user: str, since: datetime) -> Rings:
    (counts,) = await tx.all(
        f"""
        SELECT COUNT(*) FILTER (WHERE others > 0) AS rings,
            COUNT(*) FILTER (WHERE others > 0 AND answers = 0) AS unanswered,
            COUNT(*) FILTER (WHERE others = 0) AS reminders
        FROM (
            SELECT COUNT(*) FILTER (WHERE source <> ?) AS others,
                COUNT(*) FILTER (WHERE outcome <> 'ignored') AS answers
            FROM messages JOIN message_items ON message_id = messages.id JOIN decisions ON decisions.id = decision_id
            WHERE messages.user_id = ? AND kind IN ({marks(NUDGES)}) AND rings = 1 AND messages.sent_at >= ?
            GROUP BY messages.id
        ) AS rung
        """,
        *(REMINDERS, user, *NUDGES, since),
    )
    return Rings(**counts)


def total(topics: list[Counts]) -> Counts:
    return Counts("", *(sum(getattr(counts, field.name) for counts in topics) for field in fields(Counts)[1:]))


@dataclass(frozen=True, kw_only=True)
class Overview:
    """Of the last `WINDOW`, where time comes into it."""

    people: int
    opted_in: int
    nudges: int
    answered: int
    conversations: int
    """Nudges after which the person wrote something."""
    nudged_people: int
    ignoring_people: int
    """Their last two nudges were both ignored."""
    satisfaction: float | None
    cost_dollars: float
    highest_cost_dollars: float


async def overview(tx: Tx, enabled_at_first: Mapping[str, bool], now: datetime) -> Overview:
    """`enabled_at_first` is what the config says of each person."""
    rows = await tx.all("SELECT user_id, value FROM preferences WHERE name = 'enabled'")
    stated = {row["user_id"]: row["value"] == "true" for row in rows}
    rows = await tx.all(
        "SELECT SUM(dollars) AS dollars FROM model_calls WHERE called_at >= ? GROUP BY user_id", now - WINDOW
    )
    costs = [row["dollars"] for row in rows]
    return Overview(
        people=len(enabled_at_first),
        opted_in=sum(stated.get(user, enabled) for user, enabled in enabled_at_first.items()),
        satisfaction=await tx.value("SELECT AVG(score) FROM ratings WHERE asked_at >= ?", now - RATINGS_WINDOW),
        cost_dollars=sum(costs),
        highest_cost_dollars=max(costs, default=0),
        **await _nudge_counts(tx, now - WINDOW),
    )


async def verdicts(tx: Tx, now: datetime) -> list[Row]:
    return await tx.all(
        "SELECT source, verdict, reason, COUNT(*) AS count FROM decisions WHERE arrived_at >= ?"
        " GROUP BY source, verdict, reason",
        now - WINDOW,
    )


async def unsent_messages(tx: Tx) -> int:
    return int(await tx.value("SELECT COUNT(*) FROM messages WHERE sent_revision < revision"))


async def callbacks_due(tx: Tx) -> dict[str, int]:
    rows = await tx.all("SELECT source, COUNT(*) AS count FROM events WHERE callback_due = 1 GROUP BY source")
    return {row["source"]: row["count"] for row in rows}


async def _nudge_counts(tx: Tx, since: datetime) -> Row:
    (counts,) = await tx.all(
        f"""
        {_NUDGES}, last_two AS (
            SELECT user_id, answered FROM (
                SELECT *, ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY sent_at DESC, id DESC) AS age FROM nudges
            ) AS aged WHERE age <= 2
        )
        SELECT COUNT(*) AS nudges,
            COUNT(*) FILTER (WHERE answered) AS answered,
            COUNT(*) FILTER (WHERE EXISTS (
                SELECT 1 FROM inbox WHERE inbox.user_id = nudges.user_id AND kind = 'message'
                AND happened_at BETWEEN sent_at AND sent_at + ?
                AND (happened_at <= sent_at + ? OR nudges.event_id IN (reply_to, thread))
            )) AS conversations,
            COUNT(DISTINCT user_id) AS nudged_people,
            (SELECT COUNT(*) FROM (
                SELECT user_id FROM last_two WHERE NOT answered GROUP BY user_id HAVING COUNT(*) = 2
            ) AS ignoring) AS ignoring_people
        FROM nudges
        """,
        *NUDGES,
        since,
        REMINDERS,
        *_CONVERSATION_MICROSECONDS,
    )
    return counts
