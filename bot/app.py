"""The parts of the bot, put together."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256

from bot.base.clock import Clock
from bot.base.transport import Echoed, Incoming, Reachable, Transport
from bot.chat import questions
from bot.chat.feature import Feature, basics, extend
from bot.chat.receive import receive
from bot.config.models import Config
from bot.core import delivery, gatekeeper, quota, retention
from bot.core.delivery import Delivery
from bot.core.people import Hooks, People
from bot.core.scheduler import Scheduler
from bot.features import actions, alerts, memory, phrases, reflection, reminders, sources, tasks, workflows, zones
from bot.language.files import check_languages
from bot.store import kv, outbox
from bot.store.engine.database import Database
from bot.store.engine.tx import Tx

_CONFIG_MARK = "config fingerprint"

FEATURES: list[Callable[[People], Feature]] = [
    reminders.feature,
    actions.feature,
    tasks.feature,
    sources.feature,
    alerts.feature,
    workflows.feature,
    memory.feature,
    phrases.feature,  # Before the model's reading, which may take a miss for itself.
    reflection.feature,
    zones.feature,
]


class App:
    def __init__(
        self,
        config: Config,
        database: Database,
        chat: Transport,
        clock: Clock,
        features: Sequence[Callable[[People], Feature]] | None = None,
    ) -> None:
        check_languages()
        self.config = config
        self.chat = chat
        self.people = People(config, database, clock)
        self.delivery = Delivery(self.people, chat)
        self.scheduler = Scheduler(self.people)
        self.registry = basics()
        hooks = Hooks(
            timers={gatekeeper.TIMER: gatekeeper.tick, delivery.OUTBOX_TIMER: self.delivery.on_timer},
            preferences_changed=[questions.close_opt_in],
            rerunnable=[gatekeeper.TIMER],
            timer_set=[self.scheduler.timer_set],
            outbox_changed=[self.delivery.wake],
        )
        self.features = [Feature(hooks=hooks), *(make(self.people) for make in features or FEATURES)]
        for feature in self.features:
            extend(self.people.hooks, feature.hooks)
            extend(self.registry, feature.registry)

    async def start(self) -> None:
        await quota.restore(self.people)
        await self.people.database.transact(self._follow_config)
        for start in filter(None, (feature.start for feature in self.features)):
            await start()
        await self.delivery.start()

    async def run(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.chat.run(self.receive))
            tasks.create_task(self.scheduler.run())
            tasks.create_task(retention.prune_daily(self.people))
            if self.config.quota and self.config.quota.url:
                tasks.create_task(quota.poll(self.people, self.config.quota.url, self.config.quota))

    async def stop(self) -> None:
        await self.delivery.stop()
        for stop in filter(None, (feature.stop for feature in self.features)):
            await stop()

    async def receive(self, event: Incoming) -> None:
        if isinstance(event, Echoed):
            await self.people.database.transact(partial(outbox.note_echo, echoed=event, now=self.people.clock()))
            return
        await receive(self.people, self.registry, event)
        if isinstance(event, Reachable) and event.sender in self.config.users:
            self.delivery.try_now(event.sender)

    async def _follow_config(self, tx: Tx) -> None:
        """What is held was planned under the settings of the last run."""
        fingerprint = sha256(
            self.config.model_dump_json(include={"users", "rooms", "gate", "quota"}).encode()
        ).hexdigest()
        if await kv.get(tx, _CONFIG_MARK) != fingerprint:
            await kv.put(tx, _CONFIG_MARK, fingerprint)
            await quota.review_held_items(self.people, tx)
