"""A reply to a nudge that is for whoever sent the nudge, and not for the bot."""

from collections.abc import Sequence

from bot.conversation import feedback, naming
from bot.conversation.exchange import Exchange
from bot.store.decisions import Entry
from bot.store.outbox import NUDGES
from commands import parse_yes_no, reads_as_refusal
from commands.types import THIS, Cancel, Command, Unmute
from gate import Outcome


async def meant_for_the_bot(exchange: Exchange, commands: Sequence[Command]) -> Sequence[Command]:
    """None, if they are what one says to an agent ("go ahead", "restart it") and would do nothing here."""
    entries = await naming.entries_meant(exchange, exchange.target, ()) if commands else []
    to_a_source = any(entry.item.source in exchange.person.config.sources for entry in entries)
    return () if to_a_source and all(_is_idle(exchange, command, entries) for command in commands) else commands


async def take(exchange: Exchange, text: str, *, as_feedback: bool) -> bool:
    """It shows that the nudge was worth sending, unless it is a refusal. False if it is no reply to any item."""
    message = exchange.target
    entries = await naming.entries_meant(exchange, message, ())
    if message is None or not entries:
        return False
    exchange.noted = True
    for listener in exchange.repertoire.replied:
        await listener(exchange.person, entries, text)
    # "In a minute" is not the "done" that such a reminder waits for.
    entries = [entry for entry in entries if not (entry.item.is_reminder and entry.item.repeat_every)]
    if as_feedback and message.kind in NUDGES and entries:
        refuses = reads_as_refusal(text) or ((answer := parse_yes_no(text)) is not None and not answer.yes)
        await feedback.record(exchange, entries, Outcome.DISMISSED if refuses else Outcome.ACCEPTED)
    return True


def _is_idle(exchange: Exchange, command: Command, entries: list[Entry]) -> bool:
    prefs, now = exchange.person.prefs, exchange.person.now
    if isinstance(command, Unmute):
        return command.topic == THIS and not any(prefs.topic(entry.item.topic).is_muted(now) for entry in entries)
    if isinstance(command, Cancel):
        return command == Cancel()
    idle = {
        "resume": not prefs.in_quiet_mode(now),
        "enable": prefs.enabled,
        "next_page": exchange.target is not None and exchange.target.kind in NUDGES,
        # Of an action, it means what the agent did.
        "undo": any(entry.item.tier is not None for entry in entries),
    }
    return idle.get(command.intent, False)
