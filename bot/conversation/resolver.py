"""The one resolver of "yes", "no 2" and ✅."""

from collections.abc import Awaitable, Callable

from bot.conversation.asking import COMMANDS, GUESS, PASSING, WHEN, commands_in
from bot.conversation.exchange import Exchange
from bot.conversation.handlers import run_commands
from bot.core.people import Person
from bot.store import outbox, questions
from bot.store.outbox import NUDGES, Message
from bot.store.questions import Question
from commands.types import YesNo

Settler = Callable[[Exchange, Question, bool], Awaitable[None]]


async def _run_if_yes(exchange: Exchange, question: Question, yes: bool) -> None:
    if yes:
        exchange.confirmed = True
        await run_commands(exchange, commands_in(question.payload))
    else:
        exchange.say(question.payload["declined"])


SETTLERS: dict[str, Settler] = {COMMANDS: _run_if_yes, GUESS: _run_if_yes, WHEN: _run_if_yes}


async def asks(person: Person, message: Message) -> bool:
    return any(one.message_id == message.id for one in await questions.still_open(person.tx, person.id, person.now))


async def resolve(exchange: Exchange, answer: YesNo) -> bool:
    """False if there is no question that it answers."""
    asked = await _questions_meant(exchange)
    if not asked:
        return False
    chosen = [question for question in asked if not answer.items or question.position in answer.items]
    if not chosen or (answer.yes and not answer.items and len(asked) > 1):
        exchange.say("chat.which_question", numbers=", ".join(str(question.position) for question in asked))
        return True
    for question in asked:
        # Guesses are alternatives, so choosing one settles them all.
        if question in chosen or (answer.yes and question.kind == GUESS):
            await questions.close(exchange.person.tx, question)
    for question in chosen:
        await SETTLERS[question.kind](exchange, question, answer.yes)
    return True


async def move_on(exchange: Exchange) -> None:
    """The person has said something else, so a later "ok" must not apply a guess that they passed over."""
    person = exchange.person
    for question in await questions.still_open(person.tx, person.id, person.now):
        if question.kind in PASSING:
            await questions.close(person.tx, question)


async def _questions_meant(exchange: Exchange) -> list[Question]:
    """Those of the message answered or, for a bare answer, of the last one that asked, unless a nudge came since."""
    person = exchange.person
    still_open = await questions.still_open(person.tx, person.id, person.now)
    if not still_open:
        return []
    if exchange.target and (named := [one for one in still_open if one.message_id == exchange.target.id]):
        return named
    if exchange.target and exchange.thread is None:
        return []
    latest = await outbox.get(person.tx, still_open[-1].message_id)
    if latest is None or latest.shared == exchange.event.direct or latest.thread != exchange.thread:
        return []
    nudge = await outbox.last_with_items(person.tx, person.id, latest.created_at, kinds=NUDGES)
    if nudge and nudge.id > latest.id:
        return []
    return [question for question in still_open if question.message_id == latest.id]
