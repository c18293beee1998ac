from dataclasses import replace

import pytest

from gate import Decision, Lane, Quota, Tier, Usage
from tests.support.gate import DAY, HOUR, RANG, REMINDER, TRUSTED, Gate, at

NEVER_WORTH_IT = {"benefit": "low", "cost_tokens": 3000}


def ended_at(gate):
    gate.wait(30 * DAY)
    return [when for when, one in gate.effects if isinstance(one, Decision) and one.verdict == "expired"]


@pytest.mark.parametrize(
    ("fields", "topic", "end"),
    [
        ({}, {}, at("10:00", 1)),
        ({"due_at": at("14:00")}, {}, at("13:00")),
        ({"due_at": at("14:00")}, {"ttl": "100m"}, at("11:40")),
        ({"due_at": at("06:00", 1)}, {}, at("01:00", 1)),
        ({"due_at": at("07:00", 1)}, {}, at("01:45", 1)),
        ({"due_at": at("07:01", 1)}, {}, at("07:00", 1)),
    ],
)
def test_it_ends_at_its_last_weighing_or_after_quiet_time_if_that_is_before_its_deadline(fields, topic, end):
    gate = Gate(topics={"general": topic, "digest": {"muted": True}})
    gate.offer(**NEVER_WORTH_IT, **fields)
    assert ended_at(gate) == [end]


@pytest.mark.parametrize(
    ("terms", "ends"),
    [
        (TRUSTED, [at("14:00")]),
        (replace(TRUSTED, tier=Tier.APPROVE), [at("14:00")]),
        (replace(TRUSTED, tier=Tier.REVIEW), []),
        (replace(REMINDER, lane=Lane.REQUESTED), []),
    ],
)
def test_what_was_asked_for_waits_until_it_is_due_and_a_reminder_or_a_result_for_longer(terms, ends):
    gate = Gate(quiet_until=at("10:00", 3))
    gate.offer("a", terms, scheduled=True, due_at=at("14:00"))
    assert ended_at(gate) == ends


def test_what_the_quota_defers_waits_right_up_to_its_deadline():
    gate = Gate()
    gate.quota = Quota(Usage(weekly={"pct": 100}), gate.now)
    gate.offer(cost_tokens=600, due_at=at("14:00"))
    assert ended_at(gate) == [at("14:00")]


@pytest.mark.parametrize(("back_at", "verdict"), [("08:00", "fire"), ("08:00:01", "expired")])
def test_after_a_stop_nothing_comes_past_its_deadline(back_at, verdict):
    gate = Gate("06:00")
    gate.offer("a", due_at=at("08:00"))
    gate.now = at(back_at)
    gate.prefer()
    assert gate.fate("a")[0] == verdict


@pytest.mark.parametrize(("start", "looks_at"), [("10:00", "10:15"), ("03:00", "07:00")])
def test_the_gate_looks_every_quarter_of_an_hour_but_not_while_a_limit_holds(start, looks_at):
    gate = Gate(start)
    gate.offer(**NEVER_WORTH_IT)
    assert gate.state.summary.wake_at == at(looks_at)


def test_what_urgent_only_held_comes_the_moment_that_it_ends():
    gate = Gate(urgent_only=True, urgent_only_until=at("10:20"))
    gate.offer("a")
    gate.wait(HOUR)
    assert gate.rings == ["10:20 a"]


def test_when_the_clock_is_set_back_waits_run_from_the_new_time():
    gate = Gate("15:00", tuning={"price": 0})
    gate.offer_together({"sent": {}, "settling": {"key": "k"}})
    gate.offer_together({name: {"benefit": "critical"} for name in "abcd"})
    gate.now = at("14:50")
    assert gate.offer(benefit="critical") == RANG
    assert gate.state.held["settling"].ready_at == at("15:20")
    gate.wait(HOUR)
    assert gate.rings[-1] == "15:50 settling"


def test_a_digest_a_cooldown_and_a_repeat_do_not_wait_for_a_clock_that_was_set_back():
    gate = Gate()
    gate.until("10:00", 5)
    gate.offer(key="k", benefit="critical")
    summary = gate.state.summary
    summary.digest_day, summary.presence = gate.now.date(), replace(summary.presence, cooldown_until=gate.now + DAY)
    gate.now = at("10:00")
    gate.offer("a")
    assert (gate.decisions["a"].next_at, gate.state.summary.digest_at) == (at("10:00", 1), at("20:00"))
    gate.wait(6 * HOUR)
    assert gate.offer(key="k", benefit="critical") == RANG


def test_an_undated_request_for_consent_has_a_deadline_that_quiet_time_does_not_move():
    gate = Gate(quiet_until=at("10:00", 3))
    gate.offer(terms=replace(TRUSTED, tier=Tier.APPROVE))
    assert ended_at(gate) == [at("10:00", 1)]


def test_what_the_daily_limit_held_comes_the_moment_that_it_ends():
    gate = Gate("10:05", daily_limit=2)
    gate.offer("earlier")
    gate.answer("accepted", "earlier")  # Or the gate would wake then anyway, to note the silence.
    gate.until("21:00")
    gate.offer("a")
    gate.wait(DAY)
    assert gate.rings[1:] == ["10:05 a"]
