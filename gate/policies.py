"""The gate, and three simpler policies to hold it against. An instance serves one person."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from gate.checks.intake import make_item
from gate.machine import Step, step
from gate.model.effects import Decision, Kind, Show, Weight
from gate.model.events import Answer, Event, Offer
from gate.model.item import Item, Outcome, Reason, Verdict
from gate.model.state import State
from gate.rulebook.stretches import DAY
from gate.score import urgency, weigh
from gate.turn import Context, Turn


class Policy(Protocol):
    """The shape of `step`."""

    def __call__(self, state: State, event: Event, context: Context, now: datetime, *, reuse: bool) -> Step: ...


class SendAll:
    """Sends everything at once. The other baselines say what to keep back."""

    def __init__(self) -> None:
        self._deferred: list[Item] = []
        self._unanswered: dict[str, Item] = {}

    def __call__(self, state: State, event: Event, context: Context, now: datetime, *, reuse: bool) -> Step:
        turn = Turn(State(), context, now)
        self._note_outcomes(event, turn)
        items, self._deferred = self._deferred, []
        if isinstance(event, Offer):
            items += [make_item(turn, name, event.source, one, None) for name, one in event.candidates.items()]
        for item in items:
            self._decide(item, turn)
        turn.wake_by(now + context.tuning.review_every if self._deferred else None)
        return Step(turn.state, turn.effects)

    def _decide(self, item: Item, turn: Turn) -> None:
        weight = self.weigh(item, turn)
        reason = Reason.ALL_CLEAR if item.candidate.resolved else self.objection(item, weight, turn)
        if item.held_by and item.due_at and item.due_at < turn.now:
            verdict, reason = Verdict.EXPIRED, Reason.DEFERRED
        elif reason is Reason.DEFERRED:
            verdict = Verdict.HOLD
            self._deferred.append(replace(item, held_by=reason))
        elif reason is None:
            verdict, reason = Verdict.FIRE, Reason.WORTH_IT
            self._unanswered[item.id] = replace(item, shown_at=turn.now)
            turn.effects.append(Show(Kind.NUDGE, (item,)))
        else:
            verdict = Verdict.SUPPRESS
        turn.effects.append(Decision(item, verdict, reason, weight))

    def _note_outcomes(self, event: Event, turn: Turn) -> None:
        for item in list(self._unanswered.values()):
            if item.shown_at and (ignored_at := item.shown_at + turn.tuning.ignored_after) <= turn.now:
                self.learn(self._unanswered.pop(item.id), Outcome.IGNORED, ignored_at)
        if isinstance(event, Answer) and event.outcome:
            for record in event.about:
                if self._unanswered.pop(record.item.id, None):
                    self.learn(record.item, event.outcome, turn.now)

    def weigh(self, item: Item, turn: Turn) -> Weight:
        return turn.weigh(item)

    def objection(self, item: Item, weight: Weight, turn: Turn) -> Reason | None:
        return None

    def learn(self, item: Item, outcome: Outcome, at: datetime) -> None:
        """This one learns nothing."""


class FixedRules(SendAll):
    """Sends what is scheduled or has a strong signal, if there is room at that moment, and drops the rest."""

    STRONG_SIGNAL = 0.5

    def __init__(self) -> None:
        super().__init__()
        self._sent_at: list[datetime] = []
        self._ignored_running = 0
        self._silent_until: datetime | None = None

    def objection(self, item: Item, weight: Weight, turn: Turn) -> Reason | None:
        undated = replace(item, candidate=item.candidate.model_copy(update={"due_at": None}))
        if not item.candidate.scheduled and urgency(undated, turn.now, turn.tuning) < self.STRONG_SIGNAL:
            return Reason.BELOW_THRESHOLD
        if quiet := turn.quiet_in(None):
            return quiet.reason
        if self._silent_until and turn.now < self._silent_until:
            return Reason.COOLDOWN
        self._sent_at = [at for at in self._sent_at if turn.now - at < DAY]
        if len(self._sent_at) >= turn.prefs.daily_limit:
            return Reason.DAILY_LIMIT
        if self._sent_at and turn.now - self._sent_at[-1] < turn.prefs.min_gap:
            return Reason.MIN_GAP
        self._sent_at.append(turn.now)
        return None

    def learn(self, item: Item, outcome: Outcome, at: datetime) -> None:
        self._ignored_running = self._ignored_running + 1 if outcome is Outcome.IGNORED else 0
        if self._ignored_running == 2:
            self._ignored_running, self._silent_until = 0, at + DAY


class ScoreOnly(SendAll):
    """Sends what reaches the threshold, defers what is urgent and held only by the quota, and drops the rest."""

    def __init__(self) -> None:
        super().__init__()
        self._halves: Counter[tuple[str, bool]] = Counter()
        """By topic, the yeses and the noes. A silence is half a no."""

    def weigh(self, item: Item, turn: Turn) -> Weight:
        yes, no = self._halves[item.topic, True] / 2, self._halves[item.topic, False] / 2
        plain = replace(item, metered=True, candidate=item.candidate.model_copy(update={"signals": ()}))
        tuning = turn.tuning.model_copy(update={"min_urgency": 0}) if item.due_at else turn.tuning
        return weigh(plain, (yes + 1) / (yes + no + 2), turn.pressure, turn.now, tuning)

    def objection(self, item: Item, weight: Weight, turn: Turn) -> Reason | None:
        if weight.score >= weight.threshold:
            return None
        if weight.score < turn.tuning.threshold:
            return Reason.BELOW_THRESHOLD
        return Reason.DEFERRED if item.due_at and weight.urgency >= turn.tuning.urgent else Reason.QUOTA

    def learn(self, item: Item, outcome: Outcome, at: datetime) -> None:
        self._halves[item.topic, outcome is Outcome.ACCEPTED] += 1 if outcome is Outcome.IGNORED else 2


POLICIES: dict[str, Callable[[], Policy]] = {
    "tactful": lambda: step,
    "all": SendAll,
    "rules": FixedRules,
    "score": ScoreOnly,
}
