"""The adapter's part of the vault."""

import json
from typing import Any

from bot.base.transport import KeyValueStore


class AccountState:
    """JSON values, kept apart by account: another account must not inherit a device or a sync position."""

    def __init__(self, vault: KeyValueStore, user_id: str) -> None:
        self._vault = vault
        self._prefix = f"matrix {user_id} "

    async def get(self, name: str) -> Any:
        stored = await self._vault.get(self._prefix + name)
        return None if stored is None else json.loads(stored)

    async def put(self, name: str, value: object) -> None:
        await self._vault.put(self._prefix + name, None if value is None else json.dumps(value))
