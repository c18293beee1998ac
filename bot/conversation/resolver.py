"""The one resolver of "yes", "no 2" and ✅."""

import re

from bot.conversation import feedback
from bot.conversation.addressing import is_unmistakable, questions_meant
from bot.conversation.asking import GUESS
from bot.conversation.exchange import Exchange
from bot.conversation.undo import FINAL
from bot.store import decisions, questions
from bot.store.questions import Question
from commands import parse_yes_no
from gate import Outcome

# On a nudge these say whether it was worth sending, and leave the question that it ends on open.
_THUMBS = re.compile(r"\s*[-+−–👍👎❤🙏🚫🤷]")


async def resolve(exchange: Exchange, text: str) -> bool:
    """False if the text or reaction answers no question."""
    if await exchange.had_open_questions() and await _resolve_yes_or_no(exchange, text):
        return True
    for intercept in exchange.repertoire.interceptors:
        if await intercept(exchange, text):
            return True
    return False


def is_decision(text: str) -> bool:
    return parse_yes_no(text) is not None and not _THUMBS.match(text)


async def move_on(exchange: Exchange) -> None:
    """The person has said something else, so a later "ok" must not apply a guess that they passed over."""
    if not await exchange.had_open_questions():
        return
    person = exchange.person
    for question in await questions.still_open(person.tx, person.id, person.now):
        if question.passing:
            await questions.close(person.tx, question)


async def _resolve_yes_or_no(exchange: Exchange, text: str) -> bool:
    answer = parse_yes_no(text)
    message, asked = await questions_meant(exchange, answer, text) if answer else (None, [])
    if answer is None or message is None or not asked or (asked[0].item_id and _THUMBS.match(text)):
        return False
    if not await is_unmistakable(exchange, message, asked, answer):
        return True
    chosen = [question for question in asked if not answer.items or question.position in answer.items]
    for question in asked:
        # Guesses are alternatives, so choosing one settles them all.
        if question in chosen or (answer.yes and question.kind == GUESS):
            await questions.close(exchange.person.tx, question)
    for question in chosen:
        await _settle(exchange, question, yes=answer.yes)
    return True


async def _settle(exchange: Exchange, question: Question, *, yes: bool) -> None:
    await exchange.repertoire.settlers[question.kind](exchange, question, yes)
    if question.item_id and (entry := await decisions.get(exchange.person.tx, question.item_id)):
        # Turning down the offer that a briefing ends on is no complaint about the briefing.
        outcome = Outcome.DISMISSED if question.strict and not yes else Outcome.ACCEPTED
        await feedback.record(exchange, [entry], outcome, final=question.strict)
        if question.strict:
            await exchange.changed(FINAL, entry.id)
