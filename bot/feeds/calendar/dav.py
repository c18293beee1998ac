"""Fetching from a CalDAV server. Nothing is ever written to it."""

import logging
import time
from typing import Any

from caldav.davclient import DAVClient
from caldav.elements.dav import ResourceType
from caldav.lib.error import AuthorizationError, DAVError, NotFoundError

from bot.config.feeds import Calendar
from bot.feeds import web
from bot.feeds.calendar.events import Span
from bot.feeds.errors import FeedError, Trouble, network_failure
from gate import DAY

_CALENDAR = "{urn:ietf:params:xml:ns:caldav}calendar"
_EMPTY = "BEGIN:VCALENDAR\nEND:VCALENDAR"

# These log whole events and addresses.
for _library in ("caldav", "urllib3", "urllib3_future"):
    logging.getLogger(_library).setLevel(logging.CRITICAL + 1)


def fetch(calendar: Calendar, span: Span, patience_seconds: float) -> bytes:
    """Every object that may touch the span, one after another. Blocks."""
    web.trusting(calendar.ca_file)
    try:
        with DAVClient(
            calendar.location,
            username=calendar.user,
            password=calendar.password.get_secret_value() if calendar.password else None,
            timeout=patience_seconds,  # type: ignore[arg-type]
            ssl_verify_cert=str(calendar.ca_file) if calendar.ca_file else True,
            enable_rfc6764=False,
            rate_limit_handle=False,
        ) as client:
            _limit(client.session, time.monotonic() + patience_seconds)
            # A server cannot know whose midnight an all-day event starts at, so ask for a day more on each side.
            wanted = {"event": True, "start": span.start - DAY, "end": span.end + DAY, "post_filter": False}
            found = [str(one.data) for collection in _collections(client) for one in collection.search(**wanted)]
            return "\n".join([_EMPTY, *sorted(found), _EMPTY]).encode()
    except AuthorizationError:
        raise FeedError(Trouble.PASSWORD) from None
    except NotFoundError:
        raise FeedError(Trouble.NOT_FOUND) from None
    except DAVError:
        raise FeedError(Trouble.REFUSED) from None
    except OSError as error:
        raise network_failure(error) from None


def _collections(client: DAVClient) -> list[Any]:
    """The calendar that the address names or, if it names the server or the account, all of the account's."""
    named: Any = client.calendar(url=client.url)  # type: ignore[no-untyped-call]
    answer = named.get_properties([ResourceType()], parse_response_xml=False)
    if answer.tree is not None and answer.tree.find(f".//{_CALENDAR}") is not None:
        return [named]
    if collections := client.get_calendars():
        return collections
    raise FeedError(Trouble.NOT_FOUND)


def _limit(session: Any, deadline: float) -> None:
    """The library would read an answer of any length, for any time."""
    left_bytes = web.MAX_BYTES

    def read(response: Any, **_: object) -> None:
        nonlocal left_bytes
        if response.status_code >= 500:
            raise FeedError(Trouble.REFUSED)
        response._content = web.gathered(response.iter_content(65536), deadline, left_bytes)
        left_bytes -= len(response._content)

    session.stream = True
    session.hooks["response"].append(read)
