"""The facts behind the texts that the bot composed itself."""

import json
from collections.abc import Sequence

from bot.store.tx import Tx


async def add(tx: Tx, item_id: str, facts: Sequence[str]) -> None:
    await tx.insert("compositions", {"decision_id": item_id, "facts": json.dumps(facts)})
