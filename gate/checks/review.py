"""A review: held items meet checks 3 to 7, in order. What does not go is held, never dropped."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gate.checks.consent import is_called_off
from gate.checks.lanes import lane_hold, lane_now, lift, send_critical, send_requested
from gate.checks.limits import Limits, count_nudge, in_meeting
from gate.checks.price import Scored, bundle, pays, ranked
from gate.checks.trial import send_on_trial
from gate.checks.worth import not_ready, not_worth_telling
from gate.model.item import Hold, Item, Lane, Reason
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


def review(turn: Turn, items: Iterable[Item]) -> Review:
    result = Review(Limits(turn))
    critical: list[Item] = []
    requested: list[Item] = []
    for item in items:
        if is_called_off(turn, item):
            continue
        lane = lane_now(turn, item)
        score, hold = _own_hold(turn, item, lane)
        if hold:
            result.holds[item.id] = hold
        elif lane is Lane.ORDINARY:
            result.worthy.append(Scored(score, item))
        elif lane is Lane.CRITICAL:
            critical.append(item)
        else:
            requested.append(replace(item, sent_under=rule) if (rule := lift(turn, item)) else item)
    send_critical(turn, critical)
    send_requested(turn, requested)
    result.worthy = ranked(result.worthy)
    _send_saved(turn, result)
    _send_best(turn, result)

    for _, item in result.worthy:
        result.holds[item.id] = result.limits.hold(item) or _FOR_THE_PRICE
    result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
    for item_id, hold in result.holds.items():
        # The log hears of a held item only when its reason changes.
        item = turn.state.held[item_id]
        if (hold.reason is not item.held_by or hold.rule != item.held_under) and not item.repeating:
            turn.hold(item, _with_earliest_time(turn, item, hold, result.limits))
    if turn.prefs.in_trial(turn.now):
        send_on_trial(turn, result.holds)
        result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
        result.worthy = [one for one in result.worthy if one.item.id in turn.state.held]
    # While a limit holds nothing contends, and all is reviewed afresh once it ends.
    _note_contenders(turn, result.worthy if result.worthy and not result.limits.for_high else [])
    return result


def current_hold(turn: Turn, item: Item) -> Hold:
    """What holds an item right now."""
    limits = Limits(turn)
    hold = _own_hold(turn, item, lane_now(turn, item))[1] or limits.hold(item) or Hold(item.held_by or Reason.PRICE)
    return _with_earliest_time(turn, item, hold, limits)


def _own_hold(turn: Turn, item: Item, lane: Lane) -> tuple[float, Hold | None]:
    """An item's score, and what holds it regardless of the other items."""
    if hold := not_ready(turn, item):
        return 0, hold
    # Quiet time is one of the limits, which are worked out once for all.
    is_named = any(one.rule.what or one.rule.unless for one in turn.ruling(item).holds)
    if is_named and (hold := turn.rule_hold(item, lane)):
        return 0, hold
    if lane is Lane.ORDINARY:
        weight = turn.weigh(item)
        return weight.score, not_worth_telling(turn, item, weight)
    return 0, lane_hold(turn, item, lane)


def _send_saved(turn: Turn, result: Review) -> None:
    """What matters, and was kept for now by a rule that names it, is owed. No limit or price stands in its way."""
    owed = [one for one in result.worthy if one.item.is_high and one.item.saved_by and one.item.saved_by.what]
    if owed and not (turn.quiet or in_meeting(turn)):
        _send(turn, result, owed[:1])


def _send_best(turn: Turn, result: Review) -> None:
    if not result.worthy or result.limits.for_high:
        return
    chosen = bundle(turn, result.worthy, needs_high=result.limits.for_others is not None)
    if pays(turn, chosen):
        _send(turn, result, chosen)


def _send(turn: Turn, result: Review, chosen: list[Scored]) -> None:
    """What rules have kept for later comes as one message."""
    size, room = turn.tuning.bundle_size, chosen[0].item.candidate.room
    if any(item.saved_by for _, item in chosen):
        size = max(size, turn.tuning.storm_lines)
        saved = [one for one in result.worthy if one.item.saved_by and one.item.candidate.room == room]
        chosen = list({one.item.id: one for one in (*chosen, *saved)}.values())[:size]
    sent = {item.id for _, item in chosen}
    result.worthy = [one for one in result.worthy if one.item.id not in sent]
    crowded_out = len(result.worthy) if len(chosen) == size else 0
    nudge(turn, [item for _, item in chosen], Reason.WORTH_IT, left_out=crowded_out)
    count_nudge(turn)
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
