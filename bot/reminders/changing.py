"""Changing a reminder in a way that can be undone, and putting it into words."""

from datetime import datetime

from bot.conversation.exchange import Exchange
from bot.core.people import Person
from bot.reminders import recurrence, schedule
from bot.store.changes import Change
from bot.store.reminders import Reminder
from bot.voice.reminders import describe

REMINDER = "reminder"
WITHDRAWN = "withdrawn"
"""In an answer's details: the reminder that an edit has just taken back, which a new time can set again."""


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        reminder = Reminder.model_validate(change.old_value or change.new_value)
        restored = reminder if change.old_value else None
        # A time that has gone by was rung for already, unless it had been cancelled.
        if restored and restored.due_at <= person.now and (restored.repeat or change.new_value):
            restored = recurrence.next_after(restored, person.prefs.zone, person.now)
        if change.old_value is None and reminder.user_id == person.id:
            exchange.details[WITHDRAWN] = {"at": None, "text": reminder.text, "until_done": reminder.until_done}
        reminder = restored or reminder
        await (schedule.keep if restored else schedule.drop)(person, reminder)
        key = "reminders.restored" if restored else "reminders.cancelled"
        result.append(exchange.words(key, reminder=described(person, reminder)))
    return result


async def replace(exchange: Exchange, old: Reminder | None, new: Reminder | None) -> None:
    subject = new or old
    assert subject is not None
    await (schedule.keep if new else schedule.drop)(exchange.person, subject)
    await exchange.changed(REMINDER, subject.id, *(one and one.model_dump(mode="json") for one in (old, new)))
    exchange.details.setdefault("set", []).append(subject.id)


def is_past(exchange: Exchange, at: datetime) -> bool:
    """A time that was ahead when it was typed is kept, even if the bot was down until after it."""
    return at < exchange.said_at


def described(person: Person, reminder: Reminder) -> str:
    other = next((user for user in (reminder.user_id, reminder.set_by) if user != person.id), None)
    name = person.config.name_of(other) if other and other in person.config.users else other
    return describe(person.words, reminder, other=name, for_other=reminder.user_id != person.id)
