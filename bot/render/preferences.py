"""Preferences in words. A confirmation, an undo and "settings" all state how things now stand."""

from collections.abc import Iterable
from datetime import datetime

from bot.config.models import Config
from bot.language.translator import Translator
from bot.render.actions import tolerance
from bot.render.rules import phrase_among
from gate import (
    Hours,
    Preferences,
    TopicPreferences,
    declaration,
    how_stated,
    is_muted,
    is_shorthand,
    night_of,
    rules_of,
    split_name,
    topic_field,
)


def sentences(words: Translator, prefs: Preferences, names: Iterable[str], config: Config) -> list[str]:
    subjects = dict.fromkeys((how_stated(field).along_with or field, topic) for field, topic in map(split_name, names))
    return [
        _about_person(words, prefs, field, config) if topic is None else _about_topic(words, prefs, field, topic)
        for field, topic in subjects
    ]


def everything(words: Translator, prefs: Preferences, config: Config) -> list[str]:
    now = words.now
    names = [field for field in Preferences.model_fields if _is_listed(prefs, field, now)]
    for topic, settings in sorted(prefs.topics.items()):
        names += [topic_field(topic, field) for field in settings.model_dump(exclude_defaults=True)]
    plain = Translator(words.language, words.zone, now, brief=True)
    lines = sentences(plain, prefs, [name for name in names if not is_shorthand(name)], config)
    rules = [phrase_among(plain, rule, prefs, config) for rule in rules_of(prefs) if not rule.is_over(now)]
    lines += [f"{phrase[0].upper()}{phrase[1:]}." for phrase in rules]
    return [f"• {line}" for line in lines + ([] if night_of(prefs) else [plain("settings.quiet_hours_off")])]


def _about_person(words: Translator, prefs: Preferences, field: str, config: Config) -> str:
    now = words.now
    if field == "quiet_hours":
        return _quiet_hours(words, prefs)
    if field == "risk_tolerance":
        return tolerance(words, prefs.risk_tolerance)
    if field == "wind_down" and prefs.wind_down:
        return words("settings.wind_down", hours=words("settings.hours", **dict(prefs.wind_down)))
    if field == "reminders_from":
        names = [config.name_of(user) for user in prefs.reminders_from if user in config.users]
        return words("settings.reminders_from" if names else "settings.reminders_from_off", names=words.listing(names))
    value, key = _in_force(prefs, field, now), f"settings.{how_stated(field).text or field}"
    # What another preference adds to this one's sentence.
    variants = {
        "quiet_until": not prefs.enabled and "while_off",
        "urgent_only": prefs.urgent_only_until and "until",
        "daily_limit": prefs.more_proactive and "proactive",
    }
    variant = f"{key}_{variants.get(field) or value}" if value else f"{key}_off"
    key = variant if words.has(variant) else key
    return words(key, **dict(prefs), gap=prefs.min_gap, clock=now.astimezone(prefs.zone).time())


def _in_force(prefs: Preferences, field: str, now: datetime) -> object:
    """Its value, or its default once the time that it is, or that its `_until` names, has passed."""
    value = getattr(prefs, field)
    ends_at = value if isinstance(value, datetime) else getattr(prefs, f"{field}_until", None)
    return declaration(field).default if ends_at and ends_at <= now else value


def _is_listed(prefs: Preferences, field: str, now: datetime) -> bool:
    stated = how_stated(field)
    if stated.along_with or stated.listed != "if changed":
        return stated.listed == "always"
    return bool(_in_force(prefs, field, now) != declaration(field).get_default(call_default_factory=True))


def _quiet_hours(words: Translator, prefs: Preferences) -> str:
    def span(hours: Hours | None) -> str:
        return words("settings.hours", **dict(hours)) if hours else words("settings.no_hours")

    if prefs.weekend_hours != prefs.quiet_hours:
        return words("settings.quiet_hours_split", weekdays=span(prefs.quiet_hours), weekends=span(prefs.weekend_hours))
    return words(
        "settings.quiet_hours" if prefs.quiet_hours else "settings.quiet_hours_off", hours=span(prefs.quiet_hours)
    )


def _about_topic(words: Translator, prefs: Preferences, field: str, topic: str) -> str:
    settings: TopicPreferences = prefs.topic(topic)
    if field == "muted":
        key = ("muted" if settings.muted else "muted_until") if is_muted(prefs, topic, words.now) else "muted_off"
    else:
        key = field if getattr(settings, field) not in (None, False) else f"{field}_off"
    return words(f"settings.topic_{key}", topic=topic, **dict(settings))
