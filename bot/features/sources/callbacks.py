"""Calling sources back: each at least once for each event, in order, and each in a task of its own."""

import asyncio
import logging
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from bot.base.backoff import Backoff
from bot.config.sources import Callback
from bot.core.people import People, Person
from bot.features.sources.silence import default_user
from bot.store import events
from bot.store.engine.database import StoreError
from bot.store.events import Stored

log = logging.getLogger(__name__)

TIMER = "callback"
LONGEST_PAUSE_SECONDS = 300
# Long enough for an outage over a weekend. An event that the endpoint always refuses must not bar the way for ever.
GIVE_UP_AFTER = timedelta(days=3)
_STORE_PAUSE_SECONDS = 2


@dataclass
class _Line:
    callback: Callback
    task: asyncio.Task[None] | None = None
    has_news: bool = False
    backoff: Backoff = field(default_factory=lambda: Backoff(1, LONGEST_PAUSE_SECONDS, jitter=0))
    retry_at: datetime | None = None


class Callbacks:
    def __init__(self, people: People) -> None:
        self._people = people
        self._lines = {name: _Line(one.callback) for name, one in people.config.sources.items() if one.callback}

    async def start(self) -> None:
        for source in self._lines:
            self.wake(source)

    def wake(self, source: str) -> None:
        line = self._lines.get(source)
        if line is None or (line.retry_at and self._people.clock() < line.retry_at):
            return
        line.has_news = True
        if line.task is None or line.task.done():
            line.task = asyncio.create_task(self._run(source, line))

    async def on_timer(self, person: Person, source: str) -> None:
        if line := self._lines.get(source):
            line.retry_at = None
            person.tx.after_commit(partial(self.wake, source))

    async def idle(self) -> None:
        await asyncio.gather(*(line.task for line in self._lines.values() if line.task))

    async def stop(self) -> None:
        tasks = [line.task for line in self._lines.values() if line.task]
        self._lines = {}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, source: str, line: _Line) -> None:
        while line.has_news:
            line.has_news = False
            try:
                while stored := await self._people.database.transact(lambda tx: events.next_callback(tx, source)):
                    if not await self._is_done_with(source, line, stored):
                        await self._retry_later(source, line)
                        break
                    await self._people.database.transact(
                        partial(events.end_callback, source=source, serial=stored.serial)
                    )
            except StoreError:
                line.has_news = True
                await asyncio.sleep(_STORE_PAUSE_SECONDS)

    async def _is_done_with(self, source: str, line: _Line, stored: Stored) -> bool:
        from bot.features.sources import webhook  # Slow to load, and most bots never call back.

        trouble = await webhook.post(line.callback, stored, self._people.clock())
        if trouble is None:
            if line.backoff.has_failed:
                log.info("sources.%s.callback works again", source)
            line.backoff.reset()
            return True
        if self._people.clock() - stored.happened_at >= GIVE_UP_AFTER:
            log.error("sources.%s.callback never took event %d (%s); /v1/events has it", source, stored.serial, trouble)
            return True
        if not line.backoff.has_failed:
            log.warning("sources.%s.callback failed (%s). Its events are kept, and tried again", source, trouble)
        return False

    async def _retry_later(self, source: str, line: _Line) -> None:
        line.has_news = False
        line.retry_at = retry_at = self._people.clock() + timedelta(seconds=line.backoff.next_seconds())
        user = default_user(self._people.config, source)
        await self._people.act(user, lambda person: person.set_timer(TIMER, source, retry_at))
