"""Reading each person's calendars and mailbox now and then, and acting on what changed."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.config.feeds import Mailbox
from bot.core.errands import Errands
from bot.core.people import People, Person
from bot.feeds.calendar.reading import host_of
from bot.feeds.failure import FeedError, Trouble
from bot.store import feeds, letters
from bot.store.feeds import FeedState
from bot.workflows import failures, sources
from bot.workflows.keeping import Keep, from_calendar, from_mailbox
from bot.workflows.running import Runner

log = logging.getLogger(__name__)

TIMER = "poll"
# To each server, so that one that hangs holds up only its own.
_AT_ONCE = 8
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Poller:
    def __init__(self, people: People, errands: Errands, runner: Runner) -> None:
        self._people = people
        self._errands = errands
        self._runner = runner
        self._turns: defaultdict[str | None, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, _AT_ONCE))
        users = [name for name, user in people.config.users.items() if user.calendars or user.mail]
        # People's turns are spread over the interval, a second apart while there is room.
        self._lags = {name: timedelta(seconds=index * min(1, 900 / len(users))) for index, name in enumerate(users)}

    async def on_timer(self, person: Person, name: str) -> None:
        source = sources.watched(person.prefs, person.starting).get(name)
        if source is None:
            return
        every = sources.interval(person.prefs, name)
        await person.set_timer(TIMER, name, person.now + every - (person.now - _EPOCH - self._lags[person.id]) % every)
        state = (await feeds.states(person.tx, person.id)).get(name, FeedState())
        if isinstance(source, Mailbox):
            read = partial(
                from_mailbox, source, person.prefs, state, await letters.watched(person.tx, person.id, person.now)
            )
        else:
            read = partial(from_calendar, name, source, person.starting, person.prefs, state, person.now)
        server = source.host if isinstance(source, Mailbox) else host_of(source)
        self._errands.after(person.tx, (person.id, name), partial(self._poll, person.id, name, server, read))

    async def _poll(self, user: str, name: str, server: str | None, read: Callable[[], Awaitable[Keep]]) -> None:
        result: Keep | Trouble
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

    async def _take(self, person: Person, name: str, result: Keep | Trouble) -> None:
        source = sources.watched(person.prefs, person.starting).get(name)
        if source is None:
            return
        before = (await feeds.states(person.tx, person.id)).get(name, FeedState())
        if isinstance(result, Trouble):
            news, state = None, await failures.note_failure(person, name, source, before, result)
        else:
            news = await result(person, before)
            state = await failures.note_success(person, name, news or before)
        await feeds.put(person.tx, person.id, name, state)
        if news or state.trouble != before.trouble or sources.is_overdue(before, person.prefs, name, person.now):
            await self._runner.follow(person, sources.need_met_by(name))
