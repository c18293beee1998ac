"""A candidate's way in: its lane, how long it may be held, and consent (rule 1)."""

from datetime import datetime, timedelta
from hashlib import sha256

from gate.candidate import Benefit, Candidate
from gate.events import Source
from gate.item import REMINDERS, Item, Lane, Reason
from gate.tiers import Tier
from gate.turn import Turn

MAX_TEXT_CHARACTERS = 4000


def make_item(turn: Turn, item_id: str, source: Source, offered: Candidate) -> Item:
    topic, now = turn.prefs.topic(offered.topic), turn.now
    may_be_critical = source.critical and topic.emergency
    candidate = offered.model_copy(
        update={
            "benefit": Benefit.HIGH if offered.benefit is Benefit.CRITICAL and not may_be_critical else offered.benefit,
            "scheduled": offered.scheduled and source.scheduled,
            "text": offered.text[:MAX_TEXT_CHARACTERS],
        }
    )
    lane = source.lane or _lane(candidate, source.tier, always=topic.always)
    due_at = candidate.due_at if candidate.due_at and candidate.due_at > now else None
    expires_at, deadline = _patience(turn, source, lane, due_at, topic.ttl)
    return Item(
        id=item_id,
        source=source.name,
        candidate=candidate,
        lane=lane,
        arrived_at=now,
        matter=_matter_name(source, offered),
        cut_characters=len(offered.text) - len(candidate.text),
        metered=source.metered,
        tier=source.tier,
        level=source.level,
        due_at=due_at,
        ready_at=now + turn.tuning.result_wait if source.tier is Tier.REVIEW and lane is not Lane.CRITICAL else None,
        expires_at=expires_at,
        deadline=deadline,
        repeat_every=source.repeat_every if lane is Lane.CRITICAL or source.name == REMINDERS else None,
    )


def without_consent(turn: Turn, item: Item) -> Reason | None:
    if (turn.prefs.enabled and item.candidate.topic not in turn.muted) or item.is_reminder:
        return None
    if not turn.prefs.enabled:
        return Reason.NOT_OPTED_IN
    # A snooze that outlasts a mute still comes back.
    return Reason.MUTED if turn.prefs.topic(item.topic).is_muted(max(turn.now, item.ready_at or turn.now)) else None


def _lane(candidate: Candidate, tier: Tier | None, *, always: bool) -> Lane:
    if candidate.benefit is Benefit.CRITICAL:
        return Lane.CRITICAL
    if tier is Tier.LOG:
        return Lane.DIGEST
    return Lane.REQUESTED if candidate.scheduled or always or tier is Tier.APPROVE else Lane.ORDINARY


def _patience(
    turn: Turn, source: Source, lane: Lane, due_at: datetime | None, ttl: timedelta | None
) -> tuple[datetime | None, datetime | None]:
    """An item's last weighing, and the moment after which it is never shown."""
    now, tuning = turn.now, turn.tuning
    if lane is Lane.DIGEST:
        return now + tuning.hold_for_digest, None
    if source.lane is not None:
        return None, None  # What the person arranged waits as long as it takes.
    if source.tier is Tier.APPROVE:
        due_at = due_at or now + tuning.consent_for
    elif source.tier is Tier.REVIEW:
        due_at = None  # What was done is worth a look, also after the time by which it had to be done.
    deadline = min(filter(None, (due_at, now + ttl if ttl else None)), default=None)
    share = tuning.hold_share if lane is Lane.ORDINARY else 1
    expires_at = now + (due_at - now) * share if due_at else now + tuning.hold_undated
    return min(expires_at, deadline or expires_at), deadline


def _matter_name(source: Source, candidate: Candidate) -> str:
    identity = (candidate.key,) if candidate.key else (candidate.topic, candidate.text, candidate.link, candidate.room)
    return sha256(ascii((source.name, *identity)).encode()).hexdigest()[:24]
