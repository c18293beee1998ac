"""Which reminders a person has, and which of them some words mean."""

import re

from rapidfuzz.distance import OSA

from bot.core.people import Person
from bot.reminders.schedule import coming_back, wall_clock
from bot.store import reminders
from bot.store.reminders import Reminder
from gate.item import Item

# Words this short ("the", "про") name nothing. Longer ones may differ in an ending or by a slip of the finger.
_SHORT_WORD, _ENDING, _STEM = 3, 2, 4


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
        wall_clock=wall_clock(due_at, person.prefs.zone),
        until_done=item.repeat_every is not None,
        room_id=item.candidate.room,
    )


def matching(among: list[Reminder], text: str | None) -> list[Reminder]:
    """Those that have every telling word of the text."""
    asked = _words(text or "")
    asked = [word for word in asked if len(word) > _SHORT_WORD] or asked
    exact = [reminder for reminder in among if set(asked) <= set(_words(reminder.text))]
    return exact or [
        reminder
        for reminder in among
        if all(any(_is_same(word, other) for other in _words(reminder.text)) for word in asked)
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold().replace("ё", "е"))


def _is_same(one: str, other: str) -> bool:
    shorter = min(len(one), len(other))
    stem = max(min(_STEM, shorter), shorter - _ENDING)
    return (shorter >= _SHORT_WORD and one[:stem] == other[:stem]) or (
        shorter > _STEM and OSA.distance(one, other) <= 1
    )
