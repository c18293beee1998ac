"""Questions whose "yes" runs commands: the opt-in, a guess at what was meant, an offer."""

from collections.abc import Sequence
from datetime import timedelta
from typing import cast

from bot.chat.exchange import GUESS, Exchange
from bot.chat.rules import making, managing
from bot.chat.rules.making import Guess
from bot.core.people import Person
from bot.language.fit import numbered
from bot.language.translator import Translator
from bot.store import kv, questions
from bot.store.outbox import REPLY, Message, Priority, ReplyKind
from bot.store.questions import Question
from commands.types import THIS, Command, Plain, Pointing, Remind, SetRule, Thing, Unclear

COMMANDS = "commands"

OFFER_FOR = timedelta(hours=24)

OPT_IN = "opt_in"
OPT_IN_FOR = timedelta(days=30)


def offer_commands(exchange: Exchange, commands: Sequence[Command], key: str, /, **values: object) -> None:
    exchange.say(key, **values)
    exchange.ask(COMMANDS, commands, open_for=OFFER_FOR)


def offer_choice(exchange: Exchange, command: Pointing, things: Sequence[Thing]) -> None:
    """Asks which of them it is for. The answer may be a number, some of a line's words, or "both"."""
    exchange.say("guesses.which")
    exchange.list_things(things)
    for thing in things:
        chosen = {"things": (thing,), "items": (), "is_vague": False} | (
            {"text": None} if hasattr(command, "text") else {}
        )
        exchange.ask(GUESS, [cast(Command, command.model_copy(update=chosen))])


def ask_when(exchange: Exchange, reminder: Remind, key: str = "reminders.when", /, **values: object) -> None:
    exchange.clarify(key, **values)
    exchange.details.command = reminder.model_copy(update={"at": None})


async def run_if_yes(exchange: Exchange, question: Question, yes: bool) -> None:
    if yes:
        exchange.confirmed = True
        await exchange.run(question.commands)
    else:
        exchange.say(question.declined)


async def ask_what_was_meant(exchange: Exchange, command: Unclear) -> None:
    words, guesses = exchange.words, command.guesses
    untimed = next((guess for guess in guesses if isinstance(guess, Remind) and guess.at is None), None)
    if untimed is not None:
        ask_when(exchange, untimed)
    elif not guesses:
        key = f"guesses.missing_{command.about}"
        cannot = f"guesses.cannot_{command.about}"
        if words.has(cannot):
            exchange.refuse(cannot)
        else:
            exchange.clarify(key if words.has(key) else "guesses.missing")
    else:
        await put_as_guesses(exchange, guesses)


async def put_as_guesses(exchange: Exchange, commands: Sequence[Command]) -> None:
    exchange.private = True
    words, guesses = exchange.words, []
    for command in commands:
        command = await exchange.redirected(command)
        guesses.append(await managing.guess_at(exchange, command) or Guess(command, _in_words(words, command)))
    # Two of one kind are alternatives. Rules are not: they are the parts of one wish.
    if len(commands) > 1 and len({one.intent for one in commands}) == 1 and not isinstance(commands[0], SetRule):
        exchange.lines += [words("guesses.which"), *numbered([guess.action for guess in guesses])]
        for guess in guesses:
            exchange.ask(GUESS, [guess.command])
    else:
        making.propose(exchange, guesses)


def _in_words(words: Translator, command: Command) -> str:
    """What the command would do. The most specific text wins: `snooze_until` over `snooze`."""
    fields = dict(command)
    if fields.get("topic") == THIS:
        fields["topic"] = words("guesses.this")
    variants = [name for name in ("until", "text", "outcome") if fields.get(name)]
    variants += ["off" for name in ("on", "allowed") if fields.get(name) is False]
    keys = [*(f"guesses.{command.intent}_{variant}" for variant in variants), f"guesses.{command.intent}"]
    key = next(filter(words.has, keys), "guesses.other")
    shown = {name: "…" if value is None else value for name, value in fields.items()}
    return words(key, **shown)


async def greet_once(person: Person) -> bool:
    mark = f"greeted {person.id}"
    if await kv.get(person.tx, mark):
        return False
    await kv.put(person.tx, mark, person.now.isoformat())
    words, prefs = person.words, person.prefs
    last_line = "chat.ask_to_start" if not prefs.enabled else "chat.started"
    if prefs.enabled and prefs.in_trial(person.now):
        last_line = "chat.started_on_trial"
    text = f"{words('chat.greeting')}\n{words(last_line, until=prefs.trial_until)}"
    # Ahead of whatever was waiting for the person to have a room.
    message = Message(user_id=person.id, kind=REPLY, text=text, priority=Priority.EMERGENCY, created_at=person.now)
    message.details.reply = ReplyKind.ANSWER if prefs.enabled else ReplyKind.CONFIRM
    await person.post(message)
    if not prefs.enabled:
        question = Question(
            user_id=person.id,
            message_id=message.id,
            position=1,
            kind=OPT_IN,
            commands=[Plain(intent="enable")],
            declined="chat.not_started",
            expires_at=person.now + OPT_IN_FOR,
        )
        await questions.add(person.tx, question)
    return True


async def ask_to_start_again(exchange: Exchange) -> bool:
    """After other talk an "ok" is no answer to the greeting, and must not pass for one."""
    person = exchange.person
    is_open = any(one.kind == OPT_IN for one in await questions.still_open(person.tx, person.id, person.now))
    if is_open and exchange.event.direct:
        exchange.say("chat.ask_to_start")
        exchange.ask(GUESS, [Plain(intent="enable")])
    return is_open and exchange.event.direct


async def close_opt_in(person: Person, changed: set[str]) -> None:
    """Once they have said "start" or "never", a later "yes" is about something else."""
    for question in await questions.still_open(person.tx, person.id, person.now) if "enabled" in changed else ():
        if question.kind == OPT_IN:
            await questions.close(person.tx, question)
