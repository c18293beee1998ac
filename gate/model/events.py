"""What can happen to the gate."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from gate.model.candidate import Candidate
from gate.model.item import OWN, Copy, Item, Lane, Origin, Outcome, Reason, TaskLevel
from gate.model.risk import Tier


@dataclass(frozen=True, slots=True, kw_only=True)
class OfferTerms:
    """Who offers a candidate, and on what terms."""

    name: str
    critical: bool = False
    scheduled: bool = False
    metered: bool = False
    settle: timedelta | None = None
    clears: bool = False
    """They come in a format that always sends all-clears."""
    repeat_every: timedelta | None = None
    """How often what it sends on the critical lane, or on a fixed `lane`, repeats until it is answered."""
    repeats: int | None = None
    """How many times at most."""
    lane: Lane | None = None
    """The lane of all its candidates, for what the person arranged themselves."""
    tier: Tier | None = None
    """How far the action in this offer may go."""
    level: TaskLevel | None = None
    """The level of the task in this offer."""
    unshown: Reason | None = None
    """Why this offer is only to be logged."""


BY_THE_BOT = OfferTerms(name=OWN, scheduled=True, settle=timedelta(0))


@dataclass(frozen=True, slots=True)
class Offer:
    """Candidates by ID. Those that arrive together may share a message."""

    source: OfferTerms
    candidates: dict[str, Candidate]
    origins: dict[str, Origin] = field(default_factory=dict)
    """Of those that were forwarded to here."""
    copies: dict[str, tuple[Copy, ...]] = field(default_factory=dict)
    """Of those that were forwarded from here."""


@dataclass(frozen=True, slots=True)
class Tick:
    """Time has passed, or the preferences or the quota have changed."""


@dataclass(frozen=True, slots=True)
class UserSeen:
    """The person said or did something. With `read`, they have seen the room."""

    read: bool = False


@dataclass(frozen=True, slots=True)
class ItemRecord:
    """What the log says of an item, so that the gate can take a late or changed answer without remembering it."""

    item: Item
    nudged_at: datetime | None
    outcome: Outcome | None
    outcome_at: datetime | None


@dataclass(frozen=True, slots=True)
class Answer:
    """One answer about one or more items. A None outcome takes the earlier answer back."""

    about: tuple[ItemRecord, ...]
    outcome: Outcome | None
    done: bool = False
    acknowledges: bool = False
    """It says that the matter is in hand, until its all-clear."""


@dataclass(frozen=True, slots=True)
class AnsweredElsewhere:
    """Another person who got these has answered or, without `stands`, has taken that back."""

    about: tuple[ItemRecord, ...]
    stands: bool = True
    acknowledges: bool = False


@dataclass(frozen=True, slots=True)
class Unheeded:
    """These have just rung with no answer, and the person has since made `escalate` rules. Those count from now."""

    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Escalated:
    copies: tuple[tuple[Item, tuple[Copy, ...]], ...]
    """Each item, with those that were made of it."""


@dataclass(frozen=True, slots=True)
class Snooze:
    about: tuple[ItemRecord, ...]
    until: datetime | None


@dataclass(frozen=True, slots=True)
class Unsnooze:
    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Recall:
    """Items that wait to be shown, or shown again, should not be after all."""

    ids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DeliveredLate:
    """A nudge has only now reached the room, so the silence until now was not the person's."""

    about: tuple[ItemRecord, ...]


@dataclass(frozen=True, slots=True)
class Busy:
    """The person's coming meetings, from when to when. They replace those that the gate knew of."""

    meetings: tuple[tuple[datetime, datetime], ...]
    events: tuple[tuple[datetime, datetime, str], ...] = ()
    """Those that a rule names, with their titles."""


@dataclass(frozen=True, slots=True)
class Restore:
    """A change of preferences was undone, so what has been muted since it was made comes back."""

    since: datetime


@dataclass(frozen=True, slots=True)
class Reported:
    """An agent has said what came of its action, so the item need not wait for that any longer."""

    item_id: str


@dataclass(frozen=True, slots=True)
class Undelivered:
    """A message with these items could not be sent at all."""

    items: tuple[Item, ...]


Event = (
    Offer
    | Tick
    | UserSeen
    | Busy
    | Answer
    | AnsweredElsewhere
    | Unheeded
    | Escalated
    | Snooze
    | Unsnooze
    | Recall
    | Restore
    | Reported
    | DeliveredLate
    | Undelivered
)
