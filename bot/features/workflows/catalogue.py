"""The workflows: what each needs, when it runs, and whether it is on."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import Flag, auto

from bot.config.feeds import Feeds
from bot.features.workflows.builtin import away, cancellations, dates, days, events, mail, recap, travel, wellbeing
from bot.features.workflows.facts import Facts, Proposal
from bot.features.workflows.ruled import FOR_EVENTS, FOR_MAIL, Request
from commands.words import forms
from gate import DAY, TIMED_TOPICS, Preferences, book_of, on_the_clock, topic_hour, topic_slot

MONDAY, SUNDAY = 0, 6
GRACE = timedelta(hours=4)
"""How late a briefing is still worth sending, after downtime or quiet mode."""


class Need(Flag):
    CALENDAR = auto()
    CHANGES = auto()
    MAIL = auto()
    TASKS = auto()
    BIRTHDAYS = auto()
    HABITS = auto()
    CHAT = auto()
    MOODS = auto()
    USES = auto()
    WEEK = auto()
    WHEREABOUTS = auto()


@dataclass(frozen=True)
class Workflow:
    topic: str
    propose: Callable[[Facts], list[Proposal]]
    needs: Need
    on: bool = True
    """Until the config or the person says otherwise."""
    only_with: Need | None = None
    """It has nothing to say to someone who has none of these sources."""
    days: tuple[int, int] = (0, 2)
    """The days of the calendar that it reads, counted from today."""
    hour: time | None = None
    """It runs once a day, then. Without one it runs when its facts change, and its proposals say when."""
    weekday: int | None = None
    scheduled: bool = False
    revises: bool = True
    """What the gate still holds of it is reworded or taken back when the facts change."""
    request: Request | None = None

    def has_source(self, feeds: Feeds) -> bool:
        sources = self.only_with
        return sources is None or bool(
            (Need.CALENDAR in sources and feeds.calendars) or (Need.MAIL in sources and feeds.mail)
        )

    def is_on(self, prefs: Preferences, feeds: Feeds) -> bool:
        muted = prefs.topic(self.topic).muted
        return (
            prefs.enabled and prefs.workflows and self.has_source(feeds) and (self.on if muted is None else not muted)
        )

    def runs(self, prefs: Preferences, feeds: Feeds, now: datetime) -> bool:
        """It is on, or a rule asks for something of it."""
        return self.is_on(prefs, feeds) or bool(
            self.request and prefs.enabled and self.has_source(feeds) and self.request.is_made(prefs, now)
        )

    def reach(self, prefs: Preferences) -> tuple[int, int]:
        """Its `days`, and more for someone who wants to hear days ahead."""
        rules = book_of(prefs, forms).rules if self.topic in TIMED_TOPICS["lead_minutes"] else ()
        longest = max((rule.lead_minutes or 0 for rule in rules), default=0)
        return self.days[0], self.days[1] + timedelta(minutes=longest).days

    def next_turn(self, prefs: Preferences, now: datetime) -> tuple[datetime, datetime]:
        """When its present or next daily turn starts and ends."""
        day = now.astimezone(prefs.zone).date()
        while (turn := self.turn_on(prefs, day)) is None or turn[1] <= now:
            day += DAY
        return turn

    def turn_on(self, prefs: Preferences, day: date) -> tuple[datetime, datetime] | None:
        if self.weekday not in (None, day.weekday()):
            return None
        assert self.hour is not None
        # Monday's briefing stands in for the morning's, so it moves with it.
        usual = topic_hour(prefs, "morning_calendar", day) if self.weekday == MONDAY else None
        start = topic_slot(prefs, self.topic, day, usual or self.hour)
        return start, min(start + GRACE, on_the_clock(day + DAY, time(), prefs.zone))


def _trips_and_leave(facts: Facts) -> list[Proposal]:
    return [*travel.travel_support(facts), *away.time_away(facts)]


_CALENDAR, _MAIL = Need.CALENDAR, Need.MAIL
_DAYS_NEEDS = _CALENDAR | Need.WHEREABOUTS
_WEEKS_NEEDS = _CALENDAR | Need.TASKS | Need.BIRTHDAYS | Need.HABITS | Need.WEEK
_SKILLS_NEEDS = Need.USES | _CALENDAR | _MAIL | Need.HABITS | Need.MOODS

# When the facts change they run in this order, so that a cancellation is told as one and not as urgent mail.
WORKFLOWS = {
    workflow.topic: workflow
    for workflow in (
        Workflow(
            "morning_calendar",
            days.morning_calendar,
            _DAYS_NEEDS,
            only_with=_CALENDAR,
            days=(0, 1),
            hour=time(7),
            scheduled=True,
        ),
        Workflow(
            "monday_briefing",
            days.monday_briefing,
            _DAYS_NEEDS,
            on=False,
            only_with=_CALENDAR,
            days=(0, 7),
            hour=time(7),
            weekday=MONDAY,
            scheduled=True,
        ),
        Workflow(
            "event_reminders",
            events.event_reminders,
            _DAYS_NEEDS,
            only_with=_CALENDAR,
            days=(0, 3),
            scheduled=True,
            request=FOR_EVENTS,
        ),
        Workflow(
            "evening_prep", days.evening_prep, _DAYS_NEEDS, on=False, only_with=_CALENDAR, hour=time(20), scheduled=True
        ),
        Workflow("travel_support", _trips_and_leave, _CALENDAR, only_with=_CALENDAR, days=(0, 32)),
        Workflow(
            "cancellation_protector",
            cancellations.cancellation_protector,
            _DAYS_NEEDS | Need.CHANGES | _MAIL,
            only_with=_CALENDAR | _MAIL,
            days=(0, 32),
        ),
        Workflow("email_urgency", mail.email_urgency, _MAIL, only_with=_MAIL, request=FOR_MAIL),
        Workflow("deadline_countdown", dates.deadline_countdown, Need.TASKS, revises=False),
        Workflow("birthday_reminder", dates.birthday_reminder, Need.BIRTHDAYS, scheduled=True),
        Workflow(
            "weekly_recap",
            recap.weekly_recap,
            _WEEKS_NEEDS,
            on=False,
            days=(-6, 8),
            hour=time(19),
            weekday=SUNDAY,
            scheduled=True,
        ),
        Workflow(
            "streak_saver", wellbeing.streak_saver, Need.HABITS | Need.CHAT, on=False, hour=time(21), scheduled=True
        ),
        Workflow("mood_pattern", wellbeing.mood_pattern, Need.MOODS, on=False, revises=False),
        Workflow("superpower_insight", wellbeing.superpower_insight, _SKILLS_NEEDS, days=(-14, 14), revises=False),
    )
}


def switched_on(prefs: Preferences, feeds: Feeds) -> list[str]:
    return [topic for topic, workflow in WORKFLOWS.items() if workflow.is_on(prefs, feeds)]
