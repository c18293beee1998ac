"""Which of a person's sources are watched, and how often."""

from collections.abc import Mapping
from datetime import timedelta
from math import ceil

from bot.config.feeds import Calendar, Feeds, Mailbox
from bot.core.people import Person
from bot.features.workflows.catalogue import WORKFLOWS, Need, Workflow
from bot.feeds.calendar.reader import identity
from bot.store.feeds import MAIL, FeedState
from gate import Preferences

POLL_EVERY = timedelta(minutes=15)
_SLACK = timedelta(minutes=5)


def configured(feeds: Feeds) -> dict[str, Calendar | Mailbox]:
    return {
        **{identity(calendar): calendar for calendar in feeds.calendars},
        **({MAIL: feeds.mail} if feeds.mail else {}),
    }


def watched(person: Person) -> dict[str, Calendar | Mailbox]:
    """A calendar is read even with every workflow off, because nudges wait for meetings to end."""
    prefs, feeds = person.prefs, person.configured
    reads_mail = any(one.runs(prefs, feeds, person.now) for one in WORKFLOWS.values() if _reads_mail(one))
    return {name: one for name, one in configured(feeds).items() if prefs.enabled and (reads_mail or name != MAIL)}


def _reads_mail(workflow: Workflow) -> bool:
    return workflow.only_with is not None and Need.MAIL in workflow.only_with


def need_met_by(source: str) -> Need:
    return Need.MAIL if source == MAIL else Need.CALENDAR


def interval(prefs: Preferences, source: str) -> timedelta:
    minutes = prefs.topic("email_urgency").interval_minutes if source == MAIL else None
    return timedelta(minutes=minutes) if minutes else POLL_EVERY


def idle_interval(person: Person, source: str) -> timedelta:
    """A whole number of intervals, so that each of its turns is one of theirs."""
    every = interval(person.prefs, source)
    return every * ceil((person.people.idle_poll or every) / every)


def is_overdue(state: FeedState | None, person: Person, source: str) -> bool:
    """What is known of it may be wrong: it has not been tried lately, or was read for another time zone."""
    if state is None or state.tried_at is None:
        return True
    has_travelled = state.zone not in (None, person.prefs.timezone) and state.trouble is None
    return has_travelled or state.tried_at < person.now - idle_interval(person, source) - _SLACK


def any_overdue(person: Person, states: Mapping[str, FeedState], needs: Need) -> bool:
    return any(
        need_met_by(source) in needs and is_overdue(states.get(source), person, source) for source in watched(person)
    )
