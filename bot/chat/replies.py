"""Words that are for whoever sent a message, or that only say that it was read. Neither is praise."""

from collections.abc import Sequence

from bot.chat import feedback, questions, references
from bot.chat.exchange import Exchange
from bot.chat.rules import edits
from bot.store.decisions import Entry
from commands import parse_yes_no
from commands.types import THIS, Cancel, Command, Feedback, Unmute
from gate import is_muted


async def replied_to(exchange: Exchange) -> list[Entry]:
    target = exchange.conversation.target
    return await references.entries_of(exchange, target.about) if target else []


async def meant_for_the_bot(exchange: Exchange, commands: Sequence[Command]) -> Sequence[Command]:
    """None, if they are what one says to an agent ("go ahead", "restart it") and would do nothing here."""
    entries = await replied_to(exchange) if commands else []
    is_idle = _senders(exchange, entries) and all(_is_idle(exchange, command, entries) for command in commands)
    return () if is_idle else commands


async def pass_on(exchange: Exchange, text: str) -> list[str]:
    """Gives the sources that can now fetch the reply."""
    entries = await replied_to(exchange) if text else []
    for listener in exchange.registry.replied if entries else ():
        await listener(exchange.person, entries, text)
    return _senders(exchange, entries)


async def take_yes_or_no(exchange: Exchange, text: str) -> bool:
    """An "ok" or a "no" that answers no question. In reply to a nudge it is feedback, and otherwise a nod."""
    answer, target = parse_yes_no(text), exchange.conversation.target
    if answer is None or answer.items:
        return False
    entries = await replied_to(exchange) if target and target.is_a_nudge else []
    # "Ok" is not the "done" that such a reminder waits for.
    if entries and not any(entry.item.is_reminder and entry.item.repeat_every for entry in entries):
        await exchange.run([Feedback(outcome="accepted" if answer.yes else "dismissed")])
    elif not answer.yes:
        exchange.details.aside = True
        exchange.clarify("chat.no_to_what")
    elif not await questions.ask_to_start_again(exchange):
        await feedback.take_as_courtesy(exchange)
    return True


async def say_what_became_of_it(exchange: Exchange, senders: Sequence[str]) -> None:
    """After a reply that was not understood."""
    entries = await replied_to(exchange)
    if senders:
        exchange.say("chat.passed_on", names=exchange.words.listing(list(senders)))
    if any(one.repeating and one.id in {entry.id for entry in entries} for one in await feedback.held(exchange)):
        exchange.say("chat.still_repeating")


def _senders(exchange: Exchange, entries: Sequence[Entry]) -> list[str]:
    sources = dict.fromkeys(entry.item.source for entry in entries)
    return [name for name in sources if name in exchange.person.config.sources]


def _is_idle(exchange: Exchange, command: Command, entries: list[Entry]) -> bool:
    prefs, now, target = exchange.person.prefs, exchange.person.now, exchange.conversation.target
    if isinstance(command, Unmute):
        return command.topic == THIS and not any(is_muted(prefs, entry.item.topic, now) for entry in entries)
    if isinstance(command, Cancel):
        return not (command.text or command.items or command.all)
    idle = {
        "resume": not edits.spells(prefs, now),
        "enable": prefs.enabled,
        "next_page": target is not None and target.is_a_nudge,
        # Of an action, it means what the agent did.
        "undo": any(entry.item.tier is not None for entry in entries),
    }
    return idle.get(command.intent, False)
