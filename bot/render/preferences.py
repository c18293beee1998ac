"""Preferences in words. A confirmation, an undo and "settings" all state how things now stand."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from bot.config.models import Config
from bot.language.translator import Translator
from bot.render.actions import tolerance
from commands.types import BUILT_IN_TOPICS
from gate import (
    Preferences,
    declaration,
    how_stated,
    is_muted,
    is_rule_field,
    is_shorthand,
    night_of,
    split_name,
    topic_field,
)


def sentences(words: Translator, prefs: Preferences, names: Iterable[str], config: Config) -> list[str]:
    """Those that are rules, or short ways to write one, are left out: `render.rules` puts them into words."""
    own = (split_name(name) for name in names if not (is_rule_field(name) or is_shorthand(name)))
    subjects = dict.fromkeys((how_stated(field).along_with or field, topic) for field, topic in own)
    return [
        _about_person(words, prefs, field, config) if topic is None else _about_topic(words, prefs, field, topic)
        for field, topic in subjects
    ]


def everything(words: Translator, prefs: Preferences, config: Config) -> list[str]:
    """All but the rules."""
    now = words.now
    names = [field for field in Preferences.model_fields if _is_listed(prefs, field, now)]
    for topic, settings in sorted(prefs.topics.items()):
        names += [topic_field(topic, field) for field in settings.model_dump(exclude_defaults=True)]
    plain = replace(words, brief=True)
    lines = sentences(plain, prefs, names, config)
    lines += [
        plain("settings.topic_on", topic=topic) for topic in BUILT_IN_TOPICS if _is_switched_on(prefs, topic, now)
    ]
    lines += [] if night_of(prefs) else [plain("settings.quiet_hours_off")]
    return [f"• {line}" for line in lines]


def _is_switched_on(prefs: Preferences, topic: str, now: datetime) -> bool:
    return prefs.topic(topic).muted is False and not is_muted(prefs, topic, now)


def _about_person(words: Translator, prefs: Preferences, field: str, config: Config) -> str:
    now = words.now
    if field == "risk_tolerance":
        return tolerance(words, prefs.risk_tolerance)
    if field == "wind_down" and prefs.wind_down:
        return words("settings.wind_down", hours=words("rules.hours", **dict(prefs.wind_down)))
    if field == "reminders_from":
        names = [config.name_of(user) for user in prefs.reminders_from if user in config.users]
        return words("settings.reminders_from" if names else "settings.reminders_from_off", names=words.listing(names))
    value, key = _in_force(prefs, field, now), f"settings.{how_stated(field).text or field}"
    choice = "proactive" if field == "daily_limit" and prefs.more_proactive else value
    variant = f"{key}_{choice}" if value else f"{key}_off"
    key = variant if words.has(variant) else key
    return words(key, **dict(prefs), gap=prefs.min_gap, clock=now.astimezone(prefs.zone).time())


def _in_force(prefs: Preferences, field: str, now: datetime) -> object:
    """Its value, or its default if it is a time that has passed."""
    value = getattr(prefs, field)
    return declaration(field).default if isinstance(value, datetime) and value <= now else value


def _is_listed(prefs: Preferences, field: str, now: datetime) -> bool:
    stated = how_stated(field)
    if stated.along_with or stated.listed != "if changed":
        return stated.listed == "always"
    return bool(_in_force(prefs, field, now) != declaration(field).get_default(call_default_factory=True))


def _about_topic(words: Translator, prefs: Preferences, field: str, topic: str) -> str:
    settings = prefs.topic(topic)
    key = field if getattr(settings, field) else f"{field}_off"
    return words(f"settings.topic_{key}", topic=topic, **dict(settings))
