"""The preferences that a person has stated."""

import json
from typing import Any

from bot.store.engine.tx import Tx


async def overrides(tx: Tx, user: str) -> dict[str, Any]:
    rows = await tx.all("SELECT name, value FROM preferences WHERE user_id = ?", user)
    return {row["name"]: json.loads(row["value"]) for row in rows}


async def put(tx: Tx, user: str, name: str, value: object) -> None:
    row = {"user_id": user, "name": name, "value": json.dumps(value)}
    await tx.insert("preferences", row, replacing="user_id, name")


async def remove(tx: Tx, user: str, name: str) -> None:
    await tx.run("DELETE FROM preferences WHERE user_id = ? AND name = ?", user, name)
