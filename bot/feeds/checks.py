"""What `tactful doctor` finds out about calendars, mailboxes, weather and routes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from functools import partial

from bot.base.errors import Finding
from bot.config.feeds import Calendar, Mailbox, Place, Routing, Weather
from bot.config.models import Config, User
from bot.feeds.calendar.events import Span
from bot.feeds.calendar.reader import read_calendar
from bot.feeds.errors import FeedError
from bot.feeds.mail.reader import read_unread
from bot.feeds.routes import travel_minutes
from bot.feeds.weather import forecast

Probe = Callable[[], Awaitable[str]]

_AT_ONCE = 8
_DAYS = 7


async def check(config: Config) -> list[Finding]:
    turns = asyncio.Semaphore(_AT_ONCE)

    async def finding(name: str, probe: Probe) -> Finding:
        async with turns:
            try:
                return Finding(name, True, await probe())
            except FeedError as error:
                return Finding(name, False, f"It cannot be read: {error}.", error.fix)

    return list(await asyncio.gather(*(finding(*probe) for probe in _probes(config))))


def _probes(config: Config) -> Iterator[tuple[str, Probe]]:
    for name, user in config.users.items():
        for number, calendar in enumerate(user.calendars, 1):
            yield f"calendar {number} of {name}", partial(_calendar, calendar, user)
        if user.mail:
            yield f"mailbox of {name}", partial(_mailbox, user.mail, user)
    # One person's places are enough to try a service.
    users = config.users.values()
    if config.weather and (home := next((user.home for user in users if user.home), None)):
        yield "weather", partial(_weather, config.weather, home)
    if config.routing and (way := next(((user.home, user.work) for user in users if user.home and user.work), None)):
        yield "routing", partial(_routing, config.routing, *way)


async def _calendar(calendar: Calendar, user: User) -> str:
    span = Span.of_days(datetime.now(user.zone).date(), _DAYS, user.zone)
    reading = await read_calendar(calendar, user, span, user.zone)
    assert reading is not None
    count = sum(event.is_on for event in reading.events)
    found = f"It has {count} event{'' if count == 1 else 's'} in the next {_DAYS} days."
    if warnings := list(reading.unreadable.values()):
        return f"{found} {len(warnings)} cannot be read in full; for one, {warnings[0]}."
    return found


async def _mailbox(mailbox: Mailbox, user: User) -> str:
    await read_unread(mailbox, user.zone, most=0)
    how = "without encryption" if mailbox.security == "none" else "over verified TLS"
    return f"{mailbox.folder} opens read-only, {how}."


async def _weather(service: Weather, home: Place) -> str:
    return f"It has a forecast for {len(await forecast(service, home, 'UTC'))} days."


async def _routing(service: Routing, home: Place, work: Place) -> str:
    return f"It finds a way to work of about {await travel_minutes(service, home, work)} minutes."
