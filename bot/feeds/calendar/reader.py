"""Reading one of a person's calendars, whatever its kind."""

import re
from hashlib import sha256
from pathlib import Path
from threading import Lock
from zoneinfo import ZoneInfo

from bot.config.feeds import Calendar, Feeds
from bot.feeds import web
from bot.feeds.calendar.events import Reading, Span
from bot.feeds.errors import FeedError, Trouble
from bot.feeds.web import off_loop

PATIENCE_SECONDS = 20.0

# Threads take turns with the event loop, so each further one that computes would slow chat down.
_COMPUTING = Lock()
# Google and Outlook stamp every event with the time of the download.
_STAMP = re.compile(rb"\nDTSTAMP:\w+")


async def read_calendar(
    calendar: Calendar, feeds: Feeds, span: Span, zone: ZoneInfo, unless: str | None = None
) -> Reading | None:
    """None if its fingerprint is still `unless`. Raises `FeedError`."""
    addresses = own_addresses(feeds)

    def work() -> Reading | None:
        body = _fetch(calendar, span)
        fingerprint = sha256(repr((span, zone.key, addresses)).encode() + _STAMP.sub(b"", body)).hexdigest()
        if fingerprint == unless:
            return None
        with _COMPUTING:
            from bot.feeds.calendar import ics

            return Reading(span, *ics.read(body, span, zone, addresses), fingerprint)

    # The download has its own limit. This one is for a feed that takes for ever to work out.
    return await off_loop(work, PATIENCE_SECONDS * 3)


def own_addresses(feeds: Feeds) -> list[str]:
    """Those given, and every login that is one."""
    logins = [*(calendar.user for calendar in feeds.calendars), feeds.mail.user if feeds.mail else None]
    return sorted({*feeds.addresses, *(login.lower() for login in logins if login and "@" in login)})


def identity(calendar: Calendar) -> str:
    """Stays the same when the config is reordered, and gives nothing away."""
    return sha256(f"{calendar.location} {calendar.user}".encode()).hexdigest()[:16]


def _fetch(calendar: Calendar, span: Span) -> bytes:
    if calendar.caldav:
        from bot.feeds.calendar import dav

        return dav.fetch(calendar, span, PATIENCE_SECONDS)
    if calendar.host:
        auth = (calendar.user, calendar.password.get_secret_value()) if calendar.user and calendar.password else None
        return web.get(calendar.location, PATIENCE_SECONDS, auth=auth, ca_file=calendar.ca_file)
    try:
        with Path(calendar.location).open("rb") as file:
            body = file.read(web.MAX_BYTES + 1)
    except OSError:
        raise FeedError(Trouble.NO_FILE) from None
    if len(body) > web.MAX_BYTES:
        raise FeedError(Trouble.TOO_BIG)
    return body
