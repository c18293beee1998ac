"""Words that are for whoever sent a message, or that only say that it was read. Neither is praise."""

from collections.abc import Sequence

from bot.chat import feedback, questions, references
from bot.chat.exchange import Exchange
from bot.chat.rules import edits
from bot.render.reasons import quoted
from bot.store.decisions import Entry
from bot.store.questions import still_open
from commands import parse_yes_no, reads_as_refusal
from commands.types import ITEM, THIS, Cancel, Command, Feedback, Thing, Unmute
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


async def guess_a_refusal(exchange: Exchange, text: str) -> bool:
    """A reply that turns a nudge down in words of its own may mean more than 👎, so that is only offered."""
    target = exchange.conversation.target
    if not (target and target.is_a_nudge and reads_as_refusal(text)):
        return False
    things = tuple(Thing(ITEM, entry.id, quoted(entry)) for entry in await replied_to(exchange))
    await questions.put_as_guesses(exchange, [Feedback(outcome="dismissed", things=things)])
    return True


async def say_what_became_of_it(exchange: Exchange, senders: Sequence[str]) -> None:
    """After a reply that was not understood."""
    person, entries = exchange.person, await replied_to(exchange)
    requests = {one.item_id for one in await still_open(person.tx, person.id, person.now) if one.strict}
    if any(entry.id in requests for entry in entries):
        exchange.lines.clear()
        exchange.asked.clear()
        exchange.details.aside, exchange.details.asks_again = False, True
        exchange.clarify("chat.no_decision")
    elif senders:
        exchange.say("chat.passed_on", names=exchange.words.listing(list(senders)))
    await feedback.say_what_goes_on(exchange, {entry.id for entry in entries})


def _senders(exchange: Exchange, entries: Sequence[Entry]) -> list[str]:
    sources = dict.fromkeys(entry.item.source for entry in entries if not entry.item.origin)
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
