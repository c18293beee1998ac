"""Gathering a workflow's or a skill's facts: from the store, or straight from the calendars."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.config.feeds import Calendar, Feeds
from bot.config.models import User
from bot.core.whereabouts import home_of
from bot.features.workflows import birthdays, trips
from bot.features.workflows.agenda import Agenda, Gap
from bot.features.workflows.catalogue import Need, switched_on
from bot.features.workflows.facts import Facts
from bot.features.workflows.trends import WEEK
from bot.feeds.calendar.events import CalendarEvent, Span, taken_together
from bot.feeds.calendar.reader import identity, read_calendar
from bot.feeds.errors import FeedError
from bot.store import feeds, memories, skills, statistics, tasks, workflows
from bot.store.engine.tx import Tx
from bot.store.skills import Uses
from bot.store.workflows import View
from gate import DAY, Preferences, is_muted

_MOODS_READ, _CHAT_READ = timedelta(days=60), timedelta(days=180)


def bare_facts(prefs: Preferences, sources: Feeds, now: datetime, **more: Any) -> Facts:
    on = [topic for topic in switched_on(prefs, sources) if not is_muted(prefs, topic, now)]
    calendars = list(dict.fromkeys(calendar.label for calendar in sources.calendars))
    return Facts(
        now=now, prefs=prefs, calendars=calendars, home=sources.home, work=sources.work, switched_on=on, **more
    )


def span_of(now: datetime, zone: ZoneInfo, days: tuple[int, int]) -> Span:
    return Span.of_days(now.astimezone(zone).date() + days[0] * DAY, days[1] - days[0], zone)


def stored_agenda(sources: Feeds, view: View, asked: Span | None = None) -> Agenda:
    """Of days that a failing calendar was never read for, nothing is known, which is worse than out of date."""
    gaps = [
        Gap(calendar.label, state.trouble, state.read_at if asked is None or asked.is_within(state.span) else None)
        for calendar in sources.calendars
        if (state := view.states.get(identity(calendar))) and state.trouble
    ]
    return Agenda.of(view.events, gaps) if sources.calendars else Agenda()


async def with_whereabouts(tx: Tx, user: str, own: User, facts: Facts) -> Facts:
    stored = await feeds.events_within(tx, user, own.calendars, span_of(facts.now, facts.prefs.zone, trips.DAYS_READ))
    return replace(facts, around=taken_together(stored), based=await home_of(tx, user, own, facts.prefs, facts.now))


async def live_events(sources: Feeds, span: Span, zone: ZoneInfo) -> tuple[list[CalendarEvent], list[Gap], list[str]]:
    """With the calendars that cannot be read, and warnings about single events."""
    events: list[CalendarEvent] = []
    gaps: list[Gap] = []
    warnings: list[str] = []

    async def read(calendar: Calendar) -> None:
        try:
            if reading := await read_calendar(calendar, sources, span, zone):
                events.extend(event.found_in(calendar.label) for event in reading.events)
                warnings.extend(f"{calendar.label}: {warning}" for warning in reading.unreadable.values())
        except FeedError as error:
            gaps.append(Gap(calendar.label, error.trouble, None))

    await asyncio.gather(*map(read, sources.calendars))
    return events, gaps, warnings


async def with_stored(tx: Tx, user: str, facts: Facts, needs: Need) -> Facts:
    """All but the calendar's events."""
    found: dict[str, Any] = {}
    now = facts.now
    if needs & (Need.USES | Need.MAIL):
        found["uses"] = await skills.uses_of(tx, user)
    if Need.CHANGES in needs:
        found["changes"] = await feeds.recent_changes(tx, user, now)
    if Need.MAIL in needs:
        found["letters"] = await feeds.current_mail(tx, user, now)
        is_silver = found["uses"].get("mail", Uses()).is_silver
        found["pressing_senders"] = await feeds.pressing_senders(tx, user) if is_silver else {}
    if Need.TASKS in needs:
        found["tasks"] = await tasks.open_of(tx, user)
    if Need.BIRTHDAYS in needs:
        found["birthdays"] = birthdays.of_others(await memories.birthdays(tx, user))
    if Need.HABITS in needs:
        found["habits"] = await skills.tracked_habits(tx, user)
    if Need.CHAT in needs:
        found["chat_days"] = frozenset(map(facts.day_of, await skills.chatted_at(tx, user, now - _CHAT_READ)))
    if Need.MOODS in needs:
        found["moods"] = await skills.moods_since(tx, user, now - _MOODS_READ)
    if Need.WEEK in needs:
        found["finished"] = await tasks.finished_since(tx, user, now - WEEK)
        found["counts"] = [
            one for one in await statistics.by_topic(tx, user, now - WEEK) if one.topic != "weekly_recap"
        ]
        found["last_asked_to_rate"] = await workflows.rating_asked_at(tx, user)
    return replace(facts, **found) if found else facts
