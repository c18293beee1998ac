"""When a message is one of a person's phrases, and what a meaning would do."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from functools import cache

from bot.chat import guesses, reading, references
from bot.chat.conversation import Conversation
from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.language.files import in_any_language
from bot.store import phrases, questions
from commands import parse, parse_yes_no
from commands.grammar.lexer import as_token
from commands.types import THIS, Command, EmergencyAdvice, Pointing, Tell, Unclear

# With these a person answers, gets out of a mistake or gets help, so they always mean the same.
_RESERVED = frozenset(
    {"undo", "help", "teach_phrase", "forget_phrase", "show_phrases", "forget", "revoke", "forget_me", "export"}
)
_SKIN_TONES = range(0x1F3FB, 0x1F400)


@cache
def listed(name: str) -> frozenset[str]:
    """In any language, since people mix them."""
    return frozenset(as_token(str(entry)) for entry in in_any_language("phrases", name))


def words_of(text: str) -> list[str]:
    """Without a "please" or an "ok" at either end, unless that is all."""
    words = re.findall(r"[^\W_]+", as_token(text))
    telling = [at for at, word in enumerate(words) if word not in listed("padding")]
    return words[telling[0] : telling[-1] + 1] if telling else words


def key_of(text: str) -> str:
    """The same however it is typed. Emoji count only where there are no words."""
    emoji = (sign for sign in text if unicodedata.category(sign) == "So" and ord(sign) not in _SKIN_TONES)
    return "".join(words_of(text)) or "".join(dict.fromkeys(emoji))


def is_reserved(person: Person, text: str) -> bool:
    key = key_of(text)
    answer = parse_yes_no(text)
    # The rarer ways to say no are everyday words too. They give way to an open question.
    if not key or key.isdecimal() or (answer and (answer.yes or answer.items or key in listed("noes"))):
        return True
    commands = parse(text, person.now, person.prefs.zone, people=references.other_people(person)).commands
    # "I'm sick" is a fair name for a day of quiet.
    calls_for_help = any(
        isinstance(one, Tell) or (isinstance(one, EmergencyAdvice) and not one.mild) for one in commands
    )
    return calls_for_help or any(command.intent in _RESERVED for command in commands)


async def spell_out(person: Person, text: str) -> str | None:
    """A meaning is never looked up in its turn, so phrases can form no chain and no loop."""
    phrase = await phrases.by_key(person.tx, person.id, key_of(text))
    # What cannot be taught may still be typed like a phrase that can.
    if phrase is None or is_reserved(person, text):
        return None
    is_an_answer = parse_yes_no(text) and await questions.count_asked(person.tx, person.id, person.now)
    return None if is_an_answer else phrase.meaning


async def read_alone(exchange: Exchange, meaning: str, at: datetime) -> Sequence[Command]:
    """Its commands, were it said then with nothing before it. Empty unless all of it is understood."""
    commands = (await reading.read(guesses.on_trial(exchange, Conversation()), meaning, at)).commands
    return () if any(isinstance(command, Unclear) for command in commands) else commands


def points_at_something(command: Command) -> bool:
    """What it does depends on what was last spoken of."""
    if isinstance(command, Pointing):
        return not (getattr(command, "text", None) or getattr(command, "all", False))
    named = (*getattr(command, "what", ()), *getattr(command, "unless", ()))
    is_of_this = any(getattr(part, "topic", None) == THIS for part in (command, *named))
    return is_of_this or command.intent == "change_rule" or (command.intent == "drop_rule" and not named)
