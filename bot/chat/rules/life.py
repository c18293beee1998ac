"""All that a person has, and that a rule may therefore name."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from bot.chat import references
from bot.chat.conversation import Turn
from bot.chat.rules import edits
from bot.core.people import Person
from bot.core.rooms import Room
from bot.feeds.calendar.events import CalendarEvent
from bot.store import decisions, feeds, reminders, rooms
from commands.types import BUILT_IN_TOPICS, QUIET, REMINDER, SetRule
from commands.vocabulary import Vocabulary
from commands.words import forms
from gate import LIFTS, OWN, REMINDERS, How, Message, Rule, Subject

LOOKED_BACK = timedelta(days=30)
_JUST_NOW, _MOST_LATEST = timedelta(minutes=30), 3
# So that a source that floods, or invents topics, cannot slow the conversation.
_MOST_MESSAGES, _MOST_TEXTS, _MOST_TOPICS, _TEXT_CHARACTERS = 2000, 200, 20_000, 300
_SILENCE_NOTHING = (*LIFTS, How.TIMING, How.ESCALATE, How.CHANGES, How.ALL_CLEAR)


@dataclass(frozen=True)
class Life:
    person: Person
    seen: Sequence[decisions.Seen] = ()
    """What was offered lately, newest first."""
    topics: Sequence[str] = ()
    events: Sequence[CalendarEvent] = ()
    senders: Sequence[str] = ()
    reminders: Sequence[str] = ()

    @classmethod
    async def of(cls, person: Person) -> "Life":
        tx, user, own = person.tx, person.id, person.configured
        topics = [*person.prefs.topics, *await decisions.recent_topics(tx, user, _MOST_TOPICS)]
        seen_since = rooms.seen_since if isinstance(person, Room) else decisions.seen_since
        return cls(
            person,
            seen=await seen_since(tx, user, person.now - LOOKED_BACK, _MOST_MESSAGES),
            topics=[topic for topic in dict.fromkeys(topics) if topic not in BUILT_IN_TOPICS],
            events=await feeds.coming_events(tx, user, own.calendars, person.now) if own.calendars else [],
            senders=list(dict.fromkeys(name for name, _ in await feeds.known_senders(tx, user))) if own.mail else [],
            reminders=[reminder.text for reminder in await reminders.of(tx, user) if reminder.user_id == user],
        )

    @property
    def sources(self) -> list[str]:
        person, sources = self.person, self.person.config.sources
        if not isinstance(person, Room):
            return list(sources)
        seen = {one.source for one in self.seen}
        return [name for name, source in sources.items() if person.id in source.rooms or name in seen]

    @property
    def calendars(self) -> list[str]:
        return [calendar.label for calendar in self.person.configured.calendars]

    @cached_property
    def titles(self) -> list[str]:
        return list(dict.fromkeys(event.title for event in self.events))

    @cached_property
    def outside(self) -> list[decisions.Seen]:
        """What came from sources."""
        return [one for one in self.seen if one.source not in (OWN, REMINDERS)]

    @cached_property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(value for one in self.outside for value in one.candidate.labels.values()))

    @cached_property
    def texts(self) -> list[str]:
        return list(dict.fromkeys(one.candidate.text[:_TEXT_CHARACTERS] for one in self.outside))[:_MOST_TEXTS]

    def covered(self, *subjects: Subject) -> list[decisions.Seen]:
        """By each of them."""
        return [one for one, message in self._messages if all(map(message.is_covered_by, subjects))]

    def caught_by(self, rule: Rule) -> list[decisions.Seen]:
        """By its subjects and exceptions, whenever it applies."""
        return [
            one
            for one, message in self._messages
            if any(map(message.is_covered_by, rule.what)) and not any(map(message.is_covered_by, rule.unless))
        ]

    @cached_property
    def _messages(self) -> list[tuple[decisions.Seen, Message]]:
        return [(one, Message(one.candidate, one.source, forms)) for one in self.seen]

    def vocabulary(self, *, in_focus: Sequence[Rule], focus: Turn | None) -> Vocabulary:
        now = self.person.now
        rules = edits.besides_the_night(self.person.prefs, now)
        latest = [one.candidate for one in self.outside[:_MOST_LATEST] if one.at > now - _JUST_NOW]
        has_rung = any(one.source == REMINDERS and one.at > now - _JUST_NOW for one in self.seen[:1])
        return Vocabulary(
            topics=(*self.topics, *self.senders, *self.labels[:_MOST_TEXTS]),
            sources=tuple(self.sources),
            calendars=tuple(self.calendars),
            events=tuple(self.titles),
            people=tuple(references.other_people(self.person)),
            texts=(*self.texts, *self.reminders),
            latest=tuple(text for one in latest for text in (one.topic, one.text[:_TEXT_CHARACTERS])),
            matters=tuple(dict.fromkeys(self._names_of_matters()))[:_MOST_TEXTS],
            reminders=tuple(self.reminders),
            silenced=self._names_in(rule for rule in rules if rule.how not in _SILENCE_NOTHING),
            lifted=self._names_in(rule for rule in rules if rule.how in LIFTS),
            hows=frozenset(rule.how for rule in rules),
            hows_in_focus=frozenset(rule.how for rule in in_focus),
            guessed=focus.command if focus and focus.is_open and isinstance(focus.command, SetRule) else None,
            has_just_reminded=has_rung or bool(focus and focus.is_fresh and focus.ids(REMINDER)),
            has_quiet=any(rule.how in QUIET and not rule.what for rule in rules),
        )

    def _names_of_matters(self) -> Iterator[str]:
        for source, _, one in self.outside:
            yield from (source, one.topic, one.text[:_TEXT_CHARACTERS], *one.labels.values()) if one.key else ()

    def _names_in(self, rules: Iterable[Rule]) -> tuple[str, ...]:
        names = (name for rule in rules for subject in rule.what for name in names_of(subject, self.person))
        return tuple(name for name in names if name not in BUILT_IN_TOPICS)


def names_of(subject: Subject, person: Person) -> list[str]:
    fields = subject.model_dump(exclude_defaults=True, exclude={"news", "benefit", "labels"})
    if fields.get("reminders_from") in person.config.users:
        fields["reminders_from"] = person.config.name_of(fields["reminders_from"])
    return [*fields.values(), *subject.labels.values()]


def current_rules(person: Person) -> list[Rule]:
    return edits.standing(person.prefs, person.now)
