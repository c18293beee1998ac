"""Making sense of a typed message: a command, an answer to a question or to a nudge, an edit, or just chat."""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256

from bot.chat import Said
from bot.conversation import greeting, replies, resolver, smalltalk, undo
from bot.conversation.exchange import Exchange
from bot.conversation.naming import other_people
from bot.conversation.repertoire import Names, Repertoire
from bot.core.changing import follow_language
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.store import decisions, inbox, outbox, questions, topics
from bot.store.inbox import Handled
from bot.store.outbox import REPLY, Message
from commands import parse
from commands.types import Parsed
from gate import UserSeen

# A message this long that holds one of the bot's last few is another bot's echo. Anything shorter may be a person.
_ECHO_CHARACTERS, _ECHO_DEPTH = 25, 5


async def hear(person: Person, repertoire: Repertoire, event: Said) -> None:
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

    parsed = await _parse(person, repertoire, event.text, original.happened_at)
    understood = sha256(ascii(parsed.commands or event.text.casefold()).encode()).hexdigest()
    if understood == original.understood:
        return
    await inbox.add(person.tx, replace(original, understood=understood))
    await follow_language(person, None if smalltalk.is_nod(person.words, event.text) else parsed.language)
    greeted_now = event.direct and await greeting.greet_once(person)

    exchange = Exchange(person, repertoire, event, original.event_id, target, original.thread)
    if not event.replaces:
        if not await _respond(exchange, event.text, parsed) and not greeted_now:
            smalltalk.answer(exchange, event.text, recent)
    elif await undo.take_back_for_edit(exchange, replaced=bool(parsed.commands)):
        await _respond(exchange, event.text, parsed)
    await exchange.finish()


def _is_echo(text: str, sent: Message) -> bool:
    # People paste the text of a nudge into a command, as in "remind me tomorrow to …".
    return len(sent.text) >= _ECHO_CHARACTERS and (sent.text in text if sent.kind == REPLY else sent.text == text)


async def _parse(person: Person, repertoire: Repertoire, text: str, said_at: datetime) -> Parsed:
    async def gathered(sources: list[Names]) -> list[str]:
        return [name for source in sources for name in await source(person)]

    return parse(
        text,
        said_at,
        person.prefs.zone,
        topics=list(dict.fromkeys([*person.prefs.topics, *await topics.recent(person.tx, person.id)])),
        people=list(other_people(person)),
        habits=await gathered(repertoire.habits),
        known=await gathered(repertoire.known),
    )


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
    if await resolver.resolve(exchange, text):
        return True
    await resolver.move_on(exchange)
    commands = await replies.meant_for_the_bot(exchange, parsed.commands)
    # What the bot can only guess at may well have been meant for the sender.
    is_reply = all(command.intent == "unclear" for command in commands)
    is_reply = is_reply and await replies.take(exchange, text, as_feedback=not commands)
    await exchange.run(commands)
    return is_reply or bool(commands)
