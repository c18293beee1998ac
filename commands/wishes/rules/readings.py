"""What a wish is read as."""

from typing import Any, NamedTuple

from commands.types import Command, SetRule, Unclear
from commands.wishes.message.marks import Mark
from commands.wishes.message.parts import Part
from commands.wishes.message.subjects import EVENTS, Phrase
from commands.wishes.message.wish import Wish
from commands.wishes.when.periods import Period
from gate import How

_MOST_WORDS_BETWEEN = 2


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
            if event := _event_after(wish, part, mark):
                name = event.named.name or wish.chart.source(event.start, event.end)
                return {"during_event" if mark.kind == "t_during" else "until_event": name}
    return {}


def _event_after(wish: Wish, part: Part, mark: Mark) -> Phrase | None:
    following = [one for one in part.phrases if one.start >= mark.end]
    if not following or following[0].start - mark.end > _MOST_WORDS_BETWEEN:
        return None
    # "That meeting" has been named in another clause.
    among = wish.phrases if part.clause.after(mark) in part.clause.all("it_word") else following
    phrase = next((one for one in among if one.has("is_event")), following[0])
    is_a_meeting = phrase.has("is_event") or phrase.named.kind == "calendar" or phrase.named.topic == EVENTS
    return phrase if is_a_meeting or mark["ending"] or part.clause.cues("over") else None
