"""A candidate becomes an item: cut down to what its source was granted, and given a lane and an expiry."""

from hashlib import sha256

from gate.model.candidate import Benefit, Candidate
from gate.model.events import OfferTerms
from gate.model.item import REMINDERS, Item, Lane
from gate.model.risk import Tier
from gate.rules.expiry import expiry_and_deadline
from gate.rules.lanes import lane_of, may_wake
from gate.turn import Turn

MAX_TEXT_CHARACTERS = 4000


def make_item(turn: Turn, item_id: str, source: OfferTerms, offered: Candidate) -> Item:
    topic, now = turn.prefs.topic(offered.topic), turn.now
    is_demoted = offered.benefit is Benefit.CRITICAL and not may_wake(turn.prefs, source, offered)
    candidate = offered.model_copy(
        update={
            "benefit": Benefit.HIGH if is_demoted else offered.benefit,
            "scheduled": offered.scheduled and source.scheduled,
            "text": offered.text[:MAX_TEXT_CHARACTERS],
        }
    )
    lane = source.lane or lane_of(candidate, source.tier, always=topic.always)
    due_at = candidate.due_at if candidate.due_at and candidate.due_at > now else None
    expires_at, deadline = expiry_and_deadline(turn, source, lane, due_at, topic.ttl)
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


def _matter_name(source: OfferTerms, candidate: Candidate) -> str:
    identity = (candidate.key,) if candidate.key else (candidate.topic, candidate.text, candidate.link, candidate.room)
    return sha256(ascii((source.name, *identity)).encode()).hexdigest()[:24]
