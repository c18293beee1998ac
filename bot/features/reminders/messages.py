"""Passing a message on to other people, and telling its sender truly what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.chat import pleas, references, replies
from bot.chat.exchange import UNDER_WAY, Exchange
from bot.core.gatekeeper import standing
from bot.core.people import Person
from bot.features.reminders import handlers, listing, ringing, schedule
from bot.features.reminders.outcomes import ON_ITS_WAY
from bot.language.fit import one_line
from bot.store import changes, decisions, occurrences, reminders
from bot.store.decisions import Entry
from bot.store.occurrences import Record, State
from bot.store.reminders import Reminder
from commands.series.model import Series
from commands.types import ITEM, Tell
from gate import EVER, FROM, NEVER, Benefit

_JUST = timedelta(microseconds=1)


async def tell(exchange: Exchange, command: Tell) -> None:
    person, shown = exchange.person, [] if command.text else await _spoken_of(exchange)
    text = command.text or "\n".join(entry.text for entry in shown)
    names = command.people or tuple(filter(None, [command.person]))
    if not names:
        await _ask_whom(exchange)
    elif not text:
        exchange.clarify("pleas.tell_what")
    elif users := await handlers.addressees(exchange, names):
        is_urgent = command.urgent or any(entry.item.candidate.benefit is Benefit.CRITICAL for entry in shown)
        at = max(command.at or person.now, person.now)
        message = Reminder(
            user_id=person.id,
            set_by=person.id,
            people=tuple(user for user in users if user != person.id),
            kind="plea" if is_urgent else "message",
            text=text,
            series=Series.of(at, None, person.prefs.zone),
            due_at=at,
            room_id=None if exchange.event.direct else exchange.event.room_id,
        )
        await _send(exchange, message)
    await pleas.say_what_repeats(exchange)


async def answer_the_sender(exchange: Exchange, text: str) -> bool:
    """A reply to another person's message that is no command is for that person."""
    senders = {
        entry.item.candidate.labels.get(FROM) for entry in await replies.replied_to(exchange) if entry.item.is_reminder
    }
    names = tuple(name for name, user in references.other_people(exchange.person).items() if user in senders)
    if names:
        exchange.details.aside = False
        await exchange.run([Tell(people=names, text=text)])
    return bool(names)


async def send_receipt(sender: Person, reminder_id: str) -> None:
    """Says how it stands with each person who has not been accounted for."""
    reminder = await reminders.get(sender.tx, reminder_id)
    owed = [one for one in await occurrences.of_reminder(sender.tx, reminder_id, EVER) if one.owes_receipt]
    if reminder and owed:
        # Later on, those in the room would not know what it is about.
        is_fresh = reminder.kind != "reminder" and sender.now <= owed[0].noted_at + 2 * ringing.RECEIPT_WAIT
        lines = "\n".join(await _receipt(sender, reminder, owed))
        await ringing.tell_quietly(
            sender, reminder, "reminders.receipt", room=reminder.room_id if is_fresh else None, lines=lines
        )


async def _send(exchange: Exchange, message: Reminder) -> None:
    person = exchange.person
    if await handlers.has_too_many(exchange):
        return
    message = await handlers.replace_reminder(exchange, None, message, after=message.due_at - _JUST)
    if message.due_at > person.now:
        exchange.say("reminders.will_tell", reminder=listing.described(person, message))
        await handlers.say_who_waits(exchange, message)
        return
    await schedule.fire(person, message.id)
    records = await occurrences.of_reminder(person.tx, message.id, EVER)
    if not any(one.state is State.SENDING for one in records):
        await person.set_timer(ringing.RECEIPT_TIMER, message.id, None)
        exchange.lines += await _receipt(person, message, records)
    # Until the homeserver has taken it, nobody has been told.
    exchange.reaction = UNDER_WAY


async def _receipt(sender: Person, reminder: Reminder, owed: Sequence[Record]) -> list[str]:
    by_outcome: dict[tuple[str, datetime | None], list[str]] = {}
    for record in (one for one in owed if one.user_id in sender.config.users):
        by_outcome.setdefault(await _outcome(sender, record), []).append(sender.config.name_of(record.user_id))
        if record.state not in ON_ITS_WAY:
            await occurrences.put(sender.tx, replace(record, owes_receipt=False))
    words, has_gone = sender.words, ("sent", None) in by_outcome
    if has_gone:
        await changes.make_final(sender.tx, sender.id, reminder.id, "reminders.gone_already")
    lines = [
        words(f"reminders.receipt_{outcome}", names=words.listing(names), text=one_line(reminder.text), at=at)
        for (outcome, at), names in by_outcome.items()
    ]
    return [*lines, words("reminders.will_report")] if has_gone and reminder.kind == "plea" else lines


async def _outcome(sender: Person, record: Record) -> tuple[str, datetime | None]:
    """Never why it waits or was refused, which is the receiver's own business."""
    if record.state is State.WAITING and (entry := await decisions.get(sender.tx, record.item_id or "")):
        until = (await standing(await sender.other(record.user_id), entry)).next_at
        return ("waits_until", until) if until and until != NEVER else ("waits", None)
    return {State.SENDING: "stuck", State.UNSENT: "refused"}.get(record.state, "sent"), None


async def _spoken_of(exchange: Exchange) -> list[Entry]:
    focus = exchange.conversation.focus
    is_of_it = focus is not None and (focus.is_fresh or focus.is_a_nudge) and len(focus.ids(ITEM)) == 1
    return await references.entries_of(exchange, focus.about) if focus and is_of_it else []


async def _ask_whom(exchange: Exchange) -> None:
    person = exchange.person
    if names := [person.config.name_of(user) for user in await references.reachable(person)]:
        exchange.refuse("pleas.tell_whom", names=exchange.words.listing(names))
    else:
        exchange.refuse("pleas.nobody_to_tell", me=person.config.name_of(person.id))
