"""Work that a transaction starts but cannot wait for. A timer row stands behind each, in case of a crash."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from bot.store.engine.database import StoreError
from bot.store.engine.tx import Tx

log = logging.getLogger(__name__)


class AfterCommitTasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}

    def after(self, tx: Tx, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """Starts once the transaction is on disk, unless an errand of that name is still running."""

        async def run() -> None:
            try:
                await work()
            except StoreError:
                pass  # The store has said so in the log.
            except Exception:
                log.exception("An errand failed. It is tried again later")
            finally:
                del self._running[name]

        def start() -> None:
            if name not in self._running:
                self._running[name] = asyncio.create_task(run())

        tx.after_commit(start)

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(list(self._running.values()))

    async def stop(self) -> None:
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
