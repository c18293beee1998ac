"""Waiting for a source's next event."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class News:
    def __init__(self) -> None:
        self.closed = False
        self._next: dict[str, asyncio.Event] = {}

    def announce(self, source: str) -> None:
        if awaited := self._next.pop(source, None):
            awaited.set()

    def close(self) -> None:
        """Ends every wait, now and from now on."""
        self.closed = True
        for source in list(self._next):
            self.announce(source)

    async def poll(
        self, source: str, look: Callable[[], Awaitable[T]], enough: Callable[[T], object], seconds: float
    ) -> T:
        """Looks again after each event, and gives what it last saw."""
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            # Taken before the look, so that an event during the look is not slept through.
            awaited = self._next.setdefault(source, asyncio.Event())
            seen = await look()
            if enough(seen) or self.closed or not seconds:
                return seen
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await awaited.wait()
            if not awaited.is_set():
                return seen
