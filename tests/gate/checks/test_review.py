from gate import Context, Decision, decision_now
from tests.support.gate import DAY, HOUR, Gate, at


def test_the_log_hears_of_a_held_item_only_when_its_reason_changes():
    gate = Gate("06:00", tuning={"price": 999})
    gate.state.summary.nudged_at = (gate.now - DAY,)
    gate.offer("a", key="k")
    gate.until("12:00")
    assert [one.reason for one in gate.of(Decision)] == ["settling", "quiet_hours", "price"]


def test_a_hold_gives_the_earliest_time_at_which_the_item_could_come():
    gate = Gate(daily_limit=5)
    gate.offer()
    gate.offer("in the gap", key="a")
    gate.until("22:45")
    gate.offer("at night", key="b")
    assert [one.next_at for one in gate.of(Decision) if one.reason == "settling"] == [at("11:00"), at("07:00", 1)]


def test_emergencies_go_first_and_then_what_was_asked_for():
    gate = Gate()
    gate.offer_together({"plain": {}, "asked": {"scheduled": True}, "emergency": {"benefit": "critical"}})
    assert gate.rings == ["10:00 emergency", "10:00 asked", "10:00 plain"]


def test_the_last_nudge_of_the_day_needs_something_high_and_others_may_go_with_it():
    gate = Gate(daily_limit=2)
    gate.offer()
    gate.wait(HOUR)
    assert gate.offer("plain", due_at=at("12:00")) == ("hold", "daily_limit")
    gate.offer("high", benefit="high", due_at=at("10:00", 9))
    assert gate.rings[1:] == ["11:00 plain high"]


def test_a_held_item_can_be_weighed_as_of_now():
    gate = Gate("03:00")
    gate.offer("a", due_at=at("09:00"))
    now = decision_now(gate.state, "a", Context(gate.prefs, gate.tuning), at("06:00"))
    assert (now.reason, now.next_at) == ("quiet_hours", at("07:00"))
    assert now.weight.score > gate.decisions["a"].weight.score
