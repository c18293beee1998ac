"""Setting, listing, changing and cancelling reminders by message."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import takewhile
from zoneinfo import ZoneInfo

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.questions import ask_when, offer_choice
from bot.chat.references import matching
from bot.core.consent import accepting, accepts
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.features.reminders import events, ringing, schedule
from bot.render.reminders import describe, next_times
from bot.store import occurrences, reminders
from bot.store.changes import Change
from bot.store.occurrences import State
from bot.store.reminders import Reminder
from commands.followups.context import Known
from commands.series.edits import Editor
from commands.series.model import MOST_SLOTS, Occurrence, Series, on_another_day
from commands.types import (
    EVERYONE,
    ME,
    REMINDER,
    Cancel,
    ChangeReminder,
    CloseOccurrence,
    MoveReminder,
    Remind,
    Reminders,
    Thing,
)
from gate import DAY, Item, Recall, after_quiet

MOST_REMINDERS = 500
LISTED = 40
_JUST = timedelta(microseconds=1)
_AS_ASKED = {"text", "until_done", "nag_minutes", "nag_times", "reports"}


async def remind(exchange: Exchange, command: Remind) -> None:
    if command.at is None:
        ask_when(exchange, command)
    elif not await has_too_many(exchange):
        await _set(exchange, command, None, "reminders.set")


async def change(exchange: Exchange, command: ChangeReminder) -> None:
    for old in await _meant(exchange, command):
        await _set(exchange, command.to, old, "reminders.changed")


async def has_too_many(exchange: Exchange) -> bool:
    is_full = await reminders.count_set_by(exchange.person.tx, exchange.person.id) >= MOST_REMINDERS
    if is_full:
        exchange.refuse("reminders.too_many", n=MOST_REMINDERS)
    return is_full


async def addressees(exchange: Exchange, names: Sequence[str]) -> list[str]:
    """Those of them who accept the person's reminders. The answer names those who do not."""
    person, by_name = exchange.person, references.other_people(exchange.person) | {ME: exchange.person.id}
    named = [person.id, *await accepting(person)] if EVERYONE in names else [by_name[one] for one in names]
    willing = [user for user in dict.fromkeys(named) if await accepts(person, user, person.id)]
    me = person.config.name_of(person.id)
    for user in (user for user in named if user not in willing):
        exchange.refuse("reminders.not_allowed", name=person.config.name_of(user), me=me)
    if EVERYONE in names and not willing[1:]:
        exchange.refuse("pleas.nobody_to_tell", me=me)
        return []
    return willing


async def _set(exchange: Exchange, command: Remind, old: Reminder | None, key: str) -> None:
    """`old` is the one that it replaces."""
    person = exchange.person
    assert command.at
    exchange.private |= command.event is not None or (old is not None and old.room_id != exchange.event.room_id)
    if old and old.people and old.set_by != person.id:
        exchange.refuse("reminders.not_yours_to_change", name=_name(person, old.set_by))
        return
    users = await addressees(exchange, command.people or [command.person or ME])
    if not users:
        return
    if is_past(exchange, command.at) and not (command.repeat or command.series):
        ask_when(exchange, command, "reminders.in_the_past", at=command.at)
        return
    is_for_several = bool(users[1:]) or (old is not None and old.kind != "reminder")
    owner = person if is_for_several else await person.other(users[0])
    series = _series(command, old, person.now.astimezone(owner.prefs.zone))
    if series is None or len(series.slots) > MOST_SLOTS:
        exchange.speak_of(REMINDER, *([old.id] if old else []))
        exchange.refuse("reminders.too_often" if series else "reminders.which_time", n=MOST_SLOTS)
        return
    is_the_same = old is not None and old.user_id == owner.id
    reminder = Reminder(
        **command.model_dump(include=_AS_ASKED),
        **old.model_dump(include={"id", "kind"} if is_the_same else {"kind"}) if old else {},
        user_id=owner.id,
        set_by=old.set_by if old and is_the_same else person.id,
        people=tuple(users) if is_for_several else (),
        series=series,
        due_at=command.at,
        event=command.event if not old or command.series or command.at == old.due_at else None,
        room_id=old.room_id if old else None if exchange.event.direct or command.event else exchange.event.room_id,
    )
    if reminder.event:
        reminder = await events.tied(person, reminder)
    if old and not is_the_same:
        await replace_reminder(exchange, old, None)
    await _put(exchange, old if is_the_same else None, reminder, key)


def _series(command: Remind, old: Reminder | None, now: datetime) -> Series | None:
    """None if one new time cannot say what is to become of the several that it has."""
    assert command.at
    assert now.tzinfo
    if command.series or old is None:
        return command.series or Series.of(command.at, command.repeat, now.tzinfo)
    if (command.at, command.repeat) == (old.due_at, old.series.repeat(now.tzinfo, now)):
        return old.series
    return Editor(old.series, now).restart(command.at, command.repeat)


async def _put(exchange: Exchange, old: Reminder | None, new: Reminder, key: str) -> None:
    person = exchange.person
    stored = await reminders.get(person.tx, new.id) if old else None
    if old and stored is None:
        await run_gate(person, Recall((old.id,)))
    elif stored:
        new = await _without_what_was_taken(person, stored, new)
        await _stop_what_is_changed(person, stored, new)
    # A time that was ahead when it was typed is kept, even if the bot was down until after it.
    kept = await replace_reminder(
        exchange, old, new, after=exchange.said_at - _JUST if not new.series.repeats else None
    )
    if kept.ended_at:
        exchange.say("reminders.none_left", text=kept.text)
        return
    exchange.say(key, reminder=described(person, kept))
    zone = (await schedule.owner_of(person, kept)).prefs.zone
    exchange.lines += filter(None, [next_times(person.words, kept.series, zone)])
    await say_who_waits(exchange, kept)


async def _without_what_was_taken(person: Person, old: Reminder, new: Reminder) -> Reminder:
    """A dose that has been taken does not come again because its hour has changed."""
    zone, now = (await schedule.owner_of(person, old)).prefs.zone, person.now
    new = schedule.spending(new, *old.series.spent) if new.series.repeats else new
    taken = {
        one.name: one.due_at
        for one in await occurrences.of_reminder(person.tx, old.id, now - DAY)
        if one.state is State.DONE
    }
    for name, due_at in taken.items() if new.series.repeats else ():
        day = due_at.astimezone(zone).date()
        before, after = ({one.name: one for one in _of_day(series, zone, day)} for series in (old.series, new.series))
        fresh = [one for one in after.values() if one.name not in before and one.at > now and not one.closed]
        if fresh and name not in after and len(after) <= len(before):
            new = schedule.spending(new, min(fresh, key=lambda one: abs(one.at - due_at)).name)
    return new


def _of_day(series: Series, zone: ZoneInfo, day: date) -> list[Occurrence]:
    start = datetime.combine(day, time(), zone)
    whole = series.model_copy(update={"since": None, "count": None})
    found = takewhile(lambda one: one.at < start + DAY, whole.occurrences(zone, start - _JUST))
    return [one for one in found if one.closed != "moved"]


async def _stop_what_is_changed(person: Person, old: Reminder, new: Reminder) -> None:
    """A ring that is to come back goes on, unless its time is now left out or it is no longer to insist."""
    local = person.now.astimezone(person.prefs.zone).replace(tzinfo=None)
    is_left_out = any(one.since <= local < one.end for one in set(new.series.pauses) - set(old.series.pauses))
    if is_left_out or (old.until_done and not new.until_done) or not old.series.repeats:
        await ringing.recall(person, old)


async def say_who_waits(exchange: Exchange, reminder: Reminder) -> None:
    person = exchange.person
    for user in (user for user in reminder.addressees if user != person.id):
        if (until := after_quiet((await person.other(user)).prefs, reminder.due_at)) > reminder.due_at:
            exchange.say("reminders.waits_out_quiet", name=_name(person, user), until=until)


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


def first_on(person: Person, reminder: Reminder, first_day: date, days: int) -> Reminder | None:
    """As it is when it first comes on one of those days."""
    start = datetime.combine(first_day, time(), person.prefs.zone)
    first = reminder.series.next(person.prefs.zone, max(start - _JUST, person.now))
    return reminder.model_copy(update={"due_at": first.at}) if first and first.at < start + days * DAY else None


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await _meant(exchange, command):
        stored = await reminders.get(person.tx, reminder.id)
        if command.done and stored:
            await exchange.run([CloseOccurrence(things=(Thing(REMINDER, reminder.id),))])
        elif stored and stored.people and stored.set_by != person.id:
            rest = tuple(user for user in stored.people if user != person.id)
            await ringing.recall(person, stored.model_copy(update={"people": (person.id,)}))
            await replace_reminder(exchange, stored, stored.model_copy(update={"people": rest}) if rest else None)
            exchange.say("reminders.left", text=stored.text)
        else:
            if stored:
                await replace_reminder(exchange, stored, None)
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
        request = as_request(person, reminder)
        repeat = on_another_day(request.repeat) if command.keep != "day" else request.repeat
        await _set(exchange, request.model_copy(update={"at": at, "repeat": repeat}), reminder, "reminders.moved")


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


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        reminder = change.state(Reminder)
        stored = await reminders.get(person.tx, reminder.id)
        if reminder.people and reminder.set_by != person.id and change.new_value:
            # They had left another's reminder, and rejoin it as it now is.
            if stored is None:
                result.append(exchange.words("reminders.none_such"))
                continue
            reminder = stored.model_copy(update={"people": tuple(dict.fromkeys((*stored.people, person.id)))})
        if change.old_value:
            # A time that has gone by was rung for already, unless it had been cancelled.
            is_owed = not (reminder.series.repeats or change.new_value)
            reminder = await _without_what_was_taken(person, stored, reminder) if stored else reminder
            await occurrences.remove_planned_skips(person.tx, reminder.id, person.now)
            reminder = await schedule.keep(person, reminder, after=reminder.due_at - _JUST if is_owed else None)
        else:
            await schedule.drop(person, reminder)
        exchange.speak_of(REMINDER, reminder.id)
        key = "reminders.restored" if change.old_value and not reminder.ended_at else "reminders.cancelled"
        result.append(exchange.words(key, reminder=described(person, reminder)))
    return result


async def replace_reminder(
    exchange: Exchange, old: Reminder | None, new: Reminder | None, *, after: datetime | None = None
) -> Reminder:
    person, subject = exchange.person, new or old
    assert subject is not None
    if new:
        await occurrences.remove_planned_skips(person.tx, new.id, person.now)
        subject = await schedule.keep(person, new, after=after)
    else:
        await schedule.drop(person, subject)
    await exchange.changed(REMINDER, subject.id, old, new and subject)
    exchange.speak_of(REMINDER, subject.id)
    return subject


def is_past(exchange: Exchange, at: datetime) -> bool:
    return at < exchange.said_at


def described(person: Person, reminder: Reminder) -> str:
    names = [_name(person, user) for user in reminder.addressees if user != person.id]
    setter = _name(person, reminder.set_by) if reminder.set_by != person.id else None
    return describe(person.words, reminder, others=names, with_me=person.id in reminder.addressees, setter=setter)


def as_request(person: Person, reminder: Reminder) -> Remind:
    """The command that would set it, as far as one time and one RRULE can say."""
    names = {user: name for name, user in references.other_people(person).items()} | {person.id: ME}
    return Remind(
        **reminder.model_dump(include=_AS_ASKED),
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


def _name(person: Person, user: str) -> str:
    return person.config.name_of(user) if user in person.config.users else user
