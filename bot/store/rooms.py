"""Shared rooms. Their preferences, changes and topics are filed under the room's ID, as a person's are."""

import json
from datetime import datetime
from typing import Any

from bot.store.decisions import ECHOES, Seen
from bot.store.engine.tx import Tx, marks
from gate import REMINDERS, Candidate


async def stated(tx: Tx) -> dict[str, dict[str, Any]]:
    """The preferences that were set by message, by room."""
    found: dict[str, dict[str, Any]] = {}
    for row in await tx.all("SELECT * FROM preferences WHERE user_id GLOB '!*'"):
        found.setdefault(row["user_id"], {})[row["name"]] = json.loads(row["value"])
    return found


async def used_by(tx: Tx, user: str) -> list[str]:
    """Those in which the bot has written to the person."""
    rows = await tx.all("SELECT DISTINCT room_id FROM messages WHERE user_id = ? AND shared = 1", user)
    return [row["room_id"] for row in rows]


async def has_rung_for(tx: Tx, user: str, since: datetime) -> bool:
    sql = "SELECT 1 FROM messages WHERE user_id = ? AND shared = 1 AND rings = 1 AND created_at >= ? LIMIT 1"
    return bool(await tx.value(sql, user, since))


async def has_answer_to(tx: Tx, room: str, user: str, event_id: str) -> bool:
    sql = "SELECT 1 FROM messages WHERE user_id = ? AND room_id = ? AND (reply_to = ? OR INSTR(details, ?))"
    return bool(await tx.value(sql, user, room, event_id, json.dumps(event_id)))


async def people_waiting_on(tx: Tx, room: str) -> list[str]:
    """Those with something that is held, muted or unsent, and bound for it."""
    rows = await tx.all(
        "SELECT user_id FROM gate_state WHERE part IN ('held', 'set_aside') AND INSTR(value, ?1)"
        " UNION SELECT user_id FROM messages WHERE sent_revision < revision AND room_id = ?1",
        room,
    )
    return [row["user_id"] for row in rows]


async def seen_since(tx: Tx, room: str, moment: datetime, limit: int) -> list[Seen]:
    """What sources have sent for it, to anyone. Newest first."""
    rows = await tx.all(
        "SELECT source, arrived_at, offered FROM decisions WHERE arrived_at >= ? AND INSTR(offered, ?) AND source <> ?"
        f" AND reason NOT IN ({marks(ECHOES)}) ORDER BY arrived_at DESC LIMIT ?",
        *(moment, room, REMINDERS, *ECHOES, limit),
    )
    seen = (Seen(row["source"], row["arrived_at"], Candidate.model_validate_json(row["offered"])) for row in rows)
    return [one for one in seen if one.candidate.room == room]
