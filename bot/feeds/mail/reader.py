"""Reading a person's mailbox, off the event loop."""

from collections.abc import Collection
from typing import Protocol
from zoneinfo import ZoneInfo

from bot.config.feeds import Mailbox
from bot.feeds.mail.models import Cursor, Email, FetchResult
from bot.feeds.web import off_loop

PATIENCE_SECONDS = 20.0
"""For each answer of the server. A whole reading may take three times that."""


class MailReader(Protocol):
    """This module is one. A simulation has another."""

    async def read_new(
        self, mailbox: Mailbox, zone: ZoneInfo, cursor: Cursor | None, watched: Collection[int]
    ) -> FetchResult: ...

    async def read_unread(self, mailbox: Mailbox, zone: ZoneInfo, most: int) -> tuple[list[Email], list[str]]: ...


async def read_new(mailbox: Mailbox, zone: ZoneInfo, cursor: Cursor | None, watched: Collection[int]) -> FetchResult:
    """Raises `FeedError`."""

    def work() -> FetchResult:
        from bot.feeds.mail import imap

        return imap.fetch_new(mailbox, zone, PATIENCE_SECONDS, cursor, watched)

    return await off_loop(work, PATIENCE_SECONDS * 3)


async def read_unread(mailbox: Mailbox, zone: ZoneInfo, most: int = 200) -> tuple[list[Email], list[str]]:
    """With warnings about those that could not be read in full. Raises `FeedError`."""

    def work() -> tuple[list[Email], list[str]]:
        from bot.feeds.mail import imap

        return imap.fetch_unread(mailbox, zone, PATIENCE_SECONDS, most)

    return await off_loop(work, PATIENCE_SECONDS * 3)
