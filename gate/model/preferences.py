"""How one person wants to be treated.

A preference is declared here and nowhere else. Its config key, its field in the API, how it is stored and undone, its
range, and the sentence that states it all follow from its field.
"""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, model_validator
from pydantic.fields import FieldInfo

from gate.model.fields import ClockTime, FrozenModel, Moment, Period, ZoneName, folded
from gate.model.risk import Tolerance
from gate.model.rule import MOST_LEAD_MINUTES, Rule

DEFAULT_LANGUAGE = "en"
"""Also the language of what operators and programs are told."""
DIGEST = "digest"
TIMED_TOPICS = {
    "at": {
        DIGEST,
        "morning_calendar",
        "monday_briefing",
        "evening_prep",
        "weekly_recap",
        "streak_saver",
        "birthday_reminder",
    },
    "lead_minutes": {"event_reminders", "deadline_countdown"},
    "interval_minutes": {"email_urgency"},
}
"""The topics whose timing is the bot's own, by the field that sets it. The others come when their source sends them."""


@dataclass(frozen=True)
class Stated:
    """How a preference is put into words, where that is not the usual.

    Usually its text is `settings.<name>`, with `_off` while it is off or `_<value>` for a choice, and "settings" lists
    it once it differs from its default.
    """

    text: str | None = None
    along_with: str | None = None
    """The sentence of that preference covers this one too."""
    listed: Literal["always", "if changed", "never"] = "if changed"


class Hours(FrozenModel):
    """A stretch of every day, by the wall clock. It may cross midnight."""

    start: ClockTime
    end: ClockTime

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if self.start == self.end:
            raise ValueError("start and end are the same; write null for no quiet hours")
        return self


USUAL_QUIET_HOURS = Hours(start=time(23), end=time(7))


class TopicPreferences(FrozenModel):
    muted: bool | None = None
    """For good. None if nobody has said, which leaves a built-in workflow at its default."""
    muted_until: Moment | None = None
    always: bool = False
    emergency: bool = True
    ttl: Period | None = None
    at: ClockTime | None = None
    lead_minutes: int | None = Field(default=None, ge=1, le=MOST_LEAD_MINUTES)
    interval_minutes: int | None = Field(default=None, ge=1, le=7 * 24 * 60)


_UNTOUCHED = TopicPreferences()


class Preferences(FrozenModel):
    # In the order in which "settings" lists them.
    enabled: Annotated[bool, Stated(listed="always")] = False
    quiet_until: Moment | None = None
    urgent_only: bool = False
    urgent_only_until: Moment | None = None
    trial_until: Annotated[Moment | None, Stated("trial")] = None
    daily_limit: Annotated[int, Stated("pace", listed="always")] = Field(default=3, ge=1, le=10)
    min_gap_minutes: Annotated[int, Stated(along_with="daily_limit")] = Field(default=60, ge=30, le=240)
    more_proactive: Annotated[bool, Stated(along_with="daily_limit")] = False
    quiet_hours: Hours | None = USUAL_QUIET_HOURS
    weekend_quiet_hours: Hours | Literal["same"] | None = "same"
    """For the stretches that end on Saturday and Sunday."""
    timezone: Annotated[ZoneName, Stated(listed="always")] = "UTC"
    language: Annotated[str, BeforeValidator(folded), Stated(listed="never")] = DEFAULT_LANGUAGE
    voice: Annotated[Literal["warm", "brief"], BeforeValidator(folded)] = "warm"
    address: Annotated[Literal["auto", "familiar", "polite"], BeforeValidator(folded)] = "auto"
    """For a language that has two forms of "you"."""
    writes_politely: Annotated[bool, Stated(along_with="address")] = False
    """Learned from their messages. It decides while `address` is "auto"."""
    one_tap: bool = True
    risk_tolerance: Tolerance = Field(default_factory=Tolerance)
    workflows: bool = True
    wind_down: Hours | None = None
    """When reflection may run. None leaves it to be learned."""
    reminders_from: tuple[str, ...] = ()
    topics: Annotated[dict[str, TopicPreferences], Stated(listed="never")] = Field(default_factory=dict)
    rules: Annotated[tuple[Rule, ...], Stated(listed="never")] = ()
    """Besides those that the fields above stand for."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def is_polite(self) -> bool:
        return self.writes_politely if self.address == "auto" else self.address == "polite"

    @property
    def min_gap(self) -> timedelta:
        return timedelta(minutes=self.min_gap_minutes)

    @property
    def weekend_hours(self) -> Hours | None:
        return self.quiet_hours if self.weekend_quiet_hours == "same" else self.weekend_quiet_hours

    def topic(self, name: str) -> TopicPreferences:
        return self.topics.get(name, _UNTOUCHED)

    def in_trial(self, now: datetime) -> bool:
        return self.trial_until is not None and now < self.trial_until


def declaration(field: str) -> FieldInfo:
    """Of a person's preference, or a topic's."""
    return Preferences.model_fields.get(field) or TopicPreferences.model_fields[field]


def how_stated(field: str) -> Stated:
    return next((note for note in declaration(field).metadata if isinstance(note, Stated)), Stated())
