"""What the person's answers, snoozes and silences do."""

from dataclasses import replace
from datetime import datetime

from gate.checks import alerts, escalation, matters, revival
from gate.model.candidate import Benefit
from gate.model.effects import Learned, Unwelcome
from gate.model.events import (
    Answer,
    AnsweredElsewhere,
    DeliveredLate,
    ItemRecord,
    Recall,
    Reported,
    Snooze,
    Undelivered,
    Unsnooze,
)
from gate.model.item import Item, Lane, Outcome, Reason, Verdict
from gate.model.learning import left_of_an_answer
from gate.model.risk import Tier
from gate.turn import Turn, await_answer, await_escalation, repeat_later


def answer(turn: Turn, event: Answer) -> None:
    changed = [record for record in event.about if record.outcome is not event.outcome]
    revival.give_up(turn, {record.item.id for record in event.about if event.outcome})
    for record in event.about:
        item = record.item
        turn.summary.presence = turn.summary.presence.seen(turn.now, turn.tuning, answered=item.id)
        if event.outcome and (waiting := turn.state.held.get(item.id)):
            turn.end(waiting, Verdict.SUPPRESS, Reason.ALREADY_SEEN)
        if event.outcome:
            escalation.call_off(turn, item)
        matters.note_answer(turn, item, seen=event.outcome is Outcome.ACCEPTED, acknowledged=event.acknowledges)
        alerts.note_done(turn, item, done=event.done)
        if event.done:
            matters.close(turn, item)
    for record in changed:
        _unlearn(turn, record)
        if event.outcome is None:
            _take_back(turn, record)
        else:
            _learn(turn, record, event.outcome, 1)
            turn.state.awaited.drop(record.item.id)
            turn.effects.append(Learned(record.item.id, event.outcome))
    # One "irrelevant" about a bundle is one answer, however many of its items share a topic.
    for topic, item in {record.item.topic: record.item for record in changed if not record.item.is_reminder}.items():
        run = turn.stats(topic).irrelevant_run + 1 if event.outcome is Outcome.IRRELEVANT else 0
        turn.set_stats(topic, replace(turn.stats(topic), irrelevant_run=run))
        if run == turn.tuning.irrelevant_run and not item.room:
            turn.effects.append(Unwelcome(topic, critical=item.candidate.benefit is Benefit.CRITICAL))


def answered_elsewhere(turn: Turn, event: AnsweredElsewhere) -> None:
    """It stops ringing for the person and goes no further. What they have not been shown yet still comes."""
    for record in event.about:
        item, is_unanswered = record.item, record.outcome in (None, Outcome.IGNORED)
        if record.outcome is not Outcome.ACCEPTED:
            matters.note_answer(turn, item, seen=event.stands, acknowledged=event.acknowledges)
        if event.stands:
            escalation.call_off(turn, item)
            if (held := turn.state.held.get(item.id)) and held.repeating:
                turn.state.held.drop(item.id)
        elif is_unanswered and record.nudged_at and item.id not in turn.state.held:
            _as_if_unanswered(turn, item, record.nudged_at)


def snooze(turn: Turn, event: Snooze) -> None:
    """It comes back later, and teaches nothing yet."""
    revival.give_up(turn, {record.item.id for record in event.about})
    for record in event.about:
        item = record.item
        turn.summary.presence = turn.summary.presence.seen(turn.now, turn.tuning, answered=item.id)
        _forget_outcome(turn, record)
        turn.state.awaited.drop(item.id)
        escalation.call_off(turn, item)
        # A time that they named is kept whatever the hour. One that we chose waits out quiet time, where it can.
        timed = event.until is not None or item.lane in (Lane.CRITICAL, Lane.TIMED)
        snoozed = replace(
            item,
            lane=Lane.TIMED if timed else Lane.REQUESTED,
            ready_at=_snooze_end(turn, item, event.until),
            shown_at=item.shown_at or turn.now,
            expires_at=None,
            deadline=item.deadline if item.tier is Tier.APPROVE else None,
            repeating=False,
            held_by=None,
            held_under=None,
            sent_under=None,
            saved_by=None,
        )
        turn.state.held.put(item.id, snoozed)


def recall(turn: Turn, event: Recall) -> None:
    revival.give_up(turn, event.ids)
    for row in [row for row in turn.state.unanswered.values() if row.item.id in event.ids]:
        escalation.call_off(turn, row.item)
    for item_id in event.ids:
        if waiting := turn.state.held.get(item_id):
            turn.end(waiting, Verdict.SUPPRESS, Reason.WITHDRAWN)


def delivered_late(turn: Turn, event: DeliveredLate) -> None:
    unanswered = [record for record in event.about if record.outcome in (None, Outcome.IGNORED)]
    for record in unanswered:
        _forget_outcome(turn, record)
        await_answer(turn, record.item, turn.now)
    ids = {record.item.id for record in event.about}
    rings = tuple(ring for ring in turn.summary.presence.rings if ids.isdisjoint(ring.ids))
    turn.summary.presence = replace(turn.summary.presence, rings=rings, unseen=0, strikes=0, cooldown_until=None)
    # The gap and the limit run from when the phone rang.
    decided_at = {record.nudged_at for record in event.about if record.item.lane is Lane.ORDINARY}
    turn.summary.nudged_at = tuple(sorted(turn.now if at in decided_at else at for at in turn.summary.nudged_at))


def undelivered(turn: Turn, event: Undelivered) -> None:
    for item in event.items:
        if item.id in turn.state.awaited:
            turn.state.awaited.drop(item.id)
            turn.summary.count_unseen(item)
            turn.forget_report(item)


def unsnooze(turn: Turn, event: Unsnooze) -> None:
    for item_id in event.ids:
        if snoozed := turn.state.held.get(item_id):
            turn.end(snoozed, Verdict.SUPPRESS, Reason.WITHDRAWN)
            _as_if_unanswered(turn, snoozed, turn.now)


def reported(turn: Turn, event: Reported) -> None:
    if (item := turn.state.held.get(event.item_id)) and item.shown_at is None:
        turn.state.held.put(item.id, replace(item, ready_at=None))


def note_silences(turn: Turn) -> None:
    wait = turn.tuning.ignored_after
    for item_id, awaited in sorted(turn.state.awaited.items(), key=lambda row: (row[1].sent_at, row[0])):
        if turn.now < awaited.sent_at + wait:
            turn.wake_by(awaited.sent_at + wait)
            break
        turn.state.awaited.drop(item_id)
        turn.effects.append(Learned(item_id, Outcome.IGNORED))
        if awaited.teaches:
            _count(turn, awaited.topic, awaited.benefit, Outcome.IGNORED, 1, nudged=True)
    turn.summary.presence = turn.summary.presence.aged(turn.now, turn.tuning)


def _snooze_end(turn: Turn, item: Item, named: datetime | None) -> datetime:
    """Halfway to a deadline that is still ahead, at the latest, unless they name a time at which it is still of use."""
    due_at = item.deadline if item.tier is Tier.APPROVE else item.due_at
    if named and not (item.tier is Tier.APPROVE and due_at and due_at <= named):
        return named
    end = named or turn.now + turn.tuning.snooze
    return min(end, turn.now + (due_at - turn.now) / 2) if due_at and due_at > turn.now else end


def _take_back(turn: Turn, record: ItemRecord) -> None:
    turn.effects.append(Learned(record.item.id, None if record.item.shown_at else Outcome.NOT_SENT))
    if record.nudged_at:
        _as_if_unanswered(turn, record.item, record.nudged_at)
    elif record.item.shown_at is None:
        matters.resume(turn, record.item)


def _as_if_unanswered(turn: Turn, item: Item, nudged_at: datetime) -> None:
    await_answer(turn, item, nudged_at)
    matter = turn.state.matters.get(item.matter)
    is_current = (matter is None or matter.item_id == item.id) and turn.now < nudged_at + turn.tuning.ignored_after
    if matter and is_current:
        turn.state.matters.put(item.matter, replace(matter, done=False))
    if item.repeat_every and item.shown_at and is_current:
        repeat_later(turn, item)
    if is_current:
        await_escalation(turn, item, turn.now)


def _forget_outcome(turn: Turn, record: ItemRecord) -> None:
    if record.outcome is not None:
        _unlearn(turn, record)
        turn.effects.append(Learned(record.item.id, None))


def _unlearn(turn: Turn, record: ItemRecord) -> None:
    if record.outcome not in (None, Outcome.NOT_SENT) and record.outcome and record.outcome_at:
        _learn(turn, record, record.outcome, -left_of_an_answer(record.outcome_at, turn.now, turn.tuning))


def _learn(turn: Turn, record: ItemRecord, outcome: Outcome, amount: float) -> None:
    if not record.item.is_reminder:
        _count(
            turn, record.item.topic, record.item.candidate.benefit, outcome, amount, nudged=record.nudged_at is not None
        )


def _count(turn: Turn, topic: str, benefit: Benefit, outcome: Outcome, amount: float, *, nudged: bool) -> None:
    half_life = turn.tuning.half_life
    # In a digest people mark only what they like, which says nothing of what their silence after a nudge means.
    if nudged:
        turn.summary.answers = turn.summary.answers.add(outcome, amount, turn.now, half_life)
    turn.set_stats(topic, turn.stats(topic).add(benefit, outcome, amount, turn.now, half_life))
