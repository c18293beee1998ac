"""What holds on any sequence of events. Each seed is one life of about two weeks."""

import random
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from bot.base.codec import codec, dumped
from gate.machine import step
from gate.model.candidate import Benefit, Candidate
from gate.model.effects import Decision, Kind, Show
from gate.model.events import Answer, Busy, ItemRecord, Offer, OfferTerms, Tick, UserSeen
from gate.model.item import Lane, Outcome, Reason, Verdict
from gate.model.preferences import Preferences
from gate.model.quota import Quota, Usage
from gate.model.state import State
from gate.model.tuning import Tuning
from gate.quiet import after_quiet
from gate.turn import Context

SOURCE = OfferTerms(name="test", critical=True, scheduled=True)
ZONES = ["Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata", "Australia/Lord_Howe"]
HOURS = [
    None,
    {"start": "23:00", "end": "07:00"},
    {"start": "19:30", "end": "02:30"},
    {"start": "01:00", "end": "15:00"},
]
DAY = timedelta(days=1)


class Life:
    def __init__(self, seed):
        self.random = rng = random.Random(seed)
        self.prefs = Preferences(
            enabled=True,
            timezone=rng.choice(ZONES),
            daily_limit=rng.randint(1, 10),
            min_gap_minutes=rng.randint(30, 240),
            quiet_hours=rng.choice(HOURS),
            weekend_quiet_hours=rng.choice(["same", *HOURS]),
        )
        self.now = datetime(2027, 3, rng.choice([8, 22, 29]), tzinfo=UTC)  # The clocks change somewhere after each.
        self.state, self.quota = State(), None
        self.offered, self.decisions, self.shows = {}, {}, []
        for _ in range(120):
            self.pass_time(timedelta(minutes=rng.choice([0, 1, 7, 45, 200, 700])))
            self.handle(self.any_event())
        self.pass_time(20 * DAY)

    def pass_time(self, span):
        end = self.now + span
        while (wake_at := self.state.summary.wake_at) and wake_at <= end:
            assert wake_at > self.now
            self.now = wake_at
            self.handle(Tick())
        self.now = end

    def handle(self, event):
        self.state, effects = step(self.state, event, Context(self.prefs, Tuning(), self.quota), self.now)
        self.decisions |= {one.item.id: one for one in effects if isinstance(one, Decision)}
        self.shows += [(self.now, one, self.prefs) for one in effects if isinstance(one, Show)]

    def any_event(self):
        rng, now, roll = self.random, self.now, self.random.random()
        if roll < 0.7:
            self.offered[name := f"{len(self.offered):04}"] = (now, candidate := self.any_candidate())
            return Offer(SOURCE, {name: candidate})
        if roll < 0.8 and self.shows and (items := rng.choice(self.shows)[1].items):
            return Answer((ItemRecord(items[0], now, None, None),), rng.choice(list(Outcome)[:3]))
        if roll < 0.85:
            return UserSeen(read=rng.random() < 0.5)
        if roll < 0.88:
            return Busy(((now, now + timedelta(hours=2)),))
        if roll < 0.94:
            self.quota = Quota(Usage(weekly={"pct": rng.randint(0, 100)}), now)
        else:
            mode = rng.choice([{"quiet_until": now + rng.random() * DAY}, {"urgent_only": rng.random() < 0.4}])
            self.prefs = self.prefs.model_copy(update=mode)
        return Tick()

    def any_candidate(self):
        rng = self.random
        key = rng.choice([None, None, "a", "b"])
        fields = {
            "text": f"text {rng.randint(0, 60)}",
            "class": rng.choice("xyz"),
            "benefit": rng.choices(list(Benefit), [3, 5, 4, 1])[0],
            "due_at": rng.choice([None, self.now + rng.uniform(-0.1, 4) * DAY]),
            "cost_tokens": rng.choice([0, 0, 200, 2000]),
            "key": key,
            "resolved": key is not None and rng.random() < 0.3,
            "scheduled": rng.random() < 0.1,
        }
        return Candidate.model_validate(fields)


@pytest.fixture(scope="module", params=range(12))
def life(request):
    return Life(request.param)


def test_the_limit_and_the_gap_hold(life):
    times = [at for at, show, _ in life.shows if show.kind is Kind.NUDGE and show.items[0].lane is Lane.ORDINARY]
    assert times
    assert all(later - earlier >= life.prefs.min_gap for earlier, later in pairwise(times))
    assert all(later - earlier >= DAY for earlier, later in zip(times, times[life.prefs.daily_limit :], strict=False))


def test_only_emergencies_come_in_quiet_time(life):
    for at, show, prefs in life.shows:
        if after_quiet(prefs, at) > at:
            assert {item.lane for item in show.items} == {Lane.CRITICAL}


def test_every_candidate_ends_with_a_verdict_and_a_reason(life):
    assert life.decisions.keys() == life.offered.keys()
    assert all(one.verdict is not Verdict.HOLD and isinstance(one.reason, Reason) for one in life.decisions.values())
    assert not life.state.held
    assert life.state.summary.wake_at is None


def test_nothing_is_shown_twice_or_after_it_is_due(life):
    shown = [(at, item) for at, show, _ in life.shows for item in show.items]
    assert len({item.id for _, item in shown}) == len(shown)
    assert all(item.due_at is None or at <= item.due_at for at, item in shown)


def test_messages_keep_their_size_and_there_is_one_digest_a_day(life):
    assert all(len(show.items) <= (3 if show.kind is Kind.NUDGE else 10) for _, show, _ in life.shows)
    days = [at.astimezone(life.prefs.zone).date() for at, show, _ in life.shows if show.kind is Kind.DIGEST]
    assert len(set(days)) == len(days)


def test_a_step_leaves_the_old_state_alone_and_the_new_one_survives_being_stored(life):
    before = deepcopy(life.state.summary), {name: dict(table) for name, table in life.state.tables().items()}
    offer = Offer(SOURCE, {"new": Candidate(text="new", key="a")})
    after = step(life.state, offer, Context(life.prefs, Tuning()), life.now).state
    assert (life.state.summary, life.state.tables()) == before
    for row in (after.summary, *(row for table in after.tables().values() for row in table.values())):
        assert codec(type(row)).validate_json(dumped(row)) == row
