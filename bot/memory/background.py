"""Work that a timer begins, and that goes on outside its transaction."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

from bot.core.people import Person

log = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=2)


class Background:
    def __init__(self) -> None:
        self._tasks: dict[tuple[str, str, str], asyncio.Task[None]] = {}

    async def begin(self, person: Person, timer: str, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Sets the timer again, which the work cancels with its last step: so a crash only delays it."""
        key = person.id, timer, name

        async def attempt() -> None:
            try:
                await work()
            except Exception:
                log.exception("The %s of %s failed, and will be tried again", timer, person.id)
            finally:
                del self._tasks[key]

        def start() -> None:
            if key not in self._tasks:
                self._tasks[key] = asyncio.create_task(attempt())

        await person.set_timer(timer, name, person.now + RETRY_AFTER)
        person.tx.after_commit(start)

    async def idle(self) -> None:
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await self.idle()
