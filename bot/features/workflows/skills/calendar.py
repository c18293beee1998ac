"""The calendar skill: "how's my week?"."""

from dataclasses import replace
from datetime import date, time
from functools import partial

from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.reminders import handlers as reminders
from bot.features.workflows import render, watched
from bot.features.workflows.agenda import Agenda, busy_time
from bot.features.workflows.catalogue import Need
from bot.features.workflows.facts import NOON, Facts
from bot.features.workflows.gather import bare_facts, live_events, span_of, stored_agenda, with_stored
from bot.features.workflows.skills import event
from bot.features.workflows.skills.deferred import Say, answer_later
from bot.features.workflows.trends import FORTNIGHT_DAYS, about_calendar
from bot.feeds.calendar.events import Span
from bot.feeds.calendar.reader import identity
from bot.store import workflows
from bot.store.feeds import FeedState
from commands.types import Calendar

MOST_DAYS = 31
_REMINDERS_NAMED = 5


async def show(exchange: Exchange, command: Calendar) -> None:
    person, span = exchange.person, _span(exchange.person, command)
    view = await workflows.read_view(person.tx, person.id, person.configured.calendars, person.now, span)
    if all(_covers(person, view.states.get(identity(one)), span) for one in person.configured.calendars):
        await _say(command, stored_agenda(person.configured, view), exchange)
    else:
        await answer_later(exchange, command)


async def look_it_up(person: Person, command: Calendar) -> Say:
    events, gaps, _ = await live_events(person.configured, _span(person, command), person.prefs.zone)
    return partial(_say, command, Agenda.of(events, gaps))


def _span(person: Person, command: Calendar) -> Span:
    """The days asked about, and the fortnights that Silver compares."""
    asked = Span.of_days(command.first_day, _days_read(person, command), person.prefs.zone)
    around = span_of(person.now, person.prefs.zone, (-FORTNIGHT_DAYS, FORTNIGHT_DAYS))
    return Span(min(asked.start, around.start), max(asked.end, around.end)) if _is_near(asked, around) else asked


def _days_read(person: Person, command: Calendar) -> int:
    """A search for one event ends where the stored events do, unless it starts near that end."""
    if not (command.text or command.next_only):
        return min(command.days, MOST_DAYS)
    left = MOST_DAYS - (command.first_day - person.now.astimezone(person.prefs.zone).date()).days
    return left if FORTNIGHT_DAYS <= left <= MOST_DAYS else MOST_DAYS


def _is_near(asked: Span, around: Span) -> bool:
    return around.start <= asked.start < around.end


def _covers(person: Person, state: FeedState | None, span: Span) -> bool:
    if state is None or state.span is None or watched.is_overdue(state, person, ""):
        return False
    # What was last read of a calendar that is failing is better than nothing, and is said to be old.
    return state.trouble is not None or (state.span.start <= span.start and span.end <= state.span.end)


async def _say(command: Calendar, agenda: Agenda, exchange: Exchange) -> None:
    person, first, days = exchange.person, command.first_day, _days_read(exchange.person, command)
    facts = bare_facts(person.prefs, person.configured, person.now, agenda=agenda)
    if command.text or command.next_only:
        await event.say(exchange, command, facts, days)
        return
    facts = await with_stored(person.tx, person.id, facts, Need.USES)
    listing = _day(facts, first) if days == 1 else _days(facts, first, days)
    is_near = abs((first - facts.today).days) < FORTNIGHT_DAYS
    noticed = about_calendar(facts) if facts.uses_of("calendar").is_silver and is_near and days > 1 else []
    reminded = await _reminders(person, first, days)
    if not person.configured.calendars:
        key = "agenda.no_reminders" if days > 1 else "agenda.no_reminders_that_day"
        exchange.lines += [reminded or facts.words(key, at=facts.at(first, NOON)), facts.words("feeds.no_calendar")]
    elif listing:
        hour = _at_that_hour(facts, first, time.fromisoformat(command.at)) if command.at and days == 1 else None
        exchange.lines.append(render.paragraphs(hour, *listing, reminded, [*noticed, *render.gap_notes(facts)]))
    elif agenda.gaps:
        for gap in agenda.gaps:
            source = facts.words("feeds.calendar", name=gap.name)
            exchange.refuse("feeds.unread", source=source, trouble=facts.words.raw("feeds.troubles")[gap.trouble])
        exchange.lines += [reminded] if reminded else []
    else:
        key = "days_free" if days > 1 else "rest_free" if first == facts.today else "day_free"
        key = "agenda.only_reminders" if reminded and days == 1 else f"skills.{key}"
        exchange.lines.append(render.paragraphs([facts.words(key, at=facts.at(first, NOON)), reminded], noticed))


async def _reminders(person: Person, first: date, days: int) -> str | None:
    words, upcoming = person.words, await reminders.upcoming(person)
    found = filter(None, (reminders.first_on(person, reminder, first, days) for reminder in upcoming))
    named = [reminders.described(person, one) for one in sorted(found, key=lambda reminder: reminder.due_at)]
    more = [words("calendar.others", n=len(named) - _REMINDERS_NAMED)] if named[_REMINDERS_NAMED:] else []
    listing = words.listing([*named[:_REMINDERS_NAMED], *more])
    return words("agenda.reminders" if named[1:] else "agenda.reminder", reminders=listing) if named else None


def _at_that_hour(facts: Facts, day: date, clock: time) -> str | None:
    """Nobody is called free while one of their calendars cannot be read, or beside something that lasts all day."""
    words, moment = facts.words, facts.at(day, clock)
    then = [one for one in facts.agenda.events if one.start <= moment < one.end and not one.free]
    if taken := next((one for one in then if one.takes_time), None):
        return words("agenda.taken", clock=clock, title=render.title(words, taken), end=facts.clock(taken.end))
    return None if then or facts.agenda.gaps else words("agenda.free", clock=clock)


def _day(facts: Facts, day: date) -> list[str]:
    events = [one for one in facts.agenda.during(day, facts.prefs.zone) if day != facts.today or one.end >= facts.now]
    if not events:
        return []
    opening = facts.words("skills.day", at=facts.at(day, NOON))
    return [
        f"{opening}\n{render.day_list(facts, events, day)}",
        " ".join(render.clash_sentences(facts, events)),
    ]


def _days(facts: Facts, first: date, days: int) -> list[str]:
    if first >= facts.today:
        facts = replace(facts, agenda=Agenda([one for one in facts.agenda.events if one.end >= facts.now]))
    words, lines = facts.words, render.week_list(facts, first, days)
    if not lines:
        return []
    opening = words("skills.days")
    if busiest := render.busiest_day(facts, first, days):
        booked = busy_time(facts.agenda.during(first, facts.prefs.zone, days))
        opening = words("skills.days_load", span=booked, at=facts.at(busiest[0], NOON), most=busiest[1])
    return [f"{opening}\n{lines}"]
