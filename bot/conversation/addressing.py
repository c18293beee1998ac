"""Which open question a "yes" is about, and whether that is beyond doubt."""

import re

from bot.conversation.exchange import Exchange
from bot.conversation.smalltalk import is_nod
from bot.store import decisions, outbox, questions
from bot.store.outbox import NUDGES, Message
from bot.store.questions import Question
from bot.voice.reasons import quoted
from commands.types import YesNo

ASKS_AGAIN = "asks_again"
"""In a message's details: it asks whether the open request was meant, so the next yes or no is about that."""
_LOOK_BACK_MESSAGES = 50


async def questions_meant(exchange: Exchange, answer: YesNo, text: str) -> tuple[Message | None, list[Question]]:
    """Those of the message answered or, for a bare answer, of the last one that asked."""
    person, target, event = exchange.person, exchange.target, exchange.event
    if target and ((named := await questions.of_message(person.tx, target.id, person.now)) or not exchange.thread):
        return target, named
    latest_id = await questions.last_asking_message_id(person.tx, person.id, person.now)
    latest = await outbox.get(person.tx, latest_id) if latest_id else None
    if latest is None or not is_in_this_room(exchange, latest) or latest.thread != exchange.thread:
        return None, []
    asked = await questions.of_message(person.tx, latest.id, person.now)
    is_strict = any(question.strict for question in asked)
    # A yes that was typed before the question reached the room cannot be an answer to it.
    if any(question.item_id for question in asked) and (latest.sent_at is None or event.at < latest.created_at):
        return None, []
    recent = await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
    since = [message for message in recent if message.id > latest.id]
    if since and is_nod(exchange.words, text):
        return None, []
    if answer.items and (any(map(_is_numbered, since)) or len(since) == _LOOK_BACK_MESSAGES):
        return None, []
    # After a nudge it may be about that. For a request that is worth asking, and otherwise it is let pass.
    return (latest, asked) if is_strict or not any(message.kind in NUDGES for message in since) else (None, [])


def is_in_this_room(exchange: Exchange, message: Message) -> bool:
    return message.room_id == exchange.event.room_id if message.shared else exchange.event.direct


async def is_unmistakable(exchange: Exchange, message: Message, asked: list[Question], answer: YesNo) -> bool:
    """If it is not, the bot's answer says what to add."""
    person, numbers = exchange.person, [question.position for question in asked]
    is_strict = any(question.strict for question in asked)
    choices = len(await decisions.of_message(person.tx, message.id)) if is_strict else len(asked)
    if not set(answer.items) <= set(numbers) or (answer.yes and not answer.items and choices > 1):
        exchange.say("chat.which_question", numbers=", ".join(map(str, numbers)))
        return False
    if (
        not is_strict
        or (exchange.target and exchange.target.id == message.id)
        or (answer.items and _is_numbered(message))
    ):
        return True
    if await questions.count_asked(person.tx, person.id, person.now) > len(asked):
        exchange.say("chat.several_open")
        return False
    (last,) = await outbox.recent(person.tx, person.id, 1)
    if last.id == message.id or last.details.get(ASKS_AGAIN):
        return True
    # After other talk, an "ok" is more likely about that.
    entry = await decisions.get(person.tx, asked[0].item_id or "")
    exchange.say("chat.mean_the_request", text=quoted(entry) if entry else "")
    exchange.details[ASKS_AGAIN] = True
    return False


def _is_numbered(message: Message) -> bool:
    return re.search(r"^1\. ", message.text, re.MULTILINE) is not None
