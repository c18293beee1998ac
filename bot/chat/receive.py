"""Where everything from the chat comes in. Each event is handled once, in the transaction that records it."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from hashlib import sha256

from bot.base.transport import Reachable, Reacted, Read, Redacted, Said, Unreadable, UserEvent
from bot.chat import feedback, references, undo, yes_no
from bot.chat.exchange import ChatRegistry, Exchange, Names
from bot.chat.questions import greet_once
from bot.chat.references import other_people
from bot.chat.rules import choosing, edits
from bot.chat.rules.life import Life
from bot.chat.yes_no import bare, is_nod
from bot.core.gatekeeper import run_gate
from bot.core.people import People, Person
from bot.core.preferences import follow_language
from bot.store import changes, decisions, erasure, inbox, outbox, questions
from bot.store.decisions import Entry
from bot.store.engine.database import StoreError
from bot.store.inbox import Handled
from bot.store.outbox import NUDGES, REPLY, Message
from commands import parse_yes_no, reaction, reads_as_refusal
from commands.interpret.names import Names as Known
from commands.parser import Reading
from commands.types import THIS, Cancel, Command, Parsed, Unmute
from gate import Outcome, UserSeen, is_muted

log = logging.getLogger(__name__)

# A message this long that holds one of the bot's last few is another bot's echo. Anything shorter may be a person.
_ECHO_CHARACTERS, _ECHO_DEPTH = 25, 5

# Ordinary chat gets a pointer to "help", but not again and again: a person is not helped, and a bot would never stop.
_HINTS_RUNNING, _HINT_MEMORY = 2, timedelta(hours=1)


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
            await hear(person, registry, event)
    elif isinstance(event, Reacted):
        if await _is_new(person, event.event_id, inbox.REACTION):
            await _reacted(person, registry, event)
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
    if target is None or target.user_id != person.id:
        return
    exchange = Exchange(person, registry, event, event.event_id, target, thread=target.thread)
    if not await yes_no.resolve(exchange, event.key) and (command := reaction(event.key)):
        await exchange.run([command])
    await exchange.finish()


async def _redacted(person: Person, registry: ChatRegistry, event: Redacted) -> None:
    await feedback.withdraw(person, event.target)
    exchange = Exchange(person, registry, event, event.event_id)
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
    recent = await outbox.recent(person.tx, person.id, _ECHO_DEPTH)
    if any(_is_echo(event.text, sent) for sent in recent):
        return
    await run_gate(person, UserSeen())
    target = await _target(person, original)
    if not (event.direct or event.mentioned or target or original.understood):
        return

    parsed = await _parse(person, registry, event.text, original.happened_at, target)
    understood = sha256(ascii(parsed.commands or event.text.casefold()).encode()).hexdigest()
    if understood == original.understood:
        return
    await inbox.add(person.tx, replace(original, understood=understood))
    await follow_language(person, None if is_nod(person.words, event.text) else parsed.language)
    greeted_now = event.direct and await greet_once(person)

    exchange = Exchange(person, registry, event, original.event_id, target, original.thread)
    if not event.replaces:
        if not await _respond(exchange, event.text, parsed) and not greeted_now:
            answer_small_talk(exchange, event.text, recent)
    elif await undo.take_back_for_edit(exchange, replaced=bool(parsed.commands)):
        await _respond(exchange, event.text, parsed)
    await exchange.finish()


def _is_echo(text: str, sent: Message) -> bool:
    # People paste the text of a nudge into a command, as in "remind me tomorrow to …".
    return len(sent.text) >= _ECHO_CHARACTERS and (sent.text in text if sent.kind == REPLY else sent.text == text)


async def _parse(
    person: Person, registry: ChatRegistry, text: str, said_at: datetime, target: Message | None
) -> Parsed:
    async def gathered(sources: list[Names]) -> list[str]:
        return [name for source in sources for name in await source(person)]

    topics = dict.fromkeys([*person.prefs.topics, *await decisions.recent_topics(person.tx, person.id)])
    habits, known = await gathered(registry.habits), await gathered(registry.item_titles)
    names = Known(tuple(topics), tuple(other_people(person)), tuple(habits), tuple(known))
    reading = Reading(text, said_at.astimezone(person.prefs.zone), names)
    if not reading.may_state_a_rule:
        return reading.parsed()
    in_focus = bool(await choosing.in_focus(person, target))
    return reading.parsed((await Life.of(person)).vocabulary(rule_in_focus=in_focus))


async def _target(person: Person, heard: Handled) -> Message | None:
    """The message answered. In a thread that is its root, unless the reply is to something with items of its own."""
    named = [await outbox.by_event(person.tx, event_id) for event_id in (heard.reply_to, heard.thread)]
    own = [message for message in named if message and message.user_id == person.id]
    for message in own[:-1]:
        if await decisions.of_message(person.tx, message.id):
            return message
        if await questions.of_message(person.tx, message.id, person.now):
            return message
    return own[-1] if own else None


async def _respond(exchange: Exchange, text: str, parsed: Parsed) -> bool:
    """False if it is ordinary chat."""
    if await yes_no.resolve(exchange, text):
        return True
    await yes_no.move_on(exchange)
    commands = await meant_for_the_bot(exchange, parsed.commands)
    # What the bot can only guess at may well have been meant for the sender.
    is_reply = all(command.intent == "unclear" for command in commands)
    is_reply = is_reply and await take_reply(exchange, text, as_feedback=not commands)
    await exchange.run(commands)
    return is_reply or bool(commands)


async def meant_for_the_bot(exchange: Exchange, commands: Sequence[Command]) -> Sequence[Command]:
    """None, if they are what one says to an agent ("go ahead", "restart it") and would do nothing here."""
    entries = await references.entries_meant(exchange, exchange.target, ()) if commands else []
    to_a_source = any(entry.item.source in exchange.person.config.sources for entry in entries)
    return () if to_a_source and all(_is_idle(exchange, command, entries) for command in commands) else commands


async def take_reply(exchange: Exchange, text: str, *, as_feedback: bool) -> bool:
    """It shows that the nudge was worth sending, unless it is a refusal. False if it is no reply to any item."""
    message = exchange.target
    entries = await references.entries_meant(exchange, message, ())
    if message is None or not entries:
        return False
    exchange.noted = True
    for listener in exchange.registry.replied:
        await listener(exchange.person, entries, text)
    # "In a minute" is not the "done" that such a reminder waits for.
    entries = [entry for entry in entries if not (entry.item.is_reminder and entry.item.repeat_every)]
    if as_feedback and message.kind in NUDGES and entries:
        refuses = reads_as_refusal(text) or ((answer := parse_yes_no(text)) is not None and not answer.yes)
        await feedback.record(exchange, entries, Outcome.DISMISSED if refuses else Outcome.ACCEPTED)
    return True


def _is_idle(exchange: Exchange, command: Command, entries: list[Entry]) -> bool:
    prefs, now = exchange.person.prefs, exchange.person.now
    if isinstance(command, Unmute):
        return command.topic == THIS and not any(is_muted(prefs, entry.item.topic, now) for entry in entries)
    if isinstance(command, Cancel):
        return command == Cancel()
    idle = {
        "resume": not edits.spells(prefs, now),
        "enable": prefs.enabled,
        "next_page": exchange.target is not None and exchange.target.kind in NUDGES,
        # Of an action, it means what the agent did.
        "undo": any(entry.item.tier is not None for entry in entries),
    }
    return idle.get(command.intent, False)


def answer_small_talk(exchange: Exchange, text: str, recent: list[Message]) -> None:
    since = exchange.person.now - _HINT_MEMORY
    hints = [sent for sent in recent[:_HINTS_RUNNING] if sent.details.hint and sent.created_at > since]
    if is_nod(exchange.words, text):
        exchange.noted = True
    elif len(hints) < _HINTS_RUNNING:
        if bare(text) in exchange.words.raw("chat.hellos"):
            exchange.say("chat.hello")
        else:
            exchange.refuse("chat.hint_again" if hints else "chat.hint")
        exchange.details.hint = True
