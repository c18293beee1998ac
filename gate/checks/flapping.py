"""A matter that keeps clearing by itself: it waits longer, its last message follows it, and it is told of once."""

from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from gate.checks.intake import make_item
from gate.model.candidate import Benefit
from gate.model.effects import Amend, Status
from gate.model.events import OfferTerms
from gate.model.item import Item, Lane
from gate.model.state import Episode, Matter
from gate.rulebook.stretches import DAY
from gate.turn import Turn


def short_episodes_running(turn: Turn, matter: Matter | None) -> int:
    count, next_start = 0, turn.now
    for episode in reversed(matter.episodes) if matter else ():
        lasted, calm = episode.cleared_at - episode.started_at, next_start - episode.cleared_at
        if lasted > turn.tuning.short_episode or calm >= turn.tuning.flap_memory:
            break
        count, next_start = count + 1, episode.started_at
    return count


def reopen(turn: Turn, matter: Matter, *, rings_now: bool) -> Matter:
    """It is back, so a recent message that says it has cleared must not stand as the last word."""
    is_recent = matter.told_at is not None and turn.now - matter.told_at < DAY and not rings_now
    ids = [*matter.told_ids[-1:]] if is_recent else []
    ids += [matter.notice_id] if matter.flapping_told_at and matter.notice_id else []
    turn.effects += [Amend(item_id, Status.RECURRING) for item_id in ids]
    return replace(matter, reopened_ids=tuple(dict.fromkeys([*matter.reopened_ids, *ids])))


def after_episode(turn: Turn, matter: Matter) -> Matter:
    tuning = turn.tuning
    episodes = (*matter.episodes, Episode(matter.started_at, turn.now, matter.told))
    flapping_told_at = matter.flapping_told_at
    calm = matter.started_at - matter.episodes[-1].cleared_at if matter.episodes else timedelta(0)
    if flapping_told_at and (calm >= tuning.untold_window or turn.now - flapping_told_at >= tuning.repeat_span):
        flapping_told_at = None
    return Matter(
        report=matter.report,
        item_id=None,
        started_at=matter.started_at,
        reported_at=turn.now,
        told_ids=matter.told_ids,
        told_at=matter.told_at,
        episodes=episodes[-max(tuning.untold_episodes, tuning.critical_flaps) :],
        flapping_told_at=flapping_told_at,
        notice_id=matter.notice_id,
    )


def notice(turn: Turn, matter: Matter, all_clear: Item, source: OfferTerms) -> Item | None:
    """The last all-clear of a run of untold episodes, made into one item for them all."""
    since = turn.now - turn.tuning.untold_window
    untold = list(takewhile(lambda episode: not episode.told and episode.cleared_at >= since, matter.episodes[::-1]))
    if matter.flapping_told_at or len(untold) < turn.tuning.untold_episodes:
        return None
    down = sum((episode.cleared_at - episode.started_at for episode in untold), timedelta(0))
    is_mostly_down = 2 * down >= turn.now - untold[-1].started_at
    # An outage that is mostly up is what its wait is there to spare the person.
    if matter.report.benefit is Benefit.HIGH and not is_mostly_down:
        source = replace(source, lane=Lane.DIGEST)
    item = make_item(turn, all_clear.id, source, matter.report, all_clear.origin, is_over=True)
    return replace(item, flaps=len(untold))
