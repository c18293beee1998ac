"""A person's rule: what it covers, when, and how that is treated. docs/rules.md is its manual."""

from datetime import datetime, time
from enum import StrEnum
from hashlib import sha256
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from gate.model.candidate import Benefit, Labels, Name
from gate.model.fields import ClockTime, FrozenModel, Moment, ZoneName, folded
from gate.model.risk import AnyCase

MOST_RULES = 200
MOST_LEAD_MINUTES = 7 * 24 * 60
MOST_AFTER_MINUTES = 24 * 60
_MOST_PARTS = 20

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
_DAYS = {"weekdays": WEEKDAYS[:5], "weekends": WEEKDAYS[5:]} | {
    name: (name[:3],) for name in ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
}
MEETINGS = "meetings"
TO_EVERYONE = "everyone"
"""Among a rule's receivers: all who accept the person's reminders."""
# A window that recurs and holds this hour is the night, whatever it was called.
_DEAD_OF_NIGHT = time(3)


class How(StrEnum):
    HOLD = "hold"
    NEVER = "never"
    DIGEST = "digest"
    URGENT_ONLY = "urgent_only"
    ALWAYS = "always"
    WAKE = "wake"
    NO_EMERGENCY = "no_emergency"
    MAINTENANCE = "maintenance"
    TIMING = "timing"
    ZONE = "zone"
    FORWARD = "forward"
    ESCALATE = "escalate"
    WAIT = "wait"
    CHANGES = "changes"
    ALL_CLEAR = "all_clear"


def _listed(value: object) -> object:
    """One may be written without a list around it."""
    return () if value is None else value if isinstance(value, list | tuple) else (value,)


def _read_days(value: object) -> object:
    names = [folded(name) for name in (value.replace(",", " ").split() if isinstance(value, str) else [])]
    names += [folded(name) for name in value] if isinstance(value, list | tuple) else []
    return [day for name in names for day in _DAYS.get(str(name), (name,))] if names else value


def _in_order(days: tuple[Weekday, ...]) -> tuple[Weekday, ...]:
    return () if set(days) == set(WEEKDAYS) else tuple(day for day in WEEKDAYS if day in days)


def _has_a_word(text: str) -> str:
    if not any(map(str.isalnum, text)):
        raise ValueError("needs a letter or a digit")
    return text


Words = Annotated[Name, AfterValidator(_has_a_word)]


def is_room(receiver: str) -> bool:
    return receiver.startswith("!")


class Subject(FrozenModel):
    """Which messages. Every field that is given must fit."""

    topic: Name | None = None
    source: Name | None = None
    calendar: Name | None = None
    event: Words | None = None
    sender: Words | None = None
    """Of a mail: words of the name or of the address."""
    labels: Labels = Field(default_factory=dict)
    words: Words | None = None
    """Each of them, in any form, in the text, the topic, the source's name or a label."""
    news: Annotated[Literal["good", "bad"], AnyCase] | None = None
    benefit: Annotated[Benefit, AnyCase] | None = None
    reminder: Words | None = None
    reminders_from: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_words(cls, fields: object) -> object:
        return {"words": fields} if isinstance(fields, str) else fields

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not any(value for _, value in self):
            raise ValueError(f"names nothing; give one of {', '.join(type(self).model_fields)}")
        return self

    @property
    def is_of_reminders(self) -> bool:
        return bool(self.reminder or self.reminders_from)

    @property
    def is_of_sources(self) -> bool:
        """It names no reminder, calendar or mail."""
        return not (self.is_of_reminders or self.calendar or self.event or self.sender)


class Window(FrozenModel):
    """A stretch that recurs, by the wall clock. One that crosses midnight belongs to the day on which it starts."""

    days: Annotated[tuple[Weekday, ...], BeforeValidator(_read_days), AfterValidator(_in_order)] = ()
    """Empty for every day."""
    start: ClockTime = time()
    end: ClockTime = time()
    during: Words | None = None
    """`meetings`, or words of an event's title."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if self.start == self.end != time():
            raise ValueError("start and end are the same; leave both out for the whole day")
        return self

    @property
    def has_hours(self) -> bool:
        return self.start != self.end

    @property
    def is_night(self) -> bool:
        if self.during or not self.has_hours:
            return False
        if self.start < self.end:
            return self.start <= _DEAD_OF_NIGHT < self.end
        return self.start <= _DEAD_OF_NIGHT or self.end > _DEAD_OF_NIGHT


Subjects = Annotated[tuple[Subject, ...], BeforeValidator(_listed), Field(max_length=_MOST_PARTS)]
Windows = Annotated[tuple[Window, ...], BeforeValidator(_listed), Field(max_length=_MOST_PARTS)]
Quiet = Literal["quiet_mode", "quiet_hours"]

_NEED_A_SUBJECT = (How.WAKE, How.NO_EMERGENCY, How.MAINTENANCE, How.TIMING)
_ONLY_WITH = {
    "passes": (How.ALWAYS,),
    "at": (How.TIMING,),
    "lead_minutes": (How.TIMING,),
    "timezone": (How.ZONE,),
    "to": (How.FORWARD, How.ESCALATE),
    "as_well": (How.FORWARD,),
    "after_minutes": (How.ESCALATE, How.WAIT),
    "once": (How.ALL_CLEAR,),
}


class Rule(FrozenModel, serialize_by_alias=True, validate_by_name=True):
    what: Subjects = ()
    """Any of them. Empty for everything."""
    unless: Subjects = ()
    when: Windows = ()
    """Any of them. Empty for all the time."""
    since: Moment | None = Field(default=None, alias="from")
    until: Moment | None = None
    how: Annotated[How, AnyCase]
    passes: Annotated[tuple[Annotated[Quiet, AnyCase], ...], BeforeValidator(_listed)] = ()
    at: ClockTime | None = None
    lead_minutes: int | None = Field(default=None, ge=1, le=MOST_LEAD_MINUTES)
    timezone: ZoneName | None = None
    to: Annotated[tuple[Name, ...], BeforeValidator(_listed), Field(max_length=_MOST_PARTS)] = ()
    """Matrix IDs, the IDs of shared rooms, or `everyone`."""
    as_well: bool = False
    """The person still gets what is forwarded."""
    after_minutes: int | None = Field(default=None, ge=1, le=MOST_AFTER_MINUTES)
    """How long a ring goes unanswered before `escalate` acts, or how long a matter must last under `wait`."""
    once: bool = False
    """It is dropped when it has had its effect."""
    made_at: Moment | None = None
    """Of two equal rules, the newer wins. One without it is the older."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        for name, hows in _ONLY_WITH.items():
            if getattr(self, name) and self.how not in hows:
                raise ValueError(f"{name}: goes only with {' or '.join(f'`how: {how}`' for how in hows)}")
        if self.how in _NEED_A_SUBJECT and not self.what:
            raise ValueError(f"what: is required with `how: {self.how}`")
        if self.how is How.MAINTENANCE and not (self.until or self.when):
            raise ValueError("until: maintenance needs an end, or a `when`")
        if self.how is How.HOLD and not (self.until or self.when):
            raise ValueError("when: a hold needs a `when` or an `until`; to hold for good, write `how: never`")
        if self.how is How.TIMING and (self.at is None) == (self.lead_minutes is None):
            raise ValueError("at: timing needs either `at` or `lead_minutes`")
        if self.how is How.ZONE and (self.timezone is None or self.what or self.unless or self.when):
            raise ValueError("timezone: `how: zone` needs it, and takes only `from` and `until` beside it")
        if self.how in _ONLY_WITH["to"] and not self.to:
            raise ValueError(
                f"to: is required with `how: {self.how}`; give a Matrix ID, a room's ID or `{TO_EVERYONE}`"
            )
        if self.how in _ONLY_WITH["after_minutes"] and self.after_minutes is None:
            raise ValueError(f"after_minutes: is required with `how: {self.how}`")
        if self.since and self.until and self.until <= self.since:
            raise ValueError("until: must be after `from`")
        return self

    @property
    def id(self) -> str:
        """The same for rules that say the same, so that one from the config can be dropped by message."""
        return sha256(self.model_dump_json(exclude_defaults=True, exclude={"made_at"}).encode()).hexdigest()[:12]

    @property
    def is_night(self) -> bool:
        """It is, or adds to, the quiet hours, which only what names them may pass."""
        return self.how is How.HOLD and not self.what and any(window.is_night for window in self.when)

    @property
    def gives_away(self) -> bool:
        return self.how is How.FORWARD and not self.as_well

    def is_over(self, now: datetime) -> bool:
        return self.until is not None and self.until <= now
