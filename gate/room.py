"""Rule 6: whether there is room for an ordinary nudge."""

from datetime import timedelta

from gate.item import Hold, Reason
from gate.quiet import after_quiet
from gate.turn import Turn

LIMIT_WINDOW = timedelta(hours=24)


def no_room(turn: Turn, *, high: bool) -> Hold | None:
    """The first obstacle, with the time by which all of them will have gone."""
    rules = (turn.quiet, cooldown(turn), _daily_limit(turn, high=high), _min_gap(turn), _in_meeting(turn))
    obstacles = [hold for hold in rules if hold]
    if not obstacles:
        return None
    ends = [hold.until for hold in obstacles if hold.until]
    return Hold(obstacles[0].reason, after_quiet(turn.prefs, max(ends)) if len(ends) == len(obstacles) else None)


def cooldown(turn: Turn) -> Hold | None:
    presence = turn.head.presence
    if presence.is_away(turn.now, turn.tuning):
        return Hold(Reason.COOLDOWN)
    if presence.cooldown_until and turn.now < presence.cooldown_until:
        return Hold(Reason.COOLDOWN, presence.cooldown_until)
    return None


def _daily_limit(turn: Turn, *, high: bool) -> Hold | None:
    # The last nudge is kept for something high, unless it is the only one: "one a day" should not mean none.
    limit = turn.prefs.daily_limit if high else max(1, turn.prefs.daily_limit - 1)
    if len(turn.head.nudged_at) < limit:
        return None
    free_at = turn.head.nudged_at[-limit] + LIMIT_WINDOW
    return Hold(Reason.DAILY_LIMIT, free_at) if turn.now < free_at else None


def _min_gap(turn: Turn) -> Hold | None:
    if not turn.head.nudged_at:
        return None
    free_at = turn.head.nudged_at[-1] + turn.prefs.min_gap
    return Hold(Reason.MIN_GAP, free_at) if turn.now < free_at else None


def _in_meeting(turn: Turn) -> Hold | None:
    free_at = turn.now
    for start, end in turn.head.meetings:
        if start <= free_at < end:
            free_at = end
    return Hold(Reason.IN_MEETING, free_at) if turn.now < free_at else None
