"""Everything that the gate remembers about one person.

The bot stores these classes as JSON, so a field may be added with a default, but never renamed or removed.
"""

from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any, Generic, TypeVar

from gate.model.candidate import Benefit, Candidate
from gate.model.item import Item
from gate.model.learning import Tally, TopicStats
from gate.model.presence import Presence
from gate.model.rule import Rule

Row = TypeVar("Row")

_QUOTED_CHARACTERS = 100


class Table(dict[str, Row], Generic[Row]):
    """Frozen rows by name. It notes which ones a step changed, so that only those need to be stored."""

    def __init__(self, rows: dict[str, Row] | None = None) -> None:
        super().__init__(rows or {})
        self.changed: set[str] = set()

    def put(self, name: str, row: Row) -> None:
        self[name] = row
        self.changed.add(name)

    def drop(self, name: str) -> None:
        if self.pop(name, None) is not None:
            self.changed.add(name)


@dataclass(frozen=True, slots=True)
class Episode:
    """One stretch from a matter's first report to its all-clear."""

    started_at: datetime
    cleared_at: datetime
    told: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Matter:
    report: Candidate
    """The latest report, at the highest benefit of this episode."""
    item_id: str | None
    """The item that speaks for this episode. None once the episode is over."""
    started_at: datetime
    reported_at: datetime
    told_ids: tuple[str, ...] = ()
    """The items of this episode that were shown; after it, those of the last episode that had any."""
    told: bool = False
    told_at: datetime | None = None
    told_text: str | None = None
    """As it was last shown, whatever edits have made of it."""
    times: int = 1
    """How often the same text has come, if it has no key."""
    seen: bool = False
    """The person, or another who got it, has answered that it was useful."""
    acknowledged: bool = False
    """They have said in words that it is in hand."""
    done: bool = False
    """The next report is news: the person has called it done, or a mute ended news of it that they never saw."""
    overflowed: bool = False
    """It came in a storm, and did not fit in the message."""
    episodes: tuple[Episode, ...] = ()
    flapping_told_at: datetime | None = None
    notice_id: str | None = None
    """The last all-clear that became an item: one that tells of flapping, or that the person asked for."""
    reopened_ids: tuple[str, ...] = ()
    """Items of earlier episodes whose messages now say that it is back."""
    forwarded_to: tuple[str, ...] = ()
    """The people and rooms that are owed its all-clear."""
    escalated_to: tuple[str, ...] = ()
    """Those of them who are owed each new wording too."""


@dataclass(frozen=True, slots=True)
class Alert:
    """A source's keyed, undated matter as it really stands, whether or not the person has been told."""

    item: Item
    """Its last report that was no repeat, in the words of the latest."""
    reported_at: datetime
    cleared_at: datetime | None = None
    cleared_text: str = ""
    done: bool = False
    """The person has called it so since the last report."""
    lasted: tuple[float, ...] = ()
    """Its last episodes, in minutes."""

    @property
    def since(self) -> datetime:
        return self.item.since or self.item.arrived_at

    @property
    def text(self) -> str:
        return self.item.candidate.text


@dataclass(frozen=True, slots=True)
class Monitor:
    """A source that sends all-clears."""

    lasted: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Unanswered:
    """An item that has rung, and the `escalate` rules that have yet to act on it."""

    item: Item
    rang_at: datetime
    rules: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Blips:
    """Matters that cleared before they were shown. The longest stands for them all."""

    count: int
    text: str
    lasted: timedelta


@dataclass(frozen=True, slots=True)
class Awaited:
    """An item of a nudge that has no answer yet."""

    topic: str
    benefit: Benefit
    sent_at: datetime
    teaches: bool


@dataclass(frozen=True, slots=True)
class SetAside:
    """An item that a mute, or opting out, has ended, and that may yet come back."""

    item: Item
    at: datetime
    kept_until: datetime
    lasts: bool = False
    """It reports a matter that has had no all-clear."""


@dataclass(frozen=True, slots=True)
class Storm:
    """The recent rings of one source on one topic, and the message that gathers the rest."""

    topic: str = ""
    """Empty for what goes on trial, which is gathered whatever its topic."""
    recent: tuple[datetime, ...] = ()
    lead_id: str = ""
    started_at: datetime | None = None
    lines: int = 0
    open_ids: tuple[str, ...] = ()
    """Its lines that have not cleared."""
    relit: bool = False
    """It has once ended early, because everything in it had cleared."""
    unlisted: int = 0
    """How many did not fit in the message, and have not cleared."""

    def is_raging(self, now: datetime, window: timedelta) -> bool:
        return self.started_at is not None and abs(now - self.started_at) < window


@dataclass(slots=True)
class Summary:
    """The part of the state that does not grow."""

    answers: Tally = field(default_factory=Tally)
    presence: Presence = field(default_factory=Presence)
    nudged_at: tuple[datetime, ...] = ()
    """The recent nudges that count toward the limit, the gap and the price, oldest first."""
    contenders: tuple[str, ...] = ()
    """The held items that would go next. A newcomer is weighed against these, not against all that are held."""
    unseen: dict[str, int] = field(default_factory=dict)
    """By topic, how many items ended unshown since the last digest."""
    unseen_texts: dict[str, str] = field(default_factory=dict)
    """By topic, how the last of those began."""
    blips: Blips | None = None
    """Since the last digest."""
    outages_rang_at: dict[str, datetime] = field(default_factory=dict)
    """By shared room, or "" for the direct one."""
    meetings: tuple[tuple[datetime, datetime], ...] = ()
    """From when to when, soonest first."""
    events: tuple[tuple[datetime, datetime, str], ...] = ()
    """Those that a rule names, with their titles."""
    next_emergency_ring_at: datetime | None = None
    """Set while emergencies are widespread."""
    digest_at: datetime | None = None
    digest_day: date | None = None
    reviewed_at: datetime | None = None
    wake_at: datetime | None = None
    """When the gate next needs a `Tick`."""

    def count_unseen(self, item: Item) -> None:
        self.unseen = self.unseen | {item.topic: self.unseen.get(item.topic, 0) + 1}
        self.unseen_texts = self.unseen_texts | {item.topic: item.candidate.text[:_QUOTED_CHARACTERS]}

    def count_blip(self, item: Item, now: datetime) -> None:
        blip = Blips(1, item.candidate.text[:_QUOTED_CHARACTERS], now - (item.since or item.arrived_at))
        longest = self.blips if self.blips and self.blips.lasted > blip.lasted else blip
        self.blips = replace(longest, count=1 + (self.blips.count if self.blips else 0))

    def forget_unseen(self) -> None:
        self.unseen, self.unseen_texts, self.blips = {}, {}, None


@dataclass(slots=True)
class State:
    summary: Summary = field(default_factory=Summary)
    held: Table[Item] = field(default_factory=Table)
    matters: Table[Matter] = field(default_factory=Table)
    awaited: Table[Awaited] = field(default_factory=Table)
    tastes: Table[TopicStats] = field(default_factory=Table)
    storms: Table[Storm] = field(default_factory=Table)
    set_aside: Table[SetAside] = field(default_factory=Table)
    alerts: Table[Alert] = field(default_factory=Table)
    """By matter, as is `unanswered`."""
    unanswered: Table[Unanswered] = field(default_factory=Table)
    monitors: Table[Monitor] = field(default_factory=Table)
    """By source."""
    monitored: Table[datetime] = field(default_factory=Table)
    """The feeds on which all-clears come, with when that was learned."""
    routine: Table[datetime] = field(default_factory=Table)
    """The sorts of small thing that a digest has had, with when it last did."""

    def tables(self) -> dict[str, Table[Any]]:
        return {name: getattr(self, name) for name in ROW_TYPES}

    def successor(self) -> "State":
        tables = self.tables()
        for table in tables.values():
            table.changed = set()
        return State(copy(self.summary), **tables)

    def fork(self) -> "State":
        return State(copy(self.summary), **{name: Table(table) for name, table in self.tables().items()})


ROW_TYPES: dict[str, type] = {
    "held": Item,
    "matters": Matter,
    "awaited": Awaited,
    "tastes": TopicStats,
    "storms": Storm,
    "set_aside": SetAside,
    "alerts": Alert,
    "unanswered": Unanswered,
    "monitors": Monitor,
    "monitored": datetime,
    "routine": datetime,
}
