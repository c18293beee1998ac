"""The one resolver of "yes", "no 2" and ✅."""

import re

from bot.conversation import feedback
from bot.conversation.asking import GUESS
from bot.conversation.exchange import Exchange
from bot.store import decisions, outbox, questions
from bot.store.outbox import NUDGES
from bot.store.questions import Question
from bot.voice.fitting import one_line
from commands import parse_yes_no
from commands.types import YesNo
from gate.item import Outcome

# On a nudge these say whether it was worth sending, and leave the question that it ends on open.
_THUMBS = re.compile(r"\s*[-+−–👍👎❤🙏🚫🤷]")


async def resolve(exchange: Exchange, text: str) -> bool:
    """False if the text or reaction answers no question."""
    if await _resolve_yes_or_no(exchange, text):
        return True
    for intercept in exchange.repertoire.interceptors:
        if await intercept(exchange, text):
            return True
    return False


async def _resolve_yes_or_no(exchange: Exchange, text: str) -> bool:
    answer = parse_yes_no(text)
    asked = await _questions_meant(exchange) if answer else []
    if answer is None or not asked:
        return False
    if asked[0].item_id and _THUMBS.match(text):
        if any(question.strict for question in asked):
            exchange.say("chat.thumb_is_no_answer")
            exchange.details["asks_again"] = True
        return False
    if not await _is_unmistakable(exchange, asked, answer):
        return True
    chosen = [question for question in asked if not answer.items or question.position in answer.items]
    for question in asked:
        # Guesses are alternatives, so choosing one settles them all.
        if question in chosen or (answer.yes and question.kind == GUESS):
            await questions.close(exchange.person.tx, question)
    for question in chosen:
        await _settle(exchange, question, yes=answer.yes)
    return True


def is_decision(text: str) -> bool:
    return parse_yes_no(text) is not None and not _THUMBS.match(text)


async def move_on(exchange: Exchange) -> None:
    """The person has said something else, so a later "ok" must not apply a guess that they passed over."""
    person = exchange.person
    for question in await questions.still_open(person.tx, person.id, person.now):
        if question.passing:
            await questions.close(person.tx, question)


async def _settle(exchange: Exchange, question: Question, *, yes: bool) -> None:
    if question.item_id and (entry := await decisions.get(exchange.person.tx, question.item_id)):
        await feedback.record(exchange, [entry], Outcome.ACCEPTED if yes else Outcome.DISMISSED)
    await exchange.repertoire.settlers[question.kind](exchange, question, yes)


async def _is_unmistakable(exchange: Exchange, asked: list[Question], answer: YesNo) -> bool:
    """If it is not, the answer says what to add."""
    person, numbers = exchange.person, [question.position for question in asked]
    if not set(answer.items) <= set(numbers) or (answer.yes and not answer.items and len(asked) > 1):
        exchange.say("chat.which_question", numbers=", ".join(map(str, numbers)))
        return False
    if answer.items or exchange.target or not asked[0].strict:
        return True
    if await questions.count_asked(person.tx, person.id, person.now) > len(asked):
        exchange.say("chat.several_open")
        return False
    (last,) = await outbox.recent(person.tx, person.id, 1)
    # After other talk, an "ok" is more likely about that. The bot's question back makes the next one count.
    if not last.details.get("asks_again") and not await questions.of_message(person.tx, last.id, person.now):
        entry = await decisions.get(person.tx, asked[0].item_id or "")
        exchange.say("chat.mean_the_request", text=one_line(entry.text) if entry else "")
        exchange.details["asks_again"] = True
        return False
    return True


async def _questions_meant(exchange: Exchange) -> list[Question]:
    """Those of the message answered or, for a bare answer, of the last one that asked, unless a nudge came since."""
    person, target = exchange.person, exchange.target
    if target and ((named := await questions.of_message(person.tx, target.id, person.now)) or not exchange.thread):
        return named
    latest_id = await questions.last_asking_message_id(person.tx, person.id, person.now)
    latest = await outbox.get(person.tx, latest_id) if latest_id else None
    if latest is None or latest.shared == exchange.event.direct or latest.thread != exchange.thread:
        return []
    nudge = await outbox.last_with_items(person.tx, person.id, latest.created_at, kinds=NUDGES)
    if nudge and nudge.id > latest.id:
        return []
    asked = await questions.of_message(person.tx, latest.id, person.now)
    # A yes that was typed before the question reached the room cannot be an answer to it.
    unseen = latest.sent_at is None or exchange.event.at < latest.created_at
    return [] if unseen and any(question.strict or question.item_id for question in asked) else asked
