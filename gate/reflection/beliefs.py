"""What a person's answers show of topics, lengths and hours. Each is tested against how they treat everything else."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum
from math import comb, prod

from gate.model.item import Outcome
from gate.model.preferences import USUAL_QUIET_HOURS, Preferences
from gate.quiet import is_muted
from gate.reflection.tuning import ReflectionTuning
from gate.rulebook.stretches import DAY, on_the_clock

_NOES = (Outcome.DISMISSED, Outcome.IRRELEVANT)
_MOST_TRIES = 200

# Quiet hours grow by no more than this at either end, and by no more than a third of the waking day.
MOST_QUIET_HOURS_ADDED = 4

Span = tuple[datetime, datetime]


class Belief(StrEnum):
    LATE_START = "late_start"
    EARLY_END = "early_end"
    UNWANTED = "unwanted"
    NO_EMERGENCY = "no_emergency"
    WANTED = "wanted"
    BRIEF = "brief"


@dataclass(frozen=True, slots=True, kw_only=True)
class Observed:
    """A candidate that was shown or answered."""

    topic: str
    critical: bool = False
    characters: int = 0
    shown: bool = True
    nudged_at: datetime | None = None
    outcome: Outcome | None = None
    answered_at: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pattern:
    belief: Belief
    topic: str = ""
    at: time | None = None
    count: int
    """The evidence: this many times…"""
    out_of: int
    """…in this many chances."""


def topic_patterns(
    history: Sequence[Observed], prefs: Preferences, tuning: ReflectionTuning, now: datetime
) -> list[Pattern]:
    by_topic: dict[str, list[Observed]] = {}
    for one in history:
        by_topic.setdefault(one.topic, []).append(one)
    rung = [one for one in history if one.nudged_at and one.outcome]
    return [
        pattern
        for topic, own in by_topic.items()
        if not is_muted(prefs, topic, now) and not prefs.topic(topic).always
        for pattern in (*_unwanted(topic, own, rung, prefs, tuning), *_wanted(topic, own, tuning))
    ]


def length_patterns(history: Sequence[Observed], prefs: Preferences, tuning: ReflectionTuning) -> list[Pattern]:
    """Only within topics that came both short and long, or a disliked topic with long texts would look the same."""
    judged = [one for one in history if one.outcome is Outcome.ACCEPTED or one.outcome in _NOES]
    lengths = {(one.topic, one.characters >= tuning.long_characters) for one in judged}
    judged = [one for one in judged if (one.topic, True) in lengths and (one.topic, False) in lengths]
    long = [one for one in judged if one.characters >= tuning.long_characters]
    noes, all_noes = _noes(long), _noes(judged)
    # Fisher's exact test: the chance that so many of the noes would fall on the long ones.
    ways = sum(comb(all_noes, k) * comb(len(judged) - all_noes, len(long) - k) for k in range(noes, len(long) + 1))
    if prefs.voice == "brief" or 2 * noes <= len(long) or ways / comb(len(judged), len(long)) > tuning.habit_chance:
        return []
    return [Pattern(belief=Belief.BRIEF, count=noes, out_of=len(long))]


def _unwanted(
    topic: str, own: list[Observed], rung: list[Observed], prefs: Preferences, tuning: ReflectionTuning
) -> Iterator[Pattern]:
    # Muting silences emergencies too, so a topic that has had one is at most taken off that lane.
    is_critical = any(one.critical for one in own)
    chances = [one for one in own if one.critical == is_critical and (one.outcome in _NOES or one.nudged_at)]
    chances = [one for one in chances if one.outcome]
    noes, others = _noes(chances), [one for one in rung if one.topic != topic]
    # One 👎 on a bundle or a storm is one answer, however many items it covers.
    answers = len({one.answered_at for one in chances if one.outcome in _NOES})
    # A 👍 on a whole bundle may have been for something else in it.
    liked = {one.answered_at for one in own if one.outcome is Outcome.ACCEPTED}
    liked -= {one.answered_at for one in others if one.outcome is Outcome.ACCEPTED}
    if answers < tuning.topic_noes or 2 * noes <= len(chances) or liked:
        return
    rate, tries = (_noes(others) + 1) / (len(others) + 2), answers + len(chances) - noes
    if _at_least(answers, tries, rate) <= tuning.topic_chance and (not is_critical or prefs.topic(topic).emergency):
        belief = Belief.NO_EMERGENCY if is_critical else Belief.UNWANTED
        yield Pattern(belief=belief, topic=topic, count=noes, out_of=len(chances))


def _wanted(topic: str, own: list[Observed], tuning: ReflectionTuning) -> Iterator[Pattern]:
    missed = [one for one in own if not one.shown and one.outcome is Outcome.ACCEPTED]
    if len({one.answered_at for one in missed}) >= tuning.wanted_misses and not _noes(own):
        yield Pattern(belief=Belief.WANTED, topic=topic, count=len(missed), out_of=len(own))


def _noes(some: Sequence[Observed]) -> int:
    return sum(one.outcome in _NOES for one in some)


def _at_least(count: int, tries: int, rate: float) -> float:
    """The binomial tail. Past a few hundred tries its terms overflow, and the same share of fewer says enough."""
    count, tries = (count * _MOST_TRIES // tries, _MOST_TRIES) if tries > _MOST_TRIES else (count, tries)
    return sum(comb(tries, k) * rate**k * (1 - rate) ** (tries - k) for k in range(count, tries + 1))


def hour_patterns(
    history: Sequence[Observed], signs: Sequence[datetime], prefs: Preferences, tuning: ReflectionTuning, now: datetime
) -> list[Pattern]:
    """`signs` are in order, and include read receipts: who reads a briefing without answering is still there."""
    quiet = prefs.quiet_hours or USUAL_QUIET_HOURS
    # A bundle is one nudge, answered when any of it is.
    answers: dict[datetime, datetime | None] = {}
    for one in history:
        if one.nudged_at and not one.critical:
            answers[one.nudged_at] = min(filter(None, (answers.get(one.nudged_at), one.answered_at)), default=None)
    waking_hours = (quiet.start.hour - quiet.end.hour) % 24
    reaches = range(min(MOST_QUIET_HOURS_ADDED, waking_hours // 3), 0, -1)
    last_hour = quiet.start.hour + bool(quiet.start.minute)
    stretches = {
        Belief.LATE_START: [(quiet.end, time((quiet.end.hour + hours) % 24)) for hours in reaches],
        Belief.EARLY_END: [(time((last_hour - hours) % 24), quiet.start) for hours in reaches],
    }
    found = []
    for belief, widest_first in stretches.items():
        for start, end in widest_first:
            spans = [span for span in _spans(start, end, prefs, tuning, now) if span[1] <= now]
            if days := _silent_days(spans, answers, signs, tuning):
                at = end if belief is Belief.LATE_START else start
                found.append(Pattern(belief=belief, at=at, count=days, out_of=days))
                break
    return found


def _spans(start: time, end: time, prefs: Preferences, tuning: ReflectionTuning, now: datetime) -> Iterator[Span]:
    today = now.astimezone(prefs.zone).date()
    for day in (today - back * DAY for back in range(tuning.look_back.days + 1)):
        yield on_the_clock(day, start, prefs.zone), on_the_clock(day if start < end else day + DAY, end, prefs.zone)


def _silent_days(
    spans: list[Span], answers: dict[datetime, datetime | None], signs: Sequence[datetime], tuning: ReflectionTuning
) -> int:
    """On how many days a nudge in these hours was not answered in them, if that is no accident; otherwise 0."""
    nudges, answered = sorted(answers), sorted(filter(None, answers.values()))
    inside = {span: within for span in spans if (within := _within(nudges, span))}
    if len(inside) < tuning.silent_days or any(_within(answered, span) for span in spans):
        return 0
    if sum(bool(_within(signs, span)) for span in inside) > tuning.stray_days * len(inside):
        return 0
    others = set(nudges).difference(*inside.values())
    delays = sorted(at - nudge for nudge, at in answers.items() if at and nudge in others)

    def chance_of_silence(left: timedelta) -> float:
        return 1 - bisect_left(delays, left) / (len(others) + 2)

    chance = prod(chance_of_silence(end - within[0]) for (_, end), within in inside.items())
    return len(inside) if chance <= tuning.habit_chance else 0


def _within(moments: Sequence[datetime], span: Span) -> Sequence[datetime]:
    return moments[bisect_left(moments, span[0]) : bisect_left(moments, span[1])]
