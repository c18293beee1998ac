"""One event: "when is the dentist?", "what's next?"."""

from collections.abc import Sequence
from datetime import timedelta

from bot.chat.exchange import Exchange
from bot.chat.references import matching
from bot.core.people import Person
from bot.features.memory import handlers as memory
from bot.features.reminders import handlers as reminders
from bot.features.tasks import handlers as tasks
from bot.features.workflows import render
from bot.features.workflows.facts import Facts
from bot.feeds.calendar.events import CalendarEvent
from bot.store import feeds
from commands.followups.context import Known
from commands.types import EVENT, REMINDER, Calendar, Thing

_MOST_TITLES = 300


async def coming(person: Person) -> list[Known]:
    calendars = person.configured.calendars
    events = await feeds.coming_events(person.tx, person.id, calendars, person.now) if calendars else []
    return [Known(Thing(EVENT, one.title), one.title, one.start) for one in sorted(events, key=lambda one: one.start)]


async def titles(person: Person) -> list[str]:
    own = list(dict.fromkeys(event.text for event in await coming(person)))[:_MOST_TITLES]
    return [*map(_spellings, own), *(reminder.text for reminder in await reminders.upcoming(person))]


async def say(exchange: Exchange, command: Calendar, facts: Facts, days: int) -> None:
    """`days` is how far it looks."""
    ahead = [one for one in facts.agenda.during(command.first_day, facts.prefs.zone, days) if one.end > facts.now]
    if command.text:
        text = _telling(facts, command.text)
        found = matching(ahead, text, lambda event: _spellings(event.title))
    else:
        text, found = "", [one for one in ahead if one.is_appointment and one.start >= facts.now]
    if found:
        exchange.say("agenda.event" if text else "agenda.next", event=_described(facts, found[0]))
        day = max(facts.day_of(found[0].start), facts.today)
        exchange.details.command = Calendar(first_day=day, days=1, text=command.text)
    elif not await _say_elsewhere(exchange, text):
        key = "agenda.no_such_event" if text else "agenda.nothing_next"
        has_a_calendar = any(not _is_unread(facts, name) for name in facts.calendars)
        exchange.say(key if has_a_calendar else f"{key}_elsewhere", text=text)
        exchange.lines += [] if facts.calendars else [facts.words("feeds.no_calendar")]
    exchange.lines += render.gap_notes(facts)


def _is_unread(facts: Facts, calendar: str) -> bool:
    return any(gap.name == calendar and gap.read_at is None for gap in facts.agenda.gaps)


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


async def _say_elsewhere(exchange: Exchange, text: str) -> bool:
    """The next reminder with those words, or else the tasks and facts that have them."""
    person, before = exchange.person, len(exchange.lines)
    if found := matching(await reminders.upcoming(person), text, lambda reminder: reminder.text):
        exchange.say("agenda.only_a_reminder", reminder=reminders.described(person, found[0]))
        exchange.speak_of(REMINDER, found[0].id)
    elif text:
        await tasks.find(exchange, text)
        await memory.find(exchange, text)
    return len(exchange.lines) > before
