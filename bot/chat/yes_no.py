"""Which open question a "yes", "no 2" or ✅ answers, and settling it if that is beyond doubt."""

import re
from collections.abc import Sequence

from bot.chat import feedback
from bot.chat.conversation import is_in_the_room
from bot.chat.exchange import GUESS, Exchange
from bot.chat.questions import COMMANDS
from bot.language.translator import Translator
from bot.render.reasons import quoted
from bot.store import decisions, outbox, questions
from bot.store.changes import FINAL
from bot.store.outbox import NUDGES, Message, ReplyKind
from bot.store.questions import Question
from commands import parse_yes_no
from commands.parser import opens_with_yes
from commands.types import Command, Show, YesNo
from gate import Outcome

# On a nudge these say whether it was worth sending, and leave the question that it ends on open.
_THUMBS = re.compile(r"\s*[-+−–👍👎❤🙏🚫🤷]")

_LOOK_BACK_MESSAGES = 50


async def resolve(exchange: Exchange, text: str, commands: Sequence[Command] = ()) -> bool:
    """False if the text or reaction answers no question. `commands` are what it says if it does not."""
    if await exchange.had_open_questions():
        if await _resolve_yes_or_no(exchange, parse_yes_no(text), text):
            return True
        if await _resolve_in_other_words(exchange, text, commands):
            return True
    # Right after the message that asked, "4/5" is the answer and no date.
    focus = exchange.conversation.focus
    loose = ("feedback", "snooze", "unclear") if focus and focus.is_a_nudge else ("feedback",)
    for intercept in exchange.registry.on_free_text if all(one.intent in loose for one in commands) else ():
        if await intercept(exchange, text):
            return True
    return False


async def _resolve_in_other_words(exchange: Exchange, text: str, commands: Sequence[Command]) -> bool:
    """A question also takes a yes with more words, and a guess "the second" or "both". True if it said no more."""
    person, focus = exchange.person, exchange.conversation.focus
    asked = await questions.of_message(person.tx, focus.message.id, person.now) if focus else []
    if focus is None or not (asked and (focus.is_open or focus.is_fresh)) or not all(map(_is_light, asked)):
        return False
    is_a_guess = all(question.kind == GUESS for question in asked)
    if is_a_guess and len(commands) == 1 and isinstance(pointer := commands[0], Show):
        chosen = {thing.id for thing in pointer.things}
        numbers = pointer.items or tuple(number for number, thing in enumerate(focus.listed, 1) if thing.id in chosen)
        answer = YesNo(yes=True, items=() if pointer.is_vague else numbers)
        return await _resolve_yes_or_no(exchange, answer, text)
    more = [one for one in commands if one.intent not in ("feedback", "unclear") and getattr(one, "at", True)]
    is_a_correction = any(one.intent == guess.intent for one in more for guess in asked[0].commands)
    if asked[1:] or is_a_correction or not opens_with_yes(text):
        return False
    return await _resolve_yes_or_no(exchange, YesNo(yes=True), text) and not more


def _is_light(question: Question) -> bool:
    """Its yes only runs commands, which can be undone."""
    return question.kind in (GUESS, COMMANDS) and not question.strict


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


async def _resolve_yes_or_no(exchange: Exchange, answer: YesNo | None, text: str) -> bool:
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
    await exchange.registry.on_yes_no[question.kind](exchange, question, yes)
    if question.item_id and (entry := await decisions.get(exchange.person.tx, question.item_id)):
        # Turning down the offer that a briefing ends on is no complaint about the briefing.
        outcome = Outcome.DISMISSED if question.strict and not yes else Outcome.ACCEPTED
        await feedback.record(exchange, [entry], outcome, final=question.strict)
        if question.strict:
            await exchange.changed(FINAL, entry.id)


async def questions_meant(exchange: Exchange, answer: YesNo, text: str) -> tuple[Message | None, list[Question]]:
    """Those of the message answered or, for a bare answer, of the last one that asked."""
    person, target, event = exchange.person, exchange.target, exchange.event
    if target and ((named := await questions.of_message(person.tx, target.id, person.now)) or not exchange.thread):
        return target, named
    latest_id = await questions.last_asking_message_id(person.tx, person.id, person.now)
    latest = await outbox.get(person.tx, latest_id) if latest_id else None
    if latest is None or not is_in_the_room(event, latest) or latest.thread != exchange.thread:
        return None, []
    asked = await questions.of_message(person.tx, latest.id, person.now)
    is_strict = any(question.strict for question in asked)
    # A yes that was typed before the question reached the room cannot be an answer to it.
    is_unexpected = latest.details.deferred or any(question.item_id for question in asked)
    if is_unexpected and (latest.sent_at is None or event.at < latest.created_at):
        return None, []
    recent = await outbox.recent(person.tx, person.id, _LOOK_BACK_MESSAGES)
    since = [message for message in recent if message.id > latest.id]
    if since and is_nod(exchange.words, text):
        return None, []
    if answer.items and (any(map(_is_numbered, since)) or len(since) == _LOOK_BACK_MESSAGES):
        return None, []
    # After a nudge it may be about that. For a request that is worth asking, and otherwise it is let pass.
    return (latest, asked) if is_strict or not any(message.kind in NUDGES for message in since) else (None, [])


async def is_unmistakable(exchange: Exchange, message: Message, asked: list[Question], answer: YesNo) -> bool:
    """If it is not, the bot's answer says what to add."""
    person, numbers = exchange.person, [question.position for question in asked]
    is_strict = any(question.strict for question in asked)
    choices = len(await decisions.of_message(person.tx, message.id)) if is_strict else len(asked)
    if not set(answer.items) <= set(numbers) or (answer.yes and not answer.items and choices > 1):
        exchange.details.aside = not is_strict
        exchange.clarify("chat.which_question", numbers=", ".join(map(str, numbers)))
        return False
    if (
        not is_strict
        or (exchange.target and exchange.target.id == message.id)
        or (answer.items and _is_numbered(message))
    ):
        return True
    if await questions.count_asked(person.tx, person.id, person.now) > len(asked):
        exchange.clarify("chat.several_open")
        return False
    (last,) = await outbox.recent(person.tx, person.id, 1)
    if last.id == message.id or last.details.asks_again:
        return True
    # After other talk, an "ok" is more likely about that.
    entry = await decisions.get(person.tx, asked[0].item_id or "")
    exchange.say("chat.mean_the_request", text=quoted(entry) if entry else "")
    exchange.details.asks_again, exchange.details.reply = True, ReplyKind.CONFIRM
    return False


def _is_numbered(message: Message) -> bool:
    return re.search(r"^1\. ", message.text, re.MULTILINE) is not None


def is_nod(words: Translator, text: str) -> bool:
    """An "ok" may be a yes, but more often it only says that the last message was read."""
    return bare(text) in words.raw("chat.nods")


def bare(text: str) -> str:
    return text.casefold().strip(" !.,)👋")
