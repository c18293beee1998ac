"""Which reminders a person has."""

from bot.core.people import Person
from bot.reminders.schedule import coming_back
from bot.store import reminders
from bot.store.reminders import Reminder
from gate import Item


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
