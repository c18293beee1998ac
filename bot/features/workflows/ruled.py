"""What a person's rules make of a proposal, asked before it is offered. The gate still decides."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.base.labels import fitted
from bot.feeds.calendar.events import CalendarEvent
from bot.feeds.mail.models import Email
from commands.words import forms
from gate import (
    ADDRESS,
    CALENDAR,
    EVENT,
    LIFTS,
    OWN,
    SENDER,
    Benefit,
    Candidate,
    Diary,
    How,
    Lane,
    Message,
    Preferences,
    Rule,
    Subject,
    book_of,
)

SUBJECT = "subject"


def event_labels(event: CalendarEvent, calendar: str | None = None) -> dict[str, str]:
    return fitted({CALENDAR: calendar or event.calendar, EVENT: event.title})


def mail_labels(letter: Email) -> dict[str, str]:
    return fitted({SENDER: letter.sender, ADDRESS: letter.address, SUBJECT: letter.subject})


class Ruled:
    def __init__(self, prefs: Preferences, topic: str, labels: Mapping[str, str], diary: Diary) -> None:
        self.labels = labels
        self._candidate = Candidate.model_construct(topic=topic, labels=dict(labels), benefit=Benefit.HIGH)
        self._case = book_of(prefs, forms).covering(self._candidate, OWN)
        self._diary = diary

    @property
    def rules(self) -> list[Rule]:
        """Those that name it, whenever they apply."""
        return [one.rule for one in self._case.rules]

    def is_covered_by(self, subject: Subject) -> bool:
        return Message(self._candidate, OWN, forms).is_covered_by(subject)

    def lead(self, due_at: datetime) -> timedelta | None:
        leads = (rule.lead_minutes for rule in self._case.timing(due_at))
        return next((timedelta(minutes=minutes) for minutes in leads if minutes), None)

    def treatment(self, at: datetime) -> frozenset[How]:
        """By the rules that tell it from other messages."""
        ruling = self._case.ruling(at, self._diary)
        applying = (*ruling.rules.values(), *(hold.rule for hold in ruling.holds))
        return frozenset(rule.how for rule in applying if rule.what or rule.unless) - {How.TIMING}

    def is_dropped(self, at: datetime) -> bool:
        """Offered then, it would never ring."""
        return not self._case.ruling(at, self._diary).rules.keys().isdisjoint((How.NEVER, How.DIGEST))

    def free_from(self, at: datetime) -> datetime:
        wakes = How.WAKE in self._case.ruling(at, self._diary).rules
        held = self._case.held(at, Lane.CRITICAL if wakes else Lane.REQUESTED, self._diary)
        return held.until if held else at

    def comes_by(self, at: datetime, deadline: datetime) -> bool:
        return not self.is_dropped(at) and self.free_from(at) < deadline


@dataclass(frozen=True)
class Request:
    """The rules that ask for single things of a workflow's. For those it runs even while it is off."""

    topic: str
    fields: tuple[str, ...]
    """A subject needs one of them, since the topic alone picks nothing out."""
    hows: tuple[How, ...]

    def is_made(self, prefs: Preferences, now: datetime) -> bool:
        return any(self.is_in(rule) for rule in prefs.rules if not rule.is_over(now))

    def is_in(self, rule: Rule) -> bool:
        return bool(self._subjects(rule))

    def rules_for(self, ruled: Ruled) -> list[Rule]:
        return [rule for rule in ruled.rules if any(map(ruled.is_covered_by, self._subjects(rule)))]

    def _subjects(self, rule: Rule) -> list[Subject]:
        return [
            subject
            for subject in (rule.what if rule.how in self.hows else ())
            if (subject.topic or self.topic).casefold() == self.topic
            and (subject.source or OWN).casefold() == OWN
            and any(getattr(subject, name) for name in self.fields)
        ]


FOR_EVENTS = Request("event_reminders", ("calendar", "event", "words"), LIFTS)
FOR_MAIL = Request("email_urgency", ("sender", "words"), (*LIFTS, How.DIGEST, How.HOLD))
