"""Closing one time of a reminder as done, and answering from the record."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from bot.chat import feedback, references
from bot.chat.exchange import Exchange
from bot.chat.questions import offer_choice
from bot.core.consent import accepts
from bot.core.people import Person
from bot.features.reminders import outcomes, ringing, schedule
from bot.language.fit import one_line
from bot.store import decisions, occurrences, reminders
from bot.store.changes import Change
from bot.store.occurrences import Record, State
from bot.store.reminders import Reminder
from commands.followups.context import Known
from commands.series.model import Occurrence
from commands.types import REMINDER, CloseOccurrence, ShowRecord, Thing
from gate import DAY, Outcome

CHANGE = "occurrence"
_LOOK_BACK, _NAMEABLE_FOR, _COUNTED_FOR = 180 * DAY, 7 * DAY, 7
# Unless it is named, "done" is about what is this near.
_NEAR = timedelta(hours=3)
# People are late with a dose more often than early, and a wrong guess at "early" would cost them the ring.
_EARLY_WEIGHT = 1.5
_MOST_LINES, _MOST_LOOKED_AT = 8, 200
_OPEN = (State.RANG, State.SNOOZED, State.SEEN, *outcomes.ON_ITS_WAY)


class _Choice(NamedTuple):
    distance: timedelta
    reminder_id: str
    text: str
    record: Record | None = None
    coming: Occurrence | None = None


async def close(exchange: Exchange, command: CloseOccurrence) -> None:
    person, ids = exchange.person, await _reminders_meant(exchange, command.things)
    own = [
        one
        for one in await _readable(exchange, person.now - 31 * DAY)
        if one.due_at <= person.now or one.state is State.DONE
    ]
    standing = {one.id: one for one in await reminders.of(person.tx, person.id) if await _may_close(exchange, one, ids)}
    among = ids or dict.fromkeys([*(one.reminder_id for one in own if one.user_id == person.id), *standing])
    found = [
        await _nearest(person, command, [one for one in own if one.reminder_id == each], standing.get(each))
        for each in among
    ]
    choices = sorted(filter(None, found), key=lambda one: one.distance)
    if not ids:
        choices = [one for one in choices if one.distance < _NEAR * _EARLY_WEIGHT or command.first_day or command.hours]
        choices = [one for one in choices if one.record and one.record.state in _OPEN][:1] or choices
    is_one_errand = len({one.text.casefold() for one in choices}) == 1
    if choices[1:] and not is_one_errand and (command.is_vague or not ids):
        exchange.private = True
        offer_choice(exchange, command, [Thing(REMINDER, one.reminder_id, one_line(one.text)) for one in choices])
    elif choices:
        for choice in choices[:1] if is_one_errand else choices:
            await _close(exchange, choice, standing.get(choice.reminder_id))
    else:
        exchange.refuse("record.nothing_to_close")


async def show(exchange: Exchange, command: ShowRecord) -> None:
    person, ids = exchange.person, await _reminders_meant(exchange, command.things)
    whose = references.other_people(person).get(command.person or "")
    everything = await _readable(exchange, person.now - _LOOK_BACK)
    records = [one for one in everything if one.reminder_id in (ids or [one.reminder_id])]
    records = [one for one in records if one.user_id == whose] if whose else _one_of_each_time(person, records)
    records = [one for one in records if one.due_at <= person.now or one.state is State.DONE]
    if not ids and not (command.counts or command.first_day):
        records = [one for one in records if one.reminder_id == records[-1].reminder_id]
    standing = [
        one for one in await reminders.of(person.tx, person.id) if one.id in ids and whose in (None, *one.addressees)
    ]
    if whose and not ((records or standing) and await accepts(person, whose, person.id)):
        exchange.refuse("record.not_yours", name=person.config.name_of(whose))
        return
    exchange.speak_of(REMINDER, *dict.fromkeys(one.reminder_id for one in records[-1:]) or ids)
    exchange.private |= any(one.room_id != exchange.event.room_id for one in standing) or not await _is_public(
        exchange, records
    )
    today = _day(person, person.now)
    first = command.first_day or (today - (_COUNTED_FOR - 1) * DAY if command.counts else today)
    days = command.days if command.first_day else (today - first).days + 1
    then = [one for one in records if _is_within(person, one.due_at, first, days, command.hours)]
    if then and days > 1:
        _count(exchange, then, first)
        return
    is_due_today = bool(standing) and not standing[0].series.open_pause and _day(person, standing[0].due_at) == today
    told = then or records[-1:]
    if not then and (command.first_day or not records):
        exchange.say("record.none_then" if records or standing else "record.none")
    elif not then and is_due_today and told[0].state is State.DONE:
        exchange.say("record.not_today")
    # Where today's is still open, a "yes" about another day's would be taken for today's.
    if not then and (command.first_day or is_due_today):
        told = [one for one in told if one.state is not State.DONE and not command.first_day]
    exchange.lines += [_in_words(person, record) for record in told[-_MOST_LINES:]]
    last_done = next((one for one in reversed(records) if one.state is State.DONE), None)
    if last_done and last_done not in told and not any(one.state is State.DONE for one in then):
        exchange.say("record.last_done", at=last_done.state_at)
    if standing and not standing[0].series.open_pause and (not then or is_due_today):
        exchange.say("record.next", text=one_line(standing[0].text), at=standing[0].due_at)


async def past(person: Person) -> list[Known]:
    latest = {
        one.reminder_id: one for one in await occurrences.known_to(person.tx, person.id, person.now - _NAMEABLE_FOR)
    }
    return [
        Known(Thing(REMINDER, one.reminder_id, one_line(one.text)), one.text, one.due_at) for one in latest.values()
    ]


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person, result = exchange.person, []
    for change in reverted:
        record = change.state(Record)
        if change.old_value:
            await occurrences.put(person.tx, record)
            await schedule.follow_record(person, record, is_done=False)
        else:
            await occurrences.remove(person.tx, record.reminder_id, record.name)
            if reminder := await reminders.get(person.tx, record.reminder_id):
                await schedule.keep(person, schedule.unspending(reminder, record.name))
        result.append(exchange.words("record.reopened", text=one_line(record.text), at=record.due_at))
    return list(dict.fromkeys(result))


async def _reminders_meant(exchange: Exchange, things: Sequence[Thing]) -> list[str]:
    rung = [
        entry.item.candidate.key for entry in await references.entries_of(exchange, things) if entry.item.is_reminder
    ]
    return list(dict.fromkeys([*(one.id for one in things if one.kind == REMINDER), *filter(None, rung)]))


async def _readable(exchange: Exchange, since: datetime) -> list[Record]:
    """The person's own, and those of what they set for someone who still accepts their reminders."""
    person = exchange.person
    records = await occurrences.known_to(person.tx, person.id, since)
    willing = {user for user in {one.user_id for one in records} if await accepts(person, user, person.id)}
    return [one for one in records if one.user_id in willing]


async def _is_public(exchange: Exchange, records: Sequence[Record]) -> bool:
    found = [await reminders.get(exchange.person.tx, one) for one in {record.reminder_id for record in records}]
    return bool(found) and all(one and one.room_id == exchange.event.room_id for one in found)


async def _may_close(exchange: Exchange, reminder: Reminder, named: Sequence[str]) -> bool:
    person = exchange.person
    if person.id in reminder.addressees:
        return True
    return reminder.id in named and all([await accepts(person, user, person.id) for user in reminder.addressees])


async def _nearest(
    person: Person, command: CloseOccurrence, records: list[Record], reminder: Reminder | None
) -> _Choice | None:
    """Of one reminder's times, the one that "done" is likeliest to mean."""
    now, first, today = person.now, command.first_day, _day(person, person.now)
    rung = [
        one
        for one in _one_of_each_time(person, records)
        if _is_within(person, one.due_at, first, command.days, command.hours)
    ]
    coming: list[Occurrence] = []
    if reminder:
        ahead = islice(
            reminder.series.coming((await schedule.owner_of(person, reminder)).prefs.zone, now), _MOST_LOOKED_AT
        )
        coming = list(takewhile(lambda one: one.at < now + 400 * DAY, ahead))
    is_frequent = bool(coming[1:]) and coming[1].at - coming[0].at <= DAY + schedule.EARLY / 2
    fitting = next((one for one in coming if _is_within(person, one.at, first, command.days, command.hours)), None)
    if fitting and is_frequent and not first and _day(person, fitting.at) > today and fitting.at > now + _NEAR:
        fitting = None
    # Of several doses a day, one that is hours away is not the one that was taken, unless it is named.
    is_one_of_several = bool(coming[1:]) and any(other.at - one.at < DAY - _NEAR for one, other in pairwise(coming[:3]))
    if fitting and is_one_of_several and not command.hours and fitting.at > now + _NEAR:
        fitting = None
    choices = (
        [_Choice(_EARLY_WEIGHT * (fitting.at - now), reminder.id, reminder.text, coming=fitting)]
        if fitting and reminder
        else []
    )
    for last in rung[-1:]:
        is_stale = (
            last.state is State.DONE and _day(person, last.due_at) < today and last.due_at < now - _NEAR and not first
        )
        distance = timedelta(0) if last.state is State.SNOOZED else abs(now - last.due_at)
        choices += [] if is_stale and reminder else [_Choice(distance, last.reminder_id, last.text, last)]
    if not choices and reminder and first in (None, today):
        # It was not due today, or not any more. That it was done is still worth keeping.
        local = now.astimezone(person.prefs.zone).replace(tzinfo=None)
        choices = [_Choice(DAY, reminder.id, reminder.text, coming=Occurrence(now, local.isoformat(), local))]
    return min(choices, key=lambda one: one.distance, default=None)


async def _close(exchange: Exchange, choice: _Choice, reminder: Reminder | None) -> None:
    person, record, text = exchange.person, choice.record, one_line(choice.text)
    reminder = reminder or await reminders.get(person.tx, choice.reminder_id)
    exchange.private |= reminder is None or reminder.room_id != exchange.event.room_id
    exchange.speak_of(REMINDER, choice.reminder_id)
    if record and record.state is State.DONE:
        exchange.lines.append(_in_words(person, record))
    elif record:
        entry = await decisions.get(person.tx, record.item_id or "") if record.user_id == person.id else None
        if entry:
            await feedback.record(exchange, [entry], Outcome.ACCEPTED, done=True)
        else:
            for one in await occurrences.of_time(person.tx, record.reminder_id, record.name):
                await exchange.changed(CHANGE, one.reminder_id, old=one)
            await outcomes.close(person, record)
        reminder = await reminders.get(person.tx, choice.reminder_id)
        exchange.say("record.closed", text=text, at=record.due_at)
    elif reminder and choice.coming:
        await ringing.note(person, reminder, choice.coming, State.DONE)
        (new, *_) = await occurrences.of_time(person.tx, reminder.id, choice.coming.name)
        await exchange.changed(CHANGE, reminder.id, new=new)
        reminder = await schedule.keep(person, schedule.spending(reminder, choice.coming.name))
        exchange.say("record.closed_early" if new.due_at > person.now else "record.noted", text=text, at=new.due_at)
    if reminder and not reminder.ended_at and not reminder.series.open_pause:
        exchange.lines[-1] += " " + exchange.words("record.next_one", at=reminder.due_at)


def _count(exchange: Exchange, records: Sequence[Record], first: date) -> None:
    person, words = exchange.person, exchange.words
    for text in list(dict.fromkeys(one.text for one in records))[:_MOST_LINES]:
        own = [one for one in records if one.text == text]
        counts = Counter(one.state for one in own)
        missed = [one for one in own if one.state not in (State.DONE, State.SKIPPED)]
        since = datetime.combine(first, time(12), person.prefs.zone)
        due = len(own) - counts[State.SKIPPED]
        parts = [words("record.count", text=one_line(text), since=since, done=counts[State.DONE], n=due)]
        if missed:
            times = [
                words(
                    "record.when",
                    clock=one.due_at.astimezone(person.prefs.zone).time(),
                    weekday=_weekday(person, one.due_at),
                )
                for one in missed[-_MOST_LINES:]
            ]
            parts.append(words("record.missed", n=len(missed), times=words.listing(times)))
        parts += [words("record.skips", n=counts[State.SKIPPED])] if counts[State.SKIPPED] else []
        exchange.lines.append(" ".join(parts))


def _in_words(person: Person, record: Record) -> str:
    """It knows what it was told, and not what was done."""
    who = record.done_by if record.state is State.DONE and record.done_by else record.user_id
    name = person.config.name_of(who) if who in person.config.users else who
    key = f"record.{record.state}" if who == person.id else f"record.{record.state}_theirs"
    return person.words(key, text=one_line(record.text), due=record.due_at, at=record.state_at, name=name)


def _one_of_each_time(person: Person, records: Sequence[Record]) -> list[Record]:
    """The person's own, where it was for several."""
    own = {(one.reminder_id, one.name) for one in records if one.user_id == person.id}
    return [one for one in records if one.user_id == person.id or (one.reminder_id, one.name) not in own]


def _is_within(person: Person, at: datetime, first: date | None, days: int, hours: Sequence[int]) -> bool:
    local = at.astimezone(person.prefs.zone)
    return (first is None or first <= local.date() < first + days * DAY) and local.hour in (hours or [local.hour])


def _weekday(person: Person, at: datetime) -> str:
    """Or, beyond a week, its date."""
    words, day = person.words, _day(person, at)
    if _day(person, person.now) - day >= _COUNTED_FOR * DAY:
        return words.format_field(at, "day")
    forms = words.raw("grammar.day")
    return words.format(forms["weekday"], weekday=forms["weekdays"][day.weekday()])


def _day(person: Person, at: datetime) -> date:
    return at.astimezone(person.prefs.zone).date()
