"""The sums over the log, which take seconds with thousands of people. No scrape waits long for them."""

import asyncio
import logging
import time
from dataclasses import dataclass

from bot.base.errors import UserError
from bot.core.people import People
from bot.store import statistics
from bot.store.engine.connection import Row
from bot.store.engine.database import read_database
from bot.store.statistics import Overview

log = logging.getLogger(__name__)

# Prometheus gives up on a scrape after 10 s.
PATIENCE_SECONDS = 5
# Sums that take longer than this are kept for 100 times as long as they took, so they cost 1% of a core at most.
CHEAP_SECONDS, _KEPT_FOR = 1, 100


@dataclass(frozen=True)
class Summed:
    overview: Overview
    verdicts: list[Row]


class Sums:
    def __init__(self, people: People) -> None:
        self._people = people
        self._last: Summed | None = None
        self._fresh_until = 0.0
        self._summing: asyncio.Task[None] | None = None

    async def latest(self) -> Summed | None:
        if self._summing is None and time.monotonic() >= self._fresh_until:
            self._summing = asyncio.create_task(self._sum())
        if summing := self._summing:
            await asyncio.wait([summing], timeout=PATIENCE_SECONDS)
            if summing.done():
                summing.result()
        return self._last

    async def _sum(self) -> None:
        config, now, started = self._people.config, self._people.clock(), time.monotonic()
        enabled = {name: user.enabled for name, user in config.users.items()}
        try:
            # On a connection of its own, so that no nudge waits for it.
            async with read_database(config.data_dir) as tx:
                self._last = Summed(await statistics.overview(tx, enabled, now), await statistics.verdicts(tx, now))
        except UserError as error:
            log.warning("/metrics cannot read the database: %s", error)
        finally:
            self._summing = None
        took = time.monotonic() - started
        self._fresh_until = started + took * _KEPT_FOR if took > CHEAP_SECONDS else 0
