"""Reminders that are counted from an event, and follow it."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from bot.core.people import Person
from bot.features.reminders import doses, ringing, schedule
from bot.feeds.calendar.events import CalendarEvent
from bot.store import feeds, occurrences, reminders
from bot.store.occurrences import State
from bot.store.reminders import Reminder
from commands.series.model import Series, Slot
from commands.ties import counted_from
from gate import EVER


async def tied(person: Person, reminder: Reminder) -> Reminder:
    """With the times and the ID of its event, as the calendar now has them."""
    tie = reminder.event
    named = [one for one in await _coming(person) if tie and one.title == tie.title and one.start >= tie.start]
    if not (tie and named):
        return reminder.model_copy(update={"event": None})
    return _on(person, reminder, named if tie.every else named[:1])


async def follow(person: Person) -> None:
    own = await reminders.tied_to_events(person.tx, person.id)
    events = await _coming(person) if own else []
    changes = (
        {one.before.id: one for one in await feeds.recent_changes(person.tx, person.id, person.now)} if own else {}
    )
    for reminder in own:
        assert reminder.event
        change = changes.get(reminder.event_id or "")
        ids = (reminder.event_id, change and change.after and change.after.id)
        # Some feeds give an event a new ID on every download.
        same = [one for one in events if one.id in ids] or [
            one for one in events if (one.title, one.start) == (reminder.event.title, reminder.event.start)
        ]
        if reminder.event.every:
            await _follow_each(person, reminder, [one for one in events if one.title == reminder.event.title])
        elif same:
            await _follow_one(person, reminder, same[0])
        elif change and not reminder.ended_at:
            await _call_off(person, reminder)


async def _follow_one(person: Person, reminder: Reminder, event: CalendarEvent) -> None:
    moved = _on(person, reminder, [event])
    at = moved.series.slots[0].start
    if moved.series.slots == reminder.series.slots:
        await reminders.put(person.tx, moved)
        return
    records = await occurrences.of_reminder(person.tx, reminder.id, EVER)
    if any(one.state is State.DONE for one in records) or (reminder.ended_at and at <= person.now):
        return
    await ringing.recall(person, reminder)
    # If its new time has gone by already, it comes at once.
    moved = schedule.unspending(moved, *moved.series.spent)
    kept = await schedule.keep(person, moved, after=min(person.now, at - timedelta(seconds=1)))
    at = max(kept.due_at, person.now)
    await ringing.tell_quietly(person, kept, "reminders.event_moved", title=event.title, start=event.start, at=at)


async def _follow_each(person: Person, reminder: Reminder, events: Sequence[CalendarEvent]) -> None:
    """It outlasts a holiday in which there are none."""
    tie, zone = reminder.event, person.prefs.zone
    assert tie
    kept = await schedule.keep(person, await doses.carried_over(person, reminder, _on(person, reminder, events)))
    planned, coming = ({one.at for one in each.series.coming(zone, person.now)} for each in (reminder, kept))
    # Later ones follow too, but only the next is worth a word.
    if reminder.due_at not in planned - coming:
        return
    for change in await feeds.recent_changes(person.tx, person.id, person.now):
        was, now = change.before, change.after if change.is_move else None
        if was.title != tie.title or counted_from(tie, was.start, was.end, zone) != reminder.due_at:
            continue
        at = now and counted_from(tie, now.start, now.end, zone)
        key = "event_moved" if at in coming else "one_moved_away" if now else "one_cancelled"
        await ringing.tell_quietly(person, kept, f"reminders.{key}", title=was.title, start=(now or was).start, at=at)
        return


async def _call_off(person: Person, reminder: Reminder) -> None:
    assert reminder.event
    await schedule.drop(person, reminder)
    text = person.words("reminders.event_cancelled", title=reminder.event.title, text=reminder.text)
    await ringing.tell_aloud(person, text)


def _on(person: Person, reminder: Reminder, events: Sequence[CalendarEvent]) -> Reminder:
    tie = reminder.event
    assert tie
    moments: dict[datetime, CalendarEvent] = {
        counted_from(tie, one.start, one.end, person.prefs.zone): one
        for one in events
        if one.start.astimezone(person.prefs.zone).date() <= (tie.last_day or date.max)
    }
    series: Series = reminder.series.model_copy(
        update={"slots": tuple(Slot(start=at) for at in moments), "since": None, "since_at": None}
    )
    first = next((one for at, one in moments.items() if at > person.now or not tie.every), None)
    update = (
        {"event": tie.model_copy(update={"start": first.start, "title": first.title}), "event_id": first.id}
        if first
        else {}
    )
    return reminder.model_copy(update={"series": series, **update})


async def _coming(person: Person) -> list[CalendarEvent]:
    # A reminder may be counted from the end of an event that is over.
    return await feeds.coming_events(person.tx, person.id, person.configured.calendars, person.now - schedule.EARLY)
