"""A candidate inside the gate, and the words for what becomes of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from gate.model.candidate import Benefit, Candidate
from gate.model.risk import Tier
from gate.model.rule import Rule
from gate.model.wait import Wait

REMINDERS = "reminders"
"""The source and the topic of the reminders that people set."""
OWN = "tactful"
"""The source of what the bot composes itself."""


class TaskLevel(StrEnum):
    ALERT = "alert"
    TRIAGE = "triage"
    SEARCH_ONLY = "search_only"
    DIGEST = "digest"


class Verdict(StrEnum):
    FIRE = "fire"
    HOLD = "hold"
    DIGEST = "digest"
    SUPPRESS = "suppress"
    EXPIRED = "expired"


class Reason(StrEnum):
    # Why it was sent.
    CRITICAL = "critical"
    REQUESTED = "requested"
    WORTH_IT = "worth_it"
    TRIAL = "trial"
    STORM = "storm"
    OUTAGE = "outage"
    # Why it never will be.
    NOT_OPTED_IN = "not_opted_in"
    MUTED = "muted"
    REPEAT = "repeat"
    SUPERSEDED = "superseded"
    RESOLVED = "resolved"
    ALL_CLEAR = "all_clear"
    STORM_OVERFLOW = "storm_overflow"
    ALREADY_SEEN = "already_seen"
    WITHDRAWN = "withdrawn"
    FAILED = "failed"
    SEARCH_ONLY = "search_only"
    NOTHING_TO_REPORT = "nothing_to_report"
    FORWARDED = "forwarded"
    # Why it waits.
    AWAITING_RESULT = "awaiting_result"
    SETTLING = "settling"
    OUTAGE_GAP = "outage_gap"
    SNOOZED = "snoozed"
    URGENT_ONLY = "urgent_only"
    UNWANTED = "unwanted"
    BELOW_THRESHOLD = "below_threshold"
    MINOR = "minor"
    QUOTA = "quota"
    DEFERRED = "deferred"
    QUIET_MODE = "quiet_mode"
    QUIET_HOURS = "quiet_hours"
    RULE = "rule"
    MAINTENANCE = "maintenance"
    COOLDOWN = "cooldown"
    DAILY_LIMIT = "daily_limit"
    MIN_GAP = "min_gap"
    IN_MEETING = "in_meeting"
    PRICE = "price"
    FOR_DIGEST = "for_digest"


class Outcome(StrEnum):
    ACCEPTED = "accepted"
    DISMISSED = "dismissed"
    IRRELEVANT = "irrelevant"
    IGNORED = "ignored"
    NOT_SENT = "not_sent"


class Lane(StrEnum):
    CRITICAL = "critical"
    TIMED = "timed"
    """Comes at the time that the person named, whatever the hour."""
    REQUESTED = "requested"
    """Asked for, but waits out quiet time."""
    OUTAGE = "outage"
    """Something is down. An item is held as an ordinary one, and has this lane once it has rung."""
    ORDINARY = "ordinary"
    DIGEST = "digest"
    """Never interrupts: it rides in the next digest that has a place for it."""


@dataclass(frozen=True, slots=True)
class Hold:
    reason: Reason
    until: datetime | None = None
    """The earliest that it could be shown, if that can be known."""
    rule: Rule | None = None


@dataclass(frozen=True, slots=True)
class Origin:
    """Whose item this is a forwarded copy of."""

    user: str
    name: str
    item_id: str
    unanswered_for: timedelta | None = None
    """If it was passed on for want of an answer."""


@dataclass(frozen=True, slots=True)
class Copy:
    """What a rule made of an item for another person or a room."""

    rule: Rule
    to: str
    item_id: str | None = None
    """None if they would not take it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    source: str
    candidate: Candidate
    """With `benefit` and `scheduled` cut down to what the source was granted, and a long text shortened."""
    lane: Lane
    arrived_at: datetime
    matter: str
    claimed: Benefit | None = None
    """The benefit that it was offered with, if that was changed. Rules go by this."""
    cut_characters: int = 0
    metered: bool = False
    tier: Tier | None = None
    level: TaskLevel | None = None
    due_at: datetime | None = None
    """The candidate's, unless that had passed on arrival."""
    ready_at: datetime | None = None
    """Before this it is settling, snoozed, or between repeats."""
    expires_at: datetime | None = None
    """Its last review, unless there is a cause to keep it longer."""
    deadline: datetime | None = None
    """It is never shown after this: its `due_at`, or the end of its topic's `ttl`."""
    repeat_every: timedelta | None = None
    repeats_left: int | None = None
    shown_at: datetime | None = None
    repeating: bool = False
    """It was shown, and is held only to be shown again."""
    flaps: int = 0
    """How many episodes it stands for, when it tells of a matter that keeps clearing by itself."""
    since: datetime | None = None
    """When its episode began, if it reports an alert."""
    wait: Wait | None = None
    """What an outage was given to clear by itself."""
    worse_than_at: datetime | None = None
    """When the person was shown the report that this one is worse than."""
    counted: bool = False
    """A digest has counted it in its last line."""
    held_by: Reason | None = None
    held_under: Rule | None = None
    """The person's rule behind `held_by`, or behind its mute."""
    sent_under: Rule | None = None
    """The person's rule that put it on its lane."""
    came_under: Rule | None = None
    """The person's digest rule that applied when it arrived."""
    saved_by: Rule | None = None
    """The person's rule that kept it for later, so that it comes with all else that was kept."""
    origin: Origin | None = None
    copies: tuple[Copy, ...] = ()

    @property
    def topic(self) -> str:
        return self.candidate.topic

    @property
    def feed(self) -> str:
        """One source's messages on one topic."""
        return f"{self.source} {self.topic}"

    @property
    def room(self) -> str | None:
        return self.candidate.room

    @property
    def as_offered(self) -> Candidate:
        return self.candidate.model_copy(update={"benefit": self.claimed}) if self.claimed else self.candidate

    @property
    def is_high(self) -> bool:
        return self.candidate.benefit is Benefit.HIGH

    @property
    def is_weighty(self) -> bool:
        return self.is_high or self.lane is not Lane.ORDINARY

    @property
    def is_grave(self) -> bool:
        return self.candidate.benefit.rank >= Benefit.HIGH.rank

    @property
    def is_an_alert(self) -> bool:
        """It is one grave thing that anybody can see to, where a dose or a request is each person's own."""
        return self.is_grave and not (self.candidate.scheduled or self.stands_alone or self.tier is not None)

    @property
    def is_notice(self) -> bool:
        """The gate has made it of an all-clear, to tell of that or of flapping."""
        return bool(self.flaps) or self.candidate.resolved

    @property
    def is_escalated(self) -> bool:
        return self.origin is not None and self.origin.unanswered_for is not None

    @property
    def is_pressing(self) -> bool:
        """High and undated: waiting gains nothing, because it will never grow more urgent."""
        return self.is_high and self.due_at is None

    @property
    def is_reminder(self) -> bool:
        return self.source == REMINDERS

    @property
    def is_relayed(self) -> bool:
        """It is one person's message to another."""
        return self.is_reminder and self.topic != REMINDERS and bool(self.candidate.labels)

    @property
    def stands_alone(self) -> bool:
        """It is never a repeat of another: reminders and tasks keep their own time, and each action is one more."""
        return self.is_reminder or self.level is not None or (self.tier is not None and self.tier >= Tier.APPROVE)

    @property
    def leads_the_digest(self) -> bool:
        return self.level is TaskLevel.TRIAGE if self.level else self.is_high and self.tier is None

    def is_held_under(self, rule: Rule | None) -> bool:
        """It is mostly the very same object, and comparing two is slow."""
        return rule is self.held_under or rule == self.held_under

    def is_ready(self, now: datetime) -> bool:
        return self.ready_at is None or self.ready_at <= now
