"""Which rows have grown too old to keep."""

from datetime import datetime

from bot.store.engine.tx import Tx

# Small enough that a batch holds up an emergency for only a moment.
BATCH = 500

_STILL_NEEDED = "SELECT 1 FROM gate_state WHERE gate_state.user_id = old.user_id AND part = 'held' AND name = old.id"
_PENDING = "SELECT 1 FROM actions WHERE actions.id = old.id AND approval = 'pending'"
# The latest change to a preference stays, since it says what the preference was before.
_OVERTAKEN = (
    "SELECT 1 FROM changes AS later WHERE later.user_id = old.user_id AND later.id > old.id"
    " AND later.subject = old.subject"
)

OLD_ROWS = {
    "messages": ("id", "created_at < ? AND sent_revision >= revision"),
    "decisions": ("id", f"arrived_at < ? AND NOT EXISTS ({_STILL_NEEDED}) AND NOT EXISTS ({_PENDING})"),
    "inbox": ("event_id", "happened_at < ?"),
    "changes": ("id", f"changed_at < ? AND (kind <> 'preference' OR EXISTS ({_OVERTAKEN}))"),
    "questions": ("id", "expires_at < ?"),
    "tasks": ("id", "last_acted_at < ? AND state <> 'open'"),
    "reminders": ("id", "ended_at < ?"),
    "occurrences": ("rowid", "due_at < ?"),
    "usage_readings": ("read_at", "read_at < ? AND read_at < (SELECT MAX(read_at) FROM usage_readings)"),
}
"""By table: its key, and what makes a row old."""


async def prune_batch(tx: Tx, table: str, before: datetime) -> bool:
    """True if there may be more."""
    key, is_old = OLD_ROWS[table]
    oldest = f"SELECT {key} FROM {table} AS old WHERE {is_old} LIMIT {BATCH}"
    return len(await tx.all(f"DELETE FROM {table} WHERE {key} IN ({oldest}) RETURNING 1", before)) == BATCH
