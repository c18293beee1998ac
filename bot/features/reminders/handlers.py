"""Setting, listing, moving and cancelling reminders by message."""

from datetime import datetime, timedelta

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.lists import last_listed
from bot.chat.questions import WHEN, ask_what_was_meant, offer_choice
from bot.chat.references import matching
from bot.chat.yes_no import is_in_this_room
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.features.reminders import recurrence, schedule
from bot.features.reminders.schedule import coming_back
from bot.language.fit import numbered
from bot.render.reminders import describe
from bot.store import outbox, questions, reminders
from bot.store.changes import Change
from bot.store.outbox import NUDGES
from bot.store.reminders import Reminder
from commands import parse_when
from commands.types import Cancel, MoveReminder, Remind, Reminders, Snooze, Unclear
from gate import Item, Recall, after_quiet

MOST_REMINDERS = 500
JUST_NOW = timedelta(minutes=15)

LISTED = 40

REMINDER = "reminder"


async def remind(exchange: Exchange, command: Remind) -> None:
    person = exchange.person
    if command.at is None:
        await ask_what_was_meant(exchange, Unclear(guesses=(command,)))
        return
    if not (command.text or command.repeat or command.person) and await _follows_a_nudge(exchange):
        await exchange.run([Snooze(until=command.at)])
        return
    addressee = person
    if command.person:
        addressee = await person.people.within(person.tx, references.other_people(person)[command.person])
        if person.id not in addressee.prefs.reminders_from:
            names = {"name": person.config.name_of(addressee.id), "me": person.config.name_of(person.id)}
            exchange.refuse("reminders.not_allowed", **names)
            return
    if is_past(exchange, command.at) and not command.repeat:
        exchange.clarify("reminders.in_the_past", at=command.at)
        exchange.ask(WHEN, [command.model_copy(update={"at": None})])
        return
    if await reminders.count_set_by(person.tx, person.id) >= MOST_REMINDERS:
        exchange.refuse("reminders.too_many", n=MOST_REMINDERS)
        return
    reminder = Reminder(
        user_id=addressee.id,
        set_by=person.id,
        text=command.text,
        due_at=command.at,
        repeat=command.repeat,
        until_done=command.until_done,
        room_id=None if exchange.event.direct else exchange.event.room_id,
    )
    reminder = recurrence.anchored(reminder, addressee.prefs.zone)
    if is_past(exchange, command.at):
        reminder = recurrence.next_after(reminder, addressee.prefs.zone, person.now) or reminder
    await replace_reminder(exchange, None, reminder)
    waits = addressee is not person and after_quiet(addressee.prefs, command.at) > command.at
    exchange.say("reminders.set_for_quiet_time" if waits else "reminders.set", reminder=described(person, reminder))


async def take_as_time(exchange: Exchange, text: str) -> bool:
    """Whether the message answers an open "when?", or is such an answer, edited."""
    if not await exchange.had_open_questions() and not exchange.details.withdrawn:
        return False
    person = exchange.person
    asked = [one for one in await questions.still_open(person.tx, person.id, person.now) if one.kind == WHEN]
    message = await outbox.get(person.tx, asked[-1].message_id or "") if asked else None
    elsewhere = message and exchange.target and exchange.target.id != message.id and not exchange.thread
    if message and is_in_this_room(exchange, message) and not elsewhere:
        (untimed,) = asked[-1].commands
    elif exchange.details.withdrawn:
        untimed = exchange.details.withdrawn
    else:
        return False
    if (when := parse_when(text, exchange.said_at, person.prefs.zone)) is None:
        return False
    for question in asked:
        await questions.close(person.tx, question)
    assert isinstance(untimed, Remind)
    await remind(exchange, untimed.model_copy(update={"at": when.at, "repeat": when.repeat or untimed.repeat}))
    return True


async def _follows_a_nudge(exchange: Exchange) -> bool:
    person, message = exchange.person, exchange.target
    if message is None and exchange.event.direct:
        latest = await outbox.latest(person.tx, person.id)
        message = latest if latest and person.now - latest.created_at < JUST_NOW else None
    return message is not None and message.kind in NUDGES


async def show(exchange: Exchange, command: Reminders) -> None:
    person = exchange.person
    found = matching(await _upcoming(person), command.text, lambda reminder: reminder.text)
    if not found:
        exchange.say("reminders.none_about" if command.text else "reminders.none", text=command.text)
        return
    _list(exchange, found, "reminders.heading")


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await _meant(exchange, command):
        if await reminders.get(person.tx, reminder.id):
            await replace_reminder(exchange, reminder, None)
        else:
            await run_gate(person, Recall((reminder.id,)))
            await exchange.changed(REMINDER, reminder.id, old=reminder)
        exchange.say("reminders.cancelled", reminder=described(person, reminder))


async def move(exchange: Exchange, command: MoveReminder) -> None:
    person, zone = exchange.person, exchange.person.prefs.zone
    for reminder in await _meant(exchange, command):
        at, was = command.at.astimezone(zone), reminder.due_at.astimezone(zone)
        if command.keep is not None:
            day, clock = (was, at) if command.keep == "day" else (at, was)
            kept = datetime.combine(day.date(), clock.time(), zone)
            at = at if is_past(exchange, kept) else kept
        if is_past(exchange, at):
            exchange.refuse("reminders.in_the_past", at=at)
            return
        await run_gate(person, Recall((reminder.id,)))
        moved = recurrence.moved(reminder, at, zone, keeps_pattern=command.keep == "day")
        await replace_reminder(exchange, reminder, moved)
        exchange.say("reminders.moved", reminder=described(person, moved))


async def _meant(exchange: Exchange, command: Cancel | MoveReminder) -> list[Reminder]:
    person = exchange.person
    upcoming = await _upcoming(person)
    everything = isinstance(command, Cancel) and command.all
    if command.items:
        found = await _by_number(exchange, upcoming, command.items)
    elif command.text or everything:
        found = matching(upcoming, command.text, lambda reminder: reminder.text)
    else:
        found = await _pointed_at(exchange, upcoming, may_be_over=isinstance(command, MoveReminder))
    if not found:
        exchange.refuse("reminders.none_about" if command.text else "reminders.none_such", text=command.text)
    elif len(found) > 1 and not command.items and not everything:
        _list(exchange, found, "reminders.which")
        offer_choice(exchange, command, min(len(found), LISTED))
        return []
    return found


async def _by_number(exchange: Exchange, upcoming: list[Reminder], numbers: tuple[int, ...]) -> list[Reminder]:
    """Numbers mean what they did in the last list, whatever has been set or cancelled since."""
    ids = await last_listed(exchange, lambda details: details.reminders_listed)
    wanted = {ids[number - 1] for number in numbers if 1 <= number <= len(ids)}
    return [reminder for reminder in upcoming if reminder.id in wanted]


async def _pointed_at(exchange: Exchange, upcoming: list[Reminder], *, may_be_over: bool) -> list[Reminder]:
    """The one that the message answered is about, or that has just come; else the last one set."""
    person = exchange.person
    message = await references.answered_or_latest(exchange)
    entries = await references.entries_meant(exchange, message, ())
    if came := next((entry.item for entry in entries if entry.item.is_reminder), None):
        same = [one for one in upcoming if one.id == came.candidate.key] or [
            one for one in upcoming if one.id == came.id
        ]
        return same or ([as_reminder(person, came)] if may_be_over else [])
    if exchange.target is not None:
        ids = exchange.target.details.reminders_listed or exchange.target.details.reminders_set
        return [reminder for reminder in upcoming if reminder.id in ids]
    return sorted(upcoming, key=lambda reminder: reminder.id)[-1:]


def _list(exchange: Exchange, found: list[Reminder], heading: str) -> None:
    exchange.say(heading)
    exchange.lines += numbered([described(exchange.person, reminder) for reminder in found[:LISTED]])
    if len(found) > LISTED:
        exchange.say("reminders.more", n=len(found) - LISTED)
    exchange.details.reminders_listed = [reminder.id for reminder in found[:LISTED]]


async def _upcoming(person: Person) -> list[Reminder]:
    """Soonest first. One that has come and will come back goes by the ID of its item."""
    scheduled = await reminders.of(person.tx, person.id)
    series = {reminder.id for reminder in scheduled}
    back = [as_reminder(person, item) for item in await coming_back(person) if item.candidate.key not in series]
    return sorted(scheduled + back, key=lambda reminder: reminder.due_at)


def as_reminder(person: Person, item: Item) -> Reminder:
    due_at = item.ready_at or item.arrived_at
    return Reminder(
        id=item.id,
        user_id=person.id,
        set_by=person.id,
        text=item.candidate.text,
        due_at=due_at,
        until_done=item.repeat_every is not None,
        room_id=item.candidate.room,
    )


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        reminder = change.state(Reminder)
        restored = reminder if change.old_value else None
        # A time that has gone by was rung for already, unless it had been cancelled.
        if restored and restored.due_at <= person.now and (restored.repeat or change.new_value):
            restored = recurrence.next_after(restored, person.prefs.zone, person.now)
        if change.old_value is None and reminder.user_id == person.id:
            exchange.details.withdrawn = Remind(at=None, text=reminder.text, until_done=reminder.until_done)
        reminder = restored or reminder
        await (schedule.keep if restored else schedule.drop)(person, reminder)
        key = "reminders.restored" if restored else "reminders.cancelled"
        result.append(exchange.words(key, reminder=described(person, reminder)))
    return result


async def replace_reminder(exchange: Exchange, old: Reminder | None, new: Reminder | None) -> None:
    subject = new or old
    assert subject is not None
    await (schedule.keep if new else schedule.drop)(exchange.person, subject)
    await exchange.changed(REMINDER, subject.id, old, new)
    exchange.details.reminders_set.append(subject.id)


def is_past(exchange: Exchange, at: datetime) -> bool:
    """A time that was ahead when it was typed is kept, even if the bot was down until after it."""
    return at < exchange.said_at


def described(person: Person, reminder: Reminder) -> str:
    other = next((user for user in (reminder.user_id, reminder.set_by) if user != person.id), None)
    name = person.config.name_of(other) if other and other in person.config.users else other
    return describe(person.words, reminder, other=name, for_other=reminder.user_id != person.id)
