"""What a person has stated, laid over what the config starts them with.

A stated preference has a flat name, such as `daily_limit` or `topics/muted/backup_failed`, and a JSON value.
"""

from typing import Any

from gate.preferences import DAILY_LIMITS, GAPS_MINUTES, TOPIC_MINUTES, Preferences

Values = dict[str, Any]

_RANGES = {
    "daily_limit": DAILY_LIMITS,
    "min_gap_minutes": GAPS_MINUTES,
    "lead_minutes": TOPIC_MINUTES,
    "interval_minutes": TOPIC_MINUTES,
}


def topic_name(topic: str, field: str) -> str:
    return f"topics/{field}/{topic}"


def split_name(name: str) -> tuple[str, str | None]:
    """The field, and the topic if it is one of a topic's."""
    if not name.startswith("topics/"):
        return name, None
    _, field, topic = name.split("/", 2)
    return field, topic


def effective(starting: Preferences, stated: Values) -> Preferences:
    if not stated:
        return starting
    merged = starting.model_dump(include=set(Preferences.model_fields))
    for name, value in stated.items():
        field, topic = split_name(name)
        (merged if topic is None else merged["topics"].setdefault(topic, {}))[field] = value
    return Preferences.model_validate(merged)


def value_of(prefs: Preferences, name: str) -> Any:
    field, topic = split_name(name)
    return (prefs if topic is None else prefs.topic(topic)).model_dump(mode="json", include={field})[field]


def flattened(patch: Values) -> Values:
    """From the nested form that the config and the API use."""
    values = {name: value for name, value in patch.items() if name != "topics"}
    for topic, fields in patch.get("topics", {}).items():
        values |= {topic_name(topic, field): value for field, value in fields.items()}
    return values


def within_range(values: Values) -> tuple[Values, dict[str, tuple[int, int]]]:
    """The values with every number kept in its range, and the ranges of the fields for which that changed it."""
    kept, overstepped = dict(values), {}
    for name, value in values.items():
        field, _ = split_name(name)
        low, high = _RANGES.get(field, (None, None))
        if low is not None and high is not None and type(value) is int and not low <= value <= high:
            kept[name], overstepped[field] = min(high, max(low, value)), (low, high)
    return kept, overstepped
