"""Taking back the last change, or what a message did before it was edited."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from itertools import groupby

from bot.conversation import asking, feedback, reminders
from bot.conversation.exchange import Exchange
from bot.core.changing import PREFERENCE, revert_preferences
from bot.core.gatekeeper import run_gate
from bot.store import changes
from bot.store.changes import Change
from bot.voice import preferences as described
from commands.types import Command
from gate.events import Recall

# Past this, the person may have something else in mind than the last change on record.
FRESH = timedelta(hours=24)

Reverter = Callable[[Exchange, list[Change]], Awaitable[list[str]]]
"""Takes back changes of one kind, newest first, and says how things then stand."""


async def _preferences(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    await revert_preferences(person, reverted)
    return described.sentences(exchange.words, person.prefs, [one.subject for one in reverted[::-1]], person.config)


async def _answers(exchange: Exchange, reverted: list[Change]) -> list[str]:
    await feedback.withdraw(exchange.person, reverted[0].subject)
    return [exchange.words("chat.answer_withdrawn")]


async def _snoozes(exchange: Exchange, reverted: list[Change]) -> list[str]:
    await run_gate(exchange.person, Recall(tuple(change.subject for change in reverted)))
    return [exchange.words("chat.snooze_withdrawn")]


REVERTERS: dict[str, Reverter] = {
    PREFERENCE: _preferences,
    feedback.ANSWER: _answers,
    feedback.SNOOZE: _snoozes,
    reminders.REMINDER: reminders.revert,
}


async def undo(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    cause = await changes.last_undoable_cause(person.tx, person.id)
    last = await changes.undoable(person.tx, person.id, cause) if cause else []
    if not last:
        exchange.say("chat.nothing_to_undo")
    elif person.now - last[0].changed_at > FRESH and not exchange.confirmed:
        exchange.say("chat.undo_old", at=last[0].changed_at)
        exchange.ask(asking.GUESS, asking.as_payload([command]), asking.PASSING_FOR)
    else:
        exchange.say("chat.undone", result=" ".join(await _revert(exchange, last)))


async def take_back_for_edit(exchange: Exchange, *, replaced: bool) -> None:
    """If the new text holds commands, their confirmation is answer enough."""
    result = await _revert(exchange, await changes.undoable(exchange.person.tx, exchange.person.id, exchange.cause))
    if result and not replaced:
        exchange.private = True
        exchange.say("chat.undone", result=" ".join(result))


async def _revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    result = []
    for change in reverted:
        await changes.mark_undone(exchange.person.tx, change)
    for kind, of_a_kind in groupby(reverted, key=lambda change: change.kind):
        result += await REVERTERS[kind](exchange, list(of_a_kind))
    return result
