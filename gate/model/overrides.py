"""What a person has stated, laid over what the config starts them with.

A stated preference has a flat name, such as `daily_limit` or `topics/muted/backup_failed`, and a JSON value. Each
rule has a name of its own, so that a rule that is added to the config later still counts.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from gate.model.fields import FrozenModel
from gate.model.preferences import Preferences, TopicPreferences, declaration
from gate.model.rule import Rule

Values = dict[str, Any]

_RULES = "rules/"


def _without_id(fields: object) -> object:
    """It follows from the rest, and is there only in a rule that was read from the bot."""
    return {name: value for name, value in fields.items() if name != "id"} if isinstance(fields, dict) else fields


GivenRules = tuple[Annotated[Rule, BeforeValidator(_without_id)], ...]


class RuleChanges(FrozenModel):
    add: GivenRules = ()
    drop: tuple[str, ...] = ()
    """By ID."""


class ListedRule(Rule):
    listed_id: str = Field(default="", alias="id", description="What `drop` takes. In a request it is ignored.")


class PreferencesPatch(Preferences):
    """Any of the fields."""

    rules: tuple[ListedRule, ...] | RuleChanges = Field(  # type: ignore[assignment]
        default=(), description="A list takes the place of the one that is shown."
    )


class _Replacing(FrozenModel):
    rules: GivenRules


class _Changing(FrozenModel):
    rules: RuleChanges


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


def patched(prefs: Preferences, patch: Values, now: datetime) -> Values:
    """The values that a patch in the config's nested form sets. Raises `ValidationError` if its shape is wrong."""
    topics = patch.get("topics", {})
    is_nested = isinstance(topics, dict) and all(isinstance(fields, dict) for fields in topics.values())
    unknown = {name: None for name in patch if name not in Preferences.model_fields}
    if unknown or not is_nested:
        Preferences.model_validate(unknown or {"topics": topics})
    values = {name: value for name, value in patch.items() if name not in ("topics", "rules")}
    for name, value in values.items():
        # Half of a pair, such as the end of quiet hours, keeps the other half.
        if isinstance(value, dict) and isinstance(before := value_of(prefs, name), dict):
            values[name] = before | value
    for topic, fields in topics.items():
        Preferences.model_validate({"topics": {topic: dict.fromkeys(set(fields) - set(TopicPreferences.model_fields))}})
        values |= {topic_field(topic, field): value for field, value in fields.items()}
    return values | (_rule_values(prefs, rules_in(patch), now) if "rules" in patch else {})


def rules_in(patch: Values) -> tuple[Rule, ...] | RuleChanges:
    """A list takes the place of the person's. Raises `ValidationError`."""
    rules = patch.get("rules", {})
    return (_Changing if isinstance(rules, dict) else _Replacing).model_validate({"rules": rules}).rules


def _rule_values(prefs: Preferences, given: tuple[Rule, ...] | RuleChanges, now: datetime) -> Values:
    if isinstance(given, RuleChanges):
        added, dropped, kept = given.add, set(given.drop), set()
    else:
        standing, listed = {rule.id for rule in prefs.rules if not rule.is_over(now)}, {rule.id for rule in given}
        added, dropped, kept = given, standing - listed, standing
    values: Values = dict.fromkeys(map(rule_field, sorted(dropped)))
    for later, rule in zip(range(len(added))[::-1], added, strict=True):
        if rule.id not in kept:
            # Of rules that come together, the last is the newest, as in the config.
            made_at = min(rule.made_at or now, now - timedelta(microseconds=later))
            values[rule_field(rule.id)] = rule.model_copy(update={"made_at": made_at})
    return values


def nested(values: Values) -> Values:
    """As a patch."""
    patch: Values = {}
    for name, value in values.items():
        field, topic = split_name(name)
        if is_rule_field(name):
            change = "add" if value else "drop"
            patch.setdefault(field, {}).setdefault(change, []).append(value or name.removeprefix(_RULES))
        else:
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
