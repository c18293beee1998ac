"""Where everything from the chat comes in. Each event is handled once, in the transaction that records it."""

import logging
from dataclasses import replace
from datetime import datetime
from functools import partial
from hashlib import sha256

from bot.base.transport import Reachable, Reacted, Read, Redacted, Said, Unreadable, UserEvent
from bot.chat import feedback, misses, pleas, reading, replies, undo, yes_no
from bot.chat.conversation import Conversation
from bot.chat.exchange import ChatRegistry, Exchange
from bot.chat.questions import greet_once
from bot.chat.yes_no import is_nod
from bot.core.gatekeeper import run_gate
from bot.core.people import People, Person
from bot.core.preferences import follow_address, follow_language
from bot.store import changes, decisions, erasure, inbox, outbox, questions
from bot.store.engine.database import StoreError
from bot.store.inbox import Handled
from bot.store.outbox import NUDGES, REPLY, Message
from commands import reaction
from commands.shortcodes import with_emoji
from commands.types import Parsed
from gate import UserSeen

log = logging.getLogger(__name__)

# A message this long that holds one of the bot's last few only quotes it, and its commands are not the writer's.
_ECHO_CHARACTERS, _ECHO_DEPTH = 25, 5


async def receive(people: People, registry: ChatRegistry, event: UserEvent) -> None:
    if event.sender not in people.config.users:
        return
    try:
        await people.act(event.sender, partial(_handle, registry=registry, event=event))
    except StoreError:
        raise
    except Exception:
        # Offering it again would fail again, and hold up everything behind it.
        log.exception("An event from %s could not be handled, and is passed over", event.sender)
        if isinstance(event, Said):
            await people.act(event.sender, partial(_apologise, event=event))


async def _handle(person: Person, registry: ChatRegistry, event: UserEvent) -> None:
    if isinstance(event, Reachable | Read) and await erasure.is_forgotten(person.tx, person.id):
        return
    if isinstance(event, Reachable):
        await greet_once(person)
    elif isinstance(event, Read):
        if await _is_new(person, f"receipt {person.id} {event.at.timestamp()}", inbox.RECEIPT):
            await run_gate(person, UserSeen(read=True))
    elif isinstance(event, Said):
        if await _is_new(person, event.event_id, inbox.MESSAGE):
            await hear(person, registry, replace(event, text=with_emoji(event.text)))
    elif isinstance(event, Reacted):
        if await _is_new(person, event.event_id, inbox.REACTION):
            await _reacted(person, registry, replace(event, key=with_emoji(event.key)))
    elif isinstance(event, Redacted):
        if await _is_new(person, event.event_id, inbox.OTHER):
            await _redacted(person, registry, event)
    # Under a name of its own, so that the message is still handled if its key turns up.
    elif event.direct and await _is_new(person, f"unreadable {event.event_id}", inbox.OTHER):
        await _say(person, event, "chat.unreadable")


async def _is_new(person: Person, name: str, kind: str) -> bool:
    if await inbox.get(person.tx, name):
        return False
    await inbox.add(person.tx, Handled(event_id=name, user_id=person.id, kind=kind, happened_at=person.now))
    return True


async def _reacted(person: Person, registry: ChatRegistry, event: Reacted) -> None:
    await run_gate(person, UserSeen())
    target = await outbox.by_event(person.tx, event.target)
    if target is None or not await _may_answer(person, target):
        return
    talk = await Conversation.of(person, event, target, cause=event.event_id)
    exchange = Exchange(person, registry, event, event.event_id, target, target.thread, talk)
    if not await yes_no.resolve(exchange, event.key) and (command := reaction(event.key)):
        await exchange.run([command])
    await exchange.finish()


async def _redacted(person: Person, registry: ChatRegistry, event: Redacted) -> None:
    """Taking a reaction back takes back all that it did. A message may be deleted only to tidy up."""
    await feedback.withdraw(person, event.target)
    exchange = Exchange(person, registry, event, event.target)
    removed = await inbox.get(person.tx, event.target)
    if removed and removed.kind == inbox.REACTION:
        await undo.take_back(exchange, replaced=False)
    else:
        await undo.refuse_if_final(exchange, await changes.undoable(person.tx, person.id, event.target))
    await exchange.finish()


async def _apologise(person: Person, event: Said) -> None:
    if await _is_new(person, event.event_id, inbox.OTHER) and event.direct:
        await _say(person, event, "chat.failed")


async def _say(person: Person, event: Said | Unreadable, key: str) -> None:
    exchange = Exchange(person, ChatRegistry(), event, event.event_id)
    exchange.refuse(key)
    await exchange.finish()


async def hear(person: Person, registry: ChatRegistry, event: Said) -> None:
    heard = Handled(
        event_id=event.event_id,
        user_id=person.id,
        kind=inbox.MESSAGE,
        happened_at=min(event.at, person.now),
        reply_to=event.reply_to,
        thread=event.thread,
    )
    original = await inbox.get(person.tx, event.replaces) if event.replaces else heard
    if original is None or original.user_id != person.id:
        return
    await run_gate(person, UserSeen())
    target = await _target(person, original)
    if not (event.direct or event.mentioned or target or original.understood):
        return

    talk = await Conversation.of(person, event, target, cause=original.event_id)
    exchange = Exchange(person, registry, event, original.event_id, target, original.thread, talk)
    text = await _spelled_out(exchange, event.text)
    parsed = await _parsed(exchange, text, original.happened_at)
    understood = sha256(ascii(parsed.commands or text.casefold()).encode()).hexdigest()
    if understood == original.understood:
        return
    await inbox.add(person.tx, replace(original, understood=understood))
    await follow_language(person, None if is_nod(person.words, text) else parsed.language)
    await follow_address(person, text, parsed.commands)
    greeted_now = event.direct and await greet_once(person)

    if not event.replaces:
        await _respond(exchange, text, parsed, may_miss=not greeted_now)
    elif await undo.take_back(exchange, replaced=bool(parsed.commands)):
        # What it is a follow-up to has just been put back as it was.
        await _respond(exchange, text, await _parsed(exchange, text, original.happened_at), may_miss=False)
    await exchange.finish()


async def _spelled_out(exchange: Exchange, text: str) -> str:
    for shorthand in exchange.registry.shorthands:
        text = await shorthand(exchange.person, text) or text
    return text


async def _parsed(exchange: Exchange, text: str, said_at: datetime) -> Parsed:
    recent = await outbox.recent(exchange.person.tx, exchange.person.id, _ECHO_DEPTH)
    if any(_is_echo(text, sent) for sent in recent):
        return Parsed(commands=(), language=None)
    return await reading.read(exchange, text, said_at)


def _is_echo(text: str, sent: Message) -> bool:
    # People paste the text of a nudge into a command, as in "remind me tomorrow to …".
    return len(sent.text) >= _ECHO_CHARACTERS and (sent.text in text if sent.kind == REPLY else sent.text == text)


async def _may_answer(person: Person, message: Message) -> bool:
    """Any member of a shared room can acknowledge an alert there."""
    if message.user_id == person.id or not (message.shared and message.kind in NUDGES):
        return message.user_id == person.id
    return any(entry.item.is_an_alert for entry in await decisions.of_message(person.tx, message.id))


async def _target(person: Person, heard: Handled) -> Message | None:
    """The message answered. In a thread that is its root, unless the reply is to something with items of its own."""
    named = [await outbox.by_event(person.tx, event_id) for event_id in (heard.reply_to, heard.thread)]
    own = [message for message in named if message and await _may_answer(person, message)]
    for message in own[:-1]:
        if await decisions.of_message(person.tx, message.id):
            return message
        if await questions.of_message(person.tx, message.id, person.now):
            return message
    return own[-1] if own else None


async def _respond(exchange: Exchange, text: str, parsed: Parsed, *, may_miss: bool) -> None:
    if await pleas.answer(exchange, text, parsed.commands) or await yes_no.resolve(exchange, text, parsed.commands):
        return
    await yes_no.move_on(exchange)
    commands = await replies.meant_for_the_bot(exchange, parsed.commands)
    # What the bot can only guess at may well have been meant for the sender.
    is_understood = any(command.intent != "unclear" for command in commands)
    senders = [] if is_understood else await replies.pass_on(exchange, text)
    if commands:
        await exchange.run(commands)
        for listener in exchange.registry.understood:
            await listener(exchange, text, commands)
    elif await replies.take_yes_or_no(exchange, text):
        return
    elif may_miss and not await replies.guess_a_refusal(exchange, text):
        await misses.answer(exchange, text, parsed.small_talk)
    if exchange.lines and not is_understood:
        await replies.say_what_became_of_it(exchange, senders)
