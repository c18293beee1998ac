"""A candidate's way in: its lane, how long it may be held, and consent (rule 1)."""

from hashlib import sha256

from gate.candidate import Benefit, Candidate
from gate.events import Source
from gate.item import Item, Lane, Reason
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
    lane = source.lane or _lane(candidate, always=topic.always)
    due_at = candidate.due_at if candidate.due_at and candidate.due_at > now else None
    deadline = min(filter(None, (due_at, now + topic.ttl if topic.ttl else None)), default=None)
    if due_at is None:
        expires_at = now + turn.tuning.hold_undated
    else:
        expires_at = now + (due_at - now) * (turn.tuning.hold_share if lane is Lane.ORDINARY else 1)
    return Item(
        id=item_id,
        source=source.name,
        candidate=candidate,
        lane=lane,
        arrived_at=now,
        matter=_matter_name(source, offered),
        cut_characters=len(offered.text) - len(candidate.text),
        metered=source.metered,
        due_at=due_at,
        expires_at=None if source.lane else min(expires_at, deadline or expires_at),
        deadline=None if source.lane else deadline,
        repeat_every=source.repeat_every if source.lane or lane is Lane.CRITICAL else None,
    )


def without_consent(turn: Turn, item: Item) -> Reason | None:
    if item.is_reminder:
        return None
    if not turn.prefs.enabled:
        return Reason.NOT_OPTED_IN
    return Reason.MUTED if turn.prefs.topic(item.topic).is_muted(turn.now) else None


def _lane(candidate: Candidate, *, always: bool) -> Lane:
    if candidate.benefit is Benefit.CRITICAL:
        return Lane.CRITICAL
    return Lane.REQUESTED if candidate.scheduled or always else Lane.ORDINARY


def _matter_name(source: Source, candidate: Candidate) -> str:
    identity = (candidate.key,) if candidate.key else (candidate.topic, candidate.text, candidate.link, candidate.room)
    return sha256(ascii((source.name, *identity)).encode()).hexdigest()[:24]
