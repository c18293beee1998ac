from dataclasses import replace

import pytest

from gate import Lane
from tests.support.gate import HOUR, SENT, TRUSTED, Gate, at

ON_TRIAL = ("fire", "trial")
WEEK = {"trial_until": at("10:00", 7)}


@pytest.mark.parametrize(("until", "fate"), [("10:00:01", ON_TRIAL), ("10:00", ("hold", "minor"))])
def test_up_to_its_end_what_would_be_held_comes_and_knows_why(until, fate):
    gate = Gate(trial_until=at(until))
    assert (gate.offer("a", benefit="low"), gate.item("a").held_by) == (fate, "minor")


def test_what_comes_on_trial_uses_up_nothing():
    gate = Gate(**WEEK)
    assert [gate.offer(benefit="low"), gate.offer(), gate.offer()] == [ON_TRIAL, SENT, ON_TRIAL]


@pytest.mark.parametrize(
    ("prefs", "terms", "reason"),
    [
        ({"quiet_until": at("12:00")}, TRUSTED, "quiet_mode"),
        ({"urgent_only": True}, TRUSTED, "urgent_only"),
        ({}, replace(TRUSTED, lane=Lane.DIGEST), "for_digest"),
    ],
)
def test_it_leaves_alone_what_the_person_said_and_what_was_never_to_interrupt(prefs, terms, reason):
    assert Gate(**WEEK, **prefs).offer(terms=terms) == ("hold", reason)


def test_it_does_not_cut_a_snooze_short():
    gate = Gate(**WEEK)
    gate.offer("a")
    gate.snooze("a")
    gate.wait(HOUR)
    assert gate.rings == ["10:00 a", "11:00 a"]


def test_at_night_it_is_silent_and_what_matters_rings_in_the_morning_unless_it_was_answered():
    gate = Gate("03:00", **WEEK)
    gate.offer_together({"plain": {}, "high": {"benefit": "high"}, "answered": {"benefit": "high"}})
    gate.answer("accepted", "answered")
    gate.until("12:00")
    assert (gate.fate("plain"), gate.rings) == (ON_TRIAL, ["07:00 high"])


def test_a_flood_of_small_things_is_gathered_and_does_not_muffle_what_is_high():
    gate = Gate(**WEEK)
    for number in range(20):
        gate.offer(topic=str(number), benefit="low")
    gate.offer("high", key="k", benefit="high")
    assert gate.rings[3:] == ["10:00 0003", "10:00 high"]
