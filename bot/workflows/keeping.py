"""Reading one source, and storing what it now holds."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.config.feeds import Calendar, Feeds, Mailbox
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.feeds.calendar.changes import carried_over, compare
from bot.feeds.calendar.events import Reading, Span
from bot.feeds.calendar.reading import read_calendar
from bot.feeds.failure import FeedError, Trouble
from bot.feeds.mail.letters import Delivery
from bot.feeds.mail.reading import read_new
from bot.store import calendars, letters
from bot.store.feeds import FeedState
from bot.workflows.agenda import Agenda, busy_spans
from gate import DAY, Busy, Preferences

log = logging.getLogger(__name__)

DAYS_BACK, DAYS_AHEAD = 14, 32
# For a calendar that is over the limit of occurrences in the usual span.
_FEW_DAYS_AHEAD = 3
# A longer entry is a conference or a shift, and would silence the whole day.
_LONGEST_MEETING = timedelta(hours=4)

Keep = Callable[[Person, FeedState], Awaitable[FeedState | None]]
"""Stores what was read. It gives the source's new state, or null if there was nothing new."""


async def from_calendar(
    name: str, calendar: Calendar, own: Feeds, prefs: Preferences, state: FeedState, now: datetime
) -> Keep:
    today, zone = now.astimezone(prefs.zone).date(), prefs.zone
    try:
        span = Span.of_days(today - DAYS_BACK * DAY, DAYS_BACK + DAYS_AHEAD, zone)
        reading = await read_calendar(calendar, own, span, zone, state.fingerprint)
    except FeedError as error:
        if error.trouble is not Trouble.TOO_MANY:
            raise
        reading = await read_calendar(
            calendar, own, Span.of_days(today, _FEW_DAYS_AHEAD, zone), zone, state.fingerprint
        )
    return partial(_keep_calendar, name, reading, zone.key)


async def _keep_calendar(
    name: str, reading: Reading | None, zone: str, person: Person, state: FeedState
) -> FeedState | None:
    if reading is None:
        return None
    before = await calendars.of_source(person.tx, person.id, name)
    await calendars.replace(person.tx, person.id, name, before, carried_over(before, reading))
    # In a new zone, every all-day event would seem to have moved.
    if state.zone == zone:
        await calendars.add_changes(person.tx, person.id, compare(before, reading, person.now), person.now)
    if reading.unreadable:
        log.warning(
            "%d events of %s cannot be read in full; `tactful preview` names them", len(reading.unreadable), person.id
        )
    await note_meetings(person)
    return replace(state, span=reading.span, zone=zone, fingerprint=reading.fingerprint)


async def note_meetings(person: Person) -> None:
    span = Span.of_days(person.now.astimezone(person.prefs.zone).date(), 2, person.prefs.zone)
    agenda = Agenda.of(await calendars.within(person.tx, person.id, span))
    spans = busy_spans(event for event in agenda.events if event.length <= _LONGEST_MEETING)
    meetings = tuple((start, end) for start, end in spans)
    if meetings != (await person.state()).summary.meetings:
        await run_gate(person, Busy(meetings))


async def from_mailbox(mailbox: Mailbox, prefs: Preferences, state: FeedState, watched: list[int]) -> Keep:
    # Another account or folder may happen to have the same UIDVALIDITY.
    place = f"{mailbox.user} {mailbox.host} {mailbox.folder}"
    cursor = state.cursor if state.fingerprint == place else None
    delivery = await read_new(mailbox, prefs.zone, cursor, watched)
    from_scratch = cursor is None or cursor.uid_validity != delivery.cursor.uid_validity
    return partial(_keep_mail, delivery, watched, place, from_scratch)


async def _keep_mail(
    delivery: Delivery, watched: list[int], place: str, from_scratch: bool, person: Person, state: FeedState
) -> FeedState | None:
    if not (from_scratch or watched or delivery.cursor != state.cursor):
        return None
    for warning in delivery.warnings:
        log.warning("In the mailbox of %s, %s", person.id, warning)
    await letters.add(person.tx, person.id, delivery, watched, person.now, from_scratch=from_scratch)
    return replace(state, cursor=delivery.cursor, fingerprint=place)
