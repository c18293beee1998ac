"""Passing a message on to other people, and telling its sender truly what became of it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.base.transport import Said
from bot.chat import pleas, references, replies
from bot.chat.exchange import UNDER_WAY, Exchange
from bot.chat.yes_no import is_decision
from bot.core.consent import accepting
from bot.core.gatekeeper import standing
from bot.core.people import Person
from bot.features.reminders import handlers, listing, outcomes, ringing, schedule
from bot.language.fit import one_line
from bot.store import changes, decisions, occurrences, reminders
from bot.store.decisions import Entry
from bot.store.occurrences import Record, State
from bot.store.outbox import ReplyKind
from bot.store.reminders import Reminder
from commands.series.model import Series
from commands.types import EVERYONE, ITEM, Command, Tell, Unclear
from gate import EVER, FROM, NEVER, Benefit

_JUST = timedelta(microseconds=1)
# What the bot may take words for that answer a person.
_LIKE_ANSWERS = {"feedback", "snooze", "close_occurrence"}


async def tell(exchange: Exchange, command: Tell) -> None:
    person, shown = exchange.person, [] if command.text else await _spoken_of(exchange)
    text = command.text or "\n".join(entry.text for entry in shown)
    text = person.words("pleas.asking", text=text) if command.asks else text
    names = command.people or tuple(filter(None, [command.person]))
    is_urgent = command.urgent or any(map(_is_urgent, shown))
    # Even if the answer cannot be passed on, whoever called for help hears that there was one.
    await outcomes.note_answer(exchange, [one for one, name in await _answered(exchange) if name in names], False)
    if not names:
        await _ask_whom(exchange)
    elif not text:
        exchange.clarify("pleas.tell_what")
    elif users := await handlers.addressees(exchange, names):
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
    elif EVERYONE not in names:
        exchange.say("pleas.nobody_told")
        if is_urgent:
            await pleas.offer_to_ring(exchange, text)
    await pleas.say_what_repeats(exchange)


async def answer_the_sender(exchange: Exchange, text: str) -> bool:
    """A reply to what another person sent, if it is no command, is for that person."""
    if answered := await _answered(exchange):
        exchange.details.aside = False
        await exchange.run([_answer(answered, text)])
    return bool(answered)


async def redirect(exchange: Exchange, command: Command) -> Command:
    """In reply to a person's message, "yes" and "on my way" are answers to them, and no feedback."""
    event = exchange.event
    if not isinstance(event, Said):
        return command
    if isinstance(command, Unclear):
        is_an_answer = bool(command.guesses) and all(guess.intent in _LIKE_ANSWERS for guess in command.guesses)
    else:
        is_an_answer = command.intent == "feedback" and is_decision(event.text)
    answered = await _answered(exchange) if is_an_answer else []
    return _answer(answered, event.text) if answered and all(one.item.is_relayed for one, _ in answered) else command


async def _answered(exchange: Exchange) -> list[tuple[Entry, str]]:
    """What others had sent in the message replied to, each with its sender's name."""
    entries = [entry for entry in await replies.replied_to(exchange) if entry.item.is_reminder]
    people = references.other_people(exchange.person).items() if entries else ()
    return [(one, name) for name, user in people for one in entries if one.item.candidate.labels.get(FROM) == user]


def _answer(answered: Sequence[tuple[Entry, str]], text: str) -> Tell:
    """The answer to a call for help must not wait for the morning."""
    names = tuple(dict.fromkeys(name for _, name in answered))
    return Tell(people=names, text=text, urgent=any(_is_urgent(entry) for entry, _ in answered))


def _is_urgent(entry: Entry) -> bool:
    return entry.item.candidate.benefit is Benefit.CRITICAL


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
    if any(one.state is State.SENDING for one in records):
        await changes.make_final(person.tx, person.id, message.id, "pleas.on_its_way")
    else:
        await person.set_timer(ringing.RECEIPT_TIMER, message.id, None)
        exchange.lines += await _receipt(person, message, records)
        if all(one.state is State.UNSENT for one in records):
            exchange.details.reply = ReplyKind.REFUSAL
        if message.kind == "plea":
            await pleas.offer_to_ring(exchange, message.text, tried=message.people)
    # Until the homeserver has taken it, nobody has been told.
    exchange.reaction = UNDER_WAY


async def _receipt(sender: Person, reminder: Reminder, owed: Sequence[Record]) -> list[str]:
    by_outcome: dict[tuple[str, datetime | None], list[str]] = {}
    for record in (one for one in owed if one.user_id in sender.config.users):
        by_outcome.setdefault(await _outcome(sender, record), []).append(sender.config.name_of(record.user_id))
        if record.state not in outcomes.ON_ITS_WAY:
            await occurrences.put(sender.tx, replace(record, owes_receipt=False))
    words, has_gone = sender.words, ("sent", None) in by_outcome
    if has_gone or ("stuck", None) in by_outcome:
        because = "reminders.gone_already" if has_gone else "pleas.on_its_way"
        await changes.make_final(sender.tx, sender.id, reminder.id, because)
    lines = [
        words(f"reminders.receipt_{outcome}", names=words.listing(names), text=one_line(reminder.text), at=at)
        for (outcome, at), names in by_outcome.items()
    ]
    if has_gone and reminder.kind == "plea":
        lines.append(words("reminders.will_report"))
    records = await occurrences.of_reminder(sender.tx, reminder.id, EVER) if reminder.kind != "reminder" else []
    if records and all(one.state is State.UNSENT for one in records):
        lines.append(words("pleas.nobody_told"))
    return lines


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
    if names := [person.config.name_of(user) for user in await accepting(person)]:
        exchange.refuse("pleas.tell_whom", names=exchange.words.listing(names))
    else:
        exchange.refuse("pleas.nobody_to_tell", me=person.config.name_of(person.id))
