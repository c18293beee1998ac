"""The parts of the bot, put together."""

import asyncio
from hashlib import sha256

from bot.chat import Chat, Incoming
from bot.clock import Clock
from bot.config.models import Config
from bot.conversation.receiving import receive
from bot.core import gatekeeper, quota, sending
from bot.core.delivery import Delivery
from bot.core.people import People
from bot.core.scheduler import Scheduler, TimerHandler
from bot.reminders import schedule as reminders
from bot.store import vault
from bot.store.database import Database
from bot.store.tx import Tx

_CONFIG_MARK = "config fingerprint"


class App:
    def __init__(self, config: Config, database: Database, chat: Chat, clock: Clock) -> None:
        self.config = config
        self.chat = chat
        self.people = People(config, database, clock)
        self.delivery = Delivery(self.people, chat)
        timers: dict[str, TimerHandler] = {
            gatekeeper.TIMER: gatekeeper.tick,
            sending.TIMER: self.delivery.on_timer,
            reminders.TIMER: reminders.fire,
        }
        self.scheduler = Scheduler(self.people, timers)
        listeners = self.people.listeners
        listeners.timer_set = self.scheduler.timer_set
        listeners.outbox_changed = self.delivery.wake
        listeners.preferences_changed.append(reminders.follow_zone)

    async def start(self) -> None:
        await quota.restore(self.people)
        await self.people.database.transact(self._follow_config)
        await self.delivery.start()

    async def run(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.chat.run(self.receive))
            tasks.create_task(self.scheduler.run())
            if self.config.quota and self.config.quota.url:
                tasks.create_task(quota.poll(self.people, self.config.quota.url, self.config.quota))

    async def stop(self) -> None:
        await self.delivery.stop()

    async def receive(self, event: Incoming) -> None:
        await receive(self.people, self.delivery.try_now, event)

    async def _follow_config(self, tx: Tx) -> None:
        """What is held was planned under the settings of the last run."""
        fingerprint = sha256(self.config.model_dump_json(include={"users", "gate", "quota"}).encode()).hexdigest()
        if await vault.get(tx, _CONFIG_MARK) != fingerprint:
            await vault.put(tx, _CONFIG_MARK, fingerprint)
            await quota.review_held_items(self.people, tx)
