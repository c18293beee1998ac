"""What the gate asks its caller to record and to send."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from gate.model.item import Item, Lane, Outcome, Reason, Verdict
from gate.model.rule import Rule
from gate.model.state import Blips


class Weight(NamedTuple):
    benefit: float
    acceptance: float
    urgency: float
    cost: float
    score: float
    threshold: float


@dataclass(frozen=True, slots=True)
class Decision:
    item: Item
    verdict: Verdict
    reason: Reason
    weight: Weight
    next_at: datetime | None = None


class Kind(StrEnum):
    NUDGE = "nudge"
    STORM = "storm"
    DIGEST = "digest"


@dataclass(frozen=True, slots=True)
class Show:
    """A new message."""

    kind: Kind
    items: tuple[Item, ...]
    rings: bool = True
    left_out: int = 0
    """How many more could have been in it or, for a digest, are still open."""
    rest: dict[str, int] = field(default_factory=dict)
    """For a digest: by topic, what it does not list."""
    rest_texts: dict[str, str] = field(default_factory=dict)
    """For a digest: one text for each of those topics."""
    blips: Blips | None = None
    still_open: tuple[Item, ...] = ()
    """For a digest: alerts that have had no all-clear. To be reminded of them is not to be shown them."""
    away: bool = False
    """For a digest: nudges have stopped until there is a sign of the person."""

    @property
    def is_emergency(self) -> bool:
        return any(item.lane is Lane.CRITICAL for item in self.items)

    @property
    def waits_out_quiet(self) -> bool:
        """If it cannot be sent until quiet time has begun."""
        return all(item.lane not in (Lane.CRITICAL, Lane.TIMED) for item in self.items)


@dataclass(frozen=True, slots=True)
class JoinStorm:
    """More for the storm message that shows `lead_id`."""

    lead_id: str
    items: tuple[Item, ...]
    left_out: int


class Status(StrEnum):
    UPDATED = "updated"
    CLEARED = "cleared"
    RECURRING = "recurring"
    # Of an action.
    APPROVED = "approved"
    REJECTED = "rejected"
    EXPIRED = "expired"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Amend:
    """News of an item that was shown. Its message is edited, and does not ring again."""

    item_id: str
    status: Status | None = None
    text: str | None = None
    times: int | None = None
    """How often its text has now come."""


@dataclass(frozen=True, slots=True)
class Escalate:
    """Items of one source have had no answer for as long as the rule allows. Answer with `Escalated`."""

    items: tuple[Item, ...]
    rule: Rule


@dataclass(frozen=True, slots=True)
class Learned:
    item_id: str
    outcome: Outcome | None


@dataclass(frozen=True, slots=True)
class Unwelcome:
    """A topic keeps being called irrelevant: offer to mute it or, if it rang as an emergency, to stop that."""

    topic: str
    critical: bool


Effect = Decision | Show | JoinStorm | Amend | Escalate | Learned | Unwelcome
