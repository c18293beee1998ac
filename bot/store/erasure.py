"""Everything that the database holds of one person."""

from hashlib import sha256

from bot.store import vault
from bot.store.tx import Tx


async def is_forgotten(tx: Tx, user: str) -> bool:
    """They said "forget me", and have not opted in since."""
    return await vault.get(tx, _mark(user)) is not None


def _mark(user: str) -> str:
    return f"forgotten {sha256(user.encode()).hexdigest()}"
