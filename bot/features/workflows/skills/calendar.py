"""The calendar skill: "how's my week?"."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from bot.chat.exchange import Exchange
from bot.core.people import Person
from bot.features.reminders import listing as reminders
from bot.features.tasks.schedule import level_now
from bot.features.workflows import render, watched
from bot.features.workflows.agenda import Agenda, busy_time
from bot.features.workflows.catalogue import Need
from bot.features.workflows.facts import NOON, Facts
from bot.features.workflows.gather import bare_facts, live_events, span_of, stored_agenda, with_stored, with_whereabouts
from bot.features.workflows.skills import event, hours
from bot.features.workflows.skills.deferred import Say, answer_later
from bot.features.workflows.trends import FORTNIGHT_DAYS, about_calendar
from bot.feeds.calendar.events import Span
from bot.feeds.calendar.reader import identity
from bot.render.tasks import describe
from bot.store import workflows
from bot.store.feeds import FeedState
from commands.types import Calendar
from gate import DAY, TaskLevel

MOST_DAYS = 31
_NAMED = 5


async def show(exchange: Exchange, command: Calendar) -> None:
    person, span = exchange.person, _span(exchange.person, command)
    view = await workflows.read_view(person.tx, person.id, person.configured.calendars, person.now, span)
    if all(_covers(person, view.states.get(identity(one)), span) for one in person.configured.calendars):
        await _say(command, stored_agenda(person.configured, view, _asked(person, command)), exchange)
    else:
        await answer_later(exchange, command)


async def look_it_up(person: Person, command: Calendar) -> Say:
    events, gaps, _ = await live_events(person.configured, _span(person, command), person.prefs.zone)
    return partial(_say, command, Agenda.of(events, gaps))


def _asked(person: Person, command: Calendar) -> Span:
    return Span.of_days(command.first_day, min(command.days, MOST_DAYS), person.prefs.zone)


def _span(person: Person, command: Calendar) -> Span:
    """The days asked about, and the fortnights that Silver compares or the month in which an event is looked for."""
    asked, is_a_search = _asked(person, command), command.text or command.next_only
    days = (0, MOST_DAYS) if is_a_search else (-FORTNIGHT_DAYS, FORTNIGHT_DAYS)
    around = span_of(person.now, person.prefs.zone, days)
    if around.start <= asked.start < around.end:
        return Span(around.start, max(asked.end, around.end))
    # A stretch may run past midnight.
    return Span.of_days(
        command.first_day, MOST_DAYS if is_a_search else min(command.days + 1, MOST_DAYS), person.prefs.zone
    )


def _covers(person: Person, state: FeedState | None, span: Span) -> bool:
    if state is None or state.span is None or watched.is_overdue(state, person, ""):
        return False
    # What was last read of a calendar that is failing is better than nothing, and is said to be old.
    return state.trouble is not None or span.is_within(state.span)


async def _say(command: Calendar, agenda: Agenda, exchange: Exchange) -> None:
    person, first, days = exchange.person, command.first_day, min(command.days, MOST_DAYS)
    facts = bare_facts(person.prefs, person.configured, person.now, agenda=agenda)
    if command.text or command.next_only:
        await event.say(exchange, command, facts)
        return
    facts = await with_stored(person.tx, person.id, facts, Need.USES | Need.TASKS)
    facts = await with_whereabouts(person.tx, person.id, person.configured, facts)
    # With no calendar there is little to tell, so all of the day is.
    is_whole = not (facts.calendars and (command.at or command.start or command.end))
    spans = (
        [_asked(person, command)] if is_whole else [hours.span_on(facts, command, first + n * DAY) for n in range(days)]
    )
    own = [await _reminders(person, facts, spans), _tasks(person, facts, spans)]
    if not facts.calendars:
        key = "agenda.no_reminders" if days > 1 else "agenda.no_reminders_that_day"
        exchange.lines += list(filter(None, own)) or [facts.words(key, at=facts.at(first, NOON))]
        exchange.say("feeds.no_calendar")
        return
    if is_whole:
        listing = _day(facts, first) if days == 1 else _days(facts, first, days)
    else:
        listing = hours.what_is_on(facts, command, spans)
    if not listing and agenda.gaps:
        event.say_unread(exchange, facts)
        exchange.lines += filter(None, own)
        return
    if not listing:
        listing = [_nothing(facts, first, days, has_more=any(own)) if is_whole else hours.free(facts, command, spans)]
    is_near = abs((first - facts.today).days) < FORTNIGHT_DAYS
    remarks = facts.uses_of("calendar").is_silver and is_near and is_whole and days > 1 and not agenda.gaps
    exchange.lines.append(
        render.paragraphs(*listing, own, about_calendar(facts) if remarks else render.gap_notes(facts))
    )


def _nothing(facts: Facts, first: date, days: int, *, has_more: bool) -> str:
    key = "days_free" if days > 1 else "rest_free" if first == facts.today else "day_free"
    return facts.words("agenda.only_reminders" if has_more and days == 1 else f"skills.{key}", at=facts.at(first, NOON))


async def _reminders(person: Person, facts: Facts, spans: Sequence[Span]) -> str | None:
    ends = [(span.start, span.end) for span in spans]
    found = filter(None, (reminders.within(person, one, ends) for one in await reminders.upcoming(person)))
    named = [reminders.described(person, one) for one in sorted(found, key=lambda reminder: reminder.due_at)]
    return _some(facts, "agenda.reminders" if named[1:] else "agenda.reminder", named)


def _tasks(person: Person, facts: Facts, spans: Sequence[Span]) -> str | None:
    due = [task for task in facts.tasks if task.due_at and any(span.start <= task.due_at < span.end for span in spans)]
    named = [describe(facts.words, task) for task in due if level_now(person, task) is not TaskLevel.SEARCH_ONLY]
    return _some(facts, "agenda.tasks", named)


def _some(facts: Facts, key: str, named: list[str]) -> str | None:
    more = [facts.words("calendar.others", n=len(named) - _NAMED)] if named[_NAMED:] else []
    return facts.words(key, things=facts.words.listing([*named[:_NAMED], *more])) if named else None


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
