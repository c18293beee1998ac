"""Setting, changing and cancelling reminders by message."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.questions import ask_when
from bot.core.consent import accepting, accepts
from bot.core.gatekeeper import run_gate
from bot.core.people import Person
from bot.features.reminders import doses, events, ringing, schedule
from bot.features.reminders.listing import AS_ASKED, as_request, described, meant, name_of
from bot.render.reminders import next_times
from bot.store import occurrences, reminders
from bot.store.changes import Change
from bot.store.reminders import Reminder
from commands.series.edits import Editor
from commands.series.model import MOST_SLOTS, Series, on_another_day, parts_of
from commands.types import (
    EVERYONE,
    ITEM,
    ME,
    REMINDER,
    Cancel,
    ChangeReminder,
    CloseOccurrence,
    MoveReminder,
    Remind,
    Thing,
)
from gate import Recall, after_quiet

MOST_REMINDERS = 500
_JUST = timedelta(microseconds=1)


async def remind(exchange: Exchange, command: Remind) -> None:
    if command.at is None:
        ask_when(exchange, command)
    elif not await has_too_many(exchange):
        await _set(exchange, command, None, "reminders.set")


async def change(exchange: Exchange, command: ChangeReminder) -> None:
    for old in await meant(exchange, command):
        await _set(exchange, command.to, old, "reminders.changed")


async def cancel(exchange: Exchange, command: Cancel) -> None:
    person = exchange.person
    for reminder in await meant(exchange, command):
        stored = await reminders.get(person.tx, reminder.id)
        if command.done and (stored or await occurrences.of_item(person.tx, reminder.id)):
            await exchange.run([CloseOccurrence(things=(Thing(REMINDER if stored else ITEM, reminder.id),))])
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
    for reminder in await meant(exchange, command):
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
            reminder = await doses.carried_over(person, stored, reminder) if stored else reminder
            await occurrences.remove_planned_skips(person.tx, reminder.id, person.now)
            reminder = await schedule.keep(person, reminder, after=reminder.due_at - _JUST if is_owed else None)
        else:
            await schedule.drop(person, reminder)
        exchange.speak_of(REMINDER, reminder.id)
        key = "reminders.restored" if change.old_value and not reminder.ended_at else "reminders.cancelled"
        result.append(exchange.words(key, reminder=described(person, reminder)))
    return result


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


async def say_who_waits(exchange: Exchange, reminder: Reminder) -> None:
    person = exchange.person
    for user in (user for user in reminder.addressees if user != person.id):
        prefs = (await person.other(user)).prefs_in(reminder.rings_in)
        if (until := after_quiet(prefs, reminder.due_at)) > reminder.due_at:
            exchange.say("reminders.waits_out_quiet", name=name_of(person, user), until=until)


def is_past(exchange: Exchange, at: datetime) -> bool:
    return at < exchange.said_at


async def _set(exchange: Exchange, command: Remind, old: Reminder | None, key: str) -> None:
    """`old` is the one that it replaces."""
    person = exchange.person
    assert command.at
    exchange.private |= command.event is not None or (old is not None and old.room_id != exchange.event.room_id)
    if old and old.people and old.set_by != person.id:
        exchange.refuse("reminders.not_yours_to_change", name=name_of(person, old.set_by))
        return
    if parts_of(command.repeat).get("FREQ") == "SECONDLY":
        exchange.refuse("reminders.not_by_the_second")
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
        **command.model_dump(include=AS_ASKED),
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
        new = await doses.carried_over(person, stored, new)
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


async def _stop_what_is_changed(person: Person, old: Reminder, new: Reminder) -> None:
    """A ring that is to come back goes on, unless its time is now left out or it is no longer to insist."""
    local = person.now.astimezone(person.prefs.zone).replace(tzinfo=None)
    is_left_out = any(one.since <= local < one.end for one in set(new.series.pauses) - set(old.series.pauses))
    if is_left_out or (old.until_done and not new.until_done) or not old.series.repeats:
        await ringing.recall(person, old)
