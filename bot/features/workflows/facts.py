"""What a workflow is given, and what it gives back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property

from bot.config.feeds import Place
from bot.core.whereabouts import Home
from bot.features.workflows.agenda import Agenda, awaited_titles, meetings_among, titled
from bot.features.workflows.lookups import Lookups
from bot.features.workflows.ruled import Ruled
from bot.features.workflows.trips import Whereabouts
from bot.feeds.calendar.events import CalendarEvent, EventChange
from bot.feeds.mail.models import Email
from bot.language.translator import Translator
from bot.store.memories import KnownBirthday
from bot.store.skills import MoodEntry, TrackedHabit, Uses
from bot.store.statistics import Counts
from bot.store.tasks import Task
from commands.types import Command, Remind
from gate import Benefit, Diary, Preferences, on_the_clock

NOON = time(12)


@dataclass(frozen=True, kw_only=True)
class Facts:
    """Only what the workflow needs is filled in."""

    now: datetime
    prefs: Preferences
    name: str = ""
    """What others call the person."""
    calendars: Sequence[str] = ()
    home: Place | None = None
    work: Place | None = None
    switched_on: Collection[str] = ()
    """The workflows that are."""
    told: Collection[str] = ()
    """The marks of what has been offered already, and is no longer waiting."""
    agenda: Agenda = field(default_factory=Agenda)
    around: Sequence[CalendarEvent] = ()
    """The events of the weeks before and after, which show a trip."""
    based: Home | None = None
    changes: Sequence[EventChange] = ()
    letters: Sequence[Email] = ()
    pressing_senders: Mapping[str, str] = field(default_factory=dict)
    tasks: Sequence[Task] = ()
    finished: Sequence[Task] = ()
    birthdays: Sequence[KnownBirthday] = ()
    habits: Sequence[TrackedHabit] = ()
    chat_days: frozenset[date] = frozenset()
    moods: Sequence[MoodEntry] = ()
    uses: Mapping[str, Uses] = field(default_factory=dict)
    counts: Sequence[Counts] = ()
    last_asked_to_rate: datetime | None = None
    lookups: Lookups = field(default_factory=Lookups)

    @cached_property
    def words(self) -> Translator:
        return self.words_at(self.now)

    def words_at(self, moment: datetime) -> Translator:
        """For what will be said then, or now if that has passed."""
        return Translator.of(self.prefs, max(moment, self.now))

    @cached_property
    def today(self) -> date:
        return self.day_of(self.now)

    @cached_property
    def diary(self) -> Diary:
        events = self.agenda.events
        return Diary(meetings_among(events), titled(events, awaited_titles(self.prefs.rules, self.now)))

    @cached_property
    def whereabouts(self) -> Whereabouts:
        based = self.based or Home(self.prefs.timezone)
        return Whereabouts(self.now, self.prefs, based, self.home, self.around or self.agenda.events)

    def ruled(self, topic: str, labels: Mapping[str, str] | None = None) -> Ruled:
        return Ruled(self.prefs, topic, labels or {}, self.diary)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.prefs.zone).date()

    def clock(self, moment: datetime) -> time:
        return moment.astimezone(self.prefs.zone).time()

    def at(self, day: date, clock: time = time()) -> datetime:
        return on_the_clock(day, clock, self.prefs.zone)

    def remind(self, at: datetime, text: str) -> Remind:
        return Remind(at=at.astimezone(self.prefs.zone), text=text)

    def uses_of(self, skill: str) -> Uses:
        return self.uses.get(skill, Uses())


@dataclass(frozen=True, kw_only=True)
class Proposal:
    """A candidate, and when to offer it."""

    key: str
    text: str
    benefit: Benefit = Benefit.MEDIUM
    due_at: datetime | None = None
    signals: tuple[str, ...] = ()
    link: str | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    requested: bool = False
    """A rule asks for it, so it is offered even while its workflow is off."""
    at: datetime | None = None
    """None for at once."""
    until: datetime | None = None
    """If the gate still holds it then, it is taken back."""
    marks: tuple[str, ...] = ()
    """What it covers, if that is more than its key says. It is offered while any of them has not been."""
    told_for: timedelta = timedelta(days=4)
    """How long its marks are remembered, counted from `due_at` or from now."""
    yes: Command | tuple[Command, ...] | None = None
    """What a yes to its closing question does."""
    task: Task | None = None
    asks_for_rating: bool = False
