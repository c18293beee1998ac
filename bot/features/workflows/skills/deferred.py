"""Answers that have to wait for a server. The question is stored, so a restart does not lose it."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any

from bot.base.transport import Said
from bot.chat.exchange import ChatRegistry, Exchange
from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from bot.store import skills
from bot.store.skills import DeferredAnswer
from commands.types import Command

TIMER = "skill answer"
# Longer than any reading may take.
RETRY = timedelta(minutes=2)

Say = Callable[[Exchange], Awaitable[None]]
LookUp = Callable[[Person, Any], Awaitable[Say]]
"""Runs outside a transaction, so it may use only the person's settings and time."""


async def answer_later(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    where = {name: getattr(exchange.event, name) for name in ("event_id", "room_id", "direct")}
    deferred = DeferredAnswer(user_id=person.id, command=command, thread=exchange.thread, **where)
    await skills.add_deferred(person.tx, deferred)
    await person.set_timer(TIMER, deferred.id, person.now)


class DeferredAnswers:
    def __init__(self, people: People, background: AfterCommitTasks, look_ups: Mapping[str, LookUp]) -> None:
        self._people = people
        self._background = background
        self._look_ups = look_ups

    async def on_timer(self, person: Person, deferred_id: str) -> None:
        if deferred := await skills.get_deferred(person.tx, deferred_id):
            await person.set_timer(TIMER, deferred_id, person.now + RETRY)
            self._background.after(person.tx, deferred_id, partial(self._answer, person, deferred))

    async def _answer(self, asker: Person, asked: DeferredAnswer) -> None:
        say = await self._look_ups[asked.command.intent](asker, asked.command)
        event = Said(
            text="", event_id=asked.event_id, room_id=asked.room_id, sender=asker.id, at=asker.now, direct=asked.direct
        )

        async def reply(person: Person) -> None:
            await person.set_timer(TIMER, asked.id, None)
            if await skills.remove_deferred(person.tx, asked.id):
                exchange = Exchange(person, ChatRegistry(), event, event.event_id, thread=asked.thread, private=True)
                exchange.details.command = asked.command
                await say(exchange)
                await exchange.finish()

        await self._people.act(asker.id, reply)
