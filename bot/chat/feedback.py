"""Answers to nudges: given, changed, taken back, or put off."""

from collections.abc import Sequence

from bot.base.transport import Said
from bot.chat import questions, references
from bot.chat.exchange import Exchange, UnclearError
from bot.core.gatekeeper import run_gate, standing
from bot.core.people import Person
from bot.render.reasons import quoted
from bot.store import decisions, outbox
from bot.store.changes import Change
from bot.store.decisions import Entry
from bot.store.outbox import NUDGES, REPLY, REQUESTS, Message
from commands import types
from gate import Answer, Lane, Outcome, Snooze, Unsnooze, Unwelcome, is_muted

ANSWER, SNOOZE = "answer", "snooze"


async def answer(exchange: Exchange, command: types.Feedback) -> None:
    message = await references.message_meant(exchange, command.items)
    entries = await _entries(exchange, message, command.items)
    if not (exchange.target or command.items or command.done):
        # A bare sign does not overrule what was said of one item of the bundle.
        entries = [entry for entry in entries if entry.outcome in (None, Outcome.IGNORED)] or entries
        # Nor does a "thanks" for something else silence what repeats until it is answered.
        if message and message != await outbox.latest(exchange.person.tx, exchange.person.id):
            entries = [entry for entry in entries if not entry.item.repeat_every]
    if entries and message and message.details.again and message.details.left_out and not command.items:
        entries = await _all_repeating(exchange.person, entries[0]) or entries
    if entries:
        await record(exchange, entries, Outcome(command.outcome), done=command.done)
    elif command.outcome == "accepted" and not command.items:
        exchange.noted = exchange.event.direct  # A "thanks" needs no nudge to be about.
    elif isinstance(exchange.event, Said):
        exchange.refuse("chat.nothing_to_answer")


async def snooze(exchange: Exchange, command: types.Snooze) -> None:
    person = exchange.person
    entries = await _entries(exchange, await references.message_meant(exchange, command.items), command.items)
    if not entries:
        if isinstance(exchange.event, Said):
            exchange.refuse("chat.nothing_to_snooze")
        return
    await decisions.clear_answers(person.tx, [entry.id for entry in entries])
    await run_gate(person, Snooze(tuple(entry.record for entry in entries), command.until))
    for entry in entries:
        await exchange.changed(SNOOZE, entry.id)
    back_at = (await standing(person, entries[0])).next_at
    key = "chat.snoozed" if exchange.target or len(entries) > 1 else "chat.snoozed_named"
    if back_at:
        exchange.say(key, at=back_at, text=quoted(entries[0]))
    else:
        exchange.refuse("chat.cannot_snooze", text=quoted(entries[0]))
    for listener in exchange.registry.snoozed:
        await listener(exchange, entries)


async def withdraw(person: Person, event_id: str) -> None:
    """Takes back what a reaction or a message said, because it was removed, edited or undone."""
    for item_id, outcome in (await decisions.withdraw_answers(person.tx, person.id, event_id)).items():
        if entry := await decisions.get(person.tx, item_id):
            await run_gate(person, Answer((entry.record,), outcome))


async def revert_answers(exchange: Exchange, reverted: list[Change]) -> list[str]:
    await withdraw(exchange.person, reverted[0].subject)
    return [exchange.words("chat.answer_withdrawn")]


async def revert_snoozes(exchange: Exchange, reverted: list[Change]) -> list[str]:
    held = (await exchange.person.state()).held
    ids = tuple(one.subject for one in reverted if one.subject in held and not held[one.subject].repeating)
    await run_gate(exchange.person, Unsnooze(ids))
    return [exchange.words("chat.snooze_withdrawn" if ids else "chat.came_back_already")]


async def _entries(exchange: Exchange, message: Message | None, numbers: Sequence[int]) -> list[Entry]:
    entries = await references.entries_meant(exchange, message, numbers)
    if message is None or numbers or message.kind in NUDGES:
        return entries
    if not entries or (len(entries) == 1 and message.kind in (REPLY, REQUESTS)):
        return entries
    # An answer to a whole list says nothing of any one line in it.
    if isinstance(exchange.event, Said):
        exchange.clarify("chat.which_item")
    raise UnclearError


async def _all_repeating(person: Person, like: Entry) -> list[Entry]:
    """The emergencies that one repeat lists or counts."""
    held = (await person.state()).held.values()
    ids = [
        one.id
        for one in held
        if one.repeating and one.lane is Lane.CRITICAL and one.candidate.room == like.item.candidate.room
    ]
    return [entry for item_id in ids if (entry := await decisions.get(person.tx, item_id))]


async def record(
    exchange: Exchange, entries: list[Entry], outcome: Outcome, *, done: bool = False, final: bool = False
) -> None:
    """A `final` answer cannot be taken back."""
    person = exchange.person
    if not final:
        await decisions.add_answer(person.tx, exchange.cause, [entry.id for entry in entries], outcome)
    if not final and isinstance(exchange.event, Said):
        await exchange.changed(ANSWER, exchange.cause)
    exchange.noted = True
    for effect in await run_gate(person, Answer(tuple(entry.record for entry in entries), outcome, done)):
        if isinstance(effect, Unwelcome) and not is_muted(person.prefs, effect.topic, person.now):
            _offer_relief(exchange, effect)
    for listener in exchange.registry.answered:
        await listener(exchange, entries, done)


def _offer_relief(exchange: Exchange, unwelcome: Unwelcome) -> None:
    topic = unwelcome.topic
    exchange.private = True
    if unwelcome.critical:
        questions.offer_commands(
            exchange, [types.Emergency(topic=topic, allowed=False)], "chat.offer_no_emergency", topic=topic
        )
    else:
        questions.offer_commands(exchange, [types.Mute(topic=topic)], "chat.offer_mute", topic=topic)
