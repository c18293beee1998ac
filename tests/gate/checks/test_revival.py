import pytest

from gate import Recall, Restore
from tests.support.gate import DAY, INSISTENT, MINUTE, REMINDER, Gate, at

MUTE = {"what": {"topic": "general"}, "how": "never"}
TO_NOON = {"until": at("12:00")}
ENDING_AT_NOON = [
    MUTE | TO_NOON,
    MUTE | {"when": {"start": "09:00", "end": "12:00"}},
    MUTE | TO_NOON | {"how": "maintenance"},
]


def undo(gate, since="10:00"):
    gate.prefer(rules=[], enabled=True)
    gate.handle(Restore(at(since)))


@pytest.mark.parametrize("rule", ENDING_AT_NOON)
@pytest.mark.parametrize("benefit", ["medium", "high", "critical"])
def test_of_matters_that_were_reported_once_those_with_no_all_clear_are_told_at_the_end(rule, benefit):
    gate = Gate(rules=[rule])
    gate.offer_together({name: {"key": name, "benefit": benefit} for name in ("a", "b", "cleared")})
    gate.until("11:00")
    gate.offer(key="cleared", resolved=True)
    gate.wait(2 * DAY)
    assert gate.rings == ["12:00 a b"]


def test_only_the_last_report_is_told_and_nothing_that_has_no_key_or_is_past_due():
    gate = Gate(rules=[MUTE | TO_NOON])
    gate.offer_together({"first": {"key": "k"}, "last": {"key": "k"}, "plain": {}})
    gate.offer("late", key="other", due_at=at("11:00"))
    gate.wait(DAY)
    assert gate.rings == ["12:00 last"]


def test_one_that_is_told_after_a_mute_still_waits_for_the_morning():
    gate = Gate(rules=[MUTE | {"until": at("02:00", 1)}])
    gate.offer("a", key="k", benefit="high")
    gate.wait(DAY)
    assert gate.rings == ["07:00 a"]


def test_a_mute_that_is_made_longer_keeps_its_matters_for_longer():
    gate = Gate(rules=[MUTE | TO_NOON])
    gate.offer("a", key="k")
    gate.prefer(rules=[MUTE | {"until": at("12:00", 30)}])
    gate.until("12:00", 30)
    assert gate.rings == ["12:00 a"]


@pytest.mark.parametrize("end", [{}, {"until": "2999-12-31T00:00:00Z"}])
def test_a_mute_for_good_forgets_them(end):
    gate = Gate(rules=[MUTE | end])
    gate.offer_together({"a": {"key": "k"}, "b": {}})
    gate.wait(8 * DAY)
    gate.prefer()
    assert gate.state.set_aside == {}


def test_what_was_told_before_a_short_mute_is_not_told_again():
    gate = Gate()
    gate.offer("a", key="k", benefit="critical")
    gate.prefer(rules=[MUTE | TO_NOON])
    gate.offer("again", key="k", benefit="critical")
    gate.until("13:00")
    assert (gate.rings, gate.fate("again")) == (["10:00 a"], ("suppress", "repeat"))


def test_but_that_it_has_got_worse_is():
    gate = Gate()
    gate.offer("a", key="k")
    gate.until("10:30")
    gate.offer("worse", key="k", benefit="high")
    gate.prefer(rules=[MUTE | TO_NOON])
    gate.until("13:00")
    assert gate.rings == ["10:30 a", "12:00 worse"]


@pytest.mark.parametrize("change", [{"rules": [MUTE]}, {"enabled": False}])
def test_undo_brings_back_what_was_held_snoozed_and_repeating(change):
    gate = Gate()
    gate.offer("snoozed")
    gate.snooze("snoozed", at("10:30"))
    gate.offer("held")
    gate.offer("repeating", INSISTENT, benefit="critical")
    gate.prefer(**change)
    assert gate.state.held == {}
    gate.wait(MINUTE)
    undo(gate)
    gate.until("10:05")
    gate.answer("accepted", "repeating")
    gate.until("11:00")
    assert gate.rings[2:] == ["10:05 repeating", "10:30 snoozed", "11:00 held"]


def test_undo_brings_back_the_repeats_of_what_was_taken_off_the_critical_lane():
    gate = Gate()
    gate.offer("a", INSISTENT, benefit="critical")
    gate.prefer(rules=[MUTE | {"how": "no_emergency"}])
    undo(gate)
    gate.until("10:05")
    assert gate.rings == ["10:00 a", "10:05 a"]


def test_undo_brings_what_came_meanwhile_but_nothing_from_before():
    gate = Gate(rules=[MUTE])
    gate.offer("before")
    gate.until("11:00")
    gate.offer("since")
    undo(gate, "11:00")
    assert gate.rings == ["11:00 since"]


def test_undoing_something_else_does_not_bring_what_a_window_muted():
    gate = Gate(rules=[ENDING_AT_NOON[1]])
    gate.offer("a")
    gate.until("13:00")
    gate.handle(Restore(at("10:00")))
    assert gate.fate("a") == ("suppress", "muted")


@pytest.mark.parametrize("change", [{"rules": [MUTE]}, {"enabled": False}])
def test_undo_does_not_bring_back_what_has_since_cleared_or_been_answered(change):
    gate = Gate()
    gate.offer_together({name: {"key": name, "benefit": "critical"} for name in ("cleared", "answered")}, INSISTENT)
    gate.offer("settling", key="settling")
    gate.prefer(**change)
    gate.offer_together({f"end of {key}": {"key": key, "resolved": True} for key in ("cleared", "settling")})
    gate.answer("accepted", "answered")
    undo(gate)
    gate.until("12:00")
    assert gate.rings[1:] == []


def test_nor_a_reminder_that_was_cancelled():
    gate = Gate(rules=[{"what": {"reminder": "pill"}, "how": "never"}])
    gate.offer_together({"pill a": {}, "pill b": {}}, REMINDER)
    gate.handle(Recall(("pill a",)))
    undo(gate)
    assert gate.rings == ["10:00 pill b"]
