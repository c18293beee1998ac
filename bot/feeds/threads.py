"""Blocking work, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from bot.feeds.failure import FeedError, Trouble

T = TypeVar("T")


async def off_loop(work: Callable[[], T], patience_seconds: float) -> T:
    """In a thread of its own. In a pool, a server that hangs would hold up other work, and the bot's exit too."""
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wait_for(asyncio.wrap_future(result), patience_seconds)
    except TimeoutError:
        raise FeedError(Trouble.TIMEOUT) from None
