"""A reminder's timer: planning its next time, and what happens when that comes or the clock changes."""

from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from itertools import islice, takewhile

from bot.core.people import Person
from bot.features.reminders import ringing
from bot.store import occurrences, reminders
from bot.store.occurrences import Record, State
from bot.store.reminders import Reminder
from commands.series.model import MOST_TIMES, Occurrence, instant
from gate import DAY, LATE

TIMER = "reminder"
EARLY = timedelta(hours=12)
"""How long before its time a dose can have been taken."""
_JUST = timedelta(microseconds=1)
# No two zones are further apart.
_ZONES_APART = timedelta(hours=26)
_RECORDED_AHEAD, _MOST_RECORDED = 31 * DAY, 100


async def owner_of(person: Person, reminder: Reminder) -> Person:
    """Whose clock it goes by."""
    return await person.other(reminder.user_id) if reminder.user_id in person.config.users else person


async def keep(person: Person, reminder: Reminder, *, after: datetime | None = None) -> Reminder:
    """Stores it, planned for its first time after `after` or now."""
    owner = await owner_of(person, reminder)
    series, zone, after = reminder.series, owner.prefs.zone, after or owner.now
    recent = tuple(name for name in series.spent if moment_of(name, zone) > after - 2 * _ZONES_APART)
    following = series.next(zone, after)
    would_be = series.model_copy(update={"pauses": ()}).next(zone, after) if series.open_pause else None
    due = following or would_be
    planned: dict[str, object] = {"due_at": due.at, "due_name": due.name} if due else {}
    planned |= {"ended_at": None if due else reminder.ended_at or owner.now}
    reminder = reminder.model_copy(update=planned | {"series": series.model_copy(update={"spent": recent})})
    await reminders.put(owner.tx, reminder)
    await owner.set_timer(TIMER, reminder.id, following.at if following else None)
    if series.pauses:
        await _record_skips(owner, reminder)
    return reminder


async def drop(person: Person, reminder: Reminder) -> None:
    await reminders.remove(person.tx, reminder.id)
    await occurrences.remove_planned_skips(person.tx, reminder.id, person.now)
    await (await owner_of(person, reminder)).set_timer(TIMER, reminder.id, None)
    await ringing.recall(person, reminder)


def spending(reminder: Reminder, *names: str) -> Reminder:
    """They will not ring, or not again."""
    spent = tuple(dict.fromkeys((*reminder.series.spent, *names)))
    return reminder.model_copy(update={"series": reminder.series.model_copy(update={"spent": spent})})


def unspending(reminder: Reminder, *names: str) -> Reminder:
    spent = tuple(name for name in reminder.series.spent if name not in names)
    return reminder.model_copy(update={"series": reminder.series.model_copy(update={"spent": spent})})


async def follow_record(person: Person, record: Record, *, is_done: bool) -> None:
    """One that has rung and was then moved to later comes again only while it is not done."""
    reminder = await reminders.get(person.tx, record.reminder_id)
    if reminder and record.moved_to_at and record.moved_to_at > person.now:
        await keep(person, (spending if is_done else unspending)(reminder, record.name))


async def fire(person: Person, reminder_id: str) -> None:
    reminder = await reminders.get(person.tx, reminder_id)
    if reminder is None or reminder.ended_at:
        return
    due = _due(person, reminder)
    # The first is kept in any case: if the clock is wrong, that is where to go on from.
    due[1:-_MOST_RECORDED] = []
    # However many times it fell due while the bot was down, it comes once.
    for missed in due[:-1]:
        await ringing.note(person, reminder, missed, State.UNSENT)
    if due:
        await ringing.ring(person, reminder, due[-1])
    await keep(person, spending(reminder, *(one.name for one in due)))


async def follow_zone(person: Person, changed: set[str]) -> None:
    """A time that has gone by in the new zone is skipped, since a late dose would come too close to the next."""
    if "timezone" not in changed:
        return
    for reminder in await reminders.of(person.tx, person.id):
        if reminder.user_id != person.id or reminder.series.zone or reminder.due_at <= person.now:
            continue
        for ahead in await occurrences.of_reminder(person.tx, reminder.id, person.now + _JUST):
            await occurrences.put(person.tx, replace(ahead, due_at=moment_of(ahead.name, person.prefs.zone)))
        gone = _due(person, reminder)
        for one in gone:
            await ringing.note(person, reminder, one, State.SKIPPED)
        kept = await keep(person, spending(reminder, *(one.name for one in gone)))
        if gone:
            key = "reminders.gone_by" if not kept.ended_at else "reminders.gone_by_last"
            clock, zone = gone[-1].local.time(), person.prefs.timezone
            await ringing.tell_quietly(person, reminder, key, clock=clock, zone=zone, at=kept.due_at)


async def rewind(person: Person) -> None:
    """The clock has been set back. What a jump ahead had overtaken rang late, and is still to come after all.

    What rang on time before any such jump did ring, and it is the present time that is wrong.
    """
    by_reminder: dict[str, list[Record]] = {}
    for record in await occurrences.noted_after(person.tx, person.id, person.now + LATE):
        by_reminder.setdefault(record.reminder_id, []).append(record)
    for reminder_id, records in by_reminder.items():
        reminder = await reminders.get(person.tx, reminder_id)
        jumped_at = min((one.noted_at for one in records if one.noted_at > one.due_at + LATE), default=None)
        if reminder and jumped_at and reminder.user_id in person.config.users:
            false = [one for one in records if one.noted_at >= jumped_at]
            await _take_back(await person.other(reminder.user_id), reminder, false)


async def _take_back(owner: Person, reminder: Reminder, records: list[Record]) -> None:
    """What fell due while the clock was wrong comes now."""
    taken = [one for one in records if one.state is State.DONE and one.due_at < owner.now + EARLY]
    names = {one.name for one in records} - {one.name for one in taken}
    await ringing.recall(owner, reminder)
    for name in names:
        await occurrences.remove(owner.tx, reminder.id, name)
    for one in taken:
        await occurrences.put(owner.tx, replace(one, noted_at=owner.now, state_at=owner.now))
    after = min(owner.now, records[0].due_at - _JUST)
    # The series itself has forgotten what was spent, if the jump was long.
    true = await occurrences.of_reminder(owner.tx, reminder.id, after - _ZONES_APART)
    spent = (one.name for one in true if one.state is not State.SKIPPED)
    await keep(owner, spending(unspending(reminder, *names), *spent), after=after)


def _due(person: Person, reminder: Reminder) -> list[Occurrence]:
    """From the one that it was planned for, which in another zone is at another moment."""
    zone = person.prefs.zone
    first = moment_of(reminder.due_name, reminder.series.clock(zone)) if reminder.due_name else reminder.due_at
    return list(takewhile(lambda one: one.at <= person.now, reminder.series.coming(zone, first - _JUST)))


async def _record_skips(owner: Person, reminder: Reminder) -> None:
    series = reminder.series
    if pause := series.open_pause:
        closed = pause.model_copy(update={"until": pause.since + _RECORDED_AHEAD})
        series = series.model_copy(update={"pauses": tuple(closed if one is pause else one for one in series.pauses)})
    last = max(one.until or one.since + _RECORDED_AHEAD for one in series.pauses)
    within = takewhile(
        lambda one: one.local < last, islice(series.occurrences(owner.prefs.zone, owner.now), MOST_TIMES)
    )
    for one in islice((one for one in within if one.closed == "skipped"), _MOST_RECORDED):
        await ringing.note(owner, reminder, one, State.SKIPPED)


def moment_of(name: str, zone: tzinfo) -> datetime:
    return instant(datetime.fromisoformat(name), zone)
