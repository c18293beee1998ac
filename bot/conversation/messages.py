"""Making sense of a typed message: a command, an answer to a question or to a nudge, an edit, or just chat."""

from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256

from bot.chat import Said
from bot.conversation import feedback, greeting, reminders, resolver, undo
from bot.conversation.exchange import Exchange
from bot.conversation.handlers import run_commands
from bot.conversation.naming import other_people
from bot.core.changing import follow_language
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.store import decisions, inbox, outbox, topics
from bot.store.inbox import Handled
from bot.store.outbox import Message
from commands import parse, parse_yes_no
from commands.types import Parsed
from gate.events import Sign

# A message this long that holds one of the bot's last few is another bot's echo. Anything shorter may be a person.
_ECHO_CHARACTERS, _ECHO_DEPTH = 25, 5
# Ordinary chat gets a pointer to "help", but not again and again: a person is not helped, and a bot would never stop.
_HINTS_RUNNING, _HINT_MEMORY = 2, timedelta(hours=1)


async def hear(person: Person, event: Said) -> None:
    heard = Handled(
        event_id=event.event_id,
        user_id=person.id,
        kind=inbox.MESSAGE,
        # "In 10 minutes" counts from when it was typed, also if the bot was down then.
        happened_at=min(event.at, person.now),
        reply_to=event.reply_to,
        thread=event.thread,
    )
    original = await inbox.get(person.tx, event.replaces) if event.replaces else heard
    if original is None or original.user_id != person.id:
        return
    recent = await outbox.recent(person.tx, person.id, _ECHO_DEPTH)
    if any(len(sent.text) >= _ECHO_CHARACTERS and sent.text in event.text for sent in recent):
        return
    await run_gate(person, Sign())
    target = await _target(person, original)
    if not (event.direct or event.mentioned or target or original.understood):
        return

    parsed = await _parse(person, event.text, original.happened_at)
    understood = sha256(repr(parsed.commands).encode()).hexdigest()
    if understood == original.understood:
        return
    await inbox.add(person.tx, replace(original, understood=understood))
    await follow_language(person, parsed.language)
    greeted_now = event.direct and await greeting.greet_once(person)

    exchange = Exchange(person, event, original.event_id, target, original.thread)
    if event.replaces:
        await undo.take_back_for_edit(exchange, replaced=bool(parsed.commands))
    if not await _respond(exchange, event.text, parsed, original.happened_at) and not (event.replaces or greeted_now):
        _hint(exchange, recent)
    await exchange.finish()


async def _parse(person: Person, text: str, said_at: datetime) -> Parsed:
    known = dict.fromkeys([*person.prefs.topics, *await topics.recent(person.tx, person.id)])
    return parse(text, said_at, person.prefs.zone, topics=list(known), people=list(other_people(person)))


async def _target(person: Person, heard: Handled) -> Message | None:
    """The message answered. In a thread that is its root, unless the reply is to something with items of its own."""
    named = [await outbox.by_event(person.tx, event_id) for event_id in (heard.reply_to, heard.thread)]
    own = [message for message in named if message and message.user_id == person.id]
    if (
        len(own) > 1
        and not await decisions.of_message(person.tx, own[0].id)
        and not await resolver.asks(person, own[0])
    ):
        return own[1]
    return own[0] if own else None


async def _respond(exchange: Exchange, text: str, parsed: Parsed, said_at: datetime) -> bool:
    """False if it is ordinary chat."""
    yes_no = parse_yes_no(text)
    if yes_no and await resolver.resolve(exchange, yes_no):
        return True
    if await reminders.take_as_time(exchange, text, said_at):
        return True
    await resolver.move_on(exchange)
    if parsed.commands:
        await run_commands(exchange, parsed.commands)
        return True
    return await feedback.take_as_reply(exchange, text)


def _hint(exchange: Exchange, recent: list[Message]) -> None:
    since = exchange.person.now - _HINT_MEMORY
    hints = [sent for sent in recent[:_HINTS_RUNNING] if sent.details.get("hint") and sent.created_at > since]
    if len(hints) < _HINTS_RUNNING:
        exchange.say("chat.hint_again" if hints else "chat.hint")
        exchange.details["hint"] = True
