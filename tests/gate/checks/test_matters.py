from dataclasses import replace

import pytest

from gate import Amend, Status
from tests.support.gate import DAY, HOUR, MINUTE, SECOND, TRUSTED, Gate, at

REPEAT = ("suppress", "repeat")


def episode(gate, lasts, calm, **fields):
    gate.offer(key="k", **fields)
    gate.wait(lasts)
    gate.offer(key="k", resolved=True)
    gate.wait(calm)


def settling_time(gate, terms=TRUSTED, **fields):
    gate.offer("last", terms, key="k", **fields)
    return gate.item("last").ready_at - gate.now


@pytest.mark.parametrize(
    ("fields", "span"),
    [
        ({"key": "k"}, 6 * HOUR),
        ({"key": "k", "scheduled": True}, HOUR),
        ({"key": "k", "scheduled": True, "due_at": at("10:00", 5)}, 6 * HOUR),
        ({}, 5 * MINUTE),
        ({"benefit": "critical"}, 5 * MINUTE),
    ],
)
@pytest.mark.parametrize("early", [True, False])
def test_a_report_is_a_repeat_up_to_the_last_second_of_its_span(fields, span, early):
    gate = Gate()
    gate.offer(text="same", **fields)
    gate.wait(span - early * SECOND)
    assert (gate.offer(text="same", **fields) == REPEAT) is early


def test_a_milder_report_is_a_repeat_and_does_not_make_the_old_benefit_news():
    gate = Gate()
    gate.offer(key="k", benefit="high")
    assert [gate.offer(key="k", benefit=benefit) for benefit in ("low", "high")] == [REPEAT, REPEAT]


@pytest.mark.parametrize("change", [{"benefit": "high"}, {"due_at": at("18:00")}, {"room": "!b"}])
def test_news_takes_the_place_of_what_is_held_and_of_its_wait(change):
    gate = Gate()
    gate.offer("old", key="k")
    gate.until("10:28")
    gate.offer("new", key="k", **change)
    gate.until("10:30")
    assert (gate.fate("old"), gate.fate("new")[0]) == (("suppress", "superseded"), "fire")


def test_what_is_held_goes_in_its_latest_wording():
    gate = Gate()
    for text in ("80% full", "90% full", "90% full"):
        gate.offer(key="k", text=text)
    gate.until("10:30")
    assert (gate.item("0000").candidate.text, len(gate.of(Amend))) == ("90% full", 1)


@pytest.mark.parametrize(
    ("fields", "minutes"),
    [
        ({}, 30),
        ({"benefit": "high"}, 5),
        ({"signals": ["has_urgent_email"]}, 30),
        ({"signals": ["meeting_in_30min"]}, 5),
        ({"due_at": at("18:00")}, 0),
        ({"scheduled": True}, 0),
        ({"benefit": "critical"}, 0),
    ],
)
def test_only_what_might_clear_by_itself_settles(fields, minutes):
    assert settling_time(Gate(), **fields) == minutes * MINUTE


@pytest.mark.parametrize(
    ("lasts", "calm", "minutes"),
    [(30 * MINUTE, HOUR - SECOND, 30), (30 * MINUTE + SECOND, MINUTE, 1), (MINUTE, HOUR, 1)],
)
def test_a_short_and_recent_episode_overrules_a_sources_own_settling_time(lasts, calm, minutes):
    gate = Gate()
    episode(gate, lasts, calm)
    assert settling_time(gate, replace(TRUSTED, settle=MINUTE)) == minutes * MINUTE


def test_an_all_clear_edits_every_message_of_its_episode_once():
    gate = Gate()
    gate.offer("a", key="k", scheduled=True)
    gate.offer("b", key="k", benefit="critical")
    assert [gate.offer(key="k", resolved=True) for _ in range(2)] == [("suppress", "all_clear")] * 2
    assert gate.of(Amend) == [Amend("a", Status.CLEARED), Amend("b", Status.CLEARED)]


@pytest.mark.parametrize(("episodes", "apart", "flaps"), [(5, 10, []), (6, 36, [6]), (6, 37, []), (12, 10, [6])])
def test_six_untold_episodes_in_three_hours_are_told_once(episodes, apart, flaps):
    gate = Gate()
    for _ in range(episodes):
        episode(gate, MINUTE, (apart - 1) * MINUTE)
    assert [one.item.flaps for one in gate.decisions.values() if one.item.flaps] == flaps


@pytest.mark.parametrize(("early", "edits"), [(True, 1), (False, 0)])
def test_a_matter_is_forgotten_after_a_week(early, edits):
    gate = Gate()
    gate.offer(key="k", benefit="critical")
    gate.wait(7 * DAY + (not early) * SECOND)
    gate.prefer()
    gate.offer(key="k", resolved=True)
    assert len(gate.of(Amend)) == edits


def test_a_matter_that_is_reported_without_a_break_is_news_again_after_two_days():
    gate = Gate()
    for _ in range(13):
        gate.offer(key="k", benefit="critical")
        gate.wait(4 * HOUR)
    assert [when for when, _ in gate.shows] == [at("10:00"), at("10:00", 2)]


@pytest.mark.parametrize("by_the_person", [False, True])
def test_what_is_held_of_a_matter_ends_when_it_is_over(by_the_person):
    gate = Gate()
    gate.offer("shown", key="k", due_at=at("18:00"))
    gate.offer("held", key="k", due_at=at("19:00"))
    if by_the_person:
        gate.answer("accepted", "shown", done=True)
    else:
        gate.offer(key="k", resolved=True)
    assert gate.fate("held") == ("suppress", "resolved")


def test_an_emergency_settles_after_two_short_episodes_and_six_unshown_ones_are_no_emergency():
    gate = Gate()
    for _ in range(8):
        episode(gate, MINUTE, MINUTE, benefit="critical")
    assert [show.is_emergency for _, show in gate.shows] == [True, True, False]
    assert Amend("0002", Status.RECURRING) in gate.of(Amend)


@pytest.mark.parametrize(("calm", "told"), [(3 * HOUR - SECOND, 1), (3 * HOUR, 2)])
def test_flapping_is_told_again_only_after_three_calm_hours(calm, told):
    gate = Gate()
    for pause in [MINUTE] * 5 + [calm] + [MINUTE] * 6:
        episode(gate, MINUTE, pause)
    assert sum(bool(one.item.flaps) for one in gate.decisions.values()) == told
