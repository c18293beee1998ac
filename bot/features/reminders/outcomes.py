"""Keeping the record up with what becomes of a ring, and telling whoever is waiting to hear of it."""

from dataclasses import replace

from bot.base.transport import Reacted
from bot.chat.exchange import Exchange
from bot.core.consent import accepts
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.core.proactive import amend
from bot.features.reminders import ringing, schedule
from bot.store import decisions, occurrences, reminders
from bot.store.decisions import Entry
from bot.store.occurrences import Record, State
from bot.store.outbox import Message
from gate import Amend, Answer, Decision, Effect, Event, Outcome, Reason, Recall, Snooze, Status, Unsnooze

ON_ITS_WAY = (State.WAITING, State.SENDING)
_TICKS = ("✅", "✔")


async def follow_gate(person: Person, event: Event, effects: list[Effect]) -> None:
    for effect in effects:
        if isinstance(effect, Decision) and effect.item.is_reminder:
            await _follow_decision(person, effect)
    if isinstance(event, Unsnooze):
        for item_id in event.ids:
            await _move(person, item_id, State.RANG, (State.SNOOZED,))
    elif isinstance(event, Snooze) or (isinstance(event, Answer) and event.outcome is None):
        state = State.SNOOZED if isinstance(event, Snooze) else State.RANG
        for item in (one.item for one in event.about if one.item.is_reminder):
            await _reopen(person, item.id, state)


async def note_delivery(person: Person, message: Message, arrived: bool) -> None:
    for entry in await decisions.of_message(person.tx, message.id):
        if entry.item.is_reminder:
            state, was = (State.RANG, (*ON_ITS_WAY, State.SNOOZED)) if arrived else (State.UNSENT, ON_ITS_WAY)
            await _move(person, entry.id, state, was)


async def note_answer(exchange: Exchange, entries: list[Entry], done: bool) -> None:
    """A tick is a "done", and so is whatever ends a reminder that was to go on until it is done."""
    person, event = exchange.person, exchange.event
    is_a_tick = isinstance(event, Reacted) and event.key.startswith(_TICKS)
    for entry in entries:
        record = await occurrences.of_item(person.tx, entry.id) if entry.item.is_reminder else None
        if record is None or record.state is State.DONE:
            continue
        answered = await decisions.get(person.tx, entry.id)
        ends_it = entry.item.repeat_every and answered and answered.outcome is Outcome.ACCEPTED
        if done or is_a_tick or ends_it:
            await close(person, record)
        else:
            await _move(person, entry.id, State.SEEN, tuple(State))
            await _report(person, record, is_done=False)


async def close(person: Person, record: Record) -> None:
    """As done, and for everyone that it was for."""
    for one in await occurrences.of_time(person.tx, record.reminder_id, record.name):
        await occurrences.put(person.tx, replace(one, state=State.DONE, state_at=person.now, done_by=person.id))
        if one.item_id and one.user_id in person.config.users:
            other = await person.other(one.user_id)
            if one.item_id in (await other.state()).held:
                await run_gate(other, Recall((one.item_id,)))
            if other is not person:
                text = other.words("reminders.done_by", name=person.config.name_of(person.id), text=one.text)
                await amend(other, Amend(one.item_id, Status.CLEARED, text))
    await schedule.follow_record(person, record, is_done=True)
    await _report(person, record, is_done=True)


async def _follow_decision(person: Person, decision: Decision) -> None:
    if decision.item.shown_at is None or decision.verdict in ringing.BY_VERDICT:
        state = ringing.BY_VERDICT.get(decision.verdict, State.UNSENT)
        is_called_off = decision.reason is Reason.WITHDRAWN
        await _move(person, decision.item.id, state, (State.WAITING,), is_news=not is_called_off)


async def _move(person: Person, item_id: str, state: State, was: tuple[State, ...], *, is_news: bool = True) -> None:
    record = await occurrences.of_item(person.tx, item_id)
    if record is None or record.state not in was or record.state is state:
        return
    owes_receipt = record.owes_receipt and is_news
    await occurrences.put(person.tx, replace(record, state=state, state_at=person.now, owes_receipt=owes_receipt))
    if owes_receipt and record.set_by in person.config.users:
        others = await occurrences.of_time(person.tx, record.reminder_id, record.name)
        wait = ringing.RECEIPT_WAIT * any(one.state is State.SENDING for one in others)
        await (await person.other(record.set_by)).set_timer(
            ringing.RECEIPT_TIMER, record.reminder_id, person.now + wait
        )


async def _reopen(person: Person, item_id: str, state: State) -> None:
    """Whoever takes their "done" back takes it back for everyone."""
    if record := await occurrences.of_item(person.tx, item_id):
        if record.done_by == person.id:
            await schedule.follow_record(person, record, is_done=False)
        for one in await occurrences.of_time(person.tx, record.reminder_id, record.name):
            if one.done_by == person.id or (one == record and one.state is not State.DONE):
                again = state if one == record else State.RANG
                await occurrences.put(person.tx, replace(one, state=again, state_at=person.now, done_by=None))
            if one.done_by == person.id and one != record and one.item_id and one.user_id in person.config.users:
                other = await person.other(one.user_id)
                text = other.words("reminders.not_done_after_all", name=person.config.name_of(person.id), text=one.text)
                await amend(other, Amend(one.item_id, Status.UPDATED, text))


async def _report(person: Person, record: Record, *, is_done: bool) -> None:
    if record.set_by == person.id or not await accepts(person, person.id, record.set_by):
        return
    reminder = await reminders.get(person.tx, record.reminder_id)
    is_a_plea = reminder is not None and reminder.kind == "plea"
    if (
        reminder
        and record.set_by in person.config.users
        and (is_a_plea or (reminder.reports and (is_done or reminder.kind == "message")))
    ):
        setter = await person.other(record.set_by)
        key = "reminders.done_by" if reminder.kind == "reminder" else "reminders.seen_by"
        text = setter.words(key, name=person.config.name_of(person.id), text=record.text)
        await ringing.tell_aloud(setter, text, wakes=is_a_plea)
