"""The outage lane: after a wait that is learned, an outage rings with all else that is down and untold."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from gate.checks.storms import each_topic_first, note_overflow
from gate.checks.worth import ruled_wait
from gate.model.effects import Kind, Show
from gate.model.events import OfferTerms
from gate.model.item import Hold, Item, Lane, Reason, Verdict
from gate.model.state import Monitor
from gate.model.wait import Basis, Wait, learned_wait
from gate.rulebook.stretches import EVER
from gate.turn import Turn, grouped_by_room, nudge

# Time enough for the message to be sent before the night has begun.
_BEFORE_THE_NIGHT = timedelta(seconds=30)


def is_outage(turn: Turn, item: Item) -> bool:
    """It is down until its source says otherwise, and its source is known to say so."""
    return item.since is not None and item.is_high and item.feed in turn.state.monitored


def wait_for(turn: Turn, item: Item, source: OfferTerms) -> Wait:
    tuning = turn.tuning
    if (fixed := tuning.settle_high if source.settle is None else source.settle) is not None:
        return Wait(fixed, Basis.SET)
    weight = turn.weigh(item)
    if turn.stats(item.topic).noes >= tuning.noes_to_doubt and weight.acceptance < tuning.disliked:
        return Wait(tuning.longest_wait, Basis.DISLIKED)
    alert, monitor = turn.state.alerts.get(item.matter), turn.state.monitors.get(item.source, Monitor())
    return learned_wait(alert.lasted if alert else (), monitor.lasted, tuning)


def outage_hold(turn: Turn, item: Item) -> Hold | None:
    ruled = ruled_wait(turn, item)
    ready_at = (ruled.until if ruled else item.ready_at) or EVER
    rang_at = turn.summary.outages_rang_at.get(item.room or "")
    free_at = rang_at + turn.tuning.outage_gap if rang_at else EVER
    ring_at = max(ready_at, free_at)
    if item.wait and item.wait.basis is not Basis.SET and not ruled:
        ring_at = _before_the_night(turn, item, ring_at, free_at)
    if turn.now >= ring_at:
        return turn.rule_hold(item, Lane.OUTAGE)
    if turn.now < free_at and ready_at <= free_at:
        return Hold(Reason.OUTAGE_GAP, ring_at)
    return ruled or Hold(Reason.SETTLING, ring_at)


def _before_the_night(turn: Turn, item: Item, ring_at: datetime, free_at: datetime) -> datetime:
    """What began in the evening must not wait until morning.

    So there is a last ring just before quiet hours, and the gap before it is kept free.
    """
    night_at = turn.book_in(item.room).next_night(item.arrived_at)
    if night_at is None or night_at <= item.arrived_at:
        return ring_at
    last_at = night_at - _BEFORE_THE_NIGHT
    last_but_one_at = last_at - turn.tuning.outage_gap
    if ring_at <= last_but_one_at:
        return ring_at
    if last_at - item.arrived_at <= turn.tuning.longest_wait:
        return max(last_at, free_at)
    return max(last_but_one_at, free_at)


def send_outages(turn: Turn, due: Sequence[Item], is_on_the_lane: Callable[[Item], bool]) -> None:
    """Those whose own wait has not ended come too, since the phone rings anyway."""
    for group in grouped_by_room(due):
        room = group[0].room
        untold = [item for item in list(turn.state.held.values()) if item.room == room and is_on_the_lane(item)]
        free = [item for item in untold if not (_is_waiting_by_rule(turn, item) or turn.rule_hold(item, Lane.OUTAGE))]
        items = sorted((replace(item, lane=Lane.OUTAGE) for item in free), key=lambda item: (item.arrived_at, item.id))
        size = turn.tuning.ring_lines
        items = each_topic_first(items) if items[size:] else items
        for item in items[size:]:
            turn.end(item, Verdict.SUPPRESS, Reason.STORM_OVERFLOW)
            note_overflow(turn, item)
        nudge(turn, items[:size], Reason.OUTAGE, left_out=len(items[size:]))
        turn.summary.outages_rang_at = turn.summary.outages_rang_at | {room or "": turn.now}


def fit_in_a_ring(turn: Turn) -> bool:
    down = (one for one in turn.state.alerts.values() if one.cleared_at is None and one.item.is_high)
    return next(islice(down, turn.tuning.ring_lines, None), None) is None


def _is_waiting_by_rule(turn: Turn, item: Item) -> bool:
    hold = ruled_wait(turn, item)
    return bool(hold and hold.until and turn.now < hold.until)


def join_rings(turn: Turn, first: int) -> None:
    """Of the effects from `first` on, a nudge that goes at the same moment as an outage shares its message."""
    shows = [one for one in turn.effects[first:] if isinstance(one, Show) and one.kind is Kind.NUDGE and one.rings]
    for ring in (show for show in shows if show.items[0].lane is Lane.OUTAGE):
        others = (show for show in shows if show is not ring and show.items[0].room == ring.items[0].room)
        if other := next(others, None):
            both = replace(other, items=ring.items + other.items, left_out=ring.left_out + other.left_out)
            turn.effects = [both if one is other else one for one in turn.effects if one is not ring]
