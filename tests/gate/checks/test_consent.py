import pytest

from tests.support.gate import ASKED_FOR, INSISTENT, RANG, REMINDER, SENT, Gate, at

REFUSALS = [({"enabled": False}, "not_opted_in"), ({"topics": {"general": {"muted": True}}}, "muted")]


@pytest.mark.parametrize(("prefs", "reason"), REFUSALS)
def test_without_consent_not_even_an_emergency_comes_but_a_reminder_does(prefs, reason):
    gate = Gate(**prefs)
    assert gate.offer(benefit="critical") == ("suppress", reason)
    assert gate.offer(terms=REMINDER) == ASKED_FOR


@pytest.mark.parametrize(("prefs", "reason"), REFUSALS)
def test_withdrawing_consent_ends_what_is_held_and_its_matter_is_told_once_afterwards(prefs, reason):
    gate = Gate()
    gate.offer("a", key="k")
    gate.prefer(**prefs)
    assert (gate.fate("a"), gate.state.summary.unseen) == (("suppress", reason), {})
    gate.prefer(enabled=True, topics={})
    gate.offer(key="k")
    gate.until("11:00")
    assert [ring.split()[0] for ring in gate.rings] == ["10:30"]


def test_a_mute_covers_its_own_topic_up_to_its_last_second():
    gate = Gate("10:59:59", topics={"general": {"muted_until": at("11:00")}})
    assert [gate.offer(), gate.offer(topic="other", benefit="critical")] == [("suppress", "muted"), RANG]
    gate.until("11:00")
    assert gate.offer() == SENT


@pytest.mark.parametrize(("muted_until", "again"), [("12:00", ["12:00 a"]), ("12:00:01", [])])
def test_a_snooze_comes_back_only_if_the_mute_is_over_by_then(muted_until, again):
    gate = Gate()
    gate.offer("a")
    gate.snooze("a", at("12:00"))
    gate.prefer(topics={"general": {"muted_until": at(muted_until)}})
    gate.until("13:00")
    assert (gate.rings[1:], gate.fate("a")) == (again, ASKED_FOR)


def test_taking_a_topic_off_the_critical_lane_stops_its_repeats_and_no_others():
    gate = Gate()
    gate.offer_together({name: {"topic": name, "benefit": "critical"} for name in "ab"}, INSISTENT)
    gate.prefer(topics={"a": {"emergency": False}})
    gate.until("10:05")
    assert gate.rings == ["10:00 a b", "10:05 b"]
