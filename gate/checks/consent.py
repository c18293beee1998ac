"""Check 1: nothing is shown to someone who has not opted in, or that they have muted.

What a mute keeps back is set aside. A matter that has had no all-clear comes back when the mute ends, and anything
does if the mute is undone.
"""

from dataclasses import replace

from gate.model.candidate import Benefit
from gate.model.item import OWN, Hold, Item, Lane, Reason, Verdict
from gate.model.rule import How
from gate.model.state import SetAside
from gate.rulebook.stretches import DAY
from gate.turn import Turn

# Of what only "undo" would bring back. More than this stays under "what did I miss?".
_MOST_SET_ASIDE = 200


def without_consent(turn: Turn, item: Item) -> Hold | None:
    if not (turn.prefs.enabled or item.is_reminder):
        return Hold(Reason.NOT_OPTED_IN)
    if How.NEVER not in turn.ruling(item).rules:
        return None
    # A snooze that outlasts a mute still comes back.
    ruling = turn.case(item).ruling(max(turn.now, item.ready_at or turn.now), turn.diary)
    mute = ruling.rules.get(How.NEVER)
    if mute is None or (not mute.what and item.lane in (Lane.CRITICAL, Lane.TIMED)):
        return None
    return Hold(Reason.MUTED, ruling.changes_at, mute)


def suppress(turn: Turn, item: Item, refusal: Hold) -> None:
    was_held, item = item.id in turn.state.held, replace(item, held_under=refusal.rule)
    turn.end(item, Verdict.SUPPRESS, refusal.reason)
    # An agent is told that its request or task is off, so those cannot come back.
    if item.tier is not None or item.level is not None or not (was_held or refusal.rule):
        return
    lasts = bool(refusal.rule and item.candidate.key) and item.source != OWN and not (item.is_reminder or item.shown_at)
    if lasts:
        kept_until = max(turn.now, (refusal.rule and refusal.rule.until) or turn.now) + turn.tuning.matter_memory
        turn.state.set_aside.put(item.matter, SetAside(item, turn.now, kept_until, lasts=True))
        turn.wake_by(refusal.until)
    elif was_held or len(turn.state.set_aside) < _MOST_SET_ASIDE:
        turn.state.set_aside.put(item.id, SetAside(item, turn.now, turn.now + DAY))


def is_called_off(turn: Turn, item: Item) -> bool:
    """Ends a held item that the person no longer wants, or that is past its deadline."""
    is_emergency = item.candidate.benefit is Benefit.CRITICAL
    if refusal := without_consent(turn, item):
        suppress(turn, item, refusal)
    elif item.repeating and is_emergency and How.NO_EMERGENCY in turn.ruling(item).rules:
        turn.end(item, Verdict.SUPPRESS, Reason.WITHDRAWN)
    elif item.held_by is Reason.STORM and item.shown_at is None:
        return False  # It was in time, and only a storm kept it. Late is better than never.
    elif item.deadline and item.deadline < turn.now:
        turn.end(item, Verdict.EXPIRED, item.held_by or Reason.SETTLING)
    return item.id not in turn.state.held
