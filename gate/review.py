"""Weighing held items by rules 3 to 7, in order. What does not go is held, never dropped."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from gate.candidate import Benefit
from gate.intake import without_consent
from gate.item import Hold, Item, Lane, Reason, Verdict
from gate.lanes import send_critical, send_requested, send_unless_storming
from gate.price import Scored, bundle, pays, ranked
from gate.quiet import after_quiet
from gate.room import LIMIT_WINDOW, no_room
from gate.showing import nudge
from gate.storms import between_rings
from gate.turn import Turn
from gate.worth import lane_now, not_ready, not_urgent_enough, not_worth_telling

_FOR_THE_PRICE = Hold(Reason.PRICE)
_WAITS_ITS_TURN = {
    Reason.QUIET_MODE,
    Reason.QUIET_HOURS,
    Reason.COOLDOWN,
    Reason.DAILY_LIMIT,
    Reason.MIN_GAP,
    Reason.IN_MEETING,
    Reason.FOR_DIGEST,
}
# Trial mode does not override what the person has just said, what was never meant to interrupt, or a storm.
_HELD_ON_TRIAL = {Reason.URGENT_ONLY, Reason.FOR_DIGEST, Reason.STORM}


@dataclass
class Room:
    """Rule 6, worked out once for all items."""

    turn: Turn

    @cached_property
    def for_high(self) -> Hold | None:
        return no_room(self.turn, high=True)

    @cached_property
    def for_others(self) -> Hold | None:
        return no_room(self.turn, high=False)

    def hold(self, item: Item) -> Hold | None:
        return self.for_high if item.is_high else self.for_others


@dataclass
class Review:
    """The items that are still held, by what holds them."""

    room: Room
    worthy: list[Scored] = field(default_factory=list)
    """Worth telling, best first, and waiting only for room or for the price."""
    holds: dict[str, Hold] = field(default_factory=dict)


def review(turn: Turn, items: Iterable[Item]) -> Review:
    result = Review(Room(turn))
    critical: list[Item] = []
    requested: list[Item] = []
    for item in items:
        if _called_off(turn, item):
            continue
        lane = lane_now(turn, item)
        score, hold = _alone(turn, item, lane)
        if hold:
            result.holds[item.id] = hold
        elif lane is Lane.ORDINARY:
            result.worthy.append(Scored(score, item))
        else:
            (critical if lane is Lane.CRITICAL else requested).append(item)
    send_critical(turn, critical)
    send_requested(turn, requested)
    _send_best(turn, result)

    for _, item in result.worthy:
        result.holds[item.id] = result.room.hold(item) or _FOR_THE_PRICE
    result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
    for item_id, hold in result.holds.items():
        # The log hears of a held item only when its reason changes.
        if hold.reason is not (item := turn.state.held[item_id]).held_by and not item.repeating:
            turn.hold(item, _with_a_time(turn, item, hold, result.room))
    _send_on_trial(turn, result)
    # While there is no room nothing contends, and all is weighed afresh once there is.
    _note_contenders(turn, result.worthy if result.worthy and not result.room.for_high else [])
    return result


def standing(turn: Turn, item: Item) -> Hold:
    """What holds an item right now."""
    room = Room(turn)
    hold = _alone(turn, item, lane_now(turn, item))[1] or room.hold(item) or Hold(item.held_by or Reason.PRICE)
    return _with_a_time(turn, item, hold, room)


def _called_off(turn: Turn, item: Item) -> bool:
    if reason := without_consent(turn, item):
        turn.end(item, Verdict.SUPPRESS, reason)
    elif item.repeating and item.candidate.benefit is Benefit.CRITICAL and not turn.prefs.topic(item.topic).emergency:
        turn.end(item, Verdict.SUPPRESS, Reason.WITHDRAWN)
    elif item.deadline and item.deadline < turn.now:
        turn.end(item, Verdict.EXPIRED, item.held_by or Reason.SETTLING)
    return item.id not in turn.state.held


def _alone(turn: Turn, item: Item, lane: Lane) -> tuple[float, Hold | None]:
    """An item's score, and what holds it regardless of the other items."""
    if hold := not_ready(turn, item):
        return 0, hold
    if lane is Lane.ORDINARY:
        weight = turn.weigh(item)
        return weight.score, not_worth_telling(turn, item, weight)
    if lane is Lane.DIGEST:
        return 0, Hold(Reason.FOR_DIGEST, turn.head.digest_at)
    if lane is not Lane.REQUESTED:
        return 0, between_rings(turn, item) if lane is Lane.CRITICAL else None
    if item.candidate.scheduled and item.shown_at is None and item.topic not in turn.always:
        return 0, not_urgent_enough(turn, turn.weigh(item)) or turn.quiet
    return 0, turn.quiet


def _send_best(turn: Turn, result: Review) -> None:
    result.worthy = ranked(result.worthy)
    if not result.worthy or result.room.for_high:
        return
    chosen = bundle(turn, result.worthy, needs_high=result.room.for_others is not None)
    if not pays(turn, chosen):
        return
    result.worthy = [one for one in result.worthy if all(one is not sent for sent in chosen)]
    crowded_out = len(result.worthy) if len(chosen) == turn.tuning.bundle_size else 0
    nudge(turn, [item for _, item in chosen], Reason.WORTH_IT, left_out=crowded_out)
    since = turn.now - max(turn.tuning.price_window, LIMIT_WINDOW)
    turn.head.nudged_at = (*(at for at in turn.head.nudged_at if at > since), turn.now)
    result.room = Room(turn)


def _with_a_time(turn: Turn, item: Item, hold: Hold, room: Room) -> Hold:
    """Completes a hold with the earliest time at which the item could be shown."""
    if hold.reason in _WAITS_ITS_TURN:
        return hold
    earliest = hold.until or turn.now + turn.tuning.review_every
    lane = lane_now(turn, item)
    if lane is Lane.ORDINARY and (obstacle := room.hold(item)) and obstacle.until:
        earliest = max(earliest, obstacle.until)
    return Hold(hold.reason, earliest if lane in (Lane.CRITICAL, Lane.TIMED) else after_quiet(turn.prefs, earliest))


def _send_on_trial(turn: Turn, result: Review) -> None:
    """In trial mode what would be held goes anyway, saying so."""
    prefs = turn.prefs
    if not prefs.in_trial(turn.now) or prefs.in_quiet_mode(turn.now):
        return
    held = [turn.state.held[name] for name, hold in result.holds.items() if hold.reason not in _HELD_ON_TRIAL]
    unshown = [item for item in held if item.shown_at is None]
    send_unless_storming(turn, unshown, Reason.TRIAL, rings=turn.quiet is None)
    for item in unshown if turn.quiet else ():
        if item.is_weighty and item.id in turn.state.awaited and item.id not in turn.state.held:
            # It came silently. Without the trial it would have rung in the morning, so it still does.
            again = replace(
                item, lane=Lane.REQUESTED, shown_at=turn.now, repeating=True, ready_at=None, expires_at=None
            )
            turn.state.held.put(item.id, again)
            turn.wake_by(after_quiet(prefs, turn.now))
    result.holds = {name: hold for name, hold in result.holds.items() if name in turn.state.held}
    result.worthy = [one for one in result.worthy if one.item.id in turn.state.held]


def _note_contenders(turn: Turn, worthy: list[Scored]) -> None:
    next_up = bundle(turn, worthy, needs_high=False) + bundle(turn, worthy, needs_high=True) if worthy else []
    turn.head.contenders = tuple(dict.fromkeys(item.id for _, item in next_up))
