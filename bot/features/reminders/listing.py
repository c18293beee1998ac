"""The reminders that a person has: showing them, and finding those that a message is about."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.questions import offer_choice
from bot.chat.references import matching
from bot.core.consent import accepts
from bot.core.people import Person
from bot.features.reminders import ringing
from bot.render.reminders import describe, next_times
from bot.store import reminders
from bot.store.reminders import Reminder
from commands.followups.context import Known
from commands.series.model import Series, Slot
from commands.types import (
    ME,
    REMINDER,
    Cancel,
    ChangeReminder,
    MoveReminder,
    Remind,
    Reminders,
    Thing,
)
from gate import DAY, Item

LISTED, _MOST_NAMED = 40, 4
AS_ASKED = {"text", "until_done", "nag_minutes", "nag_times", "reports"}
_JUST = timedelta(microseconds=1)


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
    if command.next_only and (ringing_next := [one for one in found if not one.series.open_pause]):
        exchange.say("reminders.next", reminder=described(person, ringing_next[0]))
        exchange.speak_of(REMINDER, ringing_next[0].id)
        return
    exchange.say("reminders.heading")
    exchange.list_things(_lines(person, found))
    if len(found) > LISTED:
        exchange.say("reminders.more", n=len(found) - LISTED)
    elif command.text and not found[1:]:
        exchange.lines += filter(None, [next_times(person.words, found[0].series, person.prefs.zone)])


async def upcoming(person: Person) -> list[Reminder]:
    """Soonest first. One that has come and will come back goes by the ID of its item."""
    scheduled = [
        one for one in await reminders.of(person.tx, person.id) if await accepts(person, person.id, one.set_by)
    ]
    series = {reminder.id for reminder in scheduled}
    back = (
        item for item in await ringing.coming_back(person) if item.candidate.key not in series or not item.repeating
    )
    return sorted([*scheduled, *(as_reminder(person, item) for item in back)], key=lambda reminder: reminder.due_at)


def as_reminder(person: Person, item: Item) -> Reminder:
    due_at = item.ready_at or item.arrived_at
    return Reminder(
        id=item.id,
        user_id=person.id,
        set_by=person.id,
        text=item.candidate.text,
        series=Series.of(due_at, None, person.prefs.zone),
        due_at=due_at,
        until_done=item.repeat_every is not None,
        room_id=item.candidate.room,
    )


def first_on(person: Person, reminder: Reminder, first_day: date, days: int) -> Reminder | None:
    """As it is when it first comes on one of those days."""
    start = datetime.combine(first_day, time(), person.prefs.zone)
    first = next(_times_within(person, reminder, start, start + days * DAY), None)
    return reminder.model_copy(update={"due_at": first}) if first else None


def within(person: Person, reminder: Reminder, spans: Iterable[tuple[datetime, datetime]]) -> Reminder | None:
    """With just the times that it has then. If they are too many to name, as it is at the first of them."""
    times = list(islice((at for span in spans for at in _times_within(person, reminder, *span)), _MOST_NAMED + 1))
    if not times:
        return None
    just_these = {"series": Series(slots=tuple(Slot(start=at) for at in times)), "event": None}
    return reminder.model_copy(update={"due_at": times[0], **({} if times[_MOST_NAMED:] else just_these)})


def _times_within(person: Person, reminder: Reminder, start: datetime, end: datetime) -> Iterator[datetime]:
    coming = reminder.series.coming(person.prefs.zone, max(start - _JUST, person.now))
    return takewhile(lambda at: at < end, (one.at for one in coming))


async def meant(exchange: Exchange, command: Cancel | MoveReminder | ChangeReminder) -> list[Reminder]:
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


def described(person: Person, reminder: Reminder) -> str:
    names = [name_of(person, user) for user in reminder.addressees if user != person.id]
    setter = name_of(person, reminder.set_by) if reminder.set_by != person.id else None
    return describe(person.words, reminder, others=names, with_me=person.id in reminder.addressees, setter=setter)


def as_request(person: Person, reminder: Reminder) -> Remind:
    """The command that would set it, as far as one time and one RRULE can say."""
    names = {user: name for name, user in references.other_people(person).items()} | {person.id: ME}
    return Remind(
        **reminder.model_dump(include=AS_ASKED),
        at=reminder.due_at,
        repeat=reminder.series.repeat(person.prefs.zone, person.now),
        person=names.get(reminder.user_id) if reminder.user_id != person.id else None,
        people=tuple(names[user] for user in reminder.people if user in names),
        event=reminder.event,
    )


async def nameable(person: Person) -> list[Known]:
    return [
        Known(
            Thing(REMINDER, one.id, described(person, one)),
            one.text,
            one.due_at,
            as_request(person, one),
            schedule=one.series,
        )
        for one in await upcoming(person)
    ]


def name_of(person: Person, user: str) -> str:
    return person.config.name_of(user) if user in person.config.users else user
