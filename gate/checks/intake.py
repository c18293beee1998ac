"""A candidate becomes an item: cut down to what its source was granted, and given a lane and an expiry."""

from datetime import datetime
from hashlib import sha256

from gate.checks.expiry import expiry_and_deadline
from gate.checks.lanes import lane_of
from gate.model.candidate import Benefit, Candidate
from gate.model.events import OfferTerms
from gate.model.item import OWN, REMINDERS, Item, Lane, Origin
from gate.model.risk import Tier
from gate.model.rule import How, Rule
from gate.rulebook.precedence import FOLLOWING
from gate.rulebook.subjects import Message
from gate.turn import Context, Turn

MAX_TEXT_CHARACTERS = 4000
_PUTS_ON = {Lane.CRITICAL: How.WAKE, Lane.TIMED: How.WAKE, Lane.REQUESTED: How.ALWAYS}


def make_item(
    turn: Turn, item_id: str, source: OfferTerms, offered: Candidate, origin: Origin | None, *, is_over: bool = False
) -> Item:
    """What `is_over` for the moment is no emergency, whatever its source or a rule says."""
    topic, book, now = turn.context.prefs_in(offered.room).topic(offered.topic), turn.book_in(offered.room), turn.now
    case = book.covering(shortened(offered), source.name)
    rules = case.ruling(now, turn.diary).rules
    wakes = _is_emergency(rules, source, offered) and not is_over
    lesser = Benefit.HIGH if offered.benefit is Benefit.CRITICAL else offered.benefit
    candidate = offered.model_copy(
        update={
            "benefit": Benefit.CRITICAL if wakes and source.lane is None else lesser,
            "scheduled": offered.scheduled and source.scheduled,
            "text": offered.text[:MAX_TEXT_CHARACTERS],
        }
    )
    # What a person forwards to a room they have asked for, and it must not use up their own nudges.
    following = _following(turn, rules, source, candidate)
    always = How.ALWAYS in rules or bool(following or (origin and (offered.room or origin.unanswered_for)))
    lane = source.lane or lane_of(candidate, source.tier, always=always)
    if wakes and lane is Lane.REQUESTED:
        lane = Lane.TIMED  # Another person's reminder, which is no emergency but comes whatever the hour.
    due_at = candidate.due_at if candidate.due_at and candidate.due_at > now else None
    expires_at, deadline = expiry_and_deadline(turn, source, lane, due_at, topic.ttl)
    item = Item(
        id=item_id,
        source=source.name,
        candidate=candidate,
        lane=lane,
        arrived_at=now,
        matter=matter_name(source, offered, origin),
        claimed=offered.benefit if offered.benefit is not candidate.benefit else None,
        cut_characters=len(offered.text) - len(candidate.text),
        metered=source.metered,
        tier=source.tier,
        level=source.level,
        due_at=due_at,
        ready_at=now + turn.tuning.result_wait if source.tier is Tier.REVIEW and lane is not Lane.CRITICAL else None,
        expires_at=expires_at,
        deadline=deadline,
        repeat_every=source.repeat_every if lane is Lane.CRITICAL or source.name == REMINDERS else None,
        repeats_left=source.repeats,
        came_under=rules.get(How.DIGEST),
        sent_under=(rules.get(_PUTS_ON[lane]) if lane in _PUTS_ON and lane is not source.lane else None) or following,
        origin=origin,
    )
    book.note_case(item, case)
    return item


def _following(turn: Turn, rules: dict[How, Rule], source: OfferTerms, candidate: Candidate) -> Rule | None:
    """A source that gives no keys tells of a change, or that something is back, in a message like any other."""
    if candidate.key or source.name in (OWN, REMINDERS) or rules.keys().isdisjoint(FOLLOWING):
        return None
    is_good = Message(shortened(candidate), source.name, turn.context.forms).news == "good"
    rule = (rules.get(How.ALL_CLEAR) if is_good else None) or rules.get(How.CHANGES)
    return rule if rule and rule.what else None


def may_wake(context: Context, source: OfferTerms, candidate: Candidate, now: datetime) -> bool:
    """Whether it would be an emergency."""
    case = context.book_in(candidate.room).covering(shortened(candidate), source.name)
    return _is_emergency(case.ruling(now).rules, source, candidate)


def shortened(candidate: Candidate) -> Candidate:
    is_long = len(candidate.text) > MAX_TEXT_CHARACTERS
    return candidate.model_copy(update={"text": candidate.text[:MAX_TEXT_CHARACTERS]}) if is_long else candidate


def _is_emergency(rules: dict[How, Rule], source: OfferTerms, candidate: Candidate) -> bool:
    """The person's word comes before what the source was granted."""
    is_claimed = candidate.benefit is Benefit.CRITICAL and source.critical
    return How.WAKE in rules or (is_claimed and How.NO_EMERGENCY not in rules)


def matter_name(source: OfferTerms, candidate: Candidate, origin: Origin | None = None) -> str:
    identity = (candidate.key,) if candidate.key else (candidate.topic, candidate.text, candidate.link, candidate.room)
    forwarded = (origin.user, candidate.room) if origin else ()
    return sha256(ascii((source.name, *identity, *forwarded)).encode()).hexdigest()[:24]
