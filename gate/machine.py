"""The gate as a state machine: a person's state, an event and the time go in; a new state and effects come out.

The checks, in the order in which a candidate meets them. docs/gate.md has their figures.

       check           file in checks/  what it asks
       intake          intake.py        What was its source granted? The candidate becomes an item.
       forwarding      forwarding.py    Has someone else taken it in the person's place?
       alerts          alerts.py        Is something now open, or cleared? That is noted, whatever follows.
    1  consent         consent.py       Has the person opted in, and not muted it? revival.py undoes that.
    2  matters         matters.py       Is it news, or a repeat or an all-clear? Might it clear by itself?
    3  critical lane   lanes.py         Is it an emergency? It goes at once, gathered by storms.py in a flood.
    4  requested lane  lanes.py         Did the person ask for it? It goes at its time, or after quiet time.
       outage lane     outages.py       Is something down? It rings after a learned wait, or after quiet time.
    5  worth           worth.py         Does its score reach the threshold?
    6  limits          limits.py        Is this a moment for a nudge?
    7  price           price.py         Are the best few together worth an interruption?
    8  expiry          expiry.py        How long is it held, and when is it reviewed?
    9  digest          digest.py        Does it go in the day's silent list?

review.py applies 3 to 7 to what is held, saved.py sends together what a hold has kept, trial.py overrules them in trial
mode, feedback.py takes the answers, and escalation.py passes on what gets none.

An item's life, with the verdict of the `Decision` that a move gives, if it gives one. A move that names no event can
happen in any step, also straight after another. A snoozed item ends as `fire`, since it has been seen.

    from       on                                                                       to                  verdict
    offered    `Offer` with no consent, of a repeat or all-clear, or only for the log   ended               suppress
    offered    `Offer` of what was forwarded instead                                    ended               suppress
    offered    `Offer` of anything else                                                 held                hold
    held       another reason to wait                                                   held                hold
    held       a lane, checks 5 to 7 or trial mode send it                              awaited, repeating  fire
    held       the digest lists it                                                      ended               digest
    held       a mute, opting out, or a storm with no line left                         ended               suppress
    held       `Answer`, `Recall`, or `Offer` of news or an all-clear of its matter     ended               suppress
    held       its last review, or its deadline                                         ended               expired
    awaited    `Answer`, `Undelivered`                                                  ended
    awaited    a day of silence                                                         ended
    repeating  a mute, opting out, its deadline, or its last repeat                     awaited, ended
    repeating  `Answer`, `Recall`, or `Offer` of news or an all-clear of its matter     awaited, ended
    repeating  `AnsweredElsewhere`                                                      awaited, ended
    awaited    `AnsweredElsewhere` taken back                                           repeating
    any        `Snooze`                                                                 snoozed             hold
    snoozed    another reason to wait                                                   snoozed             hold
    snoozed    its time                                                                 awaited, repeating  fire
    snoozed    `Unsnooze`                                                               awaited, repeating  fire
    snoozed    a mute, opting out, or its deadline                                      ended               fire
    snoozed    `Answer`, `Recall`, or `Offer` of news or an all-clear of its matter     ended               fire
    ended      `Answer`, `AnsweredElsewhere` taken back; `DeliveredLate`                awaited, repeating
    ended      the end of a mute, or its undoing, if it had not been shown              held                hold
    ended      the same, if it repeats what has been told                               ended               suppress
    ended      `Restore` of what was snoozed                                            snoozed             hold
    any        `Restore` of what was repeating                                          repeating

Held, snoozed and repeating items are in `State.held`. Awaited ones, which repeating ones are for their first day too,
are in `State.awaited`. An item repeats if it has a `repeat_every`, and once if trial mode sent it silently.

The machine holds to these, whatever the events:

- The state that is passed in is never changed, unless the caller gives it up.
- Every candidate gets a `Decision` in the step that offers it. One that is held gets a last one later, provided
  that the caller sends a `Tick` at `state.summary.wake_at`.
- Only `Show` and `JoinStorm` put anything new before the person.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from gate.checks import alerts, digest, escalation, feedback, forwarding, matters, revival, storms
from gate.checks.consent import suppress, without_consent
from gate.checks.expiry import expire, plan_next_review, rewind
from gate.checks.intake import make_item
from gate.checks.limits import cooldown
from gate.checks.review import current_hold, review
from gate.model.effects import Decision, Effect
from gate.model.events import (
    Answer,
    AnsweredElsewhere,
    Busy,
    DeliveredLate,
    Escalated,
    Event,
    Offer,
    Recall,
    Reported,
    Restore,
    Snooze,
    Tick,
    Undelivered,
    Unheeded,
    Unsnooze,
    UserSeen,
)
from gate.model.item import Verdict
from gate.model.state import State
from gate.rulebook.stretches import DAY
from gate.turn import Context, Turn

# A correction this small is not worth forgetting a storm for.
_JITTER = timedelta(minutes=1)


class Step(NamedTuple):
    state: State
    effects: list[Effect]


def step(state: State, event: Event, context: Context, now: datetime, *, reuse: bool = False) -> Step:
    """With `reuse` the caller gives up the old state's tables, which saves copying them at every step."""
    turn = Turn(state.successor() if reuse else state.fork(), context, now)
    summary = turn.summary
    overdue = digest.is_due(turn) or (summary.wake_at is not None and summary.wake_at <= now)
    overdue |= summary.reviewed_at is None or not summary.reviewed_at <= now < summary.reviewed_at + DAY
    if summary.reviewed_at and now < summary.reviewed_at - _JITTER:
        rewind(turn)
    was_in_cooldown = cooldown(turn) is not None
    monitored = len(turn.state.monitored)
    _MOVES[type(event)](turn, event)
    # What is held on a topic may be an outage from its first all-clear on.
    overdue |= len(turn.state.monitored) > monitored
    if isinstance(event, Offer) and not overdue:
        _review_newcomers(turn, event)
    elif overdue or was_in_cooldown or not isinstance(event, UserSeen):
        _review_everything(turn)
    return Step(turn.state, turn.effects)


def decision_now(state: State, item_id: str, context: Context, now: datetime) -> Decision | None:
    """How a held item stands at this moment. The log has it only as of its last change of reason."""
    item = state.held.get(item_id)
    if item is None or item.repeating:
        return None
    turn = Turn(state, context, now)
    hold = current_hold(turn, item)
    return Decision(replace(item, held_under=hold.rule), Verdict.HOLD, hold.reason, turn.weigh(item), hold.until)


def _note_seen(turn: Turn, seen: UserSeen) -> None:
    turn.summary.presence = turn.summary.presence.seen(turn.now, turn.tuning, read=seen.read)


def _note_meetings(turn: Turn, busy: Busy) -> None:
    turn.summary.meetings, turn.summary.events = tuple(sorted(busy.meetings)), tuple(sorted(busy.events))
    turn.read_diary()


def _take_offer(turn: Turn, offer: Offer) -> None:
    for item_id, candidate in offer.candidates.items():
        item = make_item(turn, item_id, offer.source, candidate, offer.origins.get(item_id))
        if copies := offer.copies.get(item_id):
            item = replace(item, copies=copies)
        refusal = None if candidate.resolved else without_consent(turn, item)
        earlier = turn.state.alerts.get(item.matter)
        # No all-clear follows a copy that is refused.
        if not (candidate.resolved or (refusal and item.origin)):
            item = alerts.note_report(turn, item, offer.source)
        # Whatever is said of a matter now takes the place of what was set aside.
        turn.state.set_aside.drop(item.matter)
        if candidate.resolved:
            forwarding.note_cleared(turn, item)
            matters.clear(turn, item, offer.source, alerts.note_cleared(turn, item))
        elif forwarding.gives_away(turn, item):
            if alerts.is_as_before(item, earlier):
                alerts.note_repeat(turn, item, earlier)
        elif offer.source.unshown:
            turn.end(item, Verdict.SUPPRESS, refusal.reason if refusal else offer.source.unshown)
        elif refusal:
            if matters.note_muted(turn, item):
                alerts.note_repeat(turn, item, earlier)
            suppress(turn, item, refusal)
        elif item.stands_alone:
            turn.state.held.put(item.id, item)
        elif not matters.report(turn, item, offer.source):
            alerts.note_repeat(turn, item, earlier)


def _review_newcomers(turn: Turn, offer: Offer) -> None:
    """The quick way, which keeps the cost of an offer the same however many items are held."""
    held = turn.state.held
    result = review(turn, [held[name] for name in (*turn.summary.contenders, *offer.candidates) if name in held])
    plan_next_review(turn, result)
    if turn.summary.digest_at is None:
        digest.plan(turn)


def _review_everything(turn: Turn) -> None:
    turn.summary.wake_at, turn.summary.reviewed_at = None, turn.now
    feedback.note_silences(turn)
    revival.after_mutes(turn)
    escalation.escalate_what_is_due(turn)
    result = review(turn, sorted(turn.state.held.values(), key=lambda item: (item.arrived_at, item.id)))
    digest.send_if_due(turn, result)
    expire(turn, result)
    alerts.forget_old(turn)
    matters.forget_old(turn)
    storms.forget_old(turn)
    plan_next_review(turn, result)
    digest.plan(turn)


_MOVES: dict[type, Callable[[Turn, Any], None]] = {
    Offer: _take_offer,
    Tick: lambda turn, tick: None,
    UserSeen: _note_seen,
    Busy: _note_meetings,
    Answer: feedback.answer,
    AnsweredElsewhere: feedback.answered_elsewhere,
    Unheeded: escalation.start_now,
    Escalated: escalation.note_escalated,
    Snooze: feedback.snooze,
    Unsnooze: feedback.unsnooze,
    Recall: feedback.recall,
    Restore: revival.restore,
    Reported: feedback.reported,
    DeliveredLate: feedback.delivered_late,
    Undelivered: feedback.undelivered,
}
