"""Turning a request down."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.store.database import Database
from bot.store.tx import Tx

T = TypeVar("T")


class RefusalError(Exception):
    """A request that cannot be taken. `code` is public and stable; the message names the cause and the fix."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code


async def refusable(database: Database, work: Callable[[Tx], Awaitable[T]]) -> T:
    """A transaction in which what was done before a refusal stands.

    A rollback would drop the person's state from memory, and a source that keeps being refused for holding too many
    candidates would have them all read from disk each time.
    """

    async def job(tx: Tx) -> T | RefusalError:
        try:
            return await work(tx)
        except RefusalError as refusal:
            return refusal

    result = await database.transact(job)
    if isinstance(result, RefusalError):
        raise result
    return result
