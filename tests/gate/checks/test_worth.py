import pytest

from gate import Quota, Usage
from tests.support.gate import SENT, Gate, at


def test_a_score_at_the_threshold_is_enough():
    assert Gate().offer(cost_tokens=400) == SENT  # 0.4 × 0.5 × 0.2 / (400 / 3000) = 0.3
    assert Gate().offer(cost_tokens=401) == ("hold", "below_threshold")


@pytest.mark.parametrize(("annoyance", "fate"), [(0.15, ("hold", "minor")), (0.149, SENT)])
def test_something_low_must_be_worth_more_than_the_annoyance_that_it_risks(annoyance, fate):
    assert Gate(tuning={"annoyance": annoyance}).offer(benefit="low") == fate


@pytest.mark.parametrize(("noes", "fate"), [(2, SENT), (3, ("hold", "unwanted"))])
def test_the_third_no_puts_a_topic_in_doubt(noes, fate):
    gate = Gate()
    for name in "abc"[:noes]:
        gate.offer(name, scheduled=True)
        gate.answer("dismissed", name)
    assert gate.offer(due_at=at("11:00")) == fate


@pytest.mark.parametrize(
    ("signal", "fate"), [("has_urgent_email", SENT), ("calendar_conflict_detected", ("hold", "urgent_only"))]
)
def test_urgent_only_lets_through_an_urgency_of_eight_tenths(signal, fate):
    assert Gate(urgent_only=True).offer(benefit="high", signals=[signal]) == fate


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"due_at": at("11:00")}, "deferred"),
        ({"due_at": at("18:40")}, "deferred"),
        ({"due_at": at("18:41")}, "quota"),
        ({"signals": ["meeting_in_30min"]}, "quota"),
    ],
)
def test_the_quota_holds_until_it_resets_and_defers_only_what_is_soon_due(fields, reason):
    gate = Gate()
    gate.quota = Quota(Usage(weekly={"pct": 100, "resets": at("10:20")}), gate.now)
    assert gate.offer("a", cost_tokens=600, **fields) == ("hold", reason)
    gate.until("11:00")
    assert gate.rings == ["10:20 a"]
