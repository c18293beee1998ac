"""Setting, listing, moving and cancelling reminders by message."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.questions import ask_when, offer_choice
from bot.chat.references import matching
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.features.reminders import recurrence, schedule
from bot.features.reminders.schedule import coming_back
from bot.render.reminders import describe
from bot.store import reminders
from bot.store.changes import Change
from bot.store.reminders import Reminder
from commands.followups.context import Known
from commands.types import REMINDER, Cancel, ChangeReminder, MoveReminder, Remind, Reminders, Thing
from gate import Item, Recall, after_quiet

MOST_REMINDERS = 500
LISTED = 40


async def remind(exchange: Exchange, command: Remind) -> None:
    person = exchange.person
    if command.at is None:
        ask_when(exchange, command)
        return
    if await reminders.count_set_by(person.tx, person.id) >= MOST_REMINDERS:
        exchange.refuse("reminders.too_many", n=MOST_REMINDERS)
        return
    await _set(exchange, command, None)


async def change(exchange: Exchange, command: ChangeReminder) -> None:
    for old in await _meant(exchange, command):
        await _set(exchange, command.to, old)


async def _set(exchange: Exchange, command: Remind, old: Reminder | None) -> None:
    """`old` is the one that it replaces."""
    person = addressee = exchange.person
    assert command.at
    if command.person:
        addressee = await person.people.within(person.tx, references.other_people(person)[command.person])
        if person.id not in addressee.prefs.reminders_from:
            names = {"name": person.config.name_of(addressee.id), "me": person.config.name_of(person.id)}
            exchange.refuse("reminders.not_allowed", **names)
            return
    if is_past(exchange, command.at) and not command.repeat:
        ask_when(exchange, command, "reminders.in_the_past", at=command.at)
        return
    reminder = Reminder(
        user_id=addressee.id,
        set_by=old.set_by if old else person.id,
        text=command.text,
        due_at=command.at,
        repeat=command.repeat,
        until_done=command.until_done,
        room_id=old.room_id if old else None if exchange.event.direct else exchange.event.room_id,
    )
    reminder = recurrence.anchored(reminder, addressee.prefs.zone)
    if is_past(exchange, command.at):
        reminder = recurrence.next_after(reminder, addressee.prefs.zone, person.now) or reminder
    if old and old.user_id == reminder.user_id:
        await run_gate(person, Recall((old.id,)))
        reminder = reminder.model_copy(update={"id": old.id, "last_item_id": old.last_item_id})
        await replace_reminder(exchange, old, reminder)
    else:
        if old:
            await replace_reminder(exchange, old, None)
        await replace_reminder(exchange, None, reminder)
    exchange.say("reminders.changed" if old else "reminders.set", reminder=described(person, reminder))
    if addressee is not person and after_quiet(addressee.prefs, command.at) > command.at:
        exchange.say("reminders.waits_out_quiet")


async def show(exchange: Exchange, command: Reminders) -> None:
    person = exchange.person
    everything = await upcoming(person)
    found = matching(everything, command.text, lambda reminder: reminder.text)
    if command.first_day:
        on_those = [one for reminder in found if (one := first_on(person, reminder, command.first_day, command.days))]
        if found and not on_those:
            exchange.say("reminders.none_then", reminder=described(person, found[0]))
            exchange.speak_of(REMINDER, found[0].id)
            return
        found = sorted(on_those, key=lambda reminder: reminder.due_at)
    if not found:
        exchange.say("reminders.none_about" if command.text and everything else "reminders.none", text=command.text)
        return
    exchange.say("reminders.heading")
    exchange.list_things(_lines(person, found))
    if len(found) > LISTED:
        exchange.say("reminders.more", n=len(found) - LISTED)


def first_on(person: Person, reminder: Reminder, first_day: date, days: int) -> Reminder | None:
    """As it is when it first comes on one of those days."""
    zone = person.prefs.zone
    start = datetime.combine(first_day, datetime.min.time(), zone)
    then: Reminder | None = reminder
    if reminder.due_at < start:
        then = recurrence.next_after(reminder, zone, start - timedelta(seconds=1))
    return then if then and then.due_at < start + timedelta(days=days) else None


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await _meant(exchange, command):
        if command.done and reminder.repeat:
            exchange.speak_of(REMINDER, reminder.id)
            exchange.refuse("reminders.series_goes_on", reminder=described(person, reminder))
            continue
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


async def _meant(exchange: Exchange, command: Cancel | MoveReminder | ChangeReminder) -> list[Reminder]:
    person, text = exchange.person, getattr(command, "text", None)
    among = await upcoming(person)
    everything = isinstance(command, Cancel) and command.all
    if text or everything:
        found = matching(among, text, lambda reminder: reminder.text)
    else:
        found = await _pointed_at(exchange, command.things, among, may_be_over=not isinstance(command, Cancel))
    is_open = not (found or text or command.items or exchange.target)
    found = among if is_open else found
    if not found:
        exchange.refuse("reminders.none_about" if text else "reminders.none_such", text=text)
    elif not everything and ((is_open and command.things) or (found[1:] and (text or command.is_vague or is_open))):
        offer_choice(exchange, command, _lines(person, sorted(found, key=lambda reminder: reminder.due_at)))
        return []
    return found


async def _pointed_at(
    exchange: Exchange, things: Sequence[Thing], among: list[Reminder], *, may_be_over: bool
) -> list[Reminder]:
    """The reminders themselves, or those that have come as these items."""
    by_id = {reminder.id: reminder for reminder in among}
    found = [by_id.get(thing.id) for thing in things if thing.kind == REMINDER]
    for item in (entry.item for entry in await references.entries_of(exchange, things) if entry.item.is_reminder):
        over = as_reminder(exchange.person, item) if may_be_over else None
        found.append(by_id.get(item.candidate.key or "") or by_id.get(item.id) or over)
    return list(filter(None, found))


def _lines(person: Person, found: list[Reminder]) -> list[Thing]:
    return [Thing(REMINDER, reminder.id, described(person, reminder)) for reminder in found[:LISTED]]


async def upcoming(person: Person) -> list[Reminder]:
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
        reminder = restored or reminder
        await (schedule.keep if restored else schedule.drop)(person, reminder)
        exchange.speak_of(REMINDER, reminder.id)
        key = "reminders.restored" if restored else "reminders.cancelled"
        result.append(exchange.words(key, reminder=described(person, reminder)))
    return result


async def replace_reminder(exchange: Exchange, old: Reminder | None, new: Reminder | None) -> None:
    subject = new or old
    assert subject is not None
    await (schedule.keep if new else schedule.drop)(exchange.person, subject)
    await exchange.changed(REMINDER, subject.id, old, new)
    exchange.speak_of(REMINDER, subject.id)


def is_past(exchange: Exchange, at: datetime) -> bool:
    """A time that was ahead when it was typed is kept, even if the bot was down until after it."""
    return at < exchange.said_at


def described(person: Person, reminder: Reminder) -> str:
    other = next((user for user in (reminder.user_id, reminder.set_by) if user != person.id), None)
    name = person.config.name_of(other) if other and other in person.config.users else other
    return describe(person.words, reminder, other=name, for_other=reminder.user_id != person.id)


async def nameable(person: Person) -> list[Known]:
    names = {user: name for name, user in references.other_people(person).items()}
    found = []
    for one in await upcoming(person):
        request = Remind(
            at=one.due_at, text=one.text, repeat=one.repeat, until_done=one.until_done, person=names.get(one.user_id)
        )
        found.append(Known(Thing(REMINDER, one.id, described(person, one)), one.text, one.due_at, request))
    return found
