"""What a wish is read as."""

from typing import Any, NamedTuple

from commands.types import Command, SetRule, Unclear
from commands.wishes.parts import Wish
from commands.wishes.periods import Period
from gate import How


class Reading(NamedTuple):
    command: Command
    is_sure: bool = True
    is_lacking: bool = False
    """The message has a time, a name or an exception that found no place in it."""


def unkeepable(reason: str) -> Reading:
    """A wish that was understood, and that no rule can keep."""
    return Reading(Unclear(about=reason))


def adds(wish: Wish) -> bool | None:
    """True for "also", and false for "instead"."""
    if wish.marks("t_old") or wish.has_cue("instead_word", "plainly"):
        return False
    return True if any(part.clause.first("also_word") for part in wish.asking) else None


def rule(wish: Wish, how: How, period: Period, **more: Any) -> SetRule:
    parts = {"when": period.when, "since": period.since, "until": period.until, "unless": tuple(wish.exceptions)}
    return SetRule(how=how, adds=adds(wish), **parts | more)


def by_event(wish: Wish) -> dict[str, str]:
    """As in "until my call is over" and "during swimming"."""
    if wish.marks("t_hours", "t_till", "t_length", "t_till_date"):
        return {}
    for part in wish.parts:
        for mark in part.clause.all("t_during", "t_till_event"):
            following = [one for one in part.phrases if one.start >= mark.end]
            named = [one for one in following if one.has("is_event")] or following[:1]
            if part.clause.after(mark) in part.clause.all("it_word"):
                named = [one for one in wish.phrases if one.has("is_event")] or named
            phrase = named[0] if following and following[0].start - mark.end <= 2 else None
            is_a_meeting = phrase and (phrase.named.kind == "calendar" or phrase.named.topic == "event_reminders")
            if phrase and (phrase.has("is_event") or is_a_meeting or mark["ending"] or part.clause.cues("over")):
                name = phrase.named.name or part.clause.chart.source(phrase.start, phrase.end)
                return {"during_event" if mark.kind == "t_during" else "until_event": name}
    return {}
