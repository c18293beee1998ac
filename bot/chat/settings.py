"""Changing preferences by message: which ones each command sets, and the confirmation."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

from bot.chat import references, still_held
from bot.chat.exchange import Exchange
from bot.chat.rules import answers, edits, making
from bot.core.people import Person
from bot.core.preferences import revert_preferences
from bot.render import preferences
from bot.store.changes import Change
from commands import types
from commands.types import QUIET, THIS, AllowReminders, Command
from gate import (
    TIMED_TOPICS,
    USUAL_QUIET_HOURS,
    How,
    Preferences,
    Values,
    Window,
    night_of,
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
    return {}


def _modes_off(at: Situation, hows: Sequence[How] = QUIET) -> Values:
    return edits.values_for(at.prefs, at.now, drop=edits.spells(at.prefs, at.now, hows))


def _quiet_mode_off(at: Situation) -> Values:
    return _modes_off(at, [How.HOLD])


def _resume(_: types.Plain, at: Situation) -> Values:
    return _quiet_mode_off(at) or _modes_off(at)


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


async def redirect(exchange: Exchange, command: Command) -> Command:
    """Quiet hours in the daytime are one more rule, and leave the night's alone."""
    if isinstance(command, types.QuietHours) and not command.instead and None not in (command.start, command.end):
        hours = {"start": command.start, "end": command.end, "days": command.days or ()}
        if command.start != command.end and not _is_the_night(window := Window(**hours), exchange.person.prefs):
            return types.SetRule(how=How.HOLD, when=(window,))
    return command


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
    "address": lambda command, at: {"address": command.form},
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

    words = exchange.words
    sentences = await as_they_stand(exchange, before, values) or await _as_they_were(exchange, command)
    sentences += [words(f"settings.range_{field}", low=low, high=high) for field, (low, high) in overstepped.items()]
    if command.intent in ("enable", "resume", "normal", "more"):
        sentences += _what_still_holds(person)
    if command.intent in ("resume", "normal") and person.prefs.enabled:
        sentences += await still_held.sentences(person)
    exchange.lines.append(" ".join(sentences))
    await exchange.setting_changed(command)


async def as_they_stand(
    exchange: Exchange, before: Preferences, names: Iterable[str], *, undone: bool = False
) -> list[str]:
    """The preferences of these names, and the rules that have come and gone since `before`."""
    stated = preferences.sentences(exchange.words, exchange.person.prefs, names, exchange.person.config)
    return [*stated, *await answers.differences(exchange, before, undone=undone)]


async def _as_they_were(exchange: Exchange, command: Command) -> list[str]:
    """For a command about quiet that found nothing to change."""
    prefs = exchange.person.prefs
    if command.intent in ("resume", "normal"):
        return [exchange.words("standing.was_not_quiet" if command.intent == "resume" else "settings.urgent_only_off")]
    if night := night_of(prefs):
        return await answers.differences(exchange, prefs, asked_for=[night])
    return [exchange.words("settings.quiet_hours_off")]


def _what_still_holds(person: Person) -> list[str]:
    """For someone who asks to hear more: what else will keep the bot silent."""
    words, case = person.words, person.rulebook.everything()
    if not person.prefs.enabled:
        return [words("settings.still_off")]
    ruling, held = case.ruling(person.now), case.held(person.now)
    rules = [rule for how, rule in ruling.rules.items() if how in (How.NEVER, How.DIGEST, How.URGENT_ONLY)]
    still = [words("settings.still_rules", rules=answers.in_words(person, rules), n=len(rules))] if rules else []
    return still + ([words("settings.still_quiet_hours", until=held.until)] if held else [])


async def revert(exchange: Exchange, reverted: list[Change]) -> list[str]:
    before = exchange.person.prefs
    await revert_preferences(exchange.person, reverted)
    names = [one.subject for one in reverted[::-1]]
    return await as_they_stand(exchange, before, names, undone=True) or [exchange.words("settings.as_before")]
