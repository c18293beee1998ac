"""Answers that have to wait for a server. The question is a timer's name, so a restart does not lose it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from bot.base.codec import codec, dumped
from bot.base.transport import Said
from bot.chat import questions
from bot.chat.exchange import ChatRegistry, Exchange
from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from commands.types import Command

TIMER = "skill answer"
# Longer than any reading may take.
RETRY = timedelta(minutes=2)

Say = Callable[[Exchange], Awaitable[None]]
LookUp = Callable[[Person, Any], Awaitable[Say]]
"""Runs outside a transaction, so it may use only the person's settings and time."""


@dataclass(frozen=True)
class _Request:
    command: dict[str, object]
    event: Said
    thread: str | None


async def answer_later(exchange: Exchange, command: Command) -> None:
    event = exchange.event
    where = {name: getattr(event, name) for name in ("event_id", "room_id", "sender", "at", "direct")}
    request = _Request(questions.as_payload([command]), Said(text="", **where), exchange.thread)
    await exchange.person.set_timer(TIMER, dumped(request), exchange.person.now)


class DeferredAnswers:
    def __init__(self, people: People, background: AfterCommitTasks, look_ups: Mapping[str, LookUp]) -> None:
        self._people = people
        self._background = background
        self._look_ups = look_ups

    async def on_timer(self, person: Person, name: str) -> None:
        await person.set_timer(TIMER, name, person.now + RETRY)
        self._background.after(person.tx, name, partial(self._answer, person, name))

    async def _answer(self, asker: Person, name: str) -> None:
        request: _Request = codec(_Request).validate_json(name)
        (command,) = questions.commands_in(request.command)
        say = await self._look_ups[command.intent](asker, command)

        async def reply(person: Person) -> None:
            await person.set_timer(TIMER, name, None)
            exchange = Exchange(
                person, ChatRegistry(), request.event, request.event.event_id, thread=request.thread, private=True
            )
            await say(exchange)
            await exchange.finish()

        await self._people.act(asker.id, reply)
