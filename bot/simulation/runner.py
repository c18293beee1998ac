"""The real bot on a clock that jumps from one timer to the next. `simulate`, `replay` and the tests run on it."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from bot.app import App
from bot.base.transport import Incoming
from bot.chat.feature import Feature
from bot.config.models import Config
from bot.core.people import People
from bot.simulation.rooms import SimulatedRooms, direct_room
from bot.store.engine.database import open_database


class SimulatedBot:
    app: App

    def __init__(self, config: Config, start: datetime) -> None:
        self.config = config
        self.now = start.astimezone(UTC)
        self.rooms = SimulatedRooms(lambda: self.now)
        self._serials = count(1)
        self._soonest_set: datetime | None = None

    @asynccontextmanager
    async def running(
        self, *, throwaway: bool = True, features: Sequence[Callable[[People], Feature]] | None = None
    ) -> AsyncIterator[Self]:
        """Unless it is `throwaway`, its store is the config's. No timer runs before `settle`."""
        with TemporaryDirectory(prefix="tactful-simulation-") as folder:
            config = self.config.model_copy(update={"data_dir": Path(folder)}) if throwaway else self.config
            async with open_database(config.data_dir, throwaway=throwaway) as database:
                self.app = App(config, database, self.rooms, lambda: self.now, features)
                self.app.people.hooks.timer_set.append(self._note_timer)
                try:
                    await self.app.start()
                    yield self
                finally:
                    await self.app.stop()

    async def settle(self) -> datetime | None:
        """Lets the bot do all that it would do now. Gives the time of its next timer."""
        while True:
            self._soonest_set = None
            due_at = await self.app.scheduler.run_due()
            for idle in filter(None, (feature.idle for feature in self.app.features)):
                await idle()
            await self.app.delivery.idle()
            # Work in the background may have set a timer since the scheduler looked.
            if self._soonest_set is None or (due_at and due_at <= self._soonest_set):
                return due_at

    async def run_until(self, end: datetime) -> None:
        while (due_at := await self.settle()) and due_at <= end:
            self.now = due_at
        self.now = end

    async def take(self, event: Incoming) -> None:
        await self.app.receive(event)
        await self.settle()

    def event(self, user: str, shared_room: str | None = None) -> dict[str, Any]:
        """The fields that a new `RoomEvent` of this person's has."""
        event_id = f"$person{self.now.timestamp():.0f}-{next(self._serials)}"
        place = {"room_id": shared_room or direct_room(user), "direct": shared_room is None}
        return {"event_id": event_id, "sender": user, "at": self.now, **place}

    def _note_timer(self, due_at: datetime) -> None:
        self._soonest_set = min(due_at, self._soonest_set or due_at)
