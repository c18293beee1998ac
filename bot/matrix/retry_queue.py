"""One job, done for each person for whom it is due: a few at a time, and again until it works."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.base.backoff import Backoff
from bot.matrix.server import ServerError

log = logging.getLogger(__name__)

SIDE_BY_SIDE = 4
"""So that a person whose server is slow does not hold up the others."""
RETRY_SECONDS = 2
"""Long enough for a sync to show a room that was made although the request seemed to fail."""


class RetryQueue:
    def __init__(self, job: Callable[[str], Awaitable[None]]) -> None:
        self._job = job
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._due: set[str] = set()
        self._busy: set[str] = set()
        self._backoffs: dict[str, Backoff] = {}

    def add(self, person: str) -> None:
        """If the job is under way for them, it is done once more afterwards."""
        if person not in self._due and person not in self._busy:
            self._queue.put_nowait(person)
        self._due.add(person)

    async def run(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(SIDE_BY_SIDE)))

    async def _work(self) -> None:
        while True:
            person = await self._queue.get()
            self._due.discard(person)
            self._busy.add(person)
            try:
                await self._job(person)
            except Exception as error:
                await self._put_off(person, error)
            else:
                self._backoffs.pop(person, None)
                self._release(person)

    async def _put_off(self, person: str, error: Exception) -> None:
        asked_seconds = error.retry_after_seconds if isinstance(error, ServerError) else None
        seconds = self._backoffs.setdefault(person, Backoff(RETRY_SECONDS)).next_seconds(asked_seconds)
        log.warning("Could not set up a room with %s (%s). Trying again in %.0f s.", person, error, seconds)
        self._due.add(person)
        asyncio.get_running_loop().call_later(seconds, self._release, person)
        if asked_seconds:
            # A rate limit is on the bot's account, so the next person in the queue would only meet it too.
            await asyncio.sleep(asked_seconds)

    def _release(self, person: str) -> None:
        self._busy.discard(person)
        if person in self._due:
            self._queue.put_nowait(person)
