"""A miss waits for the model, outside the transaction, and then gets a guess or the ordinary miss.

A timer stands behind each, so that it is answered also after a crash.
"""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.base.transport import Said
from bot.chat import guesses, misses, questions, replies
from bot.chat.conversation import Conversation
from bot.chat.exchange import UNDER_WAY, ChatRegistry, Exchange
from bot.core.background import AfterCommitTasks
from bot.core.people import People, Person
from bot.features.drafting.model import MeteredModel, NoAnswerError
from bot.features.reading import checks, prompt, schema
from bot.language.fit import one_line
from bot.store import erasure, inbox, outbox, skills
from bot.store import questions as open_questions
from bot.store.drafts import READING
from bot.store.skills import DeferredAnswer
from commands.types import Unclear

TIMER = "reading"
# A longer message is more likely pasted than asked.
LONGEST_CHARACTERS = 300
_GRACE = timedelta(seconds=5)
_QUOTED_CHARACTERS = 30


class Reader:
    def __init__(self, people: People, model: MeteredModel, background: AfterCommitTasks) -> None:
        self._people = people
        self._model = model
        self._background = background

    async def take(self, exchange: Exchange, text: str) -> bool:
        """A reply to a nudge may be for its sender, and is told at once what became of it."""
        person = exchange.person
        is_readable = len(text) <= LONGEST_CHARACTERS and any(map(str.isalpha, text))
        if not is_readable or not self._model.is_available(person.id, READING) or await replies.replied_to(exchange):
            return False
        where = {name: getattr(exchange.event, name) for name in ("event_id", "room_id", "direct")}
        waiting = DeferredAnswer(user_id=person.id, command=Unclear(unused=text), thread=exchange.thread, **where)
        await skills.add_deferred(person.tx, waiting)
        await person.set_timer(TIMER, waiting.id, person.now + self._model.settings.timeout + _GRACE)
        with exchange.acting_for(exchange.ruled):  # A guess that is put in a shared room must hold no private name.
            asked = await prompt.messages(exchange, text)
        self._background.after(person.tx, waiting.id, partial(self._read, exchange, waiting.id, asked))
        exchange.reaction = UNDER_WAY
        return True

    async def _read(self, asking: Exchange, waiting_id: str, asked: list[dict[str, str]]) -> None:
        job = self._model.job(asking.person.id, READING, since=asking.person.now)
        try:
            answer = await self._model.ask(job, asked, schema.ANSWER)
        except NoAnswerError:
            answer = ""

        async def reply(person: Person) -> None:
            waiting = await _taken(person, waiting_id)
            if waiting or not await erasure.is_forgotten(person.tx, person.id):
                await self._model.meter.record(person, job.calls)
            if waiting:
                await _answer(person, waiting, asking.registry, asking.conversation, answer)

        await self._people.act(asking.person.id, reply)


async def give_up(person: Person, waiting_id: str) -> None:
    if waiting := await _taken(person, waiting_id):
        await _answer(person, waiting, ChatRegistry(), Conversation(), "")


async def _taken(person: Person, waiting_id: str) -> DeferredAnswer | None:
    """None if it has had its answer, or its person has been forgotten."""
    waiting = await skills.get_deferred(person.tx, waiting_id)
    await skills.remove_deferred(person.tx, waiting_id)
    await person.set_timer(TIMER, waiting_id, None)
    return waiting


async def _answer(
    person: Person, waiting: DeferredAnswer, registry: ChatRegistry, talk: Conversation, answer: str
) -> None:
    assert isinstance(waiting.command, Unclear)
    text, where = waiting.command.unused or "", waiting.model_dump(include={"event_id", "room_id", "direct"})
    event = Said(text=text, sender=person.id, at=person.now, **where)
    exchange = Exchange(person, replace(registry, missed=[]), event, event.event_id, None, waiting.thread, talk)
    commands = await checks.commands_in(exchange, answer)
    if await _is_overtaken(person, waiting):
        # A plain miss would seem to be of what came since.
        exchange.details.aside = True
        exchange.refuse("reading.overtaken", text=one_line(text, _QUOTED_CHARACTERS))
    elif commands and await guesses.worded(guesses.on_trial(exchange, talk), commands):
        exchange.details.deferred = True
        await questions.put_as_guesses(exchange, commands)
    else:
        await misses.answer(exchange, text)
    await exchange.finish()


async def _is_overtaken(person: Person, waiting: DeferredAnswer) -> bool:
    """Either side has said something since, which a "yes" could be meant for."""
    heard = await inbox.get(person.tx, waiting.event_id)
    since = await inbox.since(person.tx, person.id, heard.happened_at) if heard else []
    messages = [one.event_id for one in since if one.kind == inbox.MESSAGE]
    latest = await outbox.latest(person.tx, person.id)
    is_asked = any(one.id > waiting.id for one in await open_questions.still_open(person.tx, person.id, person.now))
    is_told = latest is not None and latest.id > waiting.id and not latest.details.aside
    return messages[-1:] != [waiting.event_id] or is_asked or is_told
