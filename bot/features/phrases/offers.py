"""A miss that is followed by a rewording that works leads to one offer to remember it.

Most misses are chat, and most commands after one are about something else. So whatever is in doubt gets no offer.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from rapidfuzz import fuzz

from bot.base.transport import Reacted, Said
from bot.chat import feedback
from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.phrases.handlers import MOST_CHARACTERS, MOST_PHRASES, is_too_long
from bot.features.phrases.meanings import is_reserved, key_of, listed, points_at_something, read_alone, words_of
from bot.store import inbox, phrases, questions
from bot.store.outbox import ReplyKind
from bot.store.phrases import Miss
from bot.store.questions import Question
from commands.types import Command, Remind, TeachPhrase
from commands.words import are_forms

TIMER, QUESTION = "last miss", "phrase"
WITHIN = timedelta(minutes=5)
MOST_WORDS = 5

# People have words of their own for these, which need have nothing in common with the bot's: "baby's down".
_MODES = frozenset({"quiet", "urgent_only", "resume", "normal"})
# These too are said again and again. A setting is not.
_REPEATED = frozenset(
    {
        "remind",
        "unmute",
        "drop_rule",
        "did_habit",
        "reminders",
        "missed",
        "settings",
        "stats",
        "tasks",
        "habits",
        "waiting",
    }
)
_CATCHWORDS, _SHORTEST_TELLING_LETTERS = 3, 3
# From this likeness on, in percent, the miss was a slip of the finger.
_MISTYPED = 80
# A week on, "until 7" and "till Friday" are a week later too, and "until 5 March" is not.
_WEEK, _MINUTE, _CLOCK_CHANGE = timedelta(weeks=1), timedelta(minutes=1), timedelta(hours=1)


async def note_miss(exchange: Exchange, text: str) -> bool:
    person, is_short = exchange.person, len(text) <= MOST_CHARACTERS and len(words_of(text)) <= MOST_WORDS
    if is_short and exchange.event.direct and exchange.target is None and not _is_chat(text):
        await phrases.keep_miss(person.tx, Miss(user_id=person.id, event_id=exchange.cause, text=text))
        await person.set_timer(TIMER, "", person.now + WITHIN)
    return False


async def drop_miss(person: Person, _name: str) -> None:
    await phrases.take_miss(person.tx, person.id)


async def offer(exchange: Exchange, text: str, commands: Sequence[Command]) -> None:
    person, details = exchange.person, exchange.details
    miss = await phrases.take_miss(person.tx, person.id)
    is_done = exchange.lines and details.reply is ReplyKind.ANSWER and not exchange.asked
    if miss is None or not (is_done and exchange.event.direct and await _follows(exchange, miss)):
        return
    meaning = _without_its_cue(text)
    lesson = TeachPhrase(phrase=" ".join(miss.text.split()).strip(".,!"), meaning=meaning)
    if not _is_a_rewording(lesson, commands, is_cued=meaning != text) or not await _can_be_kept(person, lesson):
        return
    if await _holds_another_day(exchange, meaning, commands) and await phrases.mark_offered(
        person.tx, person.id, key_of(lesson.phrase)
    ):
        exchange.say("phrases.offer", phrase=lesson.phrase)
        exchange.ask(QUESTION, [lesson])
        details.reply = ReplyKind.ANSWER  # What they asked for is done, whatever they say to this.


async def settle(exchange: Exchange, question: Question, yes: bool) -> None:
    """An "ok" or a 👍 is for the thing that was done."""
    event = exchange.event
    said = event.text if isinstance(event, Said) else event.key if isinstance(event, Reacted) else ""
    if not yes:
        exchange.say("phrases.declined")
    elif listed("yeses").isdisjoint([*words_of(said), key_of(said)]):
        await feedback.take_as_courtesy(exchange)
    else:
        await exchange.run(question.commands)


async def take_in_other_words(exchange: Exchange, text: str) -> bool:
    """As in "yes, remember it"."""
    person, words = exchange.person, set(words_of(text))
    if listed("keeping").isdisjoint(words) or words - listed("keeping") - listed("yeses") - listed("small"):
        return False
    focus = exchange.conversation.focus
    asked = await questions.of_message(person.tx, focus.message.id, person.now) if focus else []
    offers = [question for question in asked if question.kind == QUESTION and listed("noes").isdisjoint(words)]
    for question in offers:
        await questions.close(person.tx, question)
        await exchange.run(question.commands)
    return bool(offers)


async def _follows(exchange: Exchange, miss: Miss) -> bool:
    """This is the next message, and comes soon."""
    person = exchange.person
    heard = await inbox.since(person.tx, person.id, exchange.said_at - WITHIN)
    return [one.event_id for one in heard if one.kind == inbox.MESSAGE][-2:] == [miss.event_id, exchange.cause]


def _is_chat(text: str) -> bool:
    words = words_of(text)
    return not listed("chat").isdisjoint(words) and listed("busy").isdisjoint(words)


def _without_its_cue(text: str) -> str:
    """As in "I mean, be quiet for two hours"."""
    typed = text.split()
    cues = {key_of(cue) for cue in listed("cues")}
    ends = [end for end in range(1, min(len(typed), MOST_WORDS)) if key_of(" ".join(typed[:end])) in cues]
    return " ".join(typed[max(ends) :]) if ends else text


def _is_a_rewording(lesson: TeachPhrase, commands: Sequence[Command], *, is_cued: bool) -> bool:
    missed, meant = words_of(lesson.phrase), words_of(lesson.meaning)
    kinds = {"quiet" if _is_a_spell(command) else command.intent for command in commands}
    if not all(kind in _MODES | _REPEATED or kind.startswith("show_") for kind in kinds):
        return False
    if fuzz.ratio(key_of(lesson.phrase), key_of(lesson.meaning)) >= _MISTYPED:
        return False
    if any(word not in meant for word in missed if any(map(str.isdigit, word))):
        return False
    telling = [word for word in missed if len(word) >= _SHORTEST_TELLING_LETTERS and word not in listed("small")]
    shares_a_word = any(are_forms(word, other) for word in telling for other in meant)
    is_a_question = "?" in lesson.phrase or not listed("asking").isdisjoint(missed)
    may_name_a_mode = len(missed) <= _CATCHWORDS or not listed("busy").isdisjoint(missed)
    return is_cued or shares_a_word or (kinds <= _MODES and may_name_a_mode and not is_a_question)


def _is_a_spell(command: Command) -> bool:
    return command.intent in ("mute", "rule") and getattr(command, "until", None) is not None


async def _can_be_kept(person: Person, lesson: TeachPhrase) -> bool:
    if is_too_long(lesson) or is_reserved(person, lesson.phrase):
        return False
    # While an agent waits for its answer, a "yes" must not be drawn to anything else.
    is_asked = any(one.strict for one in await questions.still_open(person.tx, person.id, person.now))
    return not is_asked and len(await phrases.of(person.tx, person.id)) < MOST_PHRASES


async def _holds_another_day(exchange: Exchange, meaning: str, commands: Sequence[Command]) -> bool:
    """It leans on no focus and names no date. Of reminders, only a timer does: "in 4 minutes"."""
    if any(map(points_at_something, commands)):
        return False
    if any(isinstance(one, Remind) and (one.repeat or not one.text) for one in commands):
        return False
    now = exchange.said_at
    if list(await read_alone(exchange, meaning, now)) != list(commands):
        return False
    later = await read_alone(exchange, meaning, now + _WEEK + _MINUTE)
    return len(later) == len(commands) and all(map(_moves_along, commands, later))


def _moves_along(command: Command, later: Command) -> bool:
    for name, value in command:
        then = getattr(later, name, None)
        if isinstance(value, datetime):
            if not isinstance(then, datetime):
                return False
            off = abs(then.astimezone(UTC) - value.astimezone(UTC) - _WEEK - _MINUTE)
            if off >= (_MINUTE if isinstance(command, Remind) else _CLOCK_CHANGE + 2 * _MINUTE):
                return False
    return True
