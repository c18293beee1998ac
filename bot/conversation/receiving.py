"""Where everything from the chat comes in. Each event is handled once, in the transaction that records it."""

import logging
from functools import partial

from bot.chat import Doing, Reachable, Reacted, Read, Redacted, Said, Unreadable
from bot.conversation import feedback, greeting, messages, resolver, undo
from bot.conversation.exchange import Exchange
from bot.conversation.repertoire import Repertoire
from bot.core.gatekeeper import run_gate
from bot.core.people import People, Person
from bot.store import changes, erasure, inbox, outbox
from bot.store.database import StoreError
from bot.store.inbox import Handled
from commands import reaction
from gate import UserSeen

log = logging.getLogger(__name__)


async def receive(people: People, repertoire: Repertoire, event: Doing) -> None:
    if event.sender not in people.config.users:
        return
    try:
        await people.act(event.sender, partial(_handle, repertoire=repertoire, event=event))
    except StoreError:
        raise
    except Exception:
        # Offering it again would fail again, and hold up everything behind it.
        log.exception("An event from %s could not be handled, and is passed over", event.sender)
        if isinstance(event, Said):
            await people.act(event.sender, partial(_apologise, event=event))


async def _handle(person: Person, repertoire: Repertoire, event: Doing) -> None:
    if isinstance(event, Reachable | Read) and await erasure.is_forgotten(person.tx, person.id):
        return
    if isinstance(event, Reachable):
        await greeting.greet_once(person)
    elif isinstance(event, Read):
        if await _is_new(person, f"receipt {person.id} {event.at.timestamp()}", inbox.RECEIPT):
            await run_gate(person, UserSeen(read=True))
    elif isinstance(event, Said):
        if await _is_new(person, event.event_id, inbox.MESSAGE):
            await messages.hear(person, repertoire, event)
    elif isinstance(event, Reacted):
        if await _is_new(person, event.event_id, inbox.REACTION):
            await _reacted(person, repertoire, event)
    elif isinstance(event, Redacted):
        if await _is_new(person, event.event_id, inbox.OTHER):
            await _redacted(person, repertoire, event)
    # Under a name of its own, so that the message is still handled if its key turns up.
    elif event.direct and await _is_new(person, f"unreadable {event.event_id}", inbox.OTHER):
        await _say(person, event, "chat.unreadable")


async def _is_new(person: Person, name: str, kind: str) -> bool:
    if await inbox.get(person.tx, name):
        return False
    await inbox.add(person.tx, Handled(event_id=name, user_id=person.id, kind=kind, happened_at=person.now))
    return True


async def _reacted(person: Person, repertoire: Repertoire, event: Reacted) -> None:
    await run_gate(person, UserSeen())
    target = await outbox.by_event(person.tx, event.target)
    if target is None or target.user_id != person.id:
        return
    exchange = Exchange(person, repertoire, event, event.event_id, target, thread=target.thread)
    if not await resolver.resolve(exchange, event.key) and (command := reaction(event.key)):
        await exchange.run([command])
    await exchange.finish()


async def _redacted(person: Person, repertoire: Repertoire, event: Redacted) -> None:
    await feedback.withdraw(person, event.target)
    exchange = Exchange(person, repertoire, event, event.event_id)
    await undo.refuse_if_final(exchange, await changes.undoable(person.tx, person.id, event.target))
    await exchange.finish()


async def _apologise(person: Person, event: Said) -> None:
    if await _is_new(person, event.event_id, inbox.OTHER) and event.direct:
        await _say(person, event, "chat.failed")


async def _say(person: Person, event: Said | Unreadable, key: str) -> None:
    exchange = Exchange(person, Repertoire(), event, event.event_id)
    exchange.say(key)
    await exchange.finish()
