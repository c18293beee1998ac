"""Empties the outbox: in order for each person, and for different people side by side.

Everyone's messages share the account's rate limit. While an emergency waits for that limit, all else stands back.
"""

import asyncio
import logging
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from bot.base.backoff import Backoff
from bot.base.transport import NotNowError, Post, Posted, RateLimitedError, RefusedError, Transport
from bot.core.gatekeeper import run_gate
from bot.core.people import People, Person
from bot.core.proactive import rewrite
from bot.store import decisions, outbox, questions
from bot.store.engine.database import StoreError
from bot.store.outbox import NUDGES, PROACTIVE, REACTION, Message, Priority
from gate import LATE, DeliveredLate, Kind, Status, Undelivered, quiet_backlog

log = logging.getLogger(__name__)

SIDE_BY_SIDE = 8
LONGEST_BACKOFF_SECONDS = 15
STORE_RETRY_SECONDS = 2
# An error that is neither "not now" nor a refusal is a bug. After this many, the message makes way for the others.
SURPRISES_TO_GIVE_UP = 3
# A homeserver remembers a transaction ID for a day at most, and only for one device. This errs on the safe side.
CERTAIN_FOR = timedelta(minutes=10)

OUTBOX_TIMER = "outbox"
FEEDBACK_TAPS, REMINDER_TAPS, YES_NO_TAPS = ("👍", "👎", "⏰"), ("✅", "⏰"), ("✅", "❌")


@dataclass
class _Trouble:
    backoff: Backoff = field(default_factory=lambda: Backoff(1, LONGEST_BACKOFF_SECONDS, jitter=0))
    surprises: int = 0
    resume_at: datetime | None = None
    rate_limited: bool = False


class Delivery:
    def __init__(self, people: People, chat: Transport) -> None:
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
            while (message := await self._people.act(user, next_message)) and await self._deliver(message):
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
        await self._people.act(user, partial(finish, message=message, posted=posted))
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
        post: Post = as_post(message, uncertain=uncertain or message.user_id in self._trouble)
        async with nullcontext() if message.priority == Priority.EMERGENCY else self._places:
            return await self._chat.post(post)

    async def _back_off(self, user: str, why: NotNowError) -> bool:
        trouble = self._trouble.setdefault(user, _Trouble())
        trouble.rate_limited = isinstance(why, RateLimitedError)
        log.log(
            logging.DEBUG if trouble.backoff.has_failed else logging.INFO, "Messages for %s are waiting: %s", user, why
        )
        wait = timedelta(seconds=trouble.backoff.next_seconds(why.retry_after_seconds))
        trouble.resume_at = resume_at = self._people.clock() + wait
        try:
            await self._people.act(user, lambda person: person.set_timer(OUTBOX_TIMER, "", resume_at))
        except StoreError:
            trouble.resume_at = None
            raise
        return False


async def next_message(person: Person) -> Message | None:
    rooms = await outbox.rooms_delayed(person.tx, person.id, person.now - LATE)
    quiet = {room: one.until for room in rooms if (one := quiet_backlog(person.prefs_in(room), person.now))}
    message = await outbox.next_waiting(person.tx, person.id, held_before=person.now - LATE, held_in=list(quiet))
    if message is None:
        if quiet:
            await person.set_timer(OUTBOX_TIMER, "", min(quiet.values()))
    elif _is_late(person, message):
        # At each attempt, since "at 10:00" must become "yesterday at 10:00".
        return await rewrite(person, message, late_for=message.details.late_for or message.created_at)
    return message


def as_post(message: Message, *, uncertain: bool) -> Post:
    is_edit, is_reaction = message.sent_revision > 0, message.kind == REACTION
    return Post(
        id=f"{message.id}.{message.revision}" if is_edit else message.id,
        user=message.user_id,
        text=message.text,
        room_id=message.room_id,
        shared=message.shared,
        rings=message.rings,
        folded=message.details.folded,
        file=message.details.file,
        reply_to=None if is_reaction else message.reply_to,
        thread=message.thread,
        replaces=message.event_id if is_edit else None,
        reacts_to=message.reply_to if is_reaction else None,
        # A second edit or reaction would not show, so only a new message is worth a search of the room.
        uncertain_since=message.created_at if uncertain and not is_edit and not is_reaction else None,
    )


async def finish(person: Person, message: Message, posted: Posted | None) -> None:
    """`posted` is None if the message was given up."""
    if posted is None or message.sent_revision > 0:
        await outbox.mark_done(person.tx, message.id, message.revision)
        if message.sent_revision == 0 and message.kind in PROACTIVE:
            await _note_unsent(person, message)
            await _announce(person, message, arrived=False)
        return
    await outbox.mark_sent(person.tx, message.id, posted.room_id, posted.event_id, person.now)
    await _announce(person, message, arrived=True)
    if _is_late(person, message):
        entries = await decisions.of_message(person.tx, message.id)
        await run_gate(person, DeliveredLate(tuple(entry.record for entry in entries)))
    # They use up the homeserver's rate limit, which in an emergency the next message may need.
    if message.kind == Kind.NUDGE and message.priority != Priority.EMERGENCY and person.prefs.one_tap:
        for key in await _taps(person, message):
            reaction = Message(
                user_id=person.id,
                kind=REACTION,
                text=key,
                priority=Priority.DECORATION,
                room_id=posted.room_id,
                shared=message.shared,
                reply_to=posted.event_id,
                created_at=person.now,
            )
            await person.post(reaction)


async def _announce(person: Person, message: Message, *, arrived: bool) -> None:
    for listener in person.people.hooks.delivered if message.kind in PROACTIVE else ():
        await listener(person, message, arrived)


async def _note_unsent(person: Person, message: Message) -> None:
    """So that "what did I miss?" has it, and the silence is not held against the person."""
    entries = await decisions.of_message(person.tx, message.id)
    entries = [entry for entry in entries if entry.id not in message.details.still_open]
    await run_gate(person, Undelivered(tuple(entry.item for entry in entries)))
    for entry in entries:
        await decisions.mark_failed(person.tx, entry.id, shown_at=message.created_at)


async def _taps(person: Person, message: Message) -> tuple[str, ...]:
    entries = await decisions.of_message(person.tx, message.id)
    if all(entry.status in (Status.CLEARED, Status.EXPIRED) for entry in entries):
        return ()
    if all(entry.item.is_reminder for entry in entries):
        return REMINDER_TAPS
    if any(question.strict for question in await questions.of_message(person.tx, message.id, person.now)):
        return YES_NO_TAPS if len(entries) == 1 else ()
    return FEEDBACK_TAPS


def _is_late(person: Person, message: Message) -> bool:
    return message.kind in NUDGES and message.sent_revision == 0 and person.now - message.created_at > LATE
