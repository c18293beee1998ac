"""Runs timers when they fall due, and sleeps until the next."""

import asyncio
import logging
from dataclasses import replace
from datetime import datetime, timedelta

from bot.base.clock import sleep_until
from bot.core.people import People, Person
from bot.store import erasure, kv, timers
from bot.store.engine.database import GROUP_SIZE, StoreError
from bot.store.engine.tx import Tx
from bot.store.timers import Timer
from gate import EVER

log = logging.getLogger(__name__)

RETRY_STORE = timedelta(seconds=2)
RETRY_FAILED = timedelta(minutes=5)
RETRY_UNCONFIGURED = timedelta(hours=1)
_RAN_AT, _JITTER = "timers ran at", timedelta(minutes=1)


class Scheduler:
    def __init__(self, people: People) -> None:
        self._people = people
        self._next_at: datetime | None = None
        self._ran_at: datetime | None = None
        self._sooner = asyncio.Event()

    def timer_set(self, due_at: datetime) -> None:
        if self._next_at is None or due_at < self._next_at:
            self._sooner.set()

    async def run(self) -> None:
        while True:
            self._sooner.clear()
            self._next_at = None
            try:
                self._next_at = await self.run_due()
            except StoreError:
                self._next_at = self._people.clock() + RETRY_STORE
            await sleep_until(self._next_at, self._people.clock, unless=self._sooner)

    async def run_due(self) -> datetime | None:
        """Returns when the next timer is due."""
        while True:
            # Half a group at a time, which leaves room in each commit for whatever else comes in.
            earliest = await self._people.database.transact(lambda tx: timers.earliest(tx, GROUP_SIZE // 2))
            now = self._people.clock()
            due = [timer for timer in earliest if timer.due_at <= now]
            if await self._was_set_back(now, notes_it=bool(due)):
                continue
            if not due:
                return earliest[0].due_at if earliest else None
            await asyncio.gather(*map(self._fire, due))

    async def _was_set_back(self, now: datetime, *, notes_it: bool) -> bool:
        """Since timers last ran, which is kept on disk: a clock is often put right while the bot is down."""
        transact = self._people.database.transact
        if self._ran_at is None:
            stored = await transact(lambda tx: kv.get(tx, _RAN_AT))
            self._ran_at = datetime.fromisoformat(stored) if stored else EVER
        was_set_back = now + _JITTER < self._ran_at

        async def work(tx: Tx) -> None:
            await kv.put(tx, _RAN_AT, now.isoformat())
            if was_set_back:
                await self._plan_again(tx, now)

        if was_set_back or (notes_it and now - _JITTER > self._ran_at):
            await transact(work)
            self._ran_at = now
        if was_set_back:
            log.warning("The clock has been set back. What was planned by it is planned again")
        return was_set_back

    async def _plan_again(self, tx: Tx, now: datetime) -> None:
        people = self._people
        await timers.bring_forward(tx, people.hooks.rerunnable, now)
        for user in people.config.users.keys() - await erasure.forgotten_among(tx, people.config.users):
            person = await people.within(tx, user)
            for listener in people.hooks.clock_set_back:
                await listener(person)

    async def _fire(self, timer: Timer) -> None:
        async def work(person: Person) -> None:
            if await timers.take(person.tx, timer):
                await self._people.hooks.timers[timer.kind](person, timer.name)

        if timer.user_id not in self._people.config.users:
            # Kept, in case the person is put back into the config.
            await self._put_off(timer, RETRY_UNCONFIGURED)
            return
        try:
            await self._people.act(timer.user_id, work)
        except StoreError:
            raise
        except Exception:
            log.exception("A %s timer of %s failed. It is kept, and tried again later", timer.kind, timer.user_id)
            await self._put_off(timer, RETRY_FAILED)

    async def _put_off(self, timer: Timer, by: timedelta) -> None:
        async def work(tx: Tx) -> None:
            if await timers.take(tx, timer):
                await timers.put(tx, replace(timer, due_at=self._people.clock() + by))

        await self._people.database.transact(work)
