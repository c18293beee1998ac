"""Check 2: candidates about the same thing are one matter. Repeats, settling, flapping and all-clears."""

from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from gate.checks import storms
from gate.checks.intake import make_item
from gate.model.effects import Amend, Status
from gate.model.events import OfferTerms
from gate.model.item import Item, Lane, Reason, Verdict
from gate.model.state import Episode, Matter
from gate.score import urgency
from gate.turn import Turn


def report(turn: Turn, item: Item, source: OfferTerms) -> None:
    """Holds an item that is news, and suppresses one that is not."""
    matter = turn.state.matters.get(item.matter)
    if matter and _is_repeat(turn, matter, item):
        _note_repeat(turn, matter, item)
        return
    news = Matter(report=item.candidate, item_id=item.id, started_at=turn.now, reported_at=turn.now)
    ready_at = turn.now + _settling_time(turn, item, matter, source)
    if matter:
        news = replace(
            matter,
            report=item.candidate,
            item_id=item.id,
            started_at=turn.now,
            reported_at=turn.now,
            overflowed=False,
            done=False,
        )
        if waiting := turn.state.held.get(matter.item_id or ""):
            # The time that the earlier report has spent settling counts for this one.
            ready_at = min(waiting.ready_at or turn.now, ready_at)
            turn.end(waiting, Verdict.SUPPRESS, Reason.SUPERSEDED)
        elif matter.item_id is None and item.lane is Lane.CRITICAL and ready_at != turn.now:
            turn.effects += [Amend(item_id, Status.RECURRING) for item_id in matter.told_ids[-1:]]
    turn.state.matters.put(item.matter, news)
    turn.state.held.put(item.id, replace(item, ready_at=ready_at))


def clear(turn: Turn, all_clear: Item, source: OfferTerms) -> None:
    """Withdraws what is held of a matter and edits what was sent."""
    matter = turn.state.matters.get(all_clear.matter)
    if matter is None or matter.item_id is None:
        turn.end(all_clear, Verdict.SUPPRESS, Reason.ALL_CLEAR)
        return
    if waiting := turn.state.held.get(matter.item_id):
        turn.end(waiting, Verdict.SUPPRESS, Reason.RESOLVED)
    if matter.told:
        turn.effects += [Amend(item_id, Status.CLEARED) for item_id in matter.told_ids]
    storms.note_cleared(turn, replace(all_clear, candidate=matter.report), matter)
    matter = _after_episode(turn, matter)
    item = _flapping_item(turn, matter, all_clear, source)
    if item is None:
        turn.end(all_clear, Verdict.SUPPRESS, Reason.ALL_CLEAR)
    else:
        matter = replace(matter, flapping_told_at=turn.now)
        turn.state.held.put(item.id, item)
    turn.state.matters.put(all_clear.matter, matter)


def close(turn: Turn, item: Item) -> None:
    """The person says that it is done, so the next report of it is news."""
    matter = turn.state.matters.get(item.matter)
    if matter is None or not (item.id == matter.item_id or (matter.told and item.id in matter.told_ids)):
        return
    if waiting := turn.state.held.get(matter.item_id or ""):
        turn.end(waiting, Verdict.SUPPRESS, Reason.RESOLVED)
    if item.candidate.key:
        turn.state.matters.put(item.matter, replace(matter, done=True))


def forget_old(turn: Turn) -> None:
    tuning = turn.tuning
    keyed_since = turn.now - tuning.matter_memory
    unkeyed_since = turn.now - max(tuning.same_text, tuning.same_text_in_lane)
    for name, matter in list(turn.state.matters.items()):
        since = keyed_since if matter.report.key else unkeyed_since
        if matter.reported_at < since and matter.item_id not in turn.state.held:
            turn.state.matters.drop(name)


def _is_repeat(turn: Turn, matter: Matter, item: Item) -> bool:
    before, report_now, tuning = matter.report, item.candidate, turn.tuning
    if matter.item_id is None or report_now.benefit.rank > before.benefit.rank or report_now.due_at != before.due_at:
        return False
    if matter.done or report_now.room != before.room or (matter.overflowed and storms.is_over(turn, item)):
        return False
    age = turn.now - matter.started_at
    if report_now.key is None:
        return age < (tuning.same_text if item.lane is Lane.ORDINARY else tuning.same_text_in_lane)
    # A dose that is sent under the same key every four hours is another dose.
    gap = tuning.scheduled_repeat_gap if report_now.scheduled and report_now.due_at is None else tuning.repeat_gap
    return turn.now - matter.reported_at < gap and age < tuning.repeat_span


def _note_repeat(turn: Turn, matter: Matter, item: Item) -> None:
    """A repeat never rings, but new wording replaces the old, wherever that now is."""
    wording = {"text": item.candidate.text}
    if item.candidate.text != matter.report.text and matter.item_id:
        if waiting := turn.state.held.get(matter.item_id):
            candidate = waiting.candidate.model_copy(update=wording)
            turn.state.held.put(waiting.id, replace(waiting, candidate=candidate, cut_characters=item.cut_characters))
        turn.effects.append(Amend(matter.item_id, Status.UPDATED, item.candidate.text))
    latest = matter.report.model_copy(update=wording)
    turn.state.matters.put(item.matter, replace(matter, report=latest, reported_at=turn.now))
    turn.end(item, Verdict.SUPPRESS, Reason.REPEAT)


def _settling_time(turn: Turn, item: Item, matter: Matter | None, source: OfferTerms) -> timedelta:
    tuning = turn.tuning
    if item.candidate.key is None or item.due_at is not None or item.lane not in (Lane.ORDINARY, Lane.CRITICAL):
        return timedelta(0)
    flaps = _short_episodes_running(turn, matter) if matter else 0
    if item.lane is Lane.CRITICAL:
        return tuning.settle if flaps >= tuning.critical_flaps else timedelta(0)
    if flaps:
        return max(tuning.settle, source.settle or tuning.settle)
    if source.settle is not None:
        return source.settle
    # Half an hour would outlast what a signal such as `meeting_in_30min` is about.
    pressing = item.is_high or urgency(item, turn.now, tuning) > tuning.urgent
    return tuning.settle_high if pressing else tuning.settle


def _short_episodes_running(turn: Turn, matter: Matter) -> int:
    count, next_start = 0, turn.now
    for episode in reversed(matter.episodes):
        lasted, calm = episode.cleared_at - episode.started_at, next_start - episode.cleared_at
        if lasted > turn.tuning.short_episode or calm >= turn.tuning.flap_memory:
            break
        count, next_start = count + 1, episode.started_at
    return count


def _after_episode(turn: Turn, matter: Matter) -> Matter:
    tuning = turn.tuning
    episodes = (*matter.episodes, Episode(matter.started_at, turn.now, matter.told))
    flapping_told_at = matter.flapping_told_at
    calm = matter.started_at - matter.episodes[-1].cleared_at if matter.episodes else timedelta(0)
    if flapping_told_at and (calm >= tuning.untold_window or turn.now - flapping_told_at >= tuning.repeat_span):
        flapping_told_at = None
    return replace(
        matter,
        item_id=None,
        told=False,
        overflowed=False,
        reported_at=turn.now,
        episodes=episodes[-max(tuning.untold_episodes, tuning.critical_flaps) :],
        flapping_told_at=flapping_told_at,
    )


def _flapping_item(turn: Turn, matter: Matter, all_clear: Item, source: OfferTerms) -> Item | None:
    """The last all-clear of a run of untold episodes, made into one item for them all."""
    since = turn.now - turn.tuning.untold_window
    untold = list(takewhile(lambda episode: not episode.told and episode.cleared_at >= since, matter.episodes[::-1]))
    if matter.flapping_told_at or len(untold) < turn.tuning.untold_episodes:
        return None
    return replace(
        make_item(turn, all_clear.id, source, matter.report, all_clear.origin, is_over=True), flaps=len(untold)
    )
