"""Check 6: quiet time, the cooldown, the daily limit, the gap between nudges, and meetings."""

from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from gate.model.item import Hold, Item, Reason
from gate.turn import Turn

LIMIT_WINDOW = timedelta(hours=24)


@dataclass
class Limits:
    """Worked out once for all items that are bound for one place."""

    turn: Turn
    room: str | None = None
    _rooms: dict[str, "Limits"] = field(default_factory=dict)

    def in_room(self, room: str | None) -> "Limits":
        return self._rooms.setdefault(room, Limits(self.turn, room)) if room else self

    @cached_property
    def for_high(self) -> Hold | None:
        return first_limit_hit(self.turn, self.room, high=True)

    @cached_property
    def for_others(self) -> Hold | None:
        return first_limit_hit(self.turn, self.room, high=False)

    def hold(self, item: Item) -> Hold | None:
        limits = self.in_room(item.room)
        return limits.for_high if item.is_high else limits.for_others


def first_limit_hit(turn: Turn, room: str | None, *, high: bool) -> Hold | None:
    """The first limit that holds, with the time by which all of them will have gone."""
    limits = (
        turn.quiet_in(room),
        cooldown(turn),
        _daily_limit(turn, high=high),
        _min_gap(turn),
        in_meeting(turn, room),
    )
    holds = [hold for hold in limits if hold]
    if not holds:
        return None
    ends = [hold.until for hold in holds if hold.until]
    if len(ends) < len(holds):
        return Hold(holds[0].reason, None, holds[0].rule)
    quiet = turn.book_in(room).general.held(max(ends), diary=turn.diary)
    return Hold(holds[0].reason, quiet.until if quiet else max(ends), holds[0].rule)


def count_nudge(turn: Turn) -> None:
    since = turn.now - max(turn.tuning.price_window, LIMIT_WINDOW)
    turn.summary.nudged_at = (*(at for at in turn.summary.nudged_at if at > since), turn.now)


def cooldown(turn: Turn) -> Hold | None:
    presence = turn.summary.presence
    if presence.is_away(turn.now, turn.tuning):
        return Hold(Reason.COOLDOWN)
    if presence.cooldown_until and turn.now < presence.cooldown_until:
        return Hold(Reason.COOLDOWN, presence.cooldown_until)
    return None


def _daily_limit(turn: Turn, *, high: bool) -> Hold | None:
    # The last nudge is kept for something high, unless it is the only one: "one a day" should not mean none.
    limit = turn.prefs.daily_limit if high else max(1, turn.prefs.daily_limit - 1)
    if len(turn.summary.nudged_at) < limit:
        return None
    free_at = turn.summary.nudged_at[-limit] + LIMIT_WINDOW
    return Hold(Reason.DAILY_LIMIT, free_at) if turn.now < free_at else None


def _min_gap(turn: Turn) -> Hold | None:
    if not turn.summary.nudged_at:
        return None
    free_at = turn.summary.nudged_at[-1] + turn.prefs.min_gap
    return Hold(Reason.MIN_GAP, free_at) if turn.now < free_at else None


def in_meeting(turn: Turn, room: str | None) -> Hold | None:
    """A shared room does not wait for one member."""
    free_at = turn.now
    for start, end in () if room else turn.summary.meetings:
        if start <= free_at < end:
            free_at = end
    return Hold(Reason.IN_MEETING, free_at) if turn.now < free_at else None
