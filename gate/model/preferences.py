"""How one person wants to be treated."""

from datetime import datetime, time, timedelta
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, model_validator

from gate.model.fields import ClockTime, FrozenModel, Moment, Period, ZoneName, folded
from gate.model.risk import Tolerance

DAILY_LIMITS = (1, 10)
GAPS_MINUTES = (30, 240)
TOPIC_MINUTES = (1, 7 * 24 * 60)
DEFAULT_LANGUAGE = "en"
"""Also the language of what operators and programs are told."""
DIGEST = "digest"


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
    lead_minutes: int | None = Field(default=None, ge=TOPIC_MINUTES[0], le=TOPIC_MINUTES[1])
    interval_minutes: int | None = Field(default=None, ge=TOPIC_MINUTES[0], le=TOPIC_MINUTES[1])

    def is_muted(self, now: datetime) -> bool:
        return self.muted or (self.muted_until is not None and now < self.muted_until)


_UNTOUCHED = TopicPreferences()


class Preferences(FrozenModel):
    enabled: bool = False
    timezone: ZoneName = "UTC"
    language: Annotated[str, BeforeValidator(folded)] = DEFAULT_LANGUAGE
    daily_limit: int = Field(default=3, ge=DAILY_LIMITS[0], le=DAILY_LIMITS[1])
    min_gap_minutes: int = Field(default=60, ge=GAPS_MINUTES[0], le=GAPS_MINUTES[1])
    more_proactive: bool = False
    quiet_hours: Hours | None = USUAL_QUIET_HOURS
    weekend_quiet_hours: Hours | Literal["same"] | None = "same"
    """For the stretches that end on Saturday and Sunday."""
    quiet_until: Moment | None = None
    urgent_only: bool = False
    urgent_only_until: Moment | None = None
    trial_until: Moment | None = None
    voice: Annotated[Literal["warm", "brief"], BeforeValidator(folded)] = "warm"
    one_tap: bool = True
    workflows: bool = True
    wind_down: Hours | None = None
    """When reflection may run. None leaves it to be learned."""
    risk_tolerance: Tolerance = Field(default_factory=Tolerance)
    reminders_from: tuple[str, ...] = ()
    topics: dict[str, TopicPreferences] = Field(default_factory=dict)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def min_gap(self) -> timedelta:
        return timedelta(minutes=self.min_gap_minutes)

    @property
    def weekend_hours(self) -> Hours | None:
        return self.quiet_hours if self.weekend_quiet_hours == "same" else self.weekend_quiet_hours

    def topic(self, name: str) -> TopicPreferences:
        return self.topics.get(name, _UNTOUCHED)

    def in_quiet_mode(self, now: datetime) -> bool:
        return self.quiet_until is not None and now < self.quiet_until

    def in_urgent_only(self, now: datetime) -> bool:
        return self.urgent_only and (self.urgent_only_until is None or now < self.urgent_only_until)

    def in_trial(self, now: datetime) -> bool:
        return self.trial_until is not None and now < self.trial_until
