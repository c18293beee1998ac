"""Check 2: candidates about the same thing are one matter. Repeats, news, settling and all-clears."""

from dataclasses import replace
from datetime import timedelta

from gate.checks import flapping, outages, storms
from gate.checks.intake import make_item
from gate.model.candidate import Benefit
from gate.model.effects import Amend, Status
from gate.model.events import OfferTerms
from gate.model.item import Item, Lane, Reason, Verdict
from gate.model.rule import How
from gate.model.state import Alert, Matter
from gate.model.wait import Basis
from gate.score import urgency
from gate.turn import Turn
from gate.worse import is_a_reading, is_worse


def report(turn: Turn, item: Item, source: OfferTerms) -> bool:
    """Holds an item that is news, and suppresses one that is not. Tells whether it was news."""
    matter = turn.state.matters.get(item.matter)
    if matter and (changed := _as_a_change(turn, matter, item)):
        item = changed
    elif matter and _is_repeat(turn, matter, item):
        _note_repeat(turn, matter, item)
        return False
    else:
        item = _settling(turn, item, matter, source)
    news = matter or Matter(report=item.candidate, item_id=None, started_at=turn.now, reported_at=turn.now)
    if waiting := turn.state.held.get(news.item_id or ""):
        # The time that the earlier report has spent settling counts for this one.
        item = replace(item, ready_at=min(waiting.ready_at or turn.now, item.ready_at or turn.now))
        turn.end(waiting, Verdict.SUPPRESS, Reason.SUPERSEDED)
    elif matter and matter.item_id is None:
        _withdraw_good_news(turn, matter)
        news = flapping.reopen(turn, matter, rings_now=item.lane is Lane.CRITICAL and item.is_ready(turn.now))
    unanswered = replace(news, seen=False, acknowledged=False, done=False, overflowed=False, times=1)
    turn.state.matters.put(
        item.matter,
        replace(unanswered, report=item.candidate, item_id=item.id, started_at=turn.now, reported_at=turn.now),
    )
    turn.state.held.put(item.id, item)
    return True


def note_muted(turn: Turn, item: Item) -> bool:
    """What was sent must stay true under a mute. Tells whether the person has been told of this episode."""
    matter = turn.state.matters.get(item.matter)
    if matter and item.since and matter.item_id is None and not matter.reopened_ids:
        turn.state.matters.put(item.matter, flapping.reopen(turn, matter, rings_now=False))
    return bool(
        matter and matter.told and not matter.done and item.candidate.benefit.rank <= matter.report.benefit.rank
    )


def clear(turn: Turn, all_clear: Item, source: OfferTerms, alert: Alert | None) -> None:
    """Withdraws what is held of a matter and edits what was sent. `alert` is the one that it has ended."""
    matter = turn.state.matters.get(all_clear.matter)
    told = matter.told_ids if matter and matter.told else ()
    stale = (*told, *(matter.reopened_ids if matter else ()), *([alert.item.id] if alert else ()))
    turn.effects += [Amend(item_id, Status.CLEARED) for item_id in dict.fromkeys(stale)]
    turn.state.unanswered.drop(all_clear.matter)
    notice = alert and _good_news(turn, all_clear, alert, was_told=bool(told))
    if matter and matter.item_id:
        if waiting := turn.state.held.get(matter.item_id):
            turn.end(waiting, Verdict.SUPPRESS, Reason.RESOLVED)
        storms.note_cleared(turn, replace(all_clear, candidate=matter.report), matter)
        matter = flapping.after_episode(turn, matter)
        if notice is None and (notice := flapping.notice(turn, matter, all_clear, source)):
            matter = replace(matter, flapping_told_at=turn.now)
            turn.effects.append(Amend(notice.id, Status.CLEARED))
    if matter:
        notice_id = notice.id if notice else matter.notice_id
        turn.state.matters.put(all_clear.matter, replace(matter, notice_id=notice_id, reopened_ids=()))
    if notice:
        turn.state.held.put(notice.id, notice)
    else:
        turn.end(all_clear, Verdict.SUPPRESS, Reason.ALL_CLEAR)


def note_answer(turn: Turn, item: Item, *, seen: bool, acknowledged: bool = False) -> None:
    """Somebody knows of it, so its source's reminders of it are no news."""
    matter = turn.state.matters.get(item.matter)
    if matter and item.candidate.key and _speaks_for(matter, item):
        acknowledged = seen and (acknowledged or matter.acknowledged)
        told_text = matter.told_text if matter.told else matter.report.text
        turn.state.matters.put(item.matter, replace(matter, seen=seen, acknowledged=acknowledged, told_text=told_text))
        if seen and (latest := turn.state.held.get(matter.item_id or "")) and latest.repeating:
            turn.state.held.drop(latest.id)


def resume(turn: Turn, item: Item) -> None:
    """An alert was acknowledged before it could be told, and that has been taken back."""
    matter = turn.state.matters.get(item.matter)
    if matter and matter.item_id == item.id and item.since and item.is_grave and item.id not in turn.state.held:
        candidate = item.candidate.model_copy(update={"text": matter.report.text})
        turn.state.held.put(item.id, replace(item, candidate=candidate, held_by=None, held_under=None))


def close(turn: Turn, item: Item) -> None:
    """The person says that it is done, so the next report of it is news."""
    matter = turn.state.matters.get(item.matter)
    if matter is None or not _speaks_for(matter, item):
        return
    if waiting := turn.state.held.get(matter.item_id or ""):
        turn.end(waiting, Verdict.SUPPRESS, Reason.RESOLVED)
    if item.candidate.key:
        turn.state.matters.put(item.matter, replace(matter, done=True))


def _speaks_for(matter: Matter, item: Item) -> bool:
    return item.id == matter.item_id or (matter.told and item.id in matter.told_ids)


def forget_old(turn: Turn) -> None:
    tuning = turn.tuning
    keyed_since = turn.now - tuning.matter_memory
    unkeyed_since = turn.now - max(tuning.same_text or timedelta(0), tuning.same_text_in_lane)
    for name, matter in list(turn.state.matters.items()):
        since = keyed_since if matter.report.key else unkeyed_since
        if matter.reported_at < since and matter.item_id not in turn.state.held:
            alert = turn.state.alerts.get(name)
            if alert is None or alert.cleared_at:
                turn.state.matters.drop(name)


def _as_a_change(turn: Turn, matter: Matter, item: Item) -> Item | None:
    """The item, if its new wording of what the person was shown is news: it is worse, or they want every change."""
    text, waiting = item.candidate.text, turn.state.held.get(matter.item_id or "")
    told_at = matter.told_at if matter.told and matter.told_at else matter.started_at
    if not (item.since and (matter.told or matter.seen) and matter.item_id) or text == matter.report.text:
        return None
    if waiting and waiting.shown_at is None:
        return None
    could_matter = item.is_weighty or item.feed in turn.state.monitored
    worse = could_matter and is_worse(matter.told_text or matter.report.text, text, turn.context.forms)
    worse = worse and item.candidate.benefit.rank >= matter.report.benefit.rank
    if rule := turn.ruling(item).rules.get(How.CHANGES):
        lane = Lane.REQUESTED if item.lane is Lane.ORDINARY else item.lane
        is_graver = worse or item.candidate.benefit.rank > matter.report.benefit.rank
        ready_at = turn.now if is_graver else told_at + turn.tuning.same_text_in_lane
        item = replace(item, lane=lane, sent_under=item.sent_under or rule, ready_at=ready_at)
    elif not worse:
        return None
    # Its news may have to wait, and meanwhile the earlier message must not be out of date.
    turn.effects.append(Amend(matter.item_id, Status.UPDATED, text))
    return replace(item, worse_than_at=told_at if worse else None)


def _is_repeat(turn: Turn, matter: Matter, item: Item) -> bool:
    before, report_now, tuning = matter.report, item.candidate, turn.tuning
    if matter.item_id is None or report_now.benefit.rank > before.benefit.rank or report_now.due_at != before.due_at:
        return False
    if matter.done or item.is_escalated or report_now.room != before.room:
        return False
    if matter.overflowed and not matter.acknowledged and _would_now_fit(turn, item):
        return False
    if report_now.key is None:
        waiting = turn.state.held.get(matter.item_id)
        window = tuning.same_text if item.lane is Lane.ORDINARY else None
        is_soon = turn.now - matter.started_at < (tuning.same_text_in_lane if window is None else window)
        return is_soon or (waiting is not None and waiting.shown_at is None and waiting.lane is item.lane)
    silence = turn.now - matter.reported_at
    if matter.seen and item.since:
        if matter.acknowledged and item.feed in turn.state.monitored:
            return silence < tuning.matter_memory
        # With no all-clears, only silence ends an episode. A daily reminder of it is none, but an emergency is.
        return silence < tuning.episode_gap * (2 if matter.acknowledged and item.is_high else 1)
    # A dose that is sent under the same key every four hours is another dose.
    gap = tuning.scheduled_repeat_gap if report_now.scheduled and report_now.due_at is None else tuning.repeat_gap
    if item.since and item.lane is not Lane.CRITICAL and is_a_reading(report_now.text, turn.context.forms):
        gap = max(gap, 2 * tuning.episode_gap)
    return silence < gap and turn.now - max(matter.started_at, matter.told_at or matter.started_at) < tuning.repeat_span


def _would_now_fit(turn: Turn, item: Item) -> bool:
    """It was only counted in a flood, of which so little is left that a message can name it all."""
    return outages.fit_in_a_ring(turn) if outages.is_outage(turn, item) else storms.is_over(turn, item)


def _note_repeat(turn: Turn, matter: Matter, item: Item) -> None:
    """A repeat never rings. New wording replaces the old, wherever that now is, and the same text is counted."""
    assert matter.item_id
    wording, times = {"text": item.candidate.text}, matter.times + (item.candidate.key is None)
    waiting = turn.state.held.get(matter.item_id)
    if item.candidate.text != matter.report.text:
        if waiting:
            candidate = waiting.candidate.model_copy(update=wording)
            turn.state.held.put(waiting.id, replace(waiting, candidate=candidate, cut_characters=item.cut_characters))
        turn.effects.append(Amend(matter.item_id, Status.UPDATED, item.candidate.text))
    elif times > matter.times:
        turn.effects.append(Amend(matter.item_id, times=times))
    latest = matter.report.model_copy(update=wording)
    turn.state.matters.put(item.matter, replace(matter, report=latest, reported_at=turn.now, times=times))
    turn.end(item, Verdict.SUPPRESS, Reason.REPEAT)


def _settling(turn: Turn, item: Item, matter: Matter | None, source: OfferTerms) -> Item:
    """With the time until which it may clear by itself."""
    flaps = flapping.short_episodes_running(turn, matter)
    if item.lane is not Lane.ORDINARY or not outages.is_outage(turn, item):
        return replace(item, ready_at=turn.now + _settling_time(turn, item, flaps, source))
    wait = outages.wait_for(turn, item, source)
    ready_at = (item.since or turn.now) + wait.span
    if matter and matter.told_at and matter.item_id is None:
        # It may have rung before its topic had outages.
        ready_at = max(ready_at, matter.told_at + turn.tuning.outage_gap)
    # A wait that is set knows nothing of flapping, and would ring for each episode.
    if wait.basis is Basis.SET and flaps >= turn.tuning.critical_flaps and wait.span < turn.tuning.settle:
        return replace(item, ready_at=turn.now + turn.tuning.settle)
    return replace(item, wait=wait, ready_at=ready_at)


def _settling_time(turn: Turn, item: Item, flaps: int, source: OfferTerms) -> timedelta:
    tuning = turn.tuning
    if item.candidate.key is None or item.due_at is not None or item.lane not in (Lane.ORDINARY, Lane.CRITICAL):
        return timedelta(0)
    if item.lane is Lane.CRITICAL:
        return tuning.settle if flaps >= tuning.critical_flaps and not item.is_escalated else timedelta(0)
    if flaps:
        return max(tuning.settle, source.settle or tuning.settle)
    if source.settle is not None:
        return source.settle
    # Half an hour would outlast what a signal such as `meeting_in_30min` is about.
    if item.is_high or urgency(item, turn.now, tuning) > tuning.urgent:
        return tuning.least_wait if tuning.settle_high is None else tuning.settle_high
    return tuning.settle


def _good_news(turn: Turn, all_clear: Item, alert: Alert, *, was_told: bool) -> Item | None:
    """The all-clear as a message of its own, if a rule asks for that."""
    report, text = alert.item, all_clear.candidate.text
    rules = turn.ruling(all_clear).rules | turn.ruling(report).rules
    rule = rules.get(How.ALL_CLEAR) or rules.get(How.CHANGES)
    if rule is None or not (was_told or rule.once):
        return None
    candidate = report.candidate.model_copy(update={"text": text or alert.text, "benefit": Benefit.HIGH})
    terms = OfferTerms(name=report.source, lane=Lane.REQUESTED)
    item = make_item(turn, all_clear.id, terms, candidate, all_clear.origin, is_over=True)
    resolved = item.candidate.model_copy(update={"resolved": True})
    return replace(item, candidate=resolved, lane=Lane.REQUESTED, sent_under=rule)


def _withdraw_good_news(turn: Turn, matter: Matter) -> None:
    """It has had to wait, and is no longer true."""
    if (notice := turn.state.held.get(matter.notice_id or "")) and notice.candidate.resolved:
        turn.end(notice, Verdict.SUPPRESS, Reason.SUPERSEDED)
