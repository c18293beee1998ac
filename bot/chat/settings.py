"""Changing preferences by message: which ones each command sets, and the confirmation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

from bot.chat import references
from bot.chat.exchange import Exchange
from bot.chat.rules import answers, edits, making
from bot.core.people import Person
from bot.core.preferences import revert_preferences
from bot.render import preferences
from bot.store.changes import Change
from commands import types
from commands.types import THIS, AllowReminders, Command
from gate import (
    TIMED_TOPICS,
    USUAL_QUIET_HOURS,
    How,
    Preferences,
    Rule,
    Values,
    Window,
    after_quiet,
    is_rule_field,
    is_shorthand,
    topic_field,
    value_of,
    within_range,
)

MORE_PROACTIVE_LIMIT, MORE_PROACTIVE_GAP_MINUTES = 5, 30
LESS_GAP_STEP_MINUTES = 30
TRIAL_LENGTH = timedelta(hours=24)
WIND_DOWN_LENGTH = timedelta(hours=3)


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


def _modes_off(at: Situation, *hows: How) -> Values:
    return edits.values_for(at.prefs, at.now, drop=edits.spells(at.prefs, at.now, hows or (How.HOLD, How.URGENT_ONLY)))


def _quiet_mode_off(at: Situation) -> Values:
    return _modes_off(at, How.HOLD)


def _resume(_: types.Plain, at: Situation) -> Values:
    return _quiet_mode_off(at) or _modes_off(at) or {"quiet_until": None}


def _quiet_hours(command: types.QuietHours, at: Situation) -> Values:
    said = command.model_dump(include={"start", "end"}, exclude_none=True)
    if len(set(said.values())) == 2 and not command.instead and not _is_the_night(window := Window(**said), at.prefs):
        window = Window(days=command.days or (), **said)
        return edits.setting(at.prefs, at.now, Rule(how=How.HOLD, when=(window,)))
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


def _is_the_night(window: Window, prefs: Preferences) -> bool:
    """It spans midnight, or the small hours, or lies inside the quiet hours. Any other adds to them."""
    if window.is_night or window.end <= window.start:
        return True
    if (night := prefs.quiet_hours) is None:
        return False
    if night.start < night.end:
        return night.start <= window.start and window.end <= night.end
    return night.start <= window.start or window.end <= night.end


def _quiet_hours_off(command: types.QuietHoursOff, at: Situation) -> Values:
    if command.days == "weekends":
        return {"weekend_quiet_hours": None}
    weekends = at.prefs.weekend_hours
    kept = weekends.model_dump(mode="json") if command.days == "weekdays" and weekends else "same"
    return {"quiet_hours": None, "weekend_quiet_hours": kept}


def _interval(command: types.TopicMinutes, _: Situation) -> Values:
    if command.topic not in TIMED_TOPICS["interval_minutes"]:
        raise InvalidSettingError("settings.no_interval_minutes")
    return {topic_field(command.topic, "interval_minutes"): command.minutes}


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
    "resume": _resume,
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
    "interval": _interval,
    "allow_reminders": _allow_reminders,
    "workflows": lambda command, at: {"workflows": command.on},
    "wind_down": _wind_down,
}


async def change(exchange: Exchange, command: Command) -> None:
    person = exchange.person
    if getattr(command, "topic", None) == THIS:
        command = command.model_copy(update={"topic": (await references.this(exchange)).item.topic})
    if isinstance(command, AllowReminders):
        command = command.model_copy(update={"person": references.other_people(person)[command.person]})
    try:
        wanted = SETTINGS[command.intent](command, Situation(person.prefs, person.configured, person.now))
    except InvalidSettingError as error:
        exchange.refuse(error.text_key, topic=getattr(command, "topic", ""))
        return
    values, overstepped = within_range(wanted)
    before = person.prefs
    await making.store(exchange, values)

    words, prefs = exchange.words, person.prefs
    sentences = await _as_they_stand(exchange, before, values)
    sentences += [words(f"settings.range_{field}", low=low, high=high) for field, (low, high) in overstepped.items()]
    if command.intent in ("enable", "resume", "normal", "more"):
        sentences += _what_still_holds(person)
    exchange.lines.append(" ".join(sentences))
    for listener in exchange.registry.setting_changed:
        await listener(exchange, command)


async def _as_they_stand(exchange: Exchange, before: Preferences, names: Iterable[str]) -> list[str]:
    """Of the preferences that were set: the rules that have come and gone, and the others."""
    person, names = exchange.person, list(names)
    of_rules = await answers.differences(exchange, before)
    stated = [name for name in names if not is_rule_field(name) and not (of_rules and is_shorthand(name))]
    sentences = [*preferences.sentences(exchange.words, person.prefs, stated, person.config), *of_rules]
    return sentences or [exchange.words("chat.left_as_is")]


def _what_still_holds(person: Person) -> list[str]:
    """For someone who asks to hear more: what else will keep the bot silent."""
    words = person.words
    if not person.prefs.enabled:
        return [words("settings.still_off")]
    ruling = person.rulebook.everything().ruling(person.now)
    still = [words("settings.still_urgent_only")] if How.URGENT_ONLY in ruling.rules else []
    return still + [words("settings.still_quiet_hours", until=after_quiet(person.prefs, person.now))] * bool(
        ruling.holds
    )


async def show(exchange: Exchange, _: Command) -> None:
    person = exchange.person
    exchange.lines += preferences.everything(exchange.words, person.prefs, person.config)


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    before = exchange.person.prefs
    await revert_preferences(exchange.person, reverted)
    return await _as_they_stand(exchange, before, [one.subject for one in reverted[::-1]])
