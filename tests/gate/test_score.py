from datetime import UTC, datetime, timedelta

import pytest

from gate.machine import step
from gate.model.candidate import Benefit, Candidate
from gate.model.effects import Decision
from gate.model.events import Offer, OfferTerms
from gate.model.item import Outcome
from gate.model.learning import Tally, TopicStats, silence_weight
from gate.model.preferences import Preferences
from gate.model.quota import Quota, Usage
from gate.model.state import State
from gate.model.tuning import Tuning
from gate.turn import Context

NOW = datetime(2027, 3, 1, 10, tzinfo=UTC)
TUNING = Tuning()


def decide(quota=None, metered=False, due_in_hours=None, **fields):
    due_at = None if due_in_hours is None else NOW + timedelta(hours=due_in_hours)
    offer = Offer(OfferTerms(name="test", metered=metered), {"1": Candidate(text="x", due_at=due_at, **fields)})
    effects = step(State(), offer, Context(Preferences(enabled=True), TUNING, quota), NOW).effects
    return next(effect for effect in effects if isinstance(effect, Decision))


def reading(weekly=0, window=0, age=timedelta(0), **fields):
    return Quota(Usage(weekly={"pct": weekly}, window_5h={"pct": window}, **fields), NOW - age)


def test_the_worked_example_fires_with_no_pressure_and_not_under_full_pressure():
    easy, pressed = (decide(reading(pct), due_in_hours=72, cost_tokens=150) for pct in (0, 100))
    assert easy.weight.score == pytest.approx(1.2, abs=0.005)
    assert (easy.verdict, easy.weight.threshold) == ("fire", 0.3)
    assert (pressed.verdict, pressed.reason, pressed.weight.threshold) == ("hold", "quota", 3.0)


@pytest.mark.parametrize(
    ("hours", "urgency"), [(-5, 1), (0.5, 1), (1, 1), (12.5, 0.7), (24, 0.4), (72, 0.3006), (1000, 0.2)]
)
def test_urgency_rises_toward_the_due_time(hours, urgency):
    assert decide(due_in_hours=hours).weight.urgency == pytest.approx(urgency, abs=1e-4)


@pytest.mark.parametrize(
    ("signals", "urgency"),
    [([], 0.2), (["unheard_of"], 0.2), (["nothing_special"], 0.1), (["travel_day", "Meeting_In_30min"], 0.9)],
)
def test_with_no_due_time_urgency_is_the_strongest_signal(signals, urgency):
    assert decide(signals=signals).weight.urgency == urgency


@pytest.mark.parametrize(("tokens", "cost"), [(0, 0.05), (150, 0.05), (1500, 0.5), (9000, 1)])
def test_cost_is_kept_within_its_range(tokens, cost):
    assert decide(cost_tokens=tokens).weight.cost == cost


@pytest.mark.parametrize(
    ("quota", "threshold"),
    [
        (None, 0.3),
        (reading(weekly=50, window=20), 0.975),
        (reading(weekly=20, window=50), 0.975),
        (reading(stale=True), 3),
        (reading(age=timedelta(hours=3)), 3),
        (Quota(), 3),
    ],
)
def test_the_threshold_follows_the_fuller_window_and_a_doubtful_reading_is_full(quota, threshold):
    assert decide(quota, cost_tokens=10).weight.threshold == threshold


def test_what_costs_no_tokens_feels_pressure_only_from_a_metered_source():
    assert decide(reading(100)).weight.threshold == 0.3
    assert decide(reading(100), metered=True).weight.threshold == 3


def taste_after(*outcomes, benefit=Benefit.MEDIUM):
    taste = TopicStats()
    for outcome in outcomes:
        taste = taste.add(benefit, outcome, 1, NOW, TUNING.half_life)
    return taste


def test_a_band_is_refined_from_its_topic():
    taste = taste_after(Outcome.ACCEPTED, Outcome.ACCEPTED, Outcome.IRRELEVANT)
    assert taste.acceptance(Benefit.HIGH, 0, NOW, TUNING) == pytest.approx(3 / 5)
    assert taste.acceptance(Benefit.MEDIUM, 0, NOW, TUNING) == pytest.approx((2 + 4 * 3 / 5) / 7)


def test_answers_fade_by_half_in_thirty_days():
    taste = taste_after(Outcome.ACCEPTED, Outcome.ACCEPTED)
    assert taste.acceptance(Benefit.HIGH, 0, NOW + timedelta(days=30), TUNING) == pytest.approx(2 / 3)


def test_silence_is_a_no_from_one_who_praises_and_a_yes_from_one_who_complains():
    praises, complains = Tally(yes=10, silent=5, at=NOW), Tally(no=10, silent=5, at=NOW)
    assert [silence_weight(answers, NOW, TUNING) for answers in (praises, complains)] == [0.5, -0.5]
    ignored = taste_after(Outcome.IGNORED, Outcome.IGNORED)
    assert ignored.acceptance(Benefit.HIGH, 0.5, NOW, TUNING) == pytest.approx(1 / 3)
    assert ignored.acceptance(Benefit.HIGH, -0.5, NOW, TUNING) == pytest.approx(2 / 3)
