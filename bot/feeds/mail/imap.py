"""Reading a folder over IMAP. It is opened with EXAMINE and fetched with PEEK, so no flag can change."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from imapclient import IMAPClient  # type: ignore[import-untyped]
from imapclient.exceptions import (  # type: ignore[import-untyped]
    CapabilityError,
    IMAPClientAbortError,
    IMAPClientError,
    LoginError,
)

from bot.config.feeds import Mailbox
from bot.feeds import web
from bot.feeds.errors import FeedError, Trouble, network_failure
from bot.feeds.mail.classify import classified, envelope
from bot.feeds.mail.models import Cursor, Email, FetchResult

MAX_MAIL_BYTES = 1024 * 1024
MAILS_AT_ONCE = 200
_HEAD_BYTES = 65536
_BODIES_AT_ONCE = 10

# At debug level it logs every mail.
logging.getLogger("imapclient").setLevel(logging.WARNING)


def fetch_new(
    mailbox: Mailbox, zone: ZoneInfo, patience_seconds: float, cursor: Cursor | None, watched: Collection[int]
) -> FetchResult:
    """What came after the cursor or, in a folder that is new to us or has been rebuilt, the newest. Blocks."""
    with _opened(mailbox, patience_seconds) as (client, folder):
        validity, count = int(folder[b"UIDVALIDITY"]), int(folder[b"EXISTS"])
        if cursor is None or cursor.uid_validity != validity:
            cursor, watched = Cursor(validity, 0), ()
            uids = sorted(client.search(f"{max(1, count - MAILS_AT_ONCE + 1)}:*")) if count else []
        else:
            # A range that ends in * always holds the last mail, even if that comes before the range's start.
            found = client.search(["UID", f"{cursor.last_uid + 1}:*"]) if count else []
            uids = sorted(uid for uid in found if uid > cursor.last_uid)[:MAILS_AT_ONCE]
        flags = {uid: _flags(data) for uid, data in client.fetch(list(watched), ["FLAGS"]).items()}
        letters, warnings = _letters(client, uids, zone)
        return FetchResult(Cursor(validity, max(uids, default=cursor.last_uid)), letters, flags, warnings)


def fetch_unread(mailbox: Mailbox, zone: ZoneInfo, patience_seconds: float, most: int) -> tuple[list[Email], list[str]]:
    """The newest of them, and warnings. Blocks."""
    with _opened(mailbox, patience_seconds) as (client, _):
        uids = sorted(client.search(["UNSEEN", "UNDELETED"]))
        letters, warnings = _letters(client, uids[max(0, len(uids) - most) :], zone)
        cut = [f"only the newest {most} of {len(uids)} unread mails are read"] if len(uids) > most > 0 else []
        return letters, cut + warnings


@contextmanager
def _opened(mailbox: Mailbox, patience_seconds: float) -> Iterator[tuple[Any, dict[bytes, Any]]]:
    context, use_tls = web.trusting(mailbox.ca_file), mailbox.security == "tls"
    client = None
    try:
        client = IMAPClient(
            mailbox.host, mailbox.port_or_usual, ssl=use_tls, ssl_context=context, timeout=patience_seconds
        )
        client.normalise_times = False
        if mailbox.security == "starttls":
            client.starttls(context)
        _log_in(client, mailbox.user, mailbox.password.get_secret_value())
        yield client, _examine(client, mailbox.folder)
        with suppress(OSError, IMAPClientError):
            client.logout()
    except CapabilityError:
        raise FeedError(Trouble.NO_TLS) from None
    except LoginError as error:
        # RFC 5530: the server's own trouble, which a new password would not mend.
        raise FeedError(Trouble.REFUSED if "UNAVAILABLE" in str(error) else Trouble.PASSWORD) from None
    except (OSError, IMAPClientAbortError) as error:
        raise network_failure(error) from None
    except IMAPClientError:
        raise FeedError(Trouble.REFUSED) from None
    finally:
        if client is not None:
            with suppress(OSError):
                client.shutdown()


def _log_in(client: Any, user: str, password: str) -> None:
    # LOGIN can carry nothing but ASCII.
    (client.login if (user + password).isascii() else client.plain_login)(user, password)


def _examine(client: Any, folder: str) -> dict[bytes, Any]:
    try:
        return dict(client.select_folder(folder, readonly=True))
    except IMAPClientAbortError:
        raise
    except IMAPClientError:
        raise FeedError(Trouble.NO_FOLDER) from None


def _letters(client: Any, uids: list[int], zone: ZoneInfo) -> tuple[list[Email], list[str]]:
    letters, warnings = {}, []

    @contextmanager
    def by_itself(uid: int) -> Iterator[None]:
        try:
            yield
        # The standard library's parser raises errors of every kind on broken headers.
        except Exception as error:
            warnings.append(f"mail {uid} cannot be read in full ({type(error).__name__})")

    heads = client.fetch(uids, ["FLAGS", "INTERNALDATE", "RFC822.SIZE", f"BODY.PEEK[HEADER]<0.{_HEAD_BYTES}>"])
    for uid, data in heads.items():
        with by_itself(uid):
            unread, heeded = _flags(data)
            received = data[b"INTERNALDATE"]
            letter = envelope(data[b"BODY[HEADER]<0>"], uid, received or datetime.now(UTC))
            letters[uid] = replace(letter, received=received and received.astimezone(UTC), unread=unread, heeded=heeded)
    personal = [uid for uid, letter in letters.items() if not letter.bulk]
    for start in range(0, len(personal), _BODIES_AT_ONCE):
        bodies = client.fetch(personal[start : start + _BODIES_AT_ONCE], [f"BODY.PEEK[]<0.{MAX_MAIL_BYTES}>"])
        for uid, data in bodies.items():
            with by_itself(uid):
                # First by its subject alone, which stands if the body turns out to be unreadable.
                letters[uid] = classified(letters[uid], b"", zone)
                letters[uid] = classified(letters[uid], data[b"BODY[]<0>"], zone)
            if heads[uid][b"RFC822.SIZE"] > MAX_MAIL_BYTES:
                warnings.append(f"mail {uid} is over the limit of 1 MB, so only its start is read")
    return [letters[uid] for uid in sorted(letters)], warnings


def _flags(data: dict[bytes, Any]) -> tuple[bool, bool]:
    flags = {flag.lower() for flag in data.get(b"FLAGS", ()) if isinstance(flag, bytes)}
    return flags.isdisjoint((b"\\seen", b"\\deleted")), not flags.isdisjoint((b"\\answered", b"\\flagged"))
