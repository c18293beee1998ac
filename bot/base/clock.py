"""The time, and waiting for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

Clock = Callable[[], datetime]

# The event loop sleeps on a monotonic clock. Looking up now and then notices a suspend or a step of the wall clock.
LONGEST_SLEEP_SECONDS = 20


def system_clock() -> datetime:
    return datetime.now(UTC)


async def sleep_until(moment: datetime | None, clock: Clock, unless: asyncio.Event) -> None:
    """May return early."""
    seconds = (moment - clock()).total_seconds() if moment else LONGEST_SLEEP_SECONDS
    with suppress(TimeoutError):
        async with asyncio.timeout(min(seconds, LONGEST_SLEEP_SECONDS)):
            await unless.wait()
