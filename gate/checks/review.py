"""A review: held items meet checks 3 to 7, in order. What does not go is held, never dropped."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gate.checks.consent import is_called_off
from gate.checks.lanes import demoted, lane_hold, lane_now, lift, send_critical, send_requested, shares_a_message
from gate.checks.limits import Limits, count_nudge
from gate.checks.outages import join_rings, outage_hold, send_outages
from gate.checks.price import Scored, bundle, pays, ranked
from gate.checks.saved import send_owed, send_together
from gate.checks.trial import send_on_trial
from gate.checks.worth import not_ready, not_worth_telling
from gate.model.item import Hold, Item, Lane, Reason
from gate.rulebook.precedence import FOLLOWING
from gate.turn import Turn, nudge

_FOR_THE_PRICE = Hold(Reason.PRICE)
_HAS_EARLIEST_TIME = {
    Reason.QUIET_MODE,
    Reason.QUIET_HOURS,
    Reason.RULE,
    Reason.MAINTENANCE,
    Reason.COOLDOWN,
    Reason.DAILY_LIMIT,
    Reason.MIN_GAP,
    Reason.IN_MEETING,
    Reason.FOR_DIGEST,
}


@dataclass
class Review:
    """The items that are still held, by what holds them."""

    limits: Limits
    worthy: list[Scored] = field(default_factory=list)
    """Worth telling, best first, and waiting only for the limits or for the price."""
    holds: dict[str, Hold] = field(default_factory=dict)

    @property
    def free(self) -> list[Scored]:
        """Those of `worthy` whose room is open to a nudge."""
        return [one for one in self.worthy if not self.limits.in_room(one.item.room).for_high]


def review(turn: Turn, items: Iterable[Item]) -> Review:
    result = Review(Limits(turn))
    critical: list[Item] = []
    requested: list[Item] = []
    saved: list[Item] = []
    outages: list[Item] = []
    for held in items:
        if is_called_off(turn, held):
            continue
        item = demoted(turn, held)
        lane = lane_now(turn, item)
        score, hold = _own_hold(turn, item, lane)
        if hold:
            result.holds[item.id] = hold
        elif lane is Lane.ORDINARY:
            result.worthy.append(Scored(score, item))
        elif lane is Lane.CRITICAL:
            critical.append(item)
        elif lane is Lane.OUTAGE:
            outages.append(item)
        else:
            (saved if item.saved_by and shares_a_message(item) else requested).append(_with_its_rule(turn, item, lane))
    send_critical(turn, critical)
    send_requested(turn, requested)
    first_ring = len(turn.effects)
    send_outages(turn, outages, lambda item: lane_now(turn, item) is Lane.OUTAGE and not is_called_off(turn, item))
    result.worthy = ranked(result.worthy)
    if send_owed(turn, saved, result.worthy):
        _after_a_nudge(turn, result)
    _send_best(turn, result)
    join_rings(turn, first_ring)

    for _, item in result.worthy:
        result.holds[item.id] = result.limits.hold(item) or _FOR_THE_PRICE
    result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
    for item_id, hold in result.holds.items():
        # The log hears of a held item only when its reason changes.
        item = turn.state.held[item_id]
        if not (item.repeating or (hold.reason is item.held_by and item.is_held_under(hold.rule))):
            turn.hold(item, _with_earliest_time(turn, item, hold, result.limits))
    if turn.prefs.in_trial(turn.now):
        send_on_trial(turn, result.holds)
        result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
        result.worthy = [one for one in result.worthy if one.item.id in turn.state.held]
    # While a limit holds nothing contends, and all is reviewed afresh once it ends.
    _note_contenders(turn, result.free)
    return result


def current_hold(turn: Turn, item: Item) -> Hold:
    """What holds an item right now."""
    limits = Limits(turn)
    hold = _own_hold(turn, item, lane_now(turn, item))[1] or limits.hold(item) or Hold(item.held_by or Reason.PRICE)
    return _with_earliest_time(turn, item, hold, limits)


def _own_hold(turn: Turn, item: Item, lane: Lane) -> tuple[float, Hold | None]:
    """An item's score, and what holds it regardless of the other items."""
    if lane is Lane.OUTAGE:
        return 0, outage_hold(turn, item)
    if hold := not_ready(turn, item):
        return 0, hold
    # Quiet time is one of the limits, which are worked out once for all.
    holds = turn.ruling(item).holds
    if holds and any(one.rule.what or one.rule.unless for one in holds) and (hold := turn.rule_hold(item, lane)):
        return 0, hold
    if lane is Lane.ORDINARY:
        weight = turn.weigh(item)
        return weight.score, not_worth_telling(turn, item, weight)
    return 0, lane_hold(turn, item, lane)


def _with_its_rule(turn: Turn, item: Item, lane: Lane) -> Item:
    """A snooze, or a reminder's time, is the person's own doing, unless a rule had to pass quiet time for it."""
    rule = lift(turn, item) if lane is Lane.REQUESTED else None
    is_its_doing = rule and (rule.passes or not (item.shown_at or item.is_reminder))
    is_following = item.sent_under is not None and item.sent_under.how in FOLLOWING
    return replace(item, sent_under=rule) if is_its_doing and not is_following else item


def _send_best(turn: Turn, result: Review) -> None:
    if not (free := result.free):
        return
    chosen = bundle(turn, free, needs_high=result.limits.in_room(free[0].item.room).for_others is not None)
    if not pays(turn, chosen):
        return
    items = {item.id: item for _, item in chosen}
    alike = [item for _, item in free if item.room == chosen[0].item.room]
    if any(item.saved_by for item in items.values()):
        items |= {item.id: item for item in alike if item.saved_by}
        send_together(turn, list(items.values()), set(), others=len(alike) - len(items))
    else:
        crowded_out = len(alike) - len(items) if len(items) == turn.tuning.bundle_size else 0
        nudge(turn, list(items.values()), Reason.WORTH_IT, left_out=crowded_out)
    count_nudge(turn)
    _after_a_nudge(turn, result)


def _after_a_nudge(turn: Turn, result: Review) -> None:
    held = turn.state.held
    result.worthy = [Scored(score, held[item.id]) for score, item in result.worthy if item.id in held]
    result.limits = Limits(turn)


def _with_earliest_time(turn: Turn, item: Item, hold: Hold, limits: Limits) -> Hold:
    """Completes a hold with the earliest time at which the item could be shown."""
    if hold.reason in _HAS_EARLIEST_TIME:
        return hold
    earliest = hold.until or turn.now + turn.tuning.review_every
    lane = lane_now(turn, item)
    if lane is Lane.ORDINARY and (limit := limits.hold(item)) and limit.until:
        earliest = max(earliest, limit.until)
    held = turn.case(item).held(earliest, lane, turn.diary)
    return replace(hold, until=held.until if held else earliest)


def _note_contenders(turn: Turn, worthy: list[Scored]) -> None:
    next_up = bundle(turn, worthy, needs_high=False) + bundle(turn, worthy, needs_high=True) if worthy else []
    turn.summary.contenders = tuple(dict.fromkeys(item.id for _, item in next_up))
