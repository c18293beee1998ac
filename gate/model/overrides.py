"""What a person has stated, laid over what the config starts them with.

A stated preference has a flat name, such as `daily_limit` or `topics/muted/backup_failed`, and a JSON value. Each
rule has a name of its own, so that a rule that is added to the config later still counts.
"""

from collections.abc import Collection
from typing import Any

from gate.model.preferences import Preferences, TopicPreferences, declaration
from gate.model.rule import Rule

Values = dict[str, Any]

_RULES = "rules/"


def topic_field(topic: str, field: str) -> str:
    return f"topics/{field}/{topic}"


def rule_field(rule_id: str) -> str:
    return f"{_RULES}{rule_id}"


def is_rule_field(name: str) -> bool:
    return name.startswith(_RULES)


def split_name(name: str) -> tuple[str, str | None]:
    """The field, and the topic if it is one of a topic's."""
    if not name.startswith("topics/"):
        return "rules" if is_rule_field(name) else name, None
    _, field, topic = name.split("/", 2)
    return field, topic


def effective(configured: Preferences, overrides: Values) -> Preferences:
    if not overrides:
        return configured
    merged = configured.model_dump(include=set(Preferences.model_fields) - {"rules"})
    rules: Values = {rule_field(rule.id): rule for rule in configured.rules}
    for name, value in overrides.items():
        field, topic = split_name(name)
        if is_rule_field(name):
            rules[name] = value and Rule.model_validate(value)
        else:
            (merged if topic is None else merged["topics"].setdefault(topic, {}))[field] = value
    undated = [rule for rule in rules.values() if rule and not rule.made_at]
    dated = sorted((rule.made_at, name) for name, rule in rules.items() if rule and rule.made_at)
    return Preferences.model_validate(merged | {"rules": [*undated, *(rules[name] for _, name in dated)]})


def value_of(prefs: Preferences, name: str) -> Any:
    return values_of(prefs, [name])[name]


def values_of(prefs: Preferences, names: Collection[str]) -> Values:
    rules = {rule_field(rule.id): rule for rule in prefs.rules} if any(map(is_rule_field, names)) else {}
    values: Values = {}
    for name in names:
        field, topic = split_name(name)
        if is_rule_field(name):
            values[name] = rules[name].model_dump(mode="json", exclude_defaults=True) if name in rules else None
        else:
            owner = prefs if topic is None else prefs.topic(topic)
            values[name] = owner.model_dump(mode="json", include={field})[field]
    return values


def patched(prefs: Preferences, patch: Values) -> Values:
    """The values that a patch in the config's nested form sets. Raises `ValidationError` if its shape is wrong."""
    topics = patch.get("topics", {})
    is_nested = isinstance(topics, dict) and all(isinstance(fields, dict) for fields in topics.values())
    unknown = {name: None for name in patch if name not in Preferences.model_fields}
    if unknown or not is_nested:
        Preferences.model_validate(unknown or {"topics": topics})
    values = {name: value for name, value in patch.items() if name != "topics"}
    for name, value in values.items():
        # Half of a pair, such as the end of quiet hours, keeps the other half.
        if isinstance(value, dict) and isinstance(before := value_of(prefs, name), dict):
            values[name] = before | value
    for topic, fields in topics.items():
        Preferences.model_validate({"topics": {topic: dict.fromkeys(set(fields) - set(TopicPreferences.model_fields))}})
        values |= {topic_field(topic, field): value for field, value in fields.items()}
    return values


def nested(values: Values) -> Values:
    """As a patch."""
    patch: Values = {}
    for name, value in values.items():
        field, topic = split_name(name)
        (patch if topic is None else patch.setdefault("topics", {}).setdefault(topic, {}))[field] = value
    return patch


def within_range(values: Values) -> tuple[Values, dict[str, tuple[int, int]]]:
    """The values with every number kept in its range, and the ranges of the fields for which that changed it."""
    kept, overstepped = dict(values), {}
    for name, value in values.items():
        field, _ = split_name(name)
        notes = declaration(field).metadata
        low, high = (next((getattr(one, end) for one in notes if hasattr(one, end)), None) for end in ("ge", "le"))
        if low is not None and high is not None and type(value) is int and not low <= value <= high:
            kept[name], overstepped[field] = min(high, max(low, value)), (low, high)
    return kept, overstepped
