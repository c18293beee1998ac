from dataclasses import replace

import pytest

from gate import Lane, Tier
from tests.support.gate import ASKED_FOR, INSISTENT, MINUTE, REMINDER, TRUSTED, Gate, at

REQUEST = replace(TRUSTED, tier=Tier.APPROVE)
SCHEDULED = {"scheduled": True}


@pytest.mark.parametrize(
    ("terms", "fields", "comes_at"),
    [
        (TRUSTED, {"benefit": "critical"}, "03:00"),
        (replace(TRUSTED, tier=Tier.LOG), {"benefit": "critical"}, "03:00"),
        (REMINDER, {}, "03:00"),
        (replace(REMINDER, lane=Lane.REQUESTED), {}, "07:00"),
        (TRUSTED, SCHEDULED, "07:00"),
        (REQUEST, {}, "07:00"),
    ],
)
def test_a_lane_keeps_its_hours_ignores_the_score_and_uses_up_nothing(terms, fields, comes_at):
    gate = Gate("03:00")
    gate.offer("a", terms, cost_tokens=3000, **fields)
    gate.until("08:00")
    assert (gate.rings, gate.state.summary.nudged_at) == ([f"{comes_at} a"], ())


def test_always_releases_what_is_already_held():
    gate = Gate()
    assert gate.offer("a", benefit="low") == ("hold", "minor")
    gate.prefer(topics={"general": {"always": True}})
    assert gate.fate("a") == ASKED_FOR


def test_urgent_only_holds_what_is_scheduled_but_not_what_the_person_asked_for():
    gate = Gate(urgent_only=True, topics={"wanted": {"always": True}})
    assert gate.offer(**SCHEDULED) == ("hold", "urgent_only")
    assert gate.offer("a", due_at=at("11:00"), **SCHEDULED) == ASKED_FOR
    assert gate.offer(topic="wanted", **SCHEDULED) == gate.offer(terms=REQUEST) == ASKED_FOR


def test_reminders_requests_for_consent_and_rooms_do_not_share_a_message():
    gate = Gate("06:00")
    for name in "ab":
        gate.offer(f"reminder-{name}", replace(REMINDER, lane=Lane.REQUESTED))
        gate.offer(f"request-{name}", REQUEST)
        gate.offer(name, **SCHEDULED)
    gate.offer("shared", room="!family", **SCHEDULED)
    gate.until("07:00")
    assert [ring[6:] for ring in gate.rings] == ["reminder-a", "reminder-b", "a b", "shared", "request-a request-b"]


def test_a_pile_comes_whole_but_rings_three_times():
    gate = Gate()
    gate.offer_together(dict.fromkeys("abcdefghij", SCHEDULED))
    assert [(len(show.items), show.rings) for _, show in gate.shows] == [(3, True)] * 3 + [(1, False)]


def test_unanswered_emergencies_repeat_in_one_message():
    gate = Gate()
    for minute, name in enumerate("abcd"):
        gate.until(f"10:0{minute}")
        gate.offer(name, INSISTENT, topic=name, benefit="critical")
    gate.until("10:10")
    assert (gate.rings[4:], gate.shows[-1][1].left_out) == (["10:05 a b c", "10:10 d a b"], 1)


def test_a_reminder_that_repeats_slows_down_after_an_hour_and_leaves_the_night_alone():
    gate = Gate("20:30")
    gate.offer("a", replace(REMINDER, repeat_every=30 * MINUTE))
    gate.until("07:00", 1)
    assert [ring[:5] for ring in gate.rings] == ["20:30", "21:00", "21:30", "22:30", "07:00"]


def test_an_action_that_is_only_logged_never_interrupts():
    assert Gate().offer(terms=replace(TRUSTED, tier=Tier.LOG), benefit="high", **SCHEDULED) == ("hold", "for_digest")
