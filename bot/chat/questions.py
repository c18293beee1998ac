"""Questions whose "yes" runs commands: the opt-in, a guess at what was meant, an offer."""

from collections.abc import Sequence
from datetime import timedelta
from typing import cast

from bot.chat import references
from bot.chat.exchange import GUESS, Exchange
from bot.chat.rules import making, managing
from bot.chat.rules.making import Guess
from bot.core.people import Person
from bot.language.fit import one_line
from bot.language.translator import Translator
from bot.render.reminders import describe_request, names_in_words
from bot.store import kv, questions
from bot.store.outbox import REPLY, Message, Priority, ReplyKind
from bot.store.questions import Question
from commands.types import (
    ITEM,
    THIS,
    AddTask,
    Cancel,
    ChangeList,
    ChangeReminder,
    Command,
    Plain,
    Pointing,
    Remind,
    SetRule,
    Tell,
    Thing,
    Unclear,
)

COMMANDS = "commands"

OFFER_FOR = timedelta(hours=24)

# Several guesses of one kind are alternatives, but several of these are the parts of one wish.
_PARTS_OF_ONE = (SetRule, Remind, ChangeReminder, AddTask, ChangeList, Tell)

OPT_IN = "opt_in"
OPT_IN_FOR = timedelta(days=30)


def offer_commands(exchange: Exchange, commands: Sequence[Command], key: str, /, **values: object) -> None:
    exchange.say(key, **values)
    exchange.ask(COMMANDS, commands, open_for=OFFER_FOR)


def offer_choice(exchange: Exchange, command: Pointing, things: Sequence[Thing]) -> None:
    """Asks which of them it is for. The answer may be a number, some of a line's words, or "both"."""
    exchange.private |= any(thing.kind != ITEM for thing in things)
    exchange.say("guesses.which")
    exchange.list_things(things)
    for thing in things:
        chosen = {"things": (thing,), "items": (), "is_vague": False} | (
            {"text": None} if hasattr(command, "text") else {}
        )
        exchange.ask(GUESS, [cast(Command, command.model_copy(update=chosen))])


def ask_when(exchange: Exchange, reminder: Remind, key: str = "reminders.when", /, **values: object) -> None:
    exchange.clarify(key, **values)
    if reminder.text:
        exchange.lines[-1] += " " + exchange.words("reminders.will_say", text=one_line(reminder.text))
    exchange.details.command = reminder.model_copy(update={"at": None})


async def run_if_yes(exchange: Exchange, question: Question, yes: bool) -> None:
    if yes:
        exchange.confirmed = True
        await exchange.run(question.commands)
    else:
        exchange.say(question.declined)


async def ask_what_was_meant(exchange: Exchange, command: Unclear) -> None:
    words, guesses = exchange.words, command.guesses
    if command.unused:
        exchange.say("guesses.unused", words=one_line(command.unused))
    if untimed := next((guess for guess in guesses if isinstance(guess, Remind) and guess.at is None), None):
        ask_when(exchange, untimed)
    elif guesses:
        await put_as_guesses(exchange, guesses)
    elif words.has(cannot := f"guesses.cannot_{command.about}"):
        exchange.details.aside = True  # What it was about can be tried again in other words.
        exchange.refuse(cannot)
    elif command.about == "move_reminder":
        await _ask_for_the_new_time(exchange, command.subject)
    else:
        exchange.clarify(key if words.has(key := f"guesses.missing_{command.about}") else "guesses.missing")


async def _ask_for_the_new_time(exchange: Exchange, text: str | None) -> None:
    """Of the reminders with these words or, with none, of those in focus."""
    known = [one for source in exchange.registry.nameable for one in await source(exchange.person) if one.reminder]
    in_focus = {thing.id for thing in references.pointed_at(exchange, ())}
    found = references.matching(known, text, lambda one: one.text)
    if things := [one.thing for one in found if text or one.thing.id in in_focus or len(found) == 1]:
        exchange.details.about = things
        exchange.clarify("guesses.missing_reschedule")
    else:
        exchange.refuse("reminders.none_about" if text else "reminders.none_such", text=text)


async def never_mind(exchange: Exchange, _: Command) -> None:
    exchange.say("chat.left_as_is")


async def put_as_guesses(exchange: Exchange, commands: Sequence[Command]) -> None:
    with exchange.acting_for(await exchange.owner_of(*commands)):
        await _put_as_guesses(exchange, commands)


async def _put_as_guesses(exchange: Exchange, commands: Sequence[Command]) -> None:
    if not (is_public := all(map(_only_repeats_the_message, commands))):
        exchange.keep_private()
    guesses = [await as_a_guess(exchange, command) for command in commands]
    if commands[1:] and len({one.intent for one in commands}) == 1 and not isinstance(commands[0], _PARTS_OF_ONE):
        exchange.say("guesses.which")
        exchange.list_things([Thing(GUESS, str(index), guess.action) for index, guess in enumerate(guesses)])
        for guess in guesses:
            exchange.ask(GUESS, [guess.command])
    else:
        making.propose(exchange, guesses, is_explained=bool(exchange.lines), is_public=is_public)
        # So that "no, at 6" corrects the guess.
        exchange.details.command = command = guesses[0].command
        exchange.details.about += command.things if isinstance(command, Pointing) else ()


def _only_repeats_the_message(command: Command) -> bool:
    """Then a shared room learns nothing from the guess."""
    if isinstance(command, ChangeList):
        return command.whose == "our" and command.change == "add"
    return isinstance(command, Tell) or (isinstance(command, Remind) and command.event is None)


async def as_a_guess(exchange: Exchange, command: Command) -> Guess:
    command = await exchange.redirected(command)
    if in_words := exchange.registry.guess_words.get(command.intent):
        return Guess(command, await in_words(exchange, command))
    return await managing.guess_at(exchange, command) or Guess(command, _in_words(exchange.person, command))


def _in_words(person: Person, command: Command) -> str:
    """What the command would do. The most specific text wins: `snooze_until` over `snooze`."""
    words, fields = person.words, dict(command)
    if isinstance(command, Remind | ChangeReminder):
        new = command if isinstance(command, Remind) else command.to
        return words(f"guesses.{command.intent}", reminder=describe_request(words, new))
    if isinstance(command, Tell):
        return _telling(person.words, command)
    if fields.get("topic") == THIS:
        return words(own if words.has(own := f"guesses.{command.intent}_this") else "guesses.other")
    if isinstance(command, Cancel) and command.text:
        return words("guesses.cancel_named", text=command.text)
    if isinstance(command, Pointing) and any(thing.line for thing in command.things):
        fields["text"] = one_line(", ".join(thing.line for thing in command.things))
    variants = [name for name in ("until", "due_at", "text", "all") if fields.get(name)]
    variants += ["off" for name in ("on", "allowed") if fields.get(name) is False]
    kinds = [
        *(name for name in ("done", "acknowledges") if fields.get(name)),
        fields.get("outcome") or fields.get("change"),
    ]
    names = [*kinds, "_".join(variants), *variants]
    key = next(
        filter(words.has, [*(f"guesses.{command.intent}_{name}" for name in names), f"guesses.{command.intent}"]), None
    )
    shown = {name: "…" if value is None else value for name, value in ({"text": None} | fields).items()}
    return words(key or "guesses.other", **shown)


def _telling(words: Translator, command: Tell) -> str:
    names = words.listing(names_in_words(words, command.people or [command.person or ""]))
    key = "guesses.tell_this" if not command.text else "guesses.tell_at" if command.at else "guesses.tell"
    return words(key, names=names, text=one_line(command.text), at=command.at)


async def greet_once(person: Person) -> bool:
    mark = person.greeting_mark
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
    focus = exchange.conversation.focus
    is_open = is_open and exchange.event.direct and (focus is None or focus.command in (None, Plain(intent="help")))
    if is_open:
        exchange.say("chat.ask_to_start")
        exchange.ask(GUESS, [Plain(intent="enable")])
    return is_open


async def close_opt_in(person: Person, changed: set[str]) -> None:
    """Once they have said "start" or "never", a later "yes" is about something else."""
    for question in await questions.still_open(person.tx, person.id, person.now) if "enabled" in changed else ():
        if question.kind == OPT_IN:
            await questions.close(person.tx, question)
