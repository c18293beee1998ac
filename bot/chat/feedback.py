"""Answers to nudges: given, changed, taken back, or put off."""

from collections.abc import Collection
from datetime import timedelta

from bot.base.transport import Said
from bot.chat import questions, references
from bot.chat.exchange import DONE, HEARD, Exchange, UnclearError
from bot.core.gatekeeper import run_gate, standing
from bot.core.people import Person
from bot.render.reasons import quoted
from bot.render.rules import receivers
from bot.store import decisions
from bot.store.changes import Change
from bot.store.decisions import Entry
from commands import types
from commands.types import ITEM, Thing
from gate import Answer, Item, Lane, Outcome, Snooze, Unsnooze, Unwelcome, is_muted

ANSWER, SNOOZE = "answer", "snooze"


async def answer(exchange: Exchange, command: types.Feedback) -> None:
    entries = await _entries(exchange, command)
    if command.is_vague and not (exchange.target or command.done):
        # A bare sign does not overrule what was said of one item of the bundle.
        entries = [entry for entry in entries if entry.outcome in (None, Outcome.IGNORED)] or entries
    focus = exchange.conversation.focus
    if entries and focus and focus.message.details.again and focus.message.details.left_out and not command.items:
        entries = await _all_repeating(exchange.person, entries[0]) or entries
    if entries:
        await record(exchange, entries, Outcome(command.outcome), done=command.done, acknowledges=command.acknowledges)
    elif command.outcome == "accepted" and not (command.items or command.done):
        await take_as_courtesy(exchange)
    elif isinstance(exchange.event, Said) and not await _guess_the_nudge(exchange, command):
        exchange.refuse("chat.nothing_to_answer")


async def take_as_courtesy(exchange: Exchange) -> None:
    """A "thanks" or an "ok" that is about no nudge. It is answer enough for an alert not to be passed on."""
    focus, unanswered = exchange.conversation.focus, (await exchange.person.state()).unanswered
    entries = await references.entries_of(exchange, focus.about) if focus and focus.is_a_nudge else []
    if alerts := [one for one in entries if one.item.matter in unanswered and not one.item.is_reminder]:
        await record(exchange, alerts, Outcome.ACCEPTED)
        return
    exchange.reaction, exchange.details.aside = HEARD, True
    await say_what_goes_on(exchange, focus.ids(ITEM) if focus else ())


async def say_what_goes_on(exchange: Exchange, item_ids: Collection[str]) -> None:
    """What was no answer must not seem to have stopped a repeat or an escalation."""
    if any(item.repeating and item.id in item_ids for item in await held(exchange)):
        exchange.say("chat.still_repeating")
    await say_when_it_escalates(exchange, item_ids)


async def say_when_it_escalates(exchange: Exchange, item_ids: Collection[str]) -> None:
    person = exchange.person
    rows = [row for row in (await person.state()).unanswered.values() if row.item.id in item_ids]
    steps = [
        (row.rang_at + timedelta(minutes=rule.after_minutes or 0), rule.to, row.item.id)
        for row in rows
        for rule in row.rules
    ]
    for at, to, item_id in sorted(steps)[:1]:
        entry = await decisions.get(person.tx, item_id)
        exchange.say(
            "alerts.still_escalating",
            text=entry and quoted(entry),
            at=at,
            to=receivers(exchange.words, to, person.config),
        )


async def held(exchange: Exchange) -> list[Item]:
    return list((await exchange.person.state()).held.values())


async def _guess_the_nudge(exchange: Exchange, command: types.Feedback | types.Snooze) -> bool:
    """After other talk, the latest nudge that has no answer is only a guess."""
    for turn in [] if command.items or exchange.target else exchange.conversation.turns:
        entries = await references.entries_of(exchange, turn.about) if turn.is_a_nudge else []
        if unanswered := [entry for entry in entries if entry.outcome in (None, Outcome.IGNORED)]:
            things = tuple(Thing(ITEM, entry.id, quoted(entry)) for entry in unanswered)
            await questions.put_as_guesses(exchange, [command.model_copy(update={"things": things, "is_vague": False})])
            return True
    return False


async def snooze(exchange: Exchange, command: types.Snooze) -> None:
    person = exchange.person
    entries = await _entries(exchange, command)
    if not entries:
        if isinstance(exchange.event, Said) and not await _guess_the_nudge(exchange, command):
            exchange.refuse("chat.nothing_to_snooze")
        return
    await decisions.clear_answers(person.tx, [entry.id for entry in entries])
    await run_gate(person, Snooze(tuple(entry.record for entry in entries), command.until))
    for entry in entries:
        await exchange.changed(SNOOZE, entry.id)
        exchange.speak_of(ITEM, entry.id)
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


async def _entries(exchange: Exchange, command: types.Feedback | types.Snooze) -> list[Entry]:
    entries, focus = await references.entries_of(exchange, command.things), exchange.conversation.focus
    if focus is None or focus.is_a_nudge or command.items or exchange.confirmed:
        return entries
    # "Thanks" after the bot's own answer is for that answer, and a whole list says nothing of any one line in it.
    is_praise = isinstance(command, types.Feedback) and command.outcome == "accepted" and not command.done
    is_praise &= not (isinstance(command, types.Feedback) and command.acknowledges)
    is_in_words = isinstance(exchange.event, Said) and any(map(str.isalpha, exchange.event.text))
    if is_praise and focus.is_an_answer and not exchange.target and (is_in_words or not focus.listed):
        return []
    if command.is_vague and entries:
        if isinstance(exchange.event, Said):
            questions.offer_choice(exchange, command, [Thing(ITEM, entry.id, quoted(entry)) for entry in entries])
        raise UnclearError
    return entries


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
    exchange: Exchange,
    entries: list[Entry],
    outcome: Outcome,
    *,
    done: bool = False,
    final: bool = False,
    acknowledges: bool = False,
) -> None:
    """A `final` answer cannot be taken back."""
    person = exchange.person
    if not final:
        await decisions.add_answer(person.tx, exchange.cause, [entry.id for entry in entries], outcome, done=done)
    if not final and isinstance(exchange.event, Said):
        await exchange.changed(ANSWER, exchange.cause)
    exchange.reaction = DONE
    for effect in await run_gate(person, Answer(tuple(entry.record for entry in entries), outcome, done, acknowledges)):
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
