"""The facts behind the texts that the bot composed itself."""

import json
from collections.abc import Sequence

from bot.store.tx import Tx


async def add(tx: Tx, item_id: str, facts: Sequence[str]) -> None:
    await tx.insert("compositions", {"decision_id": item_id, "facts": json.dumps(facts)})


async def facts_of(tx: Tx, item_id: str) -> list[str] | None:
    """Null for a text that is relayed, or that must stay word for word."""
    facts = await tx.value("SELECT facts FROM compositions WHERE decision_id = ?", item_id)
    return None if facts is None else list(json.loads(facts))
