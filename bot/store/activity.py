"""What a person has done lately, as reflection reads it."""

import json
from datetime import datetime

from bot.store import inbox
from bot.store.engine.tx import Tx
from gate import REMINDERS, Activity, Observed, Outcome, Reason

# Everyone waits while these are read. Whoever is told more than this has long since shown their taste.
_MOST_OBSERVED = 2000
_ANSWERS = (Outcome.ACCEPTED, Outcome.DISMISSED, Outcome.IRRELEVANT)


async def moments(tx: Tx, user: str, since: datetime, *kinds: str) -> list[datetime]:
    """When the person sent events of these kinds."""
    sql = "SELECT happened_at, kind FROM inbox WHERE user_id = ? AND happened_at >= ? ORDER BY happened_at"
    return [row["happened_at"] for row in await tx.all(sql, user, since) if row["kind"] in kinds]


async def first_moment(tx: Tx, user: str) -> datetime | None:
    """When the bot first had anything to do with the person."""
    moment: datetime | None = await tx.value(
        "SELECT MIN(first_at) AS first_at FROM (SELECT MIN(happened_at) AS first_at FROM inbox WHERE user_id = ?"
        " UNION ALL SELECT MIN(arrived_at) FROM decisions WHERE user_id = ?) AS firsts",
        *(user, user),
    )
    return moment


async def lately(tx: Tx, user: str, since: datetime, last_run_at: datetime | None) -> Activity:
    """What is triaged or committed to counts toward one run only."""
    fresh = max(since, last_run_at or since)
    answered = await tx.all(
        "SELECT outcome_at FROM decisions WHERE user_id = ? AND arrived_at >= ? AND outcome_at >= ?"
        " AND outcome IN (?, ?, ?)",
        *(user, since, fresh, *_ANSWERS),
    )
    triaged, commitments = [row["outcome_at"] for row in answered], []
    sql = "SELECT * FROM changes WHERE user_id = ? AND changed_at >= ? AND kind IN ('reminder', 'task')"
    for change in await tx.all(sql, user, fresh):
        before = json.loads(change["old_value"])
        if before is None or before.get("state", "open") != "open":
            commitments.append(change["changed_at"])
        elif change["kind"] == "task":
            triaged.append(change["changed_at"])
    return Activity(
        signs=await moments(tx, user, since, inbox.MESSAGE, inbox.REACTION),
        messages=await moments(tx, user, fresh, inbox.MESSAGE),
        triaged=sorted(triaged),
        commitments=sorted(commitments),
        last_run_at=last_run_at,
    )


async def observed(tx: Tx, user: str, since: datetime, *, but_topic: str) -> list[Observed]:
    """Leaves out what says nothing of their taste: their own reminders, and a no to an agent's request."""
    rows = await tx.all(
        "SELECT topic, reason, offered, sent_at, nudged_at, outcome, outcome_at FROM decisions"
        " WHERE user_id = ? AND arrived_at >= ? AND source <> ? AND topic <> ? AND id NOT IN"
        " (SELECT id FROM actions WHERE user_id = ?) AND (sent_at IS NOT NULL OR outcome IN (?, ?, ?))"
        " ORDER BY arrived_at DESC LIMIT ?",
        *(user, since, REMINDERS, but_topic, user, *_ANSWERS, _MOST_OBSERVED),
    )
    return [
        Observed(
            topic=row["topic"],
            critical=row["reason"] in (Reason.CRITICAL, Reason.STORM),
            characters=len(json.loads(row["offered"]).get("text", "")),
            shown=row["sent_at"] is not None,
            nudged_at=row["nudged_at"],
            outcome=row["outcome"] and Outcome(row["outcome"]),
            answered_at=row["outcome_at"] if row["outcome"] in _ANSWERS else None,
        )
        for row in rows
    ]


async def tallies(tx: Tx, user: str, since: datetime) -> dict[str, int]:
    """Requests for consent and the model's drafts, and how many of each came through."""
    requests = await tx.one(
        "SELECT COUNT(approval) AS requests, COUNT(*) FILTER (WHERE approval = 'approved') AS approved"
        " FROM actions WHERE user_id = ? AND asked_at >= ?",
        *(user, since),
    )
    drafted = await tx.one(
        "SELECT COUNT(*) AS drafted, COUNT(*) FILTER (WHERE result IN ('passed', 'revised')) AS used"
        " FROM drafts JOIN decisions ON id = decision_id WHERE user_id = ? AND sent_at >= ?",
        *(user, since),
    )
    return (requests or {}) | (drafted or {})
