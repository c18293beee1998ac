"""Reading each person's calendars and mailbox now and then: storing what changed, and telling of lasting failure."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.config.feeds import Calendar, Feeds, Mailbox
from bot.core.background import AfterCommitTasks
from bot.core.gatekeeper import Composed, offer_composed, run_gate
from bot.core.people import People, Person
from bot.features.workflows.agenda import Agenda, awaited_titles, meetings_among, titled
from bot.features.workflows.builtin.mail import asking_for
from bot.features.workflows.runner import WorkflowRunner
from bot.features.workflows.watched import idle_interval, interval, is_overdue, need_met_by, watched
from bot.feeds.calendar.events import Reading, Span, carried_over, compare
from bot.feeds.calendar.reader import read_calendar
from bot.feeds.errors import FeedError, Trouble
from bot.feeds.mail.models import Email, FetchResult
from bot.feeds.mail.reader import MailReader
from bot.store import feeds
from bot.store.feeds import DAYS_AHEAD, FeedState
from gate import DAY, Benefit, Busy, Candidate, Preferences

log = logging.getLogger(__name__)

TIMER = "poll"
# To each server, so that one that hangs holds up only its own.
_AT_ONCE = 8
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

DAYS_BACK = 14
# For a calendar that is over the limit of occurrences in the usual span.
_FEW_DAYS_AHEAD = 3
# The gate's state is written often, so it holds only what it soon needs. A weekly event is always among that.
_DAYS_OF_MEETINGS, _DAYS_OF_NAMED_EVENTS = 2, 8

SaveReading = Callable[[Person, FeedState], Awaitable[FeedState | None]]
"""Stores what was read. It gives the source's new state, or None if there was nothing new."""

FAILURE_TOPIC = "unreadable_source"
# Three tries, which outlasts a server's restart.
FAILING_FOR = timedelta(minutes=30)
# A source that fails every night is one piece of news.
NOT_AGAIN_FOR = timedelta(days=7)


class Poller:
    def __init__(self, people: People, background: AfterCommitTasks, runner: WorkflowRunner) -> None:
        self._people = people
        self._background = background
        self._runner = runner
        self._turns: defaultdict[str | None, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, _AT_ONCE))
        users = [name for name, user in people.config.users.items() if user.calendars or user.mail]
        # People's turns are spread over the interval, a second apart while there is room.
        self._lags = {name: timedelta(seconds=index * min(1, 900 / len(users))) for index, name in enumerate(users)}

    async def on_timer(self, person: Person, name: str) -> None:
        source = watched(person).get(name)
        if source is None:
            return
        await _set_next_turn(person, name, idle_interval(person, name), self._lags[person.id])
        state = (await feeds.states(person.tx, person.id)).get(name, FeedState())
        if isinstance(source, Mailbox):
            uids = await feeds.watched_mail(person.tx, person.id, person.now)
            read = partial(from_mailbox, self._people.mail, source, person.prefs, state, uids)
        else:
            read = partial(from_calendar, name, source, person.configured, person.prefs, state, person.now)
        self._background.after(person.tx, (person.id, name), partial(self._poll, person.id, name, source.host, read))

    async def _poll(self, user: str, name: str, server: str | None, read: Callable[[], Awaitable[SaveReading]]) -> None:
        result: SaveReading | Trouble
        try:
            async with self._turns[server]:
                result = await read()
        except FeedError as error:
            result = error.trouble
        except Exception as error:
            # Its message may quote an address or a mail.
            log.error("A source of %s could not be read: %s", user, type(error).__name__)
            result = Trouble.GARBLED
        await self._people.act(user, partial(self._take, name=name, result=result))

    async def _take(self, person: Person, name: str, result: SaveReading | Trouble) -> None:
        source = watched(person).get(name)
        if source is None:
            return
        before = (await feeds.states(person.tx, person.id)).get(name, FeedState())
        if isinstance(result, Trouble):
            news, state = None, await note_failure(person, name, source, before, result)
            # It is not idle, even in a simulation.
            await _set_next_turn(person, name, interval(person.prefs, name), self._lags[person.id])
        else:
            news = await result(person, before)
            state = await note_success(person, name, news or before)
        await feeds.put(person.tx, person.id, name, state)
        if news or state.trouble != before.trouble or is_overdue(before, person, name):
            await self._runner.follow(person, need_met_by(name))
        for listener in person.people.hooks.calendar_read if news and isinstance(source, Calendar) else ():
            await listener(person)


async def poll_at_next_turn(person: Person) -> None:
    """Something has changed in a simulated feed. The bot finds out when a live one would."""
    for name in watched(person):
        await _set_next_turn(person, name, interval(person.prefs, name), timedelta(0))


async def _set_next_turn(person: Person, name: str, every: timedelta, lag: timedelta) -> None:
    await person.set_timer(TIMER, name, person.now + every - (person.now - _EPOCH - lag) % every)


async def from_calendar(
    name: str, calendar: Calendar, own: Feeds, prefs: Preferences, state: FeedState, now: datetime
) -> SaveReading:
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
    return partial(_keep_calendar, name, calendar.label, reading, zone.key)


async def _keep_calendar(
    name: str, called: str, reading: Reading | None, zone: str, person: Person, state: FeedState
) -> FeedState | None:
    if reading is None:
        return None
    before = await feeds.events_of(person.tx, person.id, name)
    await feeds.replace_events(person.tx, person.id, name, before, carried_over(before, reading))
    # In a new zone, every all-day event would seem to have moved.
    if state.zone == zone:
        changes = [replace(one, before=one.before.found_in(called)) for one in compare(before, reading, person.now)]
        await feeds.add_changes(person.tx, person.id, changes, person.now)
    if reading.unreadable:
        log.warning(
            "%d events of %s cannot be read in full; `tactful preview` names them", len(reading.unreadable), person.id
        )
    await note_meetings(person)
    return replace(state, span=reading.span, zone=zone, fingerprint=reading.fingerprint)


async def note_meetings(person: Person) -> None:
    zone, titles = person.prefs.zone, awaited_titles(person.prefs.rules, person.now)
    today = person.now.astimezone(zone).date()
    span = Span.of_days(today, _DAYS_OF_NAMED_EVENTS if titles else _DAYS_OF_MEETINGS, zone)
    agenda = Agenda.of(await feeds.events_within(person.tx, person.id, person.configured.calendars, span))
    busy = Busy(meetings_among(agenda.during(today, zone, _DAYS_OF_MEETINGS)), titled(agenda.events, titles))
    known = (await person.state()).summary
    if busy != Busy(known.meetings, known.events):
        await run_gate(person, busy)


async def from_mailbox(
    reader: MailReader, mailbox: Mailbox, prefs: Preferences, state: FeedState, watched: list[int]
) -> SaveReading:
    # Another account or folder may happen to have the same UIDVALIDITY.
    place = f"{mailbox.user} {mailbox.host} {mailbox.folder}"
    cursor = state.cursor if state.fingerprint == place else None
    delivery = await reader.read_new(mailbox, prefs.zone, cursor, watched)
    from_scratch = cursor is None or cursor.uid_validity != delivery.cursor.uid_validity
    return partial(_keep_mail, delivery, watched, place, from_scratch)


async def _keep_mail(
    delivery: FetchResult, watched: list[int], place: str, from_scratch: bool, person: Person, state: FeedState
) -> FeedState | None:
    if not (from_scratch or watched or delivery.cursor != state.cursor):
        return None
    for warning in delivery.warnings:
        log.warning("In the mailbox of %s, %s", person.id, warning)
    letters = [_as_it_came(person, one, state, from_scratch=from_scratch) for one in delivery.letters]
    delivery = replace(delivery, letters=letters)
    await feeds.add_mail(person.tx, person.id, delivery, watched, person.now, from_scratch=from_scratch)
    return replace(state, cursor=delivery.cursor, fingerprint=place)


def _as_it_came(person: Person, letter: Email, state: FeedState, *, from_scratch: bool) -> Email:
    """With whether a rule that was there before it asks for it. One from the config does not say when it was made."""
    received = min(person.now, letter.received or (letter.written if from_scratch else person.now))
    letter = replace(letter, received=received)
    is_new = not from_scratch or received >= (state.read_at or person.now)
    rules = asking_for(person.prefs, letter) if received >= person.now - feeds.NEWS_FOR else []
    return replace(letter, named=any(rule.made_at <= received if rule.made_at else is_new for rule in rules))


async def note_failure(
    person: Person, name: str, source: Calendar | Mailbox, state: FeedState, trouble: Trouble
) -> FeedState:
    now, since = person.now, state.failing_since or person.now
    if trouble != state.trouble:
        person.log("workflow_error", source="mailbox" if isinstance(source, Mailbox) else source.label, error=trouble)
    state = replace(state, tried_at=now, trouble=trouble, failing_since=since)
    is_known = state.reported_at is not None and (state.reported_at >= since or state.reported_at > now - NOT_AGAIN_FOR)
    if is_known or now - since < FAILING_FOR:
        return state
    words = person.words
    what = words("feeds.mailbox") if isinstance(source, Mailbox) else words("feeds.calendar", name=source.label)
    why = {"trouble": words.raw("feeds.troubles")[trouble], "fix": words.raw("feeds.fixes")[trouble]}
    await _offer_failure(person, name, text=words("feeds.failing", source=what, **why), benefit=Benefit.HIGH)
    return replace(state, reported_at=now)


async def note_success(person: Person, name: str, state: FeedState) -> FeedState:
    if state.failing_since and state.reported_at and state.reported_at >= state.failing_since:
        await _offer_failure(person, name, resolved=True)
    return replace(state, tried_at=person.now, read_at=person.now, trouble=None, failing_since=None)


async def _offer_failure(person: Person, name: str, **fields: object) -> None:
    candidate = Candidate.model_validate({"class": FAILURE_TOPIC, "key": f"failing {name}", **fields})
    await offer_composed(person, [Composed(candidate)])
