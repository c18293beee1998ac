"""Rules that are well formed but could never apply, because of what the config has or lacks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from gate import OWN, TIMED_TOPICS, How, Rule, Subject


@dataclass(frozen=True)
class Nameable:
    """What one person's rules may name."""

    sources: Collection[str]
    calendars: Collection[str]
    people: Collection[str]

    def mistake_in(self, rule: Rule) -> str | None:
        """The first, as "what[0].source: what is wrong"."""
        return next(self._mistakes(rule), None)

    def _mistakes(self, rule: Rule) -> Iterator[str]:
        known = {"source": (*self.sources, OWN), "calendar": self.calendars, "reminders_from": self.people}
        for part, subjects in (("what", rule.what), ("unless", rule.unless)):
            for index, subject in enumerate(subjects):
                for field, names in known.items():
                    if complaint := _unknown(getattr(subject, field), names):
                        yield f"{part}[{index}].{field}: {complaint}"
        for index, subject in enumerate(rule.what if rule.how is How.TIMING else ()):
            if complaint := _untimed(subject, "lead_minutes" if rule.lead_minutes else "at"):
                yield f"what[{index}].topic: {complaint}"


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
