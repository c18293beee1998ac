"""The answer to "forget me": erase at once, say goodbye, and then erase the goodbye."""

from datetime import timedelta
from functools import partial

from bot.conversation.exchange import Exchange
from bot.core.errands import Errands
from bot.core.people import People, Person
from bot.memory import exporting
from bot.store import erasure, inbox, outbox, timers
from bot.store.outbox import REPLY, Message
from bot.store.questions import Question
from commands.types import Command

QUESTION = "forget_me"
TIMER = "erasure"
_GOODBYE_TAKES = timedelta(seconds=2)
_RETRY_AFTER = timedelta(minutes=2)


async def ask(exchange: Exchange, _: Command) -> None:
    exchange.say("memory.forget_me")
    exchange.ask(QUESTION, None)


async def settle(exchange: Exchange, _: Question, yes: bool) -> None:
    if not yes:
        exchange.say("chat.left_as_is")
        return
    person = exchange.person
    goodbye = Message(user_id=person.id, kind=REPLY, text=person.words("memory.goodbye"), created_at=person.now)
    await _erase(person)
    await person.post(goodbye)
    await person.set_timer(TIMER, goodbye.id, person.now + _GOODBYE_TAKES)


async def finish(errands: Errands, person: Person, goodbye_id: str) -> None:
    goodbye = await outbox.get(person.tx, goodbye_id)
    if goodbye and goodbye.sent_revision == 0:
        # The homeserver is slow or down. Each look waits as long again.
        await person.set_timer(TIMER, goodbye_id, person.now + max(_GOODBYE_TAKES, person.now - goodbye.created_at))
        return
    if goodbye and not await inbox.since(person.tx, person.id, goodbye.created_at):
        # They have not begun anew, so whatever else is there was left by work that was under way.
        await _erase(person)
    await erasure.remove_message(person.tx, goodbye_id)
    await person.set_timer(TIMER, goodbye_id, person.now + _RETRY_AFTER)
    errands.after(person.tx, goodbye_id, partial(_scrub, person.people, person.id, goodbye_id))


async def welcome_back(person: Person, changed: set[str]) -> None:
    if "enabled" in changed and person.prefs.enabled:
        await erasure.welcome_back(person.tx, person.id)


async def _erase(person: Person) -> None:
    await erasure.erase(person.tx, person.id)
    await exporting.remove_file(person)
    person.people.unload(person.id)


async def _scrub(people: People, user: str, goodbye_id: str) -> None:
    database = people.database
    if await database.between_transactions(erasure.scrub):
        await database.transact(lambda tx: timers.cancel(tx, user, TIMER, goodbye_id))
        # That timer was the last row to name them.
        await database.between_transactions(erasure.empty_log)
