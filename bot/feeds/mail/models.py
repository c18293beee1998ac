"""A mail, as the workflows see it: who wrote, the subject, and what the rules found. Its text is not kept."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from bot.feeds.mail.dates import Deadline


@dataclass(frozen=True, slots=True, kw_only=True)
class Email:
    id: str
    """From its Message-ID and date, so that it is the same in a mailbox that has been rebuilt."""
    uid: int
    written: datetime
    received: datetime | None = None
    named: bool = False
    """One of the person's rules asked for it when it came."""
    unread: bool = True
    heeded: bool = False
    """The person has answered or flagged it."""
    bulk: bool = False
    sender: str = ""
    address: str = ""
    subject: str = ""
    urgent: bool = False
    deadline: Deadline | None = None
    change: Literal["cancelled", "moved"] | None = None
    """What it says has happened to a trip, booking or meeting."""
    free_until: Deadline | None = None
    """When free cancellation ends."""


class Cursor(NamedTuple):
    """How far a folder has been read."""

    uid_validity: int
    last_uid: int


@dataclass(frozen=True)
class FetchResult:
    cursor: Cursor
    letters: list[Email]
    flags: dict[int, tuple[bool, bool]]
    """Whether each of the mails that were asked about is unread, and heeded. Those that are gone are missing."""
    warnings: list[str]
