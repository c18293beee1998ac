"""One step in progress: a private copy of the state, and the few moves that the checks make on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from gate.model.candidate import Benefit, Candidate
from gate.model.effects import Decision, Effect, Kind, Show, Weight
from gate.model.item import OWN, REMINDERS, Hold, Item, Lane, Reason, Verdict
from gate.model.learning import TopicStats, silence_weight
from gate.model.preferences import Preferences
from gate.model.quota import Quota
from gate.model.rule import How, Rule
from gate.model.state import Awaited, State, Unanswered
from gate.model.tuning import Tuning
from gate.quiet import after_quiet
from gate.rulebook.book import Case, Held, Rulebook, Ruling, book_of
from gate.rulebook.precedence import HOLDS
from gate.rulebook.stretches import NEVER, NO_DIARY, Diary
from gate.rulebook.subjects import Forms, as_typed
from gate.score import weigh

_NO_STATS = TopicStats()
# The digest need not count these: the person asked for that, or is shown the same thing anyway.
_NOT_COUNTED = {
    Reason.NOT_OPTED_IN,
    Reason.MUTED,
    Reason.REPEAT,
    Reason.SUPERSEDED,
    Reason.ALL_CLEAR,
    Reason.ALREADY_SEEN,
    Reason.SEARCH_ONLY,
    Reason.WITHDRAWN,
    Reason.NOTHING_TO_REPORT,
    Reason.FORWARDED,
}

# What holds an item that is going to be shown.
_PASSING = {Reason.QUIET_HOURS, Reason.DAILY_LIMIT, Reason.MIN_GAP, Reason.IN_MEETING, Reason.PRICE, Reason.FOR_DIGEST}

# An all-clear edits at most this many messages of a matter that went on for days.
_TOLD_IDS_KEPT = 5


@dataclass(frozen=True, slots=True)
class Context:
    """What the gate reads but never changes."""

    prefs: Preferences
    tuning: Tuning
    quota: Quota | None = None
    spent_share: float = 0
    """How full the fullest ceiling on the language model's cost is, from 0 to 1."""
    forms: Forms = as_typed
    rooms: Callable[[str], Preferences] | None = None
    """A shared room's own rules and quiet hours, by its ID. Without this, rooms have the usual ones."""

    def prefs_in(self, room: str | None) -> Preferences:
        """Those whose rules apply to what is bound for a room or, with None, for the person alone."""
        if room is None:
            return self.prefs
        return self.rooms(room) if self.rooms else Preferences(timezone=self.prefs.timezone)

    def book_in(self, room: str | None) -> Rulebook:
        return book_of(self.prefs_in(room), self.forms)


class Turn:
    def __init__(self, state: State, context: Context, now: datetime) -> None:
        self.state = state
        self.summary = state.summary
        self.context = context
        self.prefs = context.prefs
        self.tuning = context.tuning
        self.quota = context.quota
        self.pressure = max(context.spent_share, self.quota.pressure(now, self.tuning) if self.quota else 0)
        self.now = now
        self.book = context.book_in(None)
        self.read_diary()
        self.effects: list[Effect] = []
        self._acceptance: dict[tuple[str, Benefit], float] = {}
        self._silence = 0.0

    def read_diary(self) -> None:
        """Also when it has changed, since rules can apply during meetings."""
        meetings, events = self.summary.meetings, self.summary.events
        self.diary = Diary(meetings, events) if meetings or events else NO_DIARY
        self._rulings: dict[str, tuple[Candidate, Ruling]] = {}
        self._general = self.book.general.ruling(self.now, self.diary)

    def book_in(self, room: str | None) -> Rulebook:
        return self.context.book_in(room) if room else self.book

    def quiet_in(self, room: str | None) -> Hold | None:
        """What holds everything there, with no exception."""
        if not (room or self._general.holds):
            return None
        return _as_hold(self.book_in(room).general.held(self.now, diary=self.diary))

    def case(self, item: Item) -> Case:
        return self.book_in(item.room).of_item(item)

    def ruling(self, item: Item) -> Ruling:
        if not (self.book.has_subjects or item.candidate.room) and item.source != REMINDERS:
            return self._general
        known = self._rulings.get(item.id)
        if known is None or known[0] is not item.candidate:
            case = self.case(item)
            ruling = self._general if case is self.book.general else case.ruling(self.now, self.diary)
            known = self._rulings[item.id] = item.candidate, ruling
        return known[1]

    def rule_hold(self, item: Item, lane: Lane) -> Hold | None:
        """Quiet time and the rules that name the item, together."""
        return _as_hold(self.case(item).held(self.now, lane, self.diary)) if self.ruling(item).holds else None

    @cached_property
    def quota_resets_at(self) -> datetime | None:
        return self.quota.next_reset(self.now) if self.quota else None

    def stats(self, topic: str) -> TopicStats:
        return self.state.tastes.get(topic, _NO_STATS)

    def set_stats(self, topic: str, stats: TopicStats) -> None:
        self.state.tastes.put(topic, stats)
        self._acceptance.clear()

    def weigh(self, item: Item) -> Weight:
        band = topic, benefit = item.candidate.topic, item.candidate.benefit
        if band not in self._acceptance:
            if not self._acceptance:
                self._silence = silence_weight(self.summary.answers, self.now, self.tuning)
            self._acceptance[band] = self.stats(topic).acceptance(benefit, self._silence, self.now, self.tuning)
        return weigh(item, self._acceptance[band], self.pressure, self.now, self.tuning)

    def decide(self, item: Item, verdict: Verdict, reason: Reason, next_at: datetime | None = None) -> None:
        self.effects.append(Decision(item, verdict, reason, self.weigh(item), next_at))

    def hold(self, item: Item, hold: Hold) -> None:
        saved_by, expires_at = item.saved_by, item.expires_at
        if self._saves(hold.rule, item):
            saved_by = saved_by if saved_by and saved_by.what else hold.rule
        elif expires_at and saved_by and hold.reason in _PASSING and self._saves(item.held_under, item) and hold.until:
            # It was kept for now, so it is not lost because a meeting or the gap stands in its way just then.
            expires_at = max(expires_at, min(self.now + self.tuning.hold_undated, item.deadline or NEVER))
        item = replace(item, held_by=hold.reason, held_under=hold.rule, saved_by=saved_by, expires_at=expires_at)
        self.state.held.put(item.id, item)
        self.decide(item, Verdict.HOLD, hold.reason, hold.until)

    def _saves(self, rule: Rule | None, item: Item) -> bool:
        """The night does not. After quiet mode, too, an ordinary nudge is no longer than at any other time."""
        if rule is None or rule.how not in HOLDS or self.book_in(item.room).is_night(rule):
            return False
        return bool(rule.what or rule.when) or item.lane is not Lane.ORDINARY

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
        if reason is Reason.RESOLVED:
            self.summary.count_blip(item, self.now)
        elif reason not in _NOT_COUNTED and not item.counted:
            self.summary.count_unseen(item)

    def forget_report(self, item: Item) -> None:
        """The person was never shown it, so the next report is news and not a repeat."""
        if (matter := self.state.matters.get(item.matter)) and matter.item_id == item.id:
            self.state.matters.put(item.matter, replace(matter, item_id=None, told=False))

    def wake_by(self, moment: datetime | None) -> None:
        if moment is not None and self.now < moment < (self.summary.wake_at or NEVER):
            self.summary.wake_at = moment


def _as_hold(held: Held | None) -> Hold | None:
    if held is None:
        return None
    if held.rule.what:
        reason = Reason.MAINTENANCE if held.rule.how is How.MAINTENANCE else Reason.RULE
    else:
        reason = Reason.QUIET_HOURS if held.rule.when else Reason.QUIET_MODE
    return Hold(reason, held.until, held.rule)


def nudge(
    turn: Turn, items: Sequence[Item], reason: Reason, *, kind: Kind = Kind.NUDGE, left_out: int = 0, rings: bool = True
) -> None:
    fire(turn, items, reason)
    turn.effects.append(Show(kind, tuple(items), rings=rings, left_out=left_out))
    if rings:
        note_ring(turn, items)


def note_ring(turn: Turn, items: Sequence[Item]) -> None:
    for item in items:
        if not item.repeating:
            await_escalation(turn, item, turn.now)
    if not any(item.is_reminder or item.repeating for item in items):
        turn.summary.presence = turn.summary.presence.rang(tuple(item.id for item in items), turn.now)
        turn.wake_by(turn.now + turn.tuning.ignored_after)


def fire(turn: Turn, items: Iterable[Item], reason: Reason) -> None:
    for item in items:
        shown = replace(item, shown_at=item.shown_at or turn.now)
        turn.state.held.drop(item.id)
        if not item.repeating:
            turn.decide(shown, Verdict.FIRE, reason)
            note_shown(turn, item)
            await_answer(turn, item, turn.now)
        if item.repeating and item.repeats_left:
            shown = replace(shown, repeats_left=item.repeats_left - 1)
        if item.repeat_every and shown.repeats_left != 0:
            repeat_later(turn, shown)


def await_answer(turn: Turn, item: Item, sent_at: datetime) -> None:
    turn.state.awaited.put(item.id, Awaited(item.topic, item.candidate.benefit, sent_at, teaches=not item.is_reminder))
    turn.wake_by(sent_at + turn.tuning.ignored_after)


def await_escalation(turn: Turn, item: Item, rang_at: datetime) -> None:
    """Only what a source or a reminder has told the person is passed on, and only once."""
    if not turn.book_in(item.room).has_escalations or item.origin or item.tier is not None or item.level:
        return
    if item.is_notice or (item.source == OWN and item.since is None) or _is_over_or_in_hand(turn, item):
        return
    rules = escalation_rules(turn, item, rang_at)
    if (earlier := turn.state.unanswered.get(item.matter)) and not item.is_reminder:
        rules, rang_at = rules | {rule.id: rule for rule in earlier.rules}, min(rang_at, earlier.rang_at)
    if rules:
        turn.state.unanswered.put(item.matter, Unanswered(item, rang_at, tuple(rules.values())))
    for rule in rules.values():
        due_at = rang_at + timedelta(minutes=rule.after_minutes or 0)
        turn.wake_by(max(due_at, turn.now + timedelta(seconds=1)))


def _is_over_or_in_hand(turn: Turn, item: Item) -> bool:
    alert, matter = turn.state.alerts.get(item.matter), turn.state.matters.get(item.matter)
    if alert and item.since and (alert.cleared_at or alert.since != item.since):
        return True
    return bool(matter and matter.seen)


def escalation_rules(turn: Turn, item: Item, at: datetime) -> dict[str, Rule]:
    """By ID, those that have yet to act on it."""
    # What a rule has made an emergency is one to the person, though subjects see the benefit that was offered.
    cases = (turn.case(item), turn.book_in(item.room).covering(item.candidate, item.source))
    rules = (rule for case in cases for rule in case.adding_up(How.ESCALATE, at, turn.diary))
    return {rule.id: rule for rule in rules if all(copy.rule != rule for copy in item.copies)}


def repeat_later(turn: Turn, item: Item) -> None:
    assert item.repeat_every
    assert item.shown_at
    again_at = turn.now + item.repeat_every
    if item.is_reminder and again_at > item.shown_at + turn.tuning.insist_for:
        # Whoever has let it ring this long is asleep or busy: slow down, and leave them the night.
        again_at = after_quiet(
            turn.context.prefs_in(item.room), turn.now + max(item.repeat_every, turn.tuning.insist_later_every)
        )
    turn.state.held.put(item.id, replace(item, repeating=True, ready_at=again_at, expires_at=None))
    turn.wake_by(again_at)


def grouped_by_room(items: Iterable[Item]) -> list[list[Item]]:
    """Items bound for different rooms never share a message."""
    groups: dict[str | None, list[Item]] = {}
    for item in items:
        groups.setdefault(item.candidate.room, []).append(item)
    return list(groups.values())


def note_shown(turn: Turn, item: Item) -> None:
    matter = turn.state.matters.get(item.matter)
    if matter and matter.item_id == item.id and item.id not in matter.told_ids:
        earlier = matter.told_ids if matter.told else ()
        told_ids, text = (*earlier, item.id)[-_TOLD_IDS_KEPT:], item.candidate.text if item.since else None
        turn.state.matters.put(
            item.matter, replace(matter, told=True, told_ids=told_ids, told_at=turn.now, told_text=text)
        )
