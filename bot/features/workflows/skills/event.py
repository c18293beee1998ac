"""One event: "when is the dentist?", "what's next?"."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.core.people import Person
from bot.features.memory import handlers as memory
from bot.features.reminders import listing as reminders
from bot.features.tasks import handlers as tasks
from bot.features.workflows import render
from bot.features.workflows.facts import NOON, Facts
from bot.features.workflows.skills import hours
from bot.feeds.calendar.events import CalendarEvent, Span
from bot.store import feeds
from bot.store.reminders import Reminder
from commands.followups.context import Known
from commands.types import EVENT, REMINDER, Calendar, Thing

_MOST_TITLES = 300
_YEARS_DAYS = 5 * 366


async def coming(person: Person) -> list[Known]:
    calendars = person.configured.calendars
    events = await feeds.coming_events(person.tx, person.id, calendars, person.now) if calendars else []
    soonest = sorted(events, key=lambda one: one.start)
    return [Known(Thing(EVENT, one.title), one.title, one.start, ends_at=one.end) for one in soonest]


async def titles(person: Person) -> list[str]:
    own = list(dict.fromkeys(event.text for event in await coming(person)))[:_MOST_TITLES]
    return [*map(_spellings, own), *(reminder.text for reminder in await reminders.upcoming(person))]


async def say(exchange: Exchange, command: Calendar, facts: Facts) -> None:
    if command.text:
        await _say_when(exchange, command, facts, _telling(facts, command.text))
    else:
        await _say_next(exchange, command, facts)


def say_unread(exchange: Exchange, facts: Facts) -> None:
    """In place of "there is nothing"."""
    for gap in facts.agenda.gaps:
        source, trouble = facts.words("feeds.calendar", name=gap.name), facts.words.raw("feeds.troubles")[gap.trouble]
        exchange.refuse("feeds.unread", source=source, trouble=trouble)
    known = [gap.read_at for gap in facts.agenda.gaps if gap.read_at]
    if len(known) == len(facts.agenda.gaps):
        exchange.say("agenda.nothing_as_of", at=min(known))
    elif len(facts.calendars) > len(facts.agenda.gaps):
        exchange.say("agenda.nothing_in_the_rest")


async def _say_when(exchange: Exchange, command: Calendar, facts: Facts, text: str) -> None:
    person, asked = exchange.person, Span.of_days(command.first_day, command.days, facts.prefs.zone)
    found = matching(
        [one for one in facts.agenda.events if one.end > facts.now], text, lambda one: _spellings(one.title)
    )
    if found:
        then = [one for one in found if one.touches(asked)]
        # A question that names no day is about today too, and needs no "not today".
        is_elsewhen = not then and command.first_day > facts.today and not facts.agenda.gaps
        key = (
            "agenda.event"
            if not is_elsewhen
            else "agenda.not_those_days"
            if command.days > 1
            else "agenda.not_that_day"
        )
        _name(exchange, command, facts, key, (then or found)[0])
        exchange.lines += render.gap_notes(facts)
        return
    before = len(exchange.lines)
    if named := matching(await reminders.upcoming(person), text, lambda reminder: reminder.text):
        reminder = (_from(person, named, command.first_day) or named)[0]
        exchange.say("agenda.only_a_reminder", reminder=reminders.described(person, reminder))
        exchange.speak_of(REMINDER, reminder.id)
    else:
        await tasks.find(exchange, text)
        await memory.find(exchange, text)
    if len(exchange.lines) == before:
        _say_none(exchange, facts, "agenda.no_such_event", text=text)
    else:
        exchange.lines += render.gap_notes(facts)


async def _say_next(exchange: Exchange, command: Calendar, facts: Facts) -> None:
    person, since = exchange.person, max(facts.now, hours.span_on(facts, command, command.first_day).start)
    event = next((one for one in facts.agenda.events if one.is_appointment and one.start >= since), None)
    own = [one for one in await reminders.upcoming(person) if one.user_id == person.id]
    reminder = next((one for one in _from(person, own, command.first_day) if one.due_at >= since), None)
    # "My first meeting tomorrow" is not about the morning's pill.
    if reminder and (event is None or (reminder.due_at < event.start and command.first_day <= facts.today)):
        exchange.say("agenda.next_reminder", reminder=reminders.described(person, reminder))
        exchange.speak_of(REMINDER, reminder.id)
        if event:
            _name(exchange, command, facts, "agenda.next_event", event)
        elif facts.calendars and not facts.agenda.gaps:
            exchange.say("agenda.no_next_event")
    elif event:
        _name(exchange, command, facts, "agenda.next", event)
    else:
        _say_none(exchange, facts, "agenda.nothing_next")
        return
    exchange.lines += render.gap_notes(facts)


def _from(person: Person, series: Iterable[Reminder], day: date) -> list[Reminder]:
    """Each as it is when it next comes from that day on, soonest first."""
    found = (reminders.first_on(person, one, day, _YEARS_DAYS) for one in series)
    return sorted(filter(None, found), key=lambda one: one.due_at)


def _name(exchange: Exchange, command: Calendar, facts: Facts, key: str, event: CalendarEvent) -> None:
    exchange.say(key, event=_described(facts, event), asked=facts.at(command.first_day, NOON))
    day = max(facts.day_of(event.start), facts.today)
    exchange.details.command = Calendar(first_day=day, days=1, text=command.text or event.title)


def _say_none(exchange: Exchange, facts: Facts, key: str, **values: object) -> None:
    if facts.agenda.gaps:
        say_unread(exchange, facts)
    exchange.say(key if facts.calendars and not facts.agenda.gaps else f"{key}_elsewhere", **values)
    exchange.lines += [] if facts.calendars else [facts.words("feeds.no_calendar")]


def _spellings(title: str) -> str:
    """So that "standup" finds "Stand-up"."""
    joined = [word.replace("-", "") for word in title.split() if "-" in word]
    return " ".join([title, *joined])


def _telling(facts: Facts, text: str) -> str:
    small: Sequence[str] = facts.words.raw("agenda.small_words")
    return " ".join(word for word in text.split() if word.casefold() not in small) or text


def _described(facts: Facts, event: CalendarEvent) -> str:
    words, last = facts.words, event.end - timedelta(seconds=1)
    is_one_day = facts.day_of(event.start) >= facts.day_of(last)
    if event.all_day:
        key = "all_day" if is_one_day else "all_days"
    else:
        key = "moment" if not event.length else "timed" if is_one_day else "long"
    clocks = {"start_clock": facts.clock(event.start), "end_clock": facts.clock(event.end)}
    line = words(
        f"agenda.{key}", title=render.title(words, event), start=event.start, end=event.end, last=last, **clocks
    )
    return words("agenda.placed", event=line, place=event.place) if event.place else line
