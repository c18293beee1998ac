"""Check 9: one silent message a day: what is still open, what was not worth interrupting for, and the routine."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from hashlib import sha256

from gate.checks.consent import without_consent
from gate.checks.lanes import lane_now
from gate.checks.price import Scored, best, bundle, pays
from gate.checks.review import Review
from gate.checks.worth import not_ready
from gate.model.effects import Kind, Show
from gate.model.item import Item, Lane, Reason, Verdict
from gate.model.preferences import DIGEST
from gate.model.risk import Tier
from gate.model.rule import WEEKDAYS, How, Rule
from gate.model.state import Alert
from gate.open import is_monitored, open_alerts
from gate.quiet import out_of_quiet_hours, topic_hour
from gate.rulebook.stretches import DAY, on_the_clock
from gate.turn import Turn, note_shown

_DAYS_SEARCHED, _MOST_SORTS = 9, 1000
_TOO_SMALL_TO_RING = (Reason.MINOR, Reason.BELOW_THRESHOLD, Reason.URGENT_ONLY)


def is_due(turn: Turn) -> bool:
    return turn.summary.digest_at is not None and turn.summary.digest_at <= turn.now


def send_if_due(turn: Turn, result: Review) -> None:
    summary, zone = turn.summary, turn.prefs.zone
    if summary.digest_at is None or not is_due(turn):
        return
    today = turn.now.astimezone(zone).date()
    is_held = turn.book.of_topic(DIGEST).ruling(turn.now, turn.diary).holds
    if is_held or _mute(turn, turn.now) or not turn.prefs.enabled or summary.digest_at.astimezone(zone).date() != today:
        return
    next_at = _next_slot(turn, after=today) or turn.now + DAY
    about_to_ring = _about_to_ring(turn, result)
    expiring = {
        item.id: item
        for item in turn.state.held.values()
        if item.expires_at and item.expires_at < next_at and item.is_ready(turn.now)
        if item.id not in about_to_ring
        and lane_now(turn, item) is not Lane.OUTAGE
        and not _is_kept_for_later(turn, item)
    }
    worthy = [Scored(score, expiring[item.id]) for score, item in result.worthy if item.id in expiring]
    listed = _chosen(turn, worthy)
    small = [item for item in expiring.values() if item.held_by in _TOO_SMALL_TO_RING and item not in listed]
    listed += _new_among(turn, small)[: turn.tuning.digest_size - len(listed)]
    for item in listed:
        expiring.pop(item.id, None)
        _list(turn, item)
    still_open = _still_open(turn, {item.id for item in listed})
    for item in expiring.values():
        if not item.counted:
            turn.state.held.put(item.id, replace(item, counted=True))
            if item.id not in still_open:
                summary.count_unseen(item)
    if listed or summary.unseen or summary.blips or any(_is_unheeded(turn, alert) for alert in still_open.values()):
        rest, size = dict(Counter(summary.unseen).most_common()), turn.tuning.digest_size
        digest = Show(
            Kind.DIGEST,
            tuple(listed),
            rings=False,
            still_open=tuple(alert.item for alert in still_open.values())[:size],
            left_out=max(0, len(still_open) - size),
            rest=rest,
            rest_texts=summary.unseen_texts,
            blips=summary.blips,
            away=summary.presence.is_away(turn.now, turn.tuning),
        )
        turn.effects.append(digest)
        summary.forget_unseen()
        summary.digest_day = today


def _still_open(turn: Turn, listed: set[str]) -> dict[str, Alert]:
    """By item. With no all-clear to be expected, an alert is named on its first evening alone."""
    state, found = turn.state, {}
    for alert in open_alerts(state, turn.now):
        item, memory = alert.item, turn.tuning.matter_memory if is_monitored(state, alert) else DAY
        if turn.now - alert.reported_at >= memory or alert.done or item.room or item.id in listed:
            continue
        ruling, held = turn.ruling(item), state.held.get(item.id)
        is_kept_back = (
            ruling.holds or without_consent(turn, item) or (held and not_ready(turn, held) and not held.shown_at)
        )
        if not (is_kept_back or any(copy.item_id and copy.rule.gives_away for copy in item.copies)):
            found[item.id] = alert
    return found


def _is_unheeded(turn: Turn, alert: Alert) -> bool:
    """It is reason enough for a digest."""
    matter = turn.state.matters.get(alert.item.matter)
    return is_monitored(turn.state, alert) and alert.item.is_weighty and not (matter and matter.seen)


def _new_among(turn: Turn, small: list[Item]) -> list[Item]:
    """The first of each sort that no recent digest has had. The rest is routine."""
    routine, new = turn.state.routine, []
    for sort in [sort for sort, at in routine.items() if turn.now - at > turn.tuning.routine_memory]:
        routine.drop(sort)
    for item in sorted(small, key=lambda item: (-item.candidate.benefit.rank, item.arrived_at, item.id)):
        words = [word for word in item.candidate.text.casefold().split() if not any(map(str.isdigit, word))]
        sort = sha256(ascii((item.topic, words)).encode()).hexdigest()[:16]
        new += [] if sort in routine else [item]
        if sort in routine or len(routine) < _MOST_SORTS:
            routine.put(sort, turn.now)
    return new


def plan(turn: Turn) -> None:
    summary = turn.summary
    mute = _mute(turn, turn.now)
    # A digest that is only left out on some days keeps their count for the next.
    is_off = not turn.prefs.enabled or (mute is not None and not mute.when)
    since = turn.now - turn.tuning.matter_memory
    is_down = (one.cleared_at is None and one.reported_at > since for one in turn.state.alerts.values())
    has_news = summary.unseen or summary.blips or turn.state.held or any(is_down)
    summary.digest_at = _next_slot(turn, after=summary.digest_day) if has_news and not is_off else None
    if summary.digest_at is None:
        summary.forget_unseen()
    turn.wake_by(summary.digest_at or (mute.until if mute and turn.state.held else None))


def _mute(turn: Turn, moment: datetime) -> Rule | None:
    return turn.book.of_topic(DIGEST).ruling(moment, turn.diary).rules.get(How.NEVER)


def _is_kept_for_later(turn: Turn, item: Item) -> bool:
    """A hold keeps an item out of the digest too, unless its window would keep it out of every one."""
    holds = turn.ruling(item).holds
    if not holds or not all(one.rule.when for one in holds):
        return bool(holds)
    later = (turn.now + days * DAY for days in range(1, len(WEEKDAYS)))
    is_free_later = any(not turn.case(item).ruling(moment, turn.diary).holds for moment in later)
    return is_free_later or lane_now(turn, item) is not Lane.DIGEST


def _chosen(turn: Turn, worthy: list[Scored]) -> list[Item]:
    """Lines that ask something come first, but take at most half of the list from what would expire."""
    size = turn.tuning.digest_size
    competing = {item.id for _, item in worthy}
    lines = [item for item in turn.state.held.values() if _is_for_the_digest(turn, item) and item.id not in competing]
    lines.sort(key=lambda item: (-item.candidate.benefit.rank, item.arrived_at, item.id))
    first = [item for item in lines if item.leads_the_digest][: max(size // 2, size - len(worthy))]
    expiring = [item for _, item in best(worthy, size - len(first), turn.tuning)]
    return [*first, *expiring, *(item for item in lines if not item.leads_the_digest)][:size]


def _is_for_the_digest(turn: Turn, item: Item) -> bool:
    """What an agent has done is listed whatever its score."""
    is_result = item.tier is Tier.REVIEW and item.shown_at is None
    is_line = item.is_ready(turn.now) and (is_result or lane_now(turn, item) is Lane.DIGEST)
    return is_line and not _is_kept_for_later(turn, item)


def _next_slot(turn: Turn, after: date | None) -> datetime | None:
    """None if it is muted for as far as is worth looking."""
    prefs, zone = turn.prefs, turn.prefs.zone
    today = turn.now.astimezone(zone).date()
    for day in (today + offset * DAY for offset in range(_DAYS_SEARCHED)):
        hour = on_the_clock(day, topic_hour(prefs, DIGEST, day) or turn.tuning.digest_at, zone)
        slot = out_of_quiet_hours(prefs, hour, ahead=turn.tuning.digest_before_quiet)
        is_ahead = slot > turn.now and (after is None or slot.astimezone(zone).date() > after)
        if is_ahead and not _mute(turn, slot):
            return slot
    return None


def _about_to_ring(turn: Turn, result: Review) -> set[str]:
    """What only waits for the gap to pass should ring in a moment, not sink into a silent list."""
    limit = result.limits.for_high
    if limit is None or limit.reason is not Reason.MIN_GAP or limit.until is None:
        return set()
    if limit.until > turn.now + turn.prefs.min_gap:
        return set()
    lasting = [one for one in result.worthy if one.item.expires_at and one.item.expires_at >= limit.until]
    others = result.limits.for_others
    chosen = bundle(turn, lasting, needs_high=others is not None and others.reason is Reason.DAILY_LIMIT)
    return {item.id for _, item in chosen} if pays(turn, chosen) else set()


def _list(turn: Turn, item: Item) -> None:
    turn.state.held.drop(item.id)
    turn.decide(replace(item, shown_at=turn.now), Verdict.DIGEST, item.held_by or Reason.PRICE)
    note_shown(turn, item)
