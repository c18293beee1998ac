"""Rules that are well formed but could never apply, because of what the config has or lacks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from commands.types import BUILT_IN_TOPICS, OF_ALERTS
from gate import OWN, TIMED_TOPICS, TO_EVERYONE, How, Rule, Subject, is_room

ONLY_FOR_PEOPLE = (How.TIMING, How.ZONE, How.FORWARD, How.ESCALATE)
ONLY_FOR_SOURCES = (How.FORWARD, *OF_ALERTS)


@dataclass(frozen=True)
class Nameable:
    """What the rules of one person, or of a shared room, may name."""

    sources: Collection[str]
    calendars: Collection[str]
    people: Collection[str]
    is_shared: bool = False

    def mistake_in(self, rule: Rule) -> str | None:
        """The first, as "what[0].source: what is wrong"."""
        return next(self._mistakes(rule), None)

    def _mistakes(self, rule: Rule) -> Iterator[str]:
        if self.is_shared:
            yield from _too_personal(rule)
        known = {"source": (*self.sources, OWN), "calendar": self.calendars, "reminders_from": self.people}
        for part, subjects in (("what", rule.what), ("unless", rule.unless)):
            for index, subject in enumerate(subjects):
                for field, names in known.items():
                    if complaint := _unknown(getattr(subject, field), names):
                        yield f"{part}[{index}].{field}: {complaint}"
        for index, subject in enumerate(rule.what if rule.how is How.TIMING else ()):
            if complaint := _untimed(subject, "lead_minutes" if rule.lead_minutes else "at"):
                yield f"what[{index}].topic: {complaint}"
        for index, receiver in enumerate(rule.to):
            if not (receiver == TO_EVERYONE or is_room(receiver) or receiver in self.people):
                yield f"to[{index}]: must be another person under `users`, a room's ID or `{TO_EVERYONE}`"
        for index, subject in enumerate(rule.what):
            if not (subject.is_of_sources or can_cover(rule.how, subject)):
                also = ", and the person's reminders" if rule.how is How.ESCALATE else ""
                yield f"what[{index}]: `{rule.how}` covers only what a source sends{also}"


def can_cover(how: How, subject: Subject) -> bool:
    if how not in ONLY_FOR_SOURCES or (how is How.ESCALATE and subject.is_of_reminders):
        return True
    return subject.is_of_sources and subject.topic not in BUILT_IN_TOPICS


def _too_personal(rule: Rule) -> Iterator[str]:
    if rule.how in ONLY_FOR_PEOPLE:
        yield f"how: `{rule.how}` is not for a room; put it under a person's `rules`"
    if any(window.during for window in rule.when):
        yield "when: a room has no calendar, so `during` is not for it"


def _unknown(name: str | None, names: Collection[str]) -> str | None:
    if name is None or name.casefold() in map(str.casefold, names):
        return None
    if nearest := get_close_matches(name, list(names), n=1):
        return f"the config has no {name} for this person; did you mean {nearest[0]}?"
    return f"the config has no {name} for this person" + (f"; use one of {', '.join(names)}" if names else "")


def _untimed(subject: Subject, field: str) -> str | None:
    topics = TIMED_TOPICS[field]
    is_of_events = field == "lead_minutes" and bool(subject.calendar or subject.event or subject.words)
    if subject.topic.casefold() in topics if subject.topic else is_of_events:
        return None
    return f"`{field}` is only for {', '.join(sorted(topics))}"
