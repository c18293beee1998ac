"""A candidate becomes an item: cut down to what its source was granted, and given a lane and an expiry."""

from datetime import datetime
from hashlib import sha256

from gate.checks.expiry import expiry_and_deadline
from gate.checks.lanes import lane_of
from gate.model.candidate import Benefit, Candidate
from gate.model.events import OfferTerms
from gate.model.item import REMINDERS, Item, Lane
from gate.model.risk import Tier
from gate.model.rule import How, Rule
from gate.rulebook.book import book_of
from gate.turn import Context, Turn

MAX_TEXT_CHARACTERS = 4000


def make_item(turn: Turn, item_id: str, source: OfferTerms, offered: Candidate) -> Item:
    topic, now = turn.prefs.topic(offered.topic), turn.now
    rules = turn.book.covering(offered, source.name).ruling(now, turn.diary).rules
    wakes = _is_emergency(rules, source, offered)
    lesser = Benefit.HIGH if offered.benefit is Benefit.CRITICAL else offered.benefit
    candidate = offered.model_copy(
        update={
            "benefit": Benefit.CRITICAL if wakes and source.lane is None else lesser,
            "scheduled": offered.scheduled and source.scheduled,
            "text": offered.text[:MAX_TEXT_CHARACTERS],
        }
    )
    lane = source.lane or lane_of(candidate, source.tier, always=How.ALWAYS in rules)
    if wakes and lane is Lane.REQUESTED:
        lane = Lane.TIMED  # Another person's reminder, which is no emergency but comes whatever the hour.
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
        sent_under=rules.get(How.WAKE) or rules.get(How.ALWAYS),
    )


def may_wake(context: Context, source: OfferTerms, candidate: Candidate, now: datetime) -> bool:
    """Whether it would be an emergency."""
    case = book_of(context.prefs, context.forms).covering(candidate, source.name)
    return _is_emergency(case.ruling(now).rules, source, candidate)


def _is_emergency(rules: dict[How, Rule], source: OfferTerms, candidate: Candidate) -> bool:
    """The person's word comes before what the source was granted."""
    is_claimed = candidate.benefit is Benefit.CRITICAL and source.critical
    return How.WAKE in rules or (is_claimed and How.NO_EMERGENCY not in rules)


def _matter_name(source: OfferTerms, candidate: Candidate) -> str:
    identity = (candidate.key,) if candidate.key else (candidate.topic, candidate.text, candidate.link, candidate.room)
    return sha256(ascii((source.name, *identity)).encode()).hexdigest()[:24]
