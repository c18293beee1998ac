"""What holds on any sequence of events. Each seed is one life of a week or two, with the events that the bot sends."""

import random
import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple, get_args

import pytest

from bot.base.codec import codec, dumped
from gate import (
    NEVER,
    REMINDERS,
    AnsweredElsewhere,
    Benefit,
    Busy,
    Candidate,
    Context,
    Decision,
    DeliveredLate,
    Escalated,
    Event,
    JoinStorm,
    Kind,
    Lane,
    Offer,
    Quota,
    Reason,
    Recall,
    Reported,
    Restore,
    Show,
    Snooze,
    Tick,
    Tier,
    Undelivered,
    Unheeded,
    Unsnooze,
    Usage,
    UserSeen,
    Verdict,
    after_quiet,
    machine,
    step,
)
from tests.support.gate import DAY, HOUR, MINUTE, REMINDER, SECOND, TRUSTED, Gate
from tests.support.random_rules import WORDS, random_rule, reading

SEEDS = range(18)
RULED = SEEDS[8:]
ZONES = ["Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata", "Australia/Lord_Howe"]
HOURS = [
    None,
    {"start": "23:00", "end": "07:00"},
    {"start": "19:30", "end": "02:30"},
    {"start": "01:00", "end": "15:00"},
]
TERMS = {
    TRUSTED: 12,
    replace(TRUSTED, name="pager", repeat_every=6 * HOUR): 3,
    replace(TRUSTED, name="agent", tier=Tier.REVIEW): 2,
    replace(TRUSTED, name="agent", tier=Tier.APPROVE): 1,
    replace(TRUSTED, name="agent", tier=Tier.LOG): 1,
    replace(TRUSTED, unshown=Reason.SEARCH_ONLY): 0.5,
    REMINDER: 1,
    replace(REMINDER, repeat_every=6 * HOUR): 1,
}


class Move(NamedTuple):
    before: str
    event: str
    after: str
    verdict: str


class Life(Gate):
    def __init__(self, seed):
        self.random = rng = random.Random(seed)
        super().__init__(
            timezone=rng.choice(ZONES),
            daily_limit=rng.randint(1, 10),
            min_gap_minutes=rng.randint(30, 240),
            quiet_hours=rng.choice(HOURS),
            weekend_quiet_hours=rng.choice(["same", *HOURS]),
        )
        self.now += rng.choice([7, 21, 28]) * DAY  # The clocks change somewhere after each.
        self.is_ruled, self.breaches, self.checked = seed in RULED, [], Counter()
        self.topics = [f"topic{number}" for number in range(30 if seed % 2 else 3)]
        self.offered, self.snoozed, self.kinds, self.moves, self.said_in_quiet = set(), set(), set(), set(), []
        doings = {self.send: 50, self.flood: 2, self.respond: 22, self.intervene: 14, self.change: 12}
        doings |= {self.regret: 3, self.make_rules: 10 * self.is_ruled}
        for _ in range(150):
            self.wait(rng.choice([0, 0, 1, 7, 45, 200, 500]) * MINUTE)
            rng.choices(list(doings), list(doings.values()))[0]()
        self.prefer(rules=[])
        self.wait(DAY)
        while insisting := [item.id for item in self.state.held.values() if item.repeat_every]:
            self.answer("accepted", *insisting)
        self.wait(20 * DAY)

    def handle(self, event):
        before, newcomers = self.places(), getattr(event, "candidates", {})
        effects = super().handle(event)
        after, verdicts = self.places(), {one.item.id: one.verdict for one in effects if isinstance(one, Decision)}
        for name in {*before, *after, *verdicts}:
            start, end = "offered" if name in newcomers else before.get(name, "ended"), after.get(name, "ended")
            if start != end or name in verdicts:
                self.moves.add(Move(start, type(event).__name__, end, str(verdicts.get(name, ""))))
        self.kinds.add(type(event))
        self.offered |= set(newcomers)
        if not self.is_ruled and after_quiet(self.prefs, self.now) > self.now:
            self.said_in_quiet += [one for one in effects if isinstance(one, Show)]
        if self.is_ruled:
            self.check_rules(effects)
        return effects

    def check_rules(self, effects):
        """Against the plain reading of them, since the rules change as the life goes on."""
        for show in (one for one in effects if isinstance(one, Show) and one.rings):
            for item in show.items:
                self.checked["rings"] += 1
                if self.holds(item, self.now):
                    self.breaches.append(("rang", self.now, item))
        for item in list(self.state.held.values())[-5:]:
            if item.is_ready(self.now) and self.holds(item, self.now):
                self.checked["holds"] += 1
                # Every window and end here is on the half hour.
                last = min(self.state.summary.wake_at or NEVER, self.now + 2 * DAY) - SECOND
                moments = (last - step * 30 * MINUTE for step in range(int((last - self.now) / (30 * MINUTE)) + 1))
                if self.state.summary.wake_at is None or not all(self.holds(item, one) for one in moments):
                    self.breaches.append(("overslept", self.now, item))

    def holds(self, item, moment):
        holds = reading(self.prefs, item.as_offered, item.source, moment, self.state.summary.meetings).holds
        if item.lane in (Lane.CRITICAL, Lane.TIMED):
            return [rule for rule in holds if rule.how == "maintenance" or (item.source == REMINDERS and rule.what)]
        return holds

    def places(self):
        return dict.fromkeys(self.state.awaited, "awaited") | {
            name: "repeating" if item.repeating else "snoozed" if item.shown_at else "held"
            for name, item in self.state.held.items()
        }

    def send(self):
        rng = self.random
        key = rng.choice([None, None, "a", "b"])
        self.offer(
            terms=rng.choices(list(TERMS), list(TERMS.values()))[0],
            text=f"{rng.choice(WORDS)} {rng.randint(0, 15)}",
            topic=rng.choice(self.topics),
            benefit=rng.choices(list(Benefit), [3, 5, 4, 1])[0],
            due_at=rng.choice([None, self.now + rng.uniform(-0.1, 4) * DAY]),
            cost_tokens=rng.choice([0, 0, 200, 2000]),
            key=key,
            resolved=key is not None and rng.random() < 0.3,
            scheduled=rng.random() < 0.1,
        )

    def flood(self):
        rng = self.random
        for _ in range(rng.randint(10, 50)):
            due_at = rng.choice([None, None, self.now + rng.randint(1, 90) * SECOND])
            self.offer(topic=rng.choice(self.topics), benefit="critical", due_at=due_at)
            self.wait(rng.choice([0, 1, 15]) * SECOND)

    def respond(self):
        """To one of the last messages, or to a line of a list of what is held or was missed."""
        rng, roll = self.random, self.random.random()
        messages = [[item.id for item in show.items] for _, show in self.shows[-3:] if show.items]
        lines = [[name] for name in (*list(self.state.held)[-2:], *list(self.records)[-1:])]
        if not (names := rng.choice(messages + lines or [None])):
            return
        if roll < 0.5:
            self.answer(rng.choice(["accepted", "dismissed", "irrelevant"]), *names, done=rng.random() < 0.3)
            if rng.random() < 0.3:
                self.answer(None, *names)
            return
        self.snoozed.update(names)
        self.handle(Snooze(self.about(*names), rng.choice([None, self.now + rng.random() * DAY])))
        if roll < 0.7:
            self.handle(Unsnooze(tuple(name for name in names if self.places().get(name) == "snoozed")))

    def intervene(self):
        """What delivery, agents and the features tell the gate of items that it has had."""
        rng, held = self.random, list(self.state.held.values())
        events = [Recall((item.id,)) for item in held if item.is_reminder or item.tier is Tier.APPROVE][-2:]
        events += [Reported(name) for name, one in self.records.items() if one.item.tier is Tier.REVIEW][-1:]
        for _, show in self.shows[-1:]:
            about = self.about(*(item.id for item in show.items))
            events += [DeliveredLate(about), Undelivered(tuple(record.item for record in about))]
        self.handle(rng.choice(events or [Tick()]))
        # What other people who got it do.
        for item in [item for item in self.state.held.values() if item.repeating][-1:]:
            self.handle(Unheeded((item,)))
            self.handle(Escalated(((item, ()),)))
            self.handle(AnsweredElsewhere(self.about(item.id)))
            self.handle(AnsweredElsewhere(self.about(item.id), stands=False))

    def change(self):
        rng, now, roll = self.random, self.now, self.random.random()
        if roll < 0.25:
            self.handle(UserSeen(read=rng.random() < 0.5))
        elif roll < 0.4:
            self.handle(Busy(((now, now + 2 * HOUR),)))
        elif roll < 0.6:
            self.quota = Quota(Usage(weekly={"pct": rng.randint(0, 100)}), now)
            self.handle(Tick())
        else:
            until = now + rng.random() * DAY
            mute = {"topics": {rng.choice(self.topics): {"muted_until": until}}}
            modes = [{"quiet_until": until}, {"urgent_only": rng.random() < 0.4}, {"trial_until": until}, mute]
            self.prefer(**rng.choice(modes))

    def make_rules(self):
        kept = self.random.sample(self.prefs.rules, min(4, len(self.prefs.rules)))
        self.prefer(rules=[*kept, *(random_rule(self.random, self.now) for _ in range(2))])

    def regret(self):
        """Mutes every topic, and soon takes that back."""
        again = {"key": "regretted", "topic": self.topics[0], "scheduled": True}
        self.offer(**again)
        before, since = self.prefs.topics, self.now
        self.prefer(topics={topic: {"muted": True} for topic in self.topics})
        self.send()
        self.offer(**again)
        self.wait(MINUTE)
        self.prefer(topics=before)
        self.handle(Restore(since))


life_of = cache(Life)


def moves_in_the_table():
    """For each row of an item's life in the machine's docstring, the moves that it allows."""
    rows = machine.__doc__.partition("verdict\n    offered")[2].partition("\n\n")[0]
    table = {}
    for row in f"offered{rows}".splitlines():
        start, on, ends, verdict, *_ = *re.split(r" {2,}", row.strip()), ""
        starts = ["held", "snoozed", "awaited", "repeating", "ended"] if start == "any" else [start]
        events = re.findall(r"`(\w+)`", on) or [kind.__name__ for kind in get_args(Event)]
        table[row] = {Move(*move, verdict) for move in product(starts, events, ends.split(", "))}
    return table


@pytest.fixture(params=SEEDS)
def life(request):
    return life_of(request.param)


def test_the_lives_have_every_kind_of_event():
    assert {kind for seed in SEEDS for kind in life_of(seed).kinds} == set(get_args(Event))


def test_every_move_of_an_item_is_in_the_machines_table(life):
    single = set().union(*moves_in_the_table().values())
    unprompted = [move for move in single if move.event == "Tick"]
    double = {
        first._replace(after=second.after, verdict=second.verdict or first.verdict)
        for first in single
        for second in unprompted
        if first.before == "ended" or first.event in ("Offer", "Snooze")
        if first.after == second.before and first.verdict == "hold"
    }
    assert life.moves - single - double == set()


def test_every_row_of_the_machines_table_happens():
    made = set().union(*(life_of(seed).moves for seed in SEEDS))
    assert [row for row, moves in moves_in_the_table().items() if not moves & made] == []


def test_the_limit_and_the_gap_hold_but_for_what_a_rule_has_named_and_kept(life):
    sent = [(at, one.item) for at, one in life.effects if isinstance(one, Decision) and one.reason is Reason.WORTH_IT]
    times = sorted({at for at, item in sent if not (item.saved_by and item.saved_by.what)})
    assert times or life.is_ruled
    assert all(later - earlier >= life.prefs.min_gap for earlier, later in pairwise(times))
    assert all(later - earlier >= DAY for earlier, later in zip(times, times[life.prefs.daily_limit :], strict=False))


def test_only_emergencies_and_times_that_were_named_ring_in_quiet_time(life):
    for show in life.said_in_quiet:
        assert show.kind is not Kind.DIGEST
        assert not show.rings or all(item.lane in (Lane.CRITICAL, Lane.TIMED) for item in show.items)


@pytest.mark.parametrize("seed", RULED)
def test_nothing_rings_under_a_hold_and_the_gate_wakes_when_the_hold_ends(seed):
    life = life_of(seed)
    assert (life.breaches[:1], set(life.checked)) == ([], {"rings", "holds"})


def test_every_candidate_ends_with_a_verdict_and_a_reason(life):
    assert life.decisions.keys() == life.offered
    assert all(one.verdict is not Verdict.HOLD and isinstance(one.reason, Reason) for one in life.decisions.values())
    assert (life.state.held, life.state.awaited, life.state.summary.wake_at) == ({}, {}, None)


def test_nothing_is_shown_twice_or_past_its_deadline_unless_it_is_snoozed_or_repeats(life):
    shown = [(at, item) for at, one in life.effects if isinstance(one, Show | JoinStorm) for item in one.items]
    first_times = [item.id for _, item in shown if not item.repeating and item.id not in life.snoozed]
    assert len(set(first_times)) == len(first_times)
    assert all(item.deadline is None or at <= item.deadline for at, item in shown)


def test_an_emergency_is_decided_within_a_minute_and_its_topic_has_lately_had_a_ring(life):
    rings, window = [at for at, show in life.shows if show.rings and show.is_emergency], life.tuning.storm_window
    stopped = (one for one in life.of(Decision) if one.reason in (Reason.MUTED, Reason.MAINTENANCE))
    excused = {one.item.id for one in stopped} | {name for name in life.offered if life.item(name).candidate.key}
    for at, one in life.effects:
        if isinstance(one, Decision) and one.item.lane is Lane.CRITICAL and one.item.id not in excused:
            assert one.verdict is not Verdict.EXPIRED
            assert at - one.item.arrived_at <= MINUTE or one.item.id in life.snoozed or one.reason is Reason.REQUESTED
            if one.reason is Reason.CRITICAL:
                assert at in rings
            elif one.reason in (Reason.STORM, Reason.STORM_OVERFLOW) and one.verdict is not Verdict.HOLD:
                named = [item for when, show in life.shows if at - window < when <= at for item in show.items]
                assert one.item.topic in {item.topic for item in named}


def test_messages_keep_their_size_and_there_is_one_digest_a_day(life):
    for at, show in life.shows:
        is_list = show.kind is not Kind.NUDGE or show.is_emergency or at < (life.prefs.trial_until or at)
        size = 10 if is_list or any(item.saved_by for item in show.items) else 3
        topics = len({item.topic for item in show.items}) if show.is_emergency else 0
        assert sum(item.lane is not Lane.OUTAGE for item in show.items) <= max(size, topics)
    days = [at.astimezone(life.prefs.zone).date() for at, show in life.shows if show.kind is Kind.DIGEST]
    assert len(set(days)) == len(days)


def test_a_step_leaves_the_old_state_alone_and_the_new_one_survives_being_stored(life):
    before = deepcopy(life.state.summary), {name: dict(table) for name, table in life.state.tables().items()}
    offer = Offer(TRUSTED, {"new": Candidate(text="new", key="a")})
    after = step(life.state, offer, Context(life.prefs, life.tuning), life.now).state
    assert (life.state.summary, life.state.tables()) == before
    for row in (after.summary, *(row for table in after.tables().values() for row in table.values())):
        assert codec(type(row)).validate_json(dumped(row)) == row
