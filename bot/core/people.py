"""Everything is done for one person at a time, inside one transaction, through a `Person`. Features hook in here."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from bot.base import logs
from bot.base.clock import Clock
from bot.config.models import Config, User
from bot.core.room_rules import RoomRules
from bot.feeds.mail import reader
from bot.feeds.mail.reader import MailReader
from bot.language.translator import Translator
from bot.store import erasure, gate_state, outbox, preferences, timers
from bot.store.engine.database import Database
from bot.store.engine.tx import Tx
from bot.store.outbox import Message
from bot.store.timers import Timer
from commands.words import forms
from gate import Context, Effect, Event, Policy, Preferences, Quota, Rulebook, State, Values, book_of, effective, step

TimerHandler = Callable[["Person", str], Awaitable[None]]
"""Runs in the transaction that removes the timer. It is given the timer's name, and may set the timer again."""

T = TypeVar("T")

# Enough for any household or team. With more people than this, the less active are read from disk again.
PEOPLE_IN_MEMORY = 500


@dataclass(kw_only=True)
class Hooks:
    timers: dict[str, TimerHandler] = field(default_factory=dict)
    """By the timer's kind."""
    preferences_changed: list[Callable[["Person", set[str]], Awaitable[None]]] = field(default_factory=list)
    gate_ran: list[Callable[["Person", Event, list[Effect]], Awaitable[None]]] = field(default_factory=list)
    approval_changed: list[Callable[["Person", str, str, str], Awaitable[None]]] = field(default_factory=list)
    """Given the source, the candidate's ID and the approval."""
    tasks_changed: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    memory_changed: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    before_sending: list[Callable[[Message], Awaitable[Message]]] = field(default_factory=list)
    """Outside any transaction, before each attempt at a message that has not been sent. The person's others wait."""
    spent_share: list[Callable[[str, datetime], float]] = field(default_factory=list)
    """How full a person's ceilings are."""
    prune: list[Callable[[Tx, datetime], Awaitable[None]]] = field(default_factory=list)
    """Each removes its rows from before that moment."""
    delivered: list[Callable[["Person", Message, bool], Awaitable[None]]] = field(default_factory=list)
    """Hears that a proactive message has reached its room or, with false, has been given up."""
    calendar_read: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    """Something in one of the person's calendars has changed."""
    clock_set_back: list[Callable[["Person"], Awaitable[None]]] = field(default_factory=list)
    rerunnable: list[str] = field(default_factory=list)
    """The kinds of timer that do no harm if they run early. They all run when the clock has been set back."""
    timer_set: list[Callable[[datetime], None]] = field(default_factory=list)
    outbox_changed: list[Callable[[str], None]] = field(default_factory=list)


@dataclass
class Loaded:
    """What is kept in memory of a person between transactions."""

    overrides: Values
    prefs: Preferences
    state: State | None = None


class People:
    def __init__(self, config: Config, database: Database, clock: Clock) -> None:
        self.config = config
        self.database = database
        self.clock = clock
        self.hooks = Hooks()
        self.rooms = RoomRules(config)
        self.quota: Quota | None = None
        self.mail: MailReader = reader
        self.idle_poll: timedelta | None = None
        """A simulation knows when a feed changes, and asks for a poll then. Other polls can be this far apart."""
        self.policy_for: Callable[[str], Policy] = lambda user: step
        """The gate, unless a replay tries a baseline in its place."""
        self._loaded: OrderedDict[str, Loaded] = OrderedDict()

    async def act(self, user: str, work: Callable[["Person"], Awaitable[T]]) -> T:
        async def job(tx: Tx) -> T:
            return await work(await self.within(tx, user))

        return await self.database.transact(job)

    async def within(self, tx: Tx, user: str) -> "Person":
        await self.rooms.load(tx)
        loaded = self._loaded.pop(user, None)
        if loaded is None:
            overrides = await preferences.overrides(tx, user)
            if "enabled" not in overrides and self.config.users[user].enabled and await erasure.is_forgotten(tx, user):
                overrides["enabled"] = False
            loaded = Loaded(overrides, effective(self.config.users[user], overrides))
        self._loaded[user] = loaded
        if len(self._loaded) > PEOPLE_IN_MEMORY:
            self._loaded.popitem(last=False)
        tx.on_rollback(lambda: self.unload(user))
        return Person(user, self, tx, self.clock(), loaded)

    def unload(self, user: str) -> None:
        self._loaded.pop(user, None)


@dataclass
class Person:
    id: str
    people: People
    tx: Tx
    now: datetime
    loaded: Loaded

    @property
    def config(self) -> Config:
        return self.people.config

    @property
    def configured(self) -> User:
        return self.config.users[self.id]

    @property
    def prefs(self) -> Preferences:
        return self.loaded.prefs

    @property
    def words(self) -> Translator:
        return Translator.of(self.prefs, self.now)

    @property
    def context(self) -> Context:
        spent_share = max((share(self.id, self.now) for share in self.people.hooks.spent_share), default=0)
        return Context(self.prefs, self.config.gate, self.people.quota, spent_share, forms, self.prefs_in)

    def prefs_in(self, room: str | None) -> Preferences:
        """Those whose rules apply to a message for the person in a shared room or, with None, in their own."""
        return self.people.rooms.prefs(room, self.prefs.timezone) if room else self.prefs

    @property
    def rulebook(self) -> Rulebook:
        return book_of(self.prefs, forms)

    async def other(self, user: str) -> "Person":
        """In the same transaction."""
        return self if user == self.id else await self.people.within(self.tx, user)

    @property
    def greeting_mark(self) -> str:
        """Its name in the store. It is set once the person has a direct room."""
        return f"greeted {self.id}"

    async def state(self) -> State:
        if self.loaded.state is None:
            self.loaded.state = await gate_state.load(self.tx, self.id)
        return self.loaded.state

    async def set_timer(self, kind: str, name: str, due_at: datetime | None) -> None:
        if due_at is None:
            await timers.cancel(self.tx, self.id, kind, name)
        else:
            await timers.put(self.tx, Timer(self.id, kind, name, due_at))
            for listener in self.people.hooks.timer_set:
                self.tx.after_commit(partial(listener, due_at))

    async def post(self, message: Message, item_ids: Sequence[str] = ()) -> None:
        await outbox.add(self.tx, message, item_ids)
        self.wake_outbox()

    def wake_outbox(self) -> None:
        for listener in self.people.hooks.outbox_changed:
            self.tx.after_commit(partial(listener, self.id))

    def log(self, event: str, /, **fields: object) -> None:
        self.tx.after_commit(lambda: logs.event(event, user=self.id, **fields))
