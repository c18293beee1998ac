"""Check 1: nothing is shown to someone who has not opted in, or that they have muted.

What a mute keeps back is set aside. A matter that has had no all-clear comes back when the mute ends, and anything
does if the mute is undone.
"""

from dataclasses import replace
from datetime import datetime

from gate.model.candidate import Benefit
from gate.model.item import OWN, Hold, Item, Lane, Reason, Verdict
from gate.model.rule import How, Rule
from gate.model.state import SetAside
from gate.rulebook.stretches import DAY
from gate.rulebook.subjects import FROM
from gate.turn import Turn

# Of what only "undo" would bring back. More than this stays under "what did I miss?".
_MOST_SET_ASIDE = 200
# A mute that ends later than this is one for good, and the matters under it must not pile up.
_LONGEST_MUTE = 366 * DAY


def without_consent(turn: Turn, item: Item) -> Hold | None:
    if not (turn.prefs.enabled or (item.is_reminder and not item.is_relayed)):
        return Hold(Reason.NOT_OPTED_IN)
    if (sender := _sender(item)) and sender not in turn.prefs.reminders_from:
        return Hold(Reason.NOT_OPTED_IN)
    ruling = turn.ruling(item)
    if (mute := ruling.rules.get(How.NEVER)) is None:
        return None
    # A snooze that outlasts a mute still comes back. So does what came outside a mute's window and is held past it.
    moment = max(turn.now, item.ready_at or turn.now)
    if (mute.when or mute.since) and item.id in turn.state.held:
        held = turn.case(item).held(moment, item.lane, turn.diary)
        moment = held.until if held else moment
    if moment > turn.now:
        ruling = turn.case(item).ruling(moment, turn.diary)
    mute = ruling.rules.get(How.NEVER)
    if mute is None or (not mute.what and item.lane in (Lane.CRITICAL, Lane.TIMED)):
        return None
    return Hold(Reason.MUTED, ruling.changes_at, mute)


def _sender(item: Item) -> str | None:
    """The other person on whose word it would ring. What has come and was snoozed returns on the receiver's own."""
    if item.is_reminder and (item.shown_at is None or item.repeating):
        return item.candidate.labels.get(FROM)
    return item.origin.user if item.origin and not item.room else None


def suppress(turn: Turn, item: Item, refusal: Hold) -> None:
    was_held, item = item.id in turn.state.held, replace(item, held_under=refusal.rule)
    turn.end(item, Verdict.SUPPRESS, refusal.reason)
    # An agent is told that its request or task is off, so those cannot come back. A copy goes back to its owner.
    if item.tier is not None or item.level is not None or item.origin or not (was_held or refusal.rule):
        return
    matter = turn.state.matters.get(item.matter)
    if matter and matter.item_id == item.id and not item.shown_at:
        turn.state.matters.put(item.matter, replace(matter, done=True))
    is_open = bool(item.candidate.key) and not (item.is_reminder or item.shown_at or item.is_notice)
    if is_open and refusal.rule and item.source != OWN:
        row = SetAside(item, turn.now, kept_until(turn, turn.now, refusal.rule), lasts=True)
        turn.state.set_aside.put(item.matter, row)
        turn.wake_by(refusal.until)
    elif was_held or len(turn.state.set_aside) < _MOST_SET_ASIDE:
        turn.state.set_aside.put(item.matter if is_open else item.id, SetAside(item, turn.now, turn.now + DAY))


def kept_until(turn: Turn, muted_at: datetime, mute: Rule) -> datetime:
    """For how long an open matter waits for its mute to end."""
    ends_at = mute.until if mute.until and mute.until <= muted_at + _LONGEST_MUTE else muted_at
    return ends_at + turn.tuning.matter_memory


def is_called_off(turn: Turn, item: Item) -> bool:
    """Ends a held item that the person no longer wants, or that is past its deadline."""
    is_insisting = item.repeating and item.candidate.benefit is Benefit.CRITICAL
    if refusal := without_consent(turn, item):
        suppress(turn, item, refusal)
    elif is_insisting and (rule := turn.ruling(item).rules.get(How.NO_EMERGENCY)):
        suppress(turn, item, Hold(Reason.WITHDRAWN, rule=rule))
    elif item.held_by is Reason.STORM and item.shown_at is None:
        return False  # It was in time, and only a storm kept it. Late is better than never.
    elif item.deadline and item.deadline < turn.now:
        turn.end(item, Verdict.EXPIRED, item.held_by or Reason.SETTLING)
    return item.id not in turn.state.held
