"""One step in progress: a private copy of the state, and the few moves that the rules make on it."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from gate.candidate import Benefit
from gate.effects import Decision, Effect
from gate.item import Hold, Item, Reason, Verdict
from gate.learning import Taste, silence_weight
from gate.preferences import Preferences
from gate.quiet import after_quiet
from gate.quota import Quota
from gate.score import Weight, weigh
from gate.state import State
from gate.tuning import Tuning

_NO_TASTE = Taste()
# Nobody needs to hear that these went unseen: they asked for it, or they hear of the same thing anyway.
_NOT_MISSED = {
    Reason.NOT_OPTED_IN,
    Reason.MUTED,
    Reason.REPEAT,
    Reason.SUPERSEDED,
    Reason.ALL_CLEAR,
    Reason.ALREADY_SEEN,
    Reason.SEARCH_ONLY,
    Reason.WITHDRAWN,
    Reason.NOTHING_TO_REPORT,
}


@dataclass(frozen=True, slots=True)
class Context:
    """What the gate reads but never changes."""

    prefs: Preferences
    tuning: Tuning
    quota: Quota | None = None
    spent_share: float = 0
    """How full the fullest ceiling on the language model's cost is, from 0 to 1."""


class Turn:
    def __init__(self, state: State, context: Context, now: datetime) -> None:
        self.state = state
        self.head = state.head
        self.prefs = context.prefs
        self.tuning = context.tuning
        self.quota = context.quota
        self.pressure = max(context.spent_share, self.quota.pressure(now, self.tuning) if self.quota else 0)
        self.now = now
        topics = self.prefs.topics.items()
        self.muted = {name for name, topic in topics if topic.is_muted(now)}
        self.always = {name for name, topic in topics if topic.always}
        self.urgent_only = self.prefs.in_urgent_only(now)
        self.effects: list[Effect] = []
        self._acceptance: dict[tuple[str, Benefit], float] = {}
        self._silence = 0.0

    @cached_property
    def quiet(self) -> Hold | None:
        end = after_quiet(self.prefs, self.now)
        if end == self.now:
            return None
        return Hold(Reason.QUIET_MODE if self.prefs.in_quiet_mode(self.now) else Reason.QUIET_HOURS, end)

    @cached_property
    def quota_resets_at(self) -> datetime | None:
        return self.quota.next_reset(self.now) if self.quota else None

    def taste(self, topic: str) -> Taste:
        return self.state.tastes.get(topic, _NO_TASTE)

    def set_taste(self, topic: str, taste: Taste) -> None:
        self.state.tastes.put(topic, taste)
        self._acceptance.clear()

    def weigh(self, item: Item) -> Weight:
        band = topic, benefit = item.candidate.topic, item.candidate.benefit
        if band not in self._acceptance:
            if not self._acceptance:
                self._silence = silence_weight(self.head.answers, self.now, self.tuning)
            self._acceptance[band] = self.taste(topic).acceptance(benefit, self._silence, self.now, self.tuning)
        return weigh(item, self._acceptance[band], self.pressure, self.now, self.tuning)

    def decide(self, item: Item, verdict: Verdict, reason: Reason, next_at: datetime | None = None) -> None:
        self.effects.append(Decision(item, verdict, reason, self.weigh(item), next_at))

    def hold(self, item: Item, hold: Hold) -> None:
        item = replace(item, held_by=hold.reason)
        self.state.held.put(item.id, item)
        self.decide(item, Verdict.HOLD, hold.reason, hold.until)

    def end(self, item: Item, verdict: Verdict, reason: Reason) -> None:
        """Gives a last verdict to an item that will not be shown, or not again."""
        self.state.held.drop(item.id)
        if item.shown_at is not None:
            # It was called off while snoozed or between repeats. That it was shown still stands.
            if not item.repeating:
                self.decide(item, Verdict.FIRE, Reason.REQUESTED)
            return
        self.decide(item, verdict, reason)
        if verdict is Verdict.EXPIRED or reason in (Reason.NOT_OPTED_IN, Reason.MUTED):
            matter = self.state.matters.get(item.matter)
            if matter and not matter.told:
                self.forget_report(item)
        if reason not in _NOT_MISSED and not item.counted:
            self.head.count_unseen(item.topic)

    def forget_report(self, item: Item) -> None:
        """The person never heard of it, so the next report is news and not a repeat."""
        if (matter := self.state.matters.get(item.matter)) and matter.item_id == item.id:
            self.state.matters.put(item.matter, replace(matter, item_id=None, told=False))

    def wake_by(self, moment: datetime | None) -> None:
        if moment is not None and moment > self.now and (self.head.wake_at is None or moment < self.head.wake_at):
            self.head.wake_at = moment
