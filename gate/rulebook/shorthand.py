"""The preferences that are short ways to write a rule, read as rules and written from them.

A rule that one of them can say is kept there, so that the config, the API and the chat all see the same thing.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any

from gate.model.overrides import Values, rule_field, split_name, topic_field
from gate.model.preferences import Hours, Preferences, TopicPreferences
from gate.model.rule import WEEKDAYS, How, Rule, Subject, Window

_FIELDS = {"quiet_hours", "weekend_quiet_hours", "quiet_until", "urgent_only", "urgent_only_until"}
_FIELDS |= {"muted", "muted_until", "always", "emergency", "at", "lead_minutes"}
_SATURDAY = WEEKDAYS.index("sat")


def is_shorthand(name: str) -> bool:
    """Whether a stated preference is part of a rule."""
    return split_name(name)[0] in _FIELDS


def rules_of(prefs: Preferences) -> list[Rule]:
    """All of them, also those that are over. The night comes first."""
    return [*(rule for rule, _ in _short_rules(prefs)), *prefs.rules]


def night_of(prefs: Preferences) -> Rule | None:
    """The rule that `quiet_hours` and `weekend_quiet_hours` make together."""
    return _night(prefs.quiet_hours, prefs.weekend_hours)


@lru_cache(maxsize=256)
def _night(weekdays: Hours | None, weekends: Hours | None) -> Rule | None:
    """Most people have the same, and it is most of what their rulebook costs to make."""
    if weekends == weekdays:
        windows = [Window(**dict(weekdays))] if weekdays else []
    else:
        nights = ((weekdays, range(_SATURDAY)), (weekends, range(_SATURDAY, len(WEEKDAYS))))
        windows = [_ending_on(hours, mornings) for hours, mornings in nights if hours]
    return Rule(how=How.HOLD, when=tuple(windows)) if windows else None


def values_without(prefs: Preferences, rule: Rule) -> Values:
    """What to set so that a rule is gone."""
    short = [off for own, off in _short_rules(prefs) if own == rule]
    return short[0] if short else {rule_field(rule.id): None}


def values_with(prefs: Preferences, rule: Rule, now: datetime) -> Values:
    """What to set so that a rule is there. It takes the place of one that its short form held."""
    topic = rule.what[0].topic if len(rule.what) == 1 else None
    ways = _ways_to_write_for(prefs, rule, topic) if topic else _ways_to_write(rule)
    short = next((values for fields, values in ways if fields == dict(rule) | {"made_at": None}), None)
    if short and not (topic and _would_lose(prefs, rule)):
        return short
    replaced = next((off for own, off in _short_rules(prefs) if own.id == rule.id), {}) if short else {}
    return replaced | {rule_field(rule.id): rule.model_copy(update={"made_at": now})}


def _would_lose(prefs: Preferences, rule: Rule) -> bool:
    """A short form does not say when it was made, so an equal rule that does would count as the newer."""
    equals = (one for one in prefs.rules if not one.when and bool(one.until) == bool(rule.until))
    return any(rule.what[0] in one.what and (one.how is How.TIMING) == (rule.how is How.TIMING) for one in equals)


def _ending_on(hours: Hours, mornings: range) -> Window:
    """So that "not before 10 on weekends" covers Friday night."""
    return Window(days=tuple(WEEKDAYS[day - (hours.end < hours.start)] for day in mornings), **dict(hours))


def _short_rules(prefs: Preferences) -> Iterator[tuple[Rule, Values]]:
    """Each with the values that remove it."""
    if night := night_of(prefs):
        yield night, {"quiet_hours": None, "weekend_quiet_hours": "same"}
    if prefs.quiet_until:
        yield Rule(how=How.HOLD, until=prefs.quiet_until), {"quiet_until": None}
    if prefs.urgent_only:
        yield (
            Rule(how=How.URGENT_ONLY, until=prefs.urgent_only_until),
            {"urgent_only": False, "urgent_only_until": None},
        )
    for topic, settings in sorted(prefs.topics.items()):
        # A topic's name is any key here, but no candidate can have one that a subject would refuse.
        what = (Subject.model_construct(topic=topic),)
        for fields, off in _of_a_topic(settings):
            yield Rule.model_construct(what=what, **fields), _for_topic(topic, **off)


def _of_a_topic(settings: TopicPreferences) -> Iterator[tuple[dict[str, Any], Values]]:
    """A mute comes last, and so wins over the others."""
    if settings.at is not None:
        yield {"how": How.TIMING, "at": settings.at}, {"at": None}
    if settings.lead_minutes:
        yield {"how": How.TIMING, "lead_minutes": settings.lead_minutes}, {"lead_minutes": None}
    if settings.always:
        yield {"how": How.ALWAYS}, {"always": False}
    if not settings.emergency:
        yield {"how": How.NO_EMERGENCY}, {"emergency": True}
    if settings.muted:
        yield {"how": How.NEVER}, {"muted": False, "muted_until": None}
    elif settings.muted_until:
        yield {"how": How.NEVER, "until": settings.muted_until}, {"muted_until": None}


def _for_topic(topic: str, **fields: object) -> Values:
    return {topic_field(topic, name): value for name, value in fields.items()}


def _fields(**fields: Any) -> dict[str, Any]:
    return dict(Rule.model_construct(**fields))


def _ways_to_write(rule: Rule) -> Iterator[tuple[dict[str, Any], Values]]:
    yield _fields(how=How.HOLD, until=rule.until), {"quiet_until": rule.until}
    yield _fields(how=How.URGENT_ONLY, until=rule.until), {"urgent_only": True, "urgent_only_until": rule.until}


def _ways_to_write_for(prefs: Preferences, rule: Rule, topic: str) -> Iterator[tuple[dict[str, Any], Values]]:
    # `muted: false` switches a workflow on, so a mute with an end leaves it unsaid where it can.
    timed = {"muted_until": rule.until} | ({"muted": False} if prefs.topic(topic).muted else {})
    ways: list[tuple[dict[str, Any], Values]] = [
        ({"how": How.NEVER}, {"muted": True, "muted_until": None}),
        ({"how": How.NEVER, "until": rule.until}, timed),
        ({"how": How.ALWAYS}, {"always": True}),
        ({"how": How.NO_EMERGENCY}, {"emergency": False}),
        ({"how": How.TIMING, "at": rule.at}, {"at": rule.at}),
        ({"how": How.TIMING, "lead_minutes": rule.lead_minutes}, {"lead_minutes": rule.lead_minutes}),
    ]
    for fields, values in ways:
        yield _fields(what=(Subject(topic=topic),), **fields), _for_topic(topic, **values)
