"""A dose whose hour is changed is still the same dose. Its record goes with it, and so does its having been taken."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import takewhile

from bot.core.people import Person
from bot.features.reminders import ringing, schedule
from bot.store import occurrences
from bot.store.occurrences import State
from bot.store.reminders import Reminder
from commands.series.model import Occurrence, Series, on_the_wall
from gate import DAY

# Where a day gets more times or fewer, one that is further off is another dose.
_NEAR = timedelta(hours=4)


async def carried_over(person: Person, old: Reminder, new: Reminder) -> Reminder:
    """`new`, in which nothing comes again that has rung at that very time, or has been taken at any."""
    if not new.series.repeats:
        return new
    zone = (await schedule.owner_of(person, old)).prefs.zone
    new = schedule.spending(new, *old.series.spent)
    since = person.now - 2 * DAY
    records = [one for one in await occurrences.of_reminder(person.tx, old.id, since) if one.state is not State.SKIPPED]
    recorded = {one.name for one in records}
    days = {on_the_wall(schedule.moment_of(name, zone), old.series.clock(zone)).date() for name in recorded}
    for was, now in (pair for day in days for pair in _moves(old.series, new.series, zone, day)):
        own = [one for one in records if one.name == was.name]
        if not own or now.name in recorded:
            continue
        await occurrences.remove(person.tx, old.id, was.name)
        for one in own:
            await occurrences.put(person.tx, replace(one, name=now.name, moved_to_at=now.at))
        if own[0].state is State.DONE:
            new = schedule.spending(schedule.unspending(new, was.name), now.name)
        elif now.at <= person.now:
            new = schedule.spending(new, now.name)
        else:
            await ringing.recall(person, old)
    return new


def _moves(old: Series, new: Series, zone: tzinfo, day: date) -> Iterator[tuple[Occurrence, Occurrence]]:
    """Each time of that day that is gone, with the one that takes its place."""
    before, after = _of_day(old, zone, day), _of_day(new, zone, day)
    gone = [one for name, one in before.items() if name not in after]
    fresh = [one for name, one in after.items() if name not in before]
    if len(gone) == len(fresh):
        yield from zip(gone, fresh, strict=True)
        return
    while gone and fresh:
        was, now = min(((a, b) for a in gone for b in fresh), key=lambda pair: abs(pair[0].at - pair[1].at))
        gone.remove(was)
        fresh.remove(now)
        if abs(was.at - now.at) <= _NEAR:
            yield was, now


def _of_day(series: Series, zone: tzinfo, day: date) -> dict[str, Occurrence]:
    """Whether they are past, paused or spent."""
    start = datetime.combine(day - DAY, time.max, series.clock(zone))
    moves = tuple(one for one in series.pauses if one.is_a_move)
    whole = Series(slots=series.slots, pauses=moves, zone=series.zone)
    found = takewhile(lambda one: one.local.date() <= day, whole.occurrences(zone, start))
    return {one.name: one for one in found if not one.closed}
