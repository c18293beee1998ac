"""Changing preferences by message: which ones each command sets, and the confirmation."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.core.preferences import change_preferences, revert_preferences
from bot.render import preferences
from bot.store.changes import Change
from commands import types
from commands.types import THIS, AllowReminders, Cancel, Command, Quiet
from gate import DIGEST, NEVER, USUAL_QUIET_HOURS, Preferences, Values, is_muted, topic_field, value_of, within_range

MORE_PROACTIVE_LIMIT, MORE_PROACTIVE_GAP_MINUTES = 5, 30
LESS_GAP_STEP_MINUTES = 30
TRIAL_LENGTH = timedelta(hours=24)
WIND_DOWN_LENGTH = timedelta(hours=3)

# The topics whose timing is the bot's own. The others come when their source sends them.
TIMED_TOPICS = {
    "at": {
        DIGEST,
        "morning_calendar",
        "monday_briefing",
        "evening_prep",
        "weekly_recap",
        "streak_saver",
        "birthday_reminder",
    },
    "lead_minutes": {"event_reminders", "deadline_countdown"},
    "interval_minutes": {"email_urgency"},
}


class InvalidSettingError(Exception):
    """The command makes no sense as things stand."""

    def __init__(self, text_key: str) -> None:
        super().__init__(text_key)
        self.text_key = text_key


@dataclass(frozen=True)
class Situation:
    prefs: Preferences
    configured: Preferences
    now: datetime


def _more(_: types.Plain, at: Situation) -> Values:
    prefs = at.prefs
    limit = max(MORE_PROACTIVE_LIMIT, prefs.daily_limit + 1)
    pace = {"daily_limit": limit, "min_gap_minutes": MORE_PROACTIVE_GAP_MINUTES, "more_proactive": True}
    return pace | _modes_off(at)


def _less(_: types.Plain, at: Situation) -> Values:
    prefs = at.prefs
    limit, gap = prefs.daily_limit - 1, prefs.min_gap_minutes + LESS_GAP_STEP_MINUTES
    if prefs.more_proactive:
        limit, gap = min(limit, at.configured.daily_limit), max(gap, at.configured.min_gap_minutes)
    return {"daily_limit": limit, "min_gap_minutes": gap, "more_proactive": False}


def _normal(_: types.Plain, at: Situation) -> Values:
    if modes := _modes_off(at):
        return modes
    if at.prefs.more_proactive:
        pace = {name: value_of(at.configured, name) for name in ("daily_limit", "min_gap_minutes")}
        return pace | {"more_proactive": False}
    return {"urgent_only": False}


def _modes_off(at: Situation) -> Values:
    urgent_only = (
        {"urgent_only": False, "urgent_only_until": None}
        if at.prefs.urgent_only and at.now < (at.prefs.urgent_only_until or NEVER)
        else {}
    )
    return urgent_only | _quiet_mode_off(at)


def _quiet_mode_off(at: Situation) -> Values:
    return {"quiet_until": None} if at.now < (at.prefs.quiet_until or at.now) else {}


def _quiet_hours(command: types.QuietHours, at: Situation) -> Values:
    said = command.model_dump(include={"start", "end"}, exclude_none=True)
    usual = USUAL_QUIET_HOURS.model_dump(mode="json")
    weekdays, weekends = value_of(at.prefs, "quiet_hours"), value_of(at.prefs, "weekend_quiet_hours")
    values: Values = {}
    if command.days == "weekends":
        values["weekend_quiet_hours"] = ((weekdays if weekends == "same" else weekends) or usual) | said
    else:
        values["quiet_hours"] = (weekdays or usual) | said
    if command.days == "weekdays" and weekends == "same":
        values["weekend_quiet_hours"] = weekdays
    elif command.days is None and weekdays and isinstance(weekends, dict):
        # Whatever the weekends share with the other days moves with them.
        values["weekend_quiet_hours"] = weekends | {end: said[end] for end in said if weekends[end] == weekdays[end]}
    if any(hours and hours["start"] == hours["end"] for hours in values.values()):
        raise InvalidSettingError("settings.empty_hours")
    return values


def _quiet_hours_off(command: types.QuietHoursOff, at: Situation) -> Values:
    if command.days == "weekends":
        return {"weekend_quiet_hours": None}
    weekends = at.prefs.weekend_hours
    kept = weekends.model_dump(mode="json") if command.days == "weekdays" and weekends else "same"
    return {"quiet_hours": None, "weekend_quiet_hours": kept}


def _mute(command: types.Mute, at: Situation) -> Values:
    muted, until = topic_field(command.topic, "muted"), topic_field(command.topic, "muted_until")
    if command.until is None:
        return {muted: True, until: None}
    return {until: command.until} | ({muted: False} if at.prefs.topic(command.topic).muted else {})


def _unmuted(topic: str) -> Values:
    return {topic_field(topic, "muted"): False, topic_field(topic, "muted_until"): None}


def _always(command: types.Always, at: Situation) -> Values:
    muted = command.on and is_muted(at.prefs, command.topic, at.now)
    return {topic_field(command.topic, "always"): command.on} | (_unmuted(command.topic) if muted else {})


def _timing(topic: str, field: str, value: object) -> Values:
    if topic not in TIMED_TOPICS[field]:
        raise InvalidSettingError(f"settings.no_{field}")
    return {topic_field(topic, field): value}


def _allow_reminders(command: types.AllowReminders, at: Situation) -> Values:
    others = [user for user in at.prefs.reminders_from if user != command.person]
    return {"reminders_from": [*others, command.person] if command.allowed else others}


def _wind_down(command: types.WindDown, at: Situation) -> Values:
    end = datetime.combine(at.now, time.fromisoformat(command.start)) + WIND_DOWN_LENGTH
    if command.end == command.start:
        raise InvalidSettingError("settings.empty_hours")
    return {"wind_down": {"start": command.start, "end": command.end or f"{end:%H:%M}"}}


SETTINGS: dict[str, Callable[[Any, Situation], Values]] = {
    "enable": lambda _, at: {"enabled": True} | _quiet_mode_off(at),
    "disable": lambda _, at: {"enabled": False},
    "quiet": lambda command, at: {"quiet_until": command.until},
    "resume": lambda _, at: {"quiet_until": None},
    "urgent_only": lambda command, at: {"urgent_only": True, "urgent_only_until": command.until} | _quiet_mode_off(at),
    "normal": _normal,
    "more": _more,
    "less": _less,
    "daily_limit": lambda command, at: {"daily_limit": command.count},
    "min_gap": lambda command, at: {"min_gap_minutes": command.minutes},
    "quiet_hours": _quiet_hours,
    "quiet_hours_off": _quiet_hours_off,
    "timezone": lambda command, at: {"timezone": command.zone},
    "voice": lambda command, at: {"voice": command.style},
    "trial": lambda command, at: {"trial_until": (command.until or at.now + TRIAL_LENGTH) if command.on else None},
    "mute": _mute,
    "unmute": lambda command, at: _unmuted(command.topic),
    "always": _always,
    "emergency": lambda command, at: {topic_field(command.topic, "emergency"): command.allowed},
    "reschedule": lambda command, at: _timing(command.topic, "at", command.time),
    "lead_time": lambda command, at: _timing(command.topic, "lead_minutes", command.minutes),
    "interval": lambda command, at: _timing(command.topic, "interval_minutes", command.minutes),
    "allow_reminders": _allow_reminders,
    "workflows": lambda command, at: {"workflows": command.on},
    "wind_down": _wind_down,
}


async def change(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    if getattr(command, "topic", None) == THIS:
        entry = await references.this(exchange)
        if entry.item.is_reminder and command.intent == "mute":
            await exchange.run([Cancel()])
            return
        command = command.model_copy(update={"topic": entry.item.topic})
    if isinstance(command, AllowReminders):
        command = command.model_copy(update={"person": references.other_people(person)[command.person]})
    try:
        wanted = SETTINGS[command.intent](command, Situation(person.prefs, person.configured, person.now))
    except InvalidSettingError as error:
        exchange.refuse(error.text_key, topic=getattr(command, "topic", ""))
        return
    values, overstepped = within_range(wanted)
    await change_preferences(person, values, exchange.cause)

    words, prefs = exchange.words, person.prefs
    sentences = preferences.sentences(words, prefs, values, person.config)
    sentences += [words(f"settings.range_{field}", low=low, high=high) for field, (low, high) in overstepped.items()]
    if isinstance(command, Quiet) and command.bare_stop:
        sentences.append(words("settings.stop_for_good"))
    elif command.intent in ("enable", "resume", "normal", "more"):
        sentences += preferences.what_still_holds(words, prefs, besides=values)
    exchange.lines.append(" ".join(sentences))
    for listener in exchange.registry.setting_changed:
        await listener(exchange, command)


async def show(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    exchange.lines += preferences.everything(exchange.words, person.prefs, person.config)


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    person = exchange.person
    await revert_preferences(person, reverted)
    return preferences.sentences(exchange.words, person.prefs, [one.subject for one in reverted[::-1]], person.config)
