"""Hours next to quiet hours in which nudges come and the person never answers."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from math import prod

from gate.patterns import Belief, Observed, Pattern
from gate.preferences import USUAL_QUIET_HOURS, Preferences
from gate.quiet import DAY, on_the_clock
from gate.reflecting import Reflecting

# Quiet hours grow by no more than this at either end, and by no more than a third of the waking day.
MOST_HOURS = 4

Span = tuple[datetime, datetime]


def of_hours(
    history: Sequence[Observed], signs: Sequence[datetime], prefs: Preferences, tuning: Reflecting, now: datetime
) -> list[Pattern]:
    """`signs` are in order, and include read receipts: who reads a briefing without answering is still there."""
    quiet = prefs.quiet_hours or USUAL_QUIET_HOURS
    # A bundle is one nudge, answered when any of it is.
    answers: dict[datetime, datetime | None] = {}
    for one in history:
        if one.nudged_at and not one.critical:
            answers[one.nudged_at] = min(filter(None, (answers.get(one.nudged_at), one.answered_at)), default=None)
    waking_hours = (quiet.start.hour - quiet.end.hour) % 24
    reaches = range(min(MOST_HOURS, waking_hours // 3), 0, -1)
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


def _spans(start: time, end: time, prefs: Preferences, tuning: Reflecting, now: datetime) -> Iterator[Span]:
    today = now.astimezone(prefs.zone).date()
    for day in (today - back * DAY for back in range(tuning.look_back.days + 1)):
        yield on_the_clock(day, start, prefs.zone), on_the_clock(day if start < end else day + DAY, end, prefs.zone)


def _silent_days(
    spans: list[Span], answers: dict[datetime, datetime | None], signs: Sequence[datetime], tuning: Reflecting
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
