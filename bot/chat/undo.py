"""Taking back the last change, or what a message did before it was edited."""

from datetime import timedelta
from itertools import groupby

from bot.chat.exchange import GUESS, Exchange
from bot.chat.questions import put_as_guesses
from bot.chat.recalling import best_fits
from bot.store import changes
from bot.store.changes import FINAL, Change
from bot.store.reminders import Reminder
from bot.store.tasks import Task
from commands.types import REMINDER, TASK, Command, Plain, Restore
from commands.words import words_of

# Past this, the person may have something else in mind than the last change on record.
FRESH = timedelta(hours=24)
_LOOK_BACK_CHANGES, _SHORT_WORD = 100, 3


async def undo(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    cause = await changes.last_undoable_cause(person.tx, person.id)
    last = await changes.undoable(person.tx, person.id, cause) if cause else []
    if not last:
        exchange.refuse("chat.nothing_to_undo")
    elif await refuse_if_final(exchange, last):
        return
    elif person.now - last[0].changed_at > FRESH and not exchange.confirmed:
        exchange.say("chat.undo_old", at=last[0].changed_at)
        exchange.ask(GUESS, [command])
    else:
        exchange.say("chat.undone", result=" ".join(await _revert(exchange, last)))


async def restore(exchange: Exchange, command: Restore) -> None:
    """Out of turn only for a reminder or a task, since each change to one stores all of it."""
    person = exchange.person
    recent = await changes.latest_undoable(person.tx, person.id, _LOOK_BACK_CHANGES)
    words = " ".join(word for word in words_of(command.text) if len(word) > _SHORT_WORD)
    named, _ = best_fits([one for one in recent if one.kind in (REMINDER, TASK)], words, _text_of)
    is_the_last = named[0].cause == recent[0].cause if named else command.or_the_last
    if is_the_last:
        await undo(exchange, Plain(intent="undo"))
    elif changed := next((one for one in named[:1] if one.old_value), None):
        exchange.say("chat.undone", result=" ".join(await _revert(exchange, [changed])))
    elif exchange.confirmed:
        await undo(exchange, Plain(intent="undo"))
    elif recent:
        await put_as_guesses(exchange, [Plain(intent="undo")])
    else:
        exchange.refuse("chat.nothing_to_undo")


def _text_of(change: Change) -> str:
    return change.state(Reminder).text if change.kind == REMINDER else change.state(Task).text


async def refuse_if_final(exchange: Exchange, made: list[Change]) -> bool:
    final = [change for change in made if change.kind == FINAL]
    for change in final:
        await changes.mark_undone(exchange.person.tx, change)
        exchange.refuse(str(change.new_value or "chat.decision_is_final"))
    return bool(final)


async def take_back(exchange: Exchange, *, replaced: bool) -> bool:
    """What an edited message or a removed reaction did. False if that is final.

    If it is `replaced` by other commands, their confirmation is answer enough.
    """
    for owner in [exchange.speaker] if exchange.event.direct else [exchange.speaker, exchange.ruled]:
        with exchange.acting_for(owner):
            if not await _take_back(exchange, replaced=replaced):
                return False
    return True


async def _take_back(exchange: Exchange, *, replaced: bool) -> bool:
    made = await changes.undoable(exchange.person.tx, exchange.person.id, exchange.cause)
    if await refuse_if_final(exchange, made):
        return False
    result = await _revert(exchange, made)
    if result and not replaced:
        exchange.keep_private()
        exchange.say("chat.undone", result=" ".join(result))
    return True


async def _revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    result = []
    for change in reverted:
        await changes.mark_undone(exchange.person.tx, change)
    for kind, of_a_kind in groupby(reverted, key=lambda change: change.kind):
        result += await exchange.registry.on_undo[kind](exchange, list(of_a_kind))
    return result
