"""Preferences in words. A confirmation, an undo and "settings" all state how things now stand."""

from collections.abc import Collection, Iterable

from bot.config.models import Config
from bot.language.translator import Translator
from bot.render.actions import tolerance
from gate import Hours, Preferences, Tolerance, TopicPreferences, quiet_hours_around, split_name, topic_field

# Fields that one sentence covers together.
_TOLD_WITH = {
    "min_gap_minutes": "daily_limit",
    "more_proactive": "daily_limit",
    "weekend_quiet_hours": "quiet_hours",
    "urgent_only_until": "urgent_only",
    "muted_until": "muted",
}


def sentences(words: Translator, prefs: Preferences, names: Iterable[str], config: Config) -> list[str]:
    subjects = dict.fromkeys((_TOLD_WITH.get(field, field), topic) for field, topic in map(split_name, names))
    return [
        _about_person(words, prefs, field, config) if topic is None else _about_topic(words, prefs, field, topic)
        for field, topic in subjects
    ]


def everything(words: Translator, prefs: Preferences, config: Config) -> list[str]:
    now = words.now
    shown = {
        "enabled": True,
        "quiet_until": prefs.in_quiet_mode(now),
        "urgent_only": prefs.in_urgent_only(now),
        "trial_until": prefs.in_trial(now),
        "daily_limit": True,
        "quiet_hours": True,
        "timezone": True,
        "voice": prefs.voice != "warm",
        "risk_tolerance": prefs.risk_tolerance != Tolerance(),
        "workflows": not prefs.workflows,
        "wind_down": prefs.wind_down,
        "reminders_from": prefs.reminders_from,
    }
    names = [name for name, worth_saying in shown.items() if worth_saying]
    for topic, settings in sorted(prefs.topics.items()):
        unusual = settings.model_dump(exclude_defaults=True, exclude={"muted", "muted_until"})
        names += [topic_field(topic, field) for field in (["muted"] if settings.is_muted(now) else unusual)]
    plain = Translator(words.language, words.zone, now, brief=True)
    return [f"• {line}" for line in sentences(plain, prefs, names, config)]


def what_still_holds(words: Translator, prefs: Preferences, besides: Collection[str]) -> list[str]:
    """For someone who asks to hear more: what else will keep the bot silent."""
    if not prefs.enabled:
        return [words("settings.still_off")]
    still = []
    if prefs.in_urgent_only(words.now) and "urgent_only" not in besides:
        still.append(words("settings.still_urgent_only"))
    if stretch := quiet_hours_around(prefs, words.now):
        still.append(words("settings.still_quiet_hours", until=stretch[1]))
    return still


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
    urgent_only = "urgent_only_until" if prefs.urgent_only_until else "urgent_only"
    key = {
        "enabled": "enabled" if prefs.enabled else "enabled_off",
        "quiet_until": ("quiet" if prefs.enabled else "quiet_while_off") if prefs.in_quiet_mode(now) else "quiet_off",
        "urgent_only": urgent_only if prefs.in_urgent_only(now) else "urgent_only_off",
        "trial_until": "trial" if prefs.in_trial(now) else "trial_off",
        "daily_limit": "pace_proactive" if prefs.more_proactive else "pace",
        "voice": f"voice_{prefs.voice}",
        "one_tap": "one_tap" if prefs.one_tap else "one_tap_off",
        "workflows": "workflows" if prefs.workflows else "workflows_off",
        "wind_down": "wind_down_off",
    }.get(field, field)
    return words(f"settings.{key}", **dict(prefs), gap=prefs.min_gap, clock=now.astimezone(prefs.zone).time())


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
        key = ("muted" if settings.muted else "muted_until") if settings.is_muted(words.now) else "muted_off"
    else:
        key = field if getattr(settings, field) not in (None, False) else f"{field}_off"
    return words(f"settings.topic_{key}", topic=topic, **dict(settings))
