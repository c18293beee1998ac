"""Setting, listing, moving and cancelling reminders."""

from datetime import datetime, timedelta

from bot.conversation import asking, naming
from bot.conversation.addressing import is_in_this_room
from bot.conversation.exchange import Exchange
from bot.conversation.lists import last_listed
from bot.conversation.matching import matching
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.reminders import finding, recurrence, schedule
from bot.store import outbox, questions, reminders
from bot.store.changes import Change
from bot.store.outbox import NUDGES
from bot.store.reminders import Reminder
from bot.voice.fitting import numbered
from bot.voice.reminders import describe
from commands import parse_when
from commands.types import Cancel, MoveReminder, Remind, Reminders, Snooze, Unclear
from gate.events import Recall
from gate.quiet import after_quiet

REMINDER = "reminder"
MOST_REMINDERS = 500
LISTED = 40
_WITHDRAWN = "withdrawn"
JUST_NOW = timedelta(minutes=15)


async def remind(exchange: Exchange, command: Remind) -> None:
    person = exchange.person
    if command.at is None:
        await asking.ask_what_was_meant(exchange, Unclear(guesses=(command,)))
        return
    if not (command.text or command.repeat or command.person) and await _follows_a_nudge(exchange):
        await exchange.run([Snooze(until=command.at)])
        return
    addressee = person
    if command.person:
        addressee = await person.people.within(person.tx, naming.other_people(person)[command.person])
        if person.id not in addressee.prefs.reminders_from:
            names = {"name": person.config.name_of(addressee.id), "me": person.config.name_of(person.id)}
            exchange.say("reminders.not_allowed", **names)
            return
    if _is_past(exchange, command.at) and not command.repeat:
        exchange.say("reminders.in_the_past", at=command.at)
        exchange.ask(asking.WHEN, asking.as_payload([command.model_copy(update={"at": None})]))
        return
    if len(await reminders.of(person.tx, person.id)) >= MOST_REMINDERS:
        exchange.say("reminders.too_many", n=MOST_REMINDERS)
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
    if _is_past(exchange, command.at):
        reminder = recurrence.next_after(reminder, addressee.prefs.zone, person.now) or reminder
    await _replace(exchange, None, reminder)
    waits = addressee is not person and after_quiet(addressee.prefs, command.at) > command.at
    exchange.say("reminders.set_for_quiet_time" if waits else "reminders.set", reminder=_described(person, reminder))


async def take_as_time(exchange: Exchange, text: str) -> bool:
    """Whether the message answers an open "when?", or is such an answer, edited."""
    person = exchange.person
    asked = [one for one in await questions.still_open(person.tx, person.id, person.now) if one.kind == asking.WHEN]
    message = await outbox.get(person.tx, asked[-1].message_id or "") if asked else None
    elsewhere = message and exchange.target and exchange.target.id != message.id and not exchange.thread
    if message and is_in_this_room(exchange, message) and not elsewhere:
        (untimed,) = asking.commands_in(asked[-1].payload)
    elif withdrawn := exchange.details.get(_WITHDRAWN):
        untimed = Remind.model_validate(withdrawn)
    else:
        return False
    if (when := parse_when(text, exchange.said_at, person.prefs.zone)) is None:
        return False
    for question in asked:
        await questions.close(person.tx, question)
    assert isinstance(untimed, Remind)
    await remind(exchange, untimed.model_copy(update={"at": when.at, "repeat": when.repeat or untimed.repeat}))
    return True


async def show(exchange: Exchange, command: Reminders) -> None:
    person = exchange.person
    found = matching(await finding.upcoming(person), command.text, lambda reminder: reminder.text)
    if not found:
        exchange.say("reminders.none_about" if command.text else "reminders.none", text=command.text)
        return
    _list(exchange, found, "reminders.heading")


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await _meant(exchange, command):
        if await reminders.get(person.tx, reminder.id):
            await _replace(exchange, reminder, None)
        else:
            await run_gate(person, Recall((reminder.id,)))
            await exchange.changed(REMINDER, reminder.id, reminder.model_dump(mode="json"), None)
        exchange.say("reminders.cancelled", reminder=_described(person, reminder))


async def move(exchange: Exchange, command: MoveReminder) -> None:
    person, zone = exchange.person, exchange.person.prefs.zone
    for reminder in await _meant(exchange, command):
        at, was = command.at.astimezone(zone), reminder.due_at.astimezone(zone)
        if command.keep is not None:
            day, clock = (was, at) if command.keep == "day" else (at, was)
            kept = datetime.combine(day.date(), clock.time(), zone)
            at = at if _is_past(exchange, kept) else kept
        if _is_past(exchange, at):
            exchange.say("reminders.in_the_past", at=at)
            return
        await run_gate(person, Recall((reminder.id,)))
        moved = recurrence.moved(reminder, at, zone, keeps_pattern=command.keep == "day")
        await _replace(exchange, reminder, moved)
        exchange.say("reminders.moved", reminder=_described(person, moved))


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        reminder = Reminder.model_validate(change.old_value or change.new_value)
        restored = reminder if change.old_value else None
        # A time that has gone by was rung for already, unless it had been cancelled.
        if restored and restored.due_at <= person.now and (restored.repeat or change.new_value):
            restored = recurrence.next_after(restored, person.prefs.zone, person.now)
        if change.old_value is None and reminder.user_id == person.id:
            exchange.details[_WITHDRAWN] = {"at": None, "text": reminder.text, "until_done": reminder.until_done}
        reminder = restored or reminder
        await (schedule.keep if restored else schedule.drop)(person, reminder)
        key = "reminders.restored" if restored else "reminders.cancelled"
        result.append(exchange.words(key, reminder=_described(person, reminder)))
    return result


async def _meant(exchange: Exchange, command: Cancel | MoveReminder) -> list[Reminder]:
    person = exchange.person
    upcoming = await finding.upcoming(person)
    everything = isinstance(command, Cancel) and command.all
    if command.items:
        found = await _by_number(exchange, upcoming, command.items)
    elif command.text or everything:
        found = matching(upcoming, command.text, lambda reminder: reminder.text)
    else:
        found = await _pointed_at(exchange, upcoming, may_be_over=isinstance(command, MoveReminder))
    if not found:
        exchange.say("reminders.none_about" if command.text else "reminders.none_such", text=command.text)
    elif len(found) > 1 and not command.items and not everything:
        _list(exchange, found, "reminders.which")
        for number in range(1, min(len(found), LISTED) + 1):
            choice = command.model_copy(update={"items": (number,), "text": None})
            exchange.ask(asking.GUESS, asking.as_payload([choice]))
        return []
    return found


async def _by_number(exchange: Exchange, upcoming: list[Reminder], numbers: tuple[int, ...]) -> list[Reminder]:
    """Numbers mean what they did in the last list, whatever has been set or cancelled since."""
    ids = await last_listed(exchange, "listed")
    wanted = {ids[number - 1] for number in numbers if 1 <= number <= len(ids)}
    return [reminder for reminder in upcoming if reminder.id in wanted]


async def _pointed_at(exchange: Exchange, upcoming: list[Reminder], *, may_be_over: bool) -> list[Reminder]:
    """The one that the message answered is about, or that has just come; else the last one set."""
    person = exchange.person
    message = exchange.target or next(iter(await outbox.recent(person.tx, person.id, 1)), None)
    entries = await naming.entries_meant(exchange, message, ())
    if came := next((entry.item for entry in entries if entry.item.is_reminder), None):
        same = [one for one in upcoming if one.id == came.candidate.key] or [
            one for one in upcoming if one.id == came.id
        ]
        return same or ([finding.as_reminder(person, came)] if may_be_over else [])
    if exchange.target is not None:
        ids = exchange.target.details.get("listed") or exchange.target.details.get("set", [])
        return [reminder for reminder in upcoming if reminder.id in ids]
    return sorted(upcoming, key=lambda reminder: reminder.id)[-1:]


async def _follows_a_nudge(exchange: Exchange) -> bool:
    person, message = exchange.person, exchange.target
    if message is None and exchange.event.direct:
        message = next(
            (one for one in await outbox.recent(person.tx, person.id, 1) if person.now - one.created_at < JUST_NOW),
            None,
        )
    return message is not None and message.kind in NUDGES


async def _replace(exchange: Exchange, old: Reminder | None, new: Reminder | None) -> None:
    subject = new or old
    assert subject is not None
    await (schedule.keep if new else schedule.drop)(exchange.person, subject)
    await exchange.changed(REMINDER, subject.id, *(one and one.model_dump(mode="json") for one in (old, new)))
    exchange.details.setdefault("set", []).append(subject.id)


def _list(exchange: Exchange, found: list[Reminder], heading: str) -> None:
    exchange.say(heading)
    exchange.lines += numbered([_described(exchange.person, reminder) for reminder in found[:LISTED]])
    if len(found) > LISTED:
        exchange.say("reminders.more", n=len(found) - LISTED)
    exchange.details["listed"] = [reminder.id for reminder in found[:LISTED]]


def _is_past(exchange: Exchange, at: datetime) -> bool:
    """A time that was ahead when it was typed is kept, even if the bot was down until after it."""
    return at < exchange.said_at


def _described(person: Person, reminder: Reminder) -> str:
    other = next((user for user in (reminder.user_id, reminder.set_by) if user != person.id), None)
    name = person.config.name_of(other) if other and other in person.config.users else other
    return describe(person.words, reminder, other=name, for_other=reminder.user_id != person.id)
