"""Empties the outbox: in order for each person, and for different people side by side.

Everyone's messages share the account's rate limit. While an emergency waits for that limit, all else stands back.
"""

import asyncio
import logging
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.chat import Chat, NotNowError, Post, Posted, RateLimitedError, RefusedError
from bot.core import sending
from bot.core.people import People, Person
from bot.store import outbox
from bot.store.database import StoreError
from bot.store.outbox import Message, Priority

log = logging.getLogger(__name__)

SIDE_BY_SIDE = 8
LONGEST_BACKOFF_SECONDS = 15
STORE_RETRY_SECONDS = 2
# An error that is neither "not now" nor a refusal is a bug. After this many, the message makes way for the others.
SURPRISES_TO_GIVE_UP = 3
# A homeserver remembers a transaction ID for a day at most, and only for one device. This errs on the safe side.
CERTAIN_FOR = timedelta(minutes=10)


@dataclass
class _Trouble:
    failures: int = 0
    surprises: int = 0
    resume_at: datetime | None = None
    rate_limited: bool = False


class Delivery:
    def __init__(self, people: People, chat: Chat) -> None:
        self._people = people
        self._chat = chat
        self._started_at = people.clock()
        self._places = asyncio.Semaphore(SIDE_BY_SIDE)
        self._couriers: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._trouble: dict[str, _Trouble] = {}
        self._standing_back: dict[str, set[str]] = {}
        """By the person whose emergency they wait for. They look again whenever that person's courier stops."""
        self._stopped = False

    async def start(self) -> None:
        for user in await self._people.database.transact(outbox.people_waiting):
            if user in self._people.config.users:
                self.wake(user)

    async def stop(self) -> None:
        self._stopped = True
        for courier in self._couriers.values():
            courier.cancel()
        await self.idle()

    async def idle(self) -> None:
        while self._couriers:
            await asyncio.wait(list(self._couriers.values()))

    def wake(self, user: str) -> None:
        self._woken.add(user)
        if user not in self._couriers and not self._stopped:
            self._couriers[user] = asyncio.create_task(self._deliver_all(user))
            self._couriers[user].add_done_callback(lambda _: self._courier_done(user))

    def try_now(self, user: str) -> None:
        """Cuts a backoff short."""
        if trouble := self._trouble.get(user):
            trouble.resume_at = None
        self.wake(user)

    async def on_timer(self, person: Person, _name: str) -> None:
        person.tx.after_commit(lambda: self.try_now(person.id))

    def _courier_done(self, user: str) -> None:
        del self._couriers[user]
        if user in self._woken:
            self.wake(user)
        for waiting in self._standing_back.pop(user, ()):
            self.wake(waiting)

    async def _deliver_all(self, user: str) -> None:
        self._woken.discard(user)
        trouble = self._trouble.get(user)
        if trouble and trouble.resume_at and self._people.clock() < trouble.resume_at:
            return
        try:
            while (message := await self._people.act(user, sending.next_message)) and await self._deliver(message):
                pass
        except Exception as error:
            if not isinstance(error, StoreError):
                log.exception("The outbox of %s could not be read", user)
            await asyncio.sleep(STORE_RETRY_SECONDS)
            self._woken.add(user)

    async def _deliver(self, message: Message) -> bool:
        """False if the rest must wait."""
        user = message.user_id
        if not message.is_alarm and await self._must_stand_back(user):
            return False
        try:
            if message.sent_revision == 0:
                for prepare in self._people.hooks.before_sending:
                    message = await prepare(message)
            posted = await self._post(message)
        except NotNowError as error:
            return await self._back_off(user, error)
        except RefusedError as error:
            log.error("Message %s for %s can never be sent: %s", message.id, user, error)
            posted = None
        except Exception:
            log.exception("Sending message %s for %s failed", message.id, user)
            trouble = self._trouble.setdefault(user, _Trouble())
            trouble.surprises += 1
            if trouble.surprises < SURPRISES_TO_GIVE_UP:
                return await self._back_off(user, NotNowError("an unexpected error"))
            posted = None
        self._trouble.pop(user, None)
        await self._people.act(user, partial(sending.finish, message=message, posted=posted))
        return True

    async def _must_stand_back(self, user: str) -> bool:
        """Never for an emergency that waits for something else, such as a room: that could last for days."""
        if not any(trouble.rate_limited for trouble in self._trouble.values()):
            return False
        alarmed = await self._people.database.transact(outbox.people_with_alarms)
        if user in alarmed:
            return False  # A greeting, which their own emergency waits behind.
        first = next((other for other in alarmed if self._trouble.get(other, _Trouble()).rate_limited), None)
        if first:
            self._standing_back.setdefault(first, set()).add(user)
        return first is not None

    async def _post(self, message: Message) -> Posted:
        uncertain = message.created_at < max(self._started_at, self._people.clock() - CERTAIN_FOR)
        post: Post = sending.as_post(message, uncertain=uncertain or message.user_id in self._trouble)
        async with nullcontext() if message.priority == Priority.EMERGENCY else self._places:
            return await self._chat.post(post)

    async def _back_off(self, user: str, why: NotNowError) -> bool:
        trouble = self._trouble.setdefault(user, _Trouble())
        trouble.rate_limited = isinstance(why, RateLimitedError)
        log.log(logging.DEBUG if trouble.failures else logging.INFO, "Messages for %s are waiting: %s", user, why)
        wait = timedelta(seconds=why.retry_after_seconds or min(LONGEST_BACKOFF_SECONDS, 2**trouble.failures))
        trouble.failures = min(trouble.failures + 1, LONGEST_BACKOFF_SECONDS)
        resume_at = self._people.clock() + wait
        trouble.resume_at = resume_at
        try:
            await self._people.act(user, lambda person: person.set_timer(sending.TIMER, "", resume_at))
        except StoreError:
            trouble.resume_at = None
            raise
        return False
