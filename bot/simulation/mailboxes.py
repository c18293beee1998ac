"""A stand-in for IMAP servers. What is delivered is classified as real mail is, and stays unread."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.config.feeds import Mailbox
from bot.feeds.mail.classify import classified, envelope
from bot.feeds.mail.models import Cursor, Email, FetchResult


class SimulatedMailboxes:
    def __init__(self) -> None:
        self._delivered: defaultdict[Mailbox, list[tuple[bytes, datetime]]] = defaultdict(list)

    def deliver(self, mailbox: Mailbox, mail: bytes, now: datetime) -> None:
        """Raises if the mail cannot be read, so that it spoils no later reading."""
        classified(envelope(mail, 0, now), mail, ZoneInfo("UTC"))
        self._delivered[mailbox].append((mail, now))

    async def read_new(
        self, mailbox: Mailbox, zone: ZoneInfo, cursor: Cursor | None, watched: Collection[int]
    ) -> FetchResult:
        new = self._after(mailbox, zone, cursor.last_uid if cursor else 0)
        return FetchResult(Cursor(1, len(self._delivered[mailbox])), new, dict.fromkeys(watched, (True, False)), [])

    async def read_unread(self, mailbox: Mailbox, zone: ZoneInfo, most: int) -> tuple[list[Email], list[str]]:
        return self._after(mailbox, zone, max(0, len(self._delivered[mailbox]) - most)), []

    def _after(self, mailbox: Mailbox, zone: ZoneInfo, last_uid: int) -> list[Email]:
        return [
            head if head.bulk else classified(head, mail, zone)
            for uid, (mail, received) in enumerate(self._delivered[mailbox][last_uid:], last_uid + 1)
            for head in [replace(envelope(mail, uid, received), received=received)]
        ]
