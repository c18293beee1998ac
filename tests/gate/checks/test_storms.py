from dataclasses import replace

import pytest

from bot.base.codec import codec
from gate import ROW_TYPES, JoinStorm, Tick
from tests.support.gate import DAY, HOUR, INSISTENT, MINUTE, RANG, SECOND, TRUSTED, Gate, at

GATHERED, OVERFLOW, WAITING = ("fire", "storm"), ("suppress", "storm_overflow"), ("hold", "storm")


def alarm(gate, topic, name=None, terms=TRUSTED, **fields):
    return gate.offer(name, terms, topic=topic, benefit="critical", **fields)


def hosts(gate, numbers, **fields):
    return [alarm(gate, "hosts", key=str(number), **fields) for number in numbers]


def widespread(**options):
    """Ten topics have rung at 10:00, so the next ring is at 10:01."""
    gate = Gate(**options)
    assert [alarm(gate, f"topic{number}") for number in range(10)] == [RANG] * 10
    return gate


def test_three_ring_alone_the_fourth_rings_for_ten_and_the_rest_are_counted():
    gate = Gate()
    assert hosts(gate, range(14)) == [RANG] * 3 + [GATHERED] * 10 + [OVERFLOW]
    assert (len(gate.rings), gate.of(JoinStorm)[-1]) == (4, JoinStorm("0003", (), 1))


@pytest.mark.parametrize(("span", "fate"), [(15 * MINUTE - SECOND, GATHERED), (15 * MINUTE, RANG)])
@pytest.mark.parametrize("earlier", [3, 4])
def test_only_the_last_quarter_of_an_hour_makes_or_keeps_a_storm(earlier, span, fate):
    gate = Gate()
    hosts(gate, range(earlier))
    gate.wait(span)
    assert alarm(gate, "hosts") == fate


def test_a_storm_is_one_topics_one_sources_and_one_rooms():
    gate = Gate()
    hosts(gate, range(14))
    other = replace(TRUSTED, name="other")
    assert [alarm(gate, "smoke"), alarm(gate, "hosts", terms=other), alarm(gate, "hosts", room="!b")] == [RANG] * 3


@pytest.mark.parametrize(("cleared", "rings"), [(range(14), 5), (range(13), 4), (range(4, 14), 4)])
def test_the_next_one_rings_only_once_every_line_and_every_one_counted_has_cleared(cleared, rings):
    gate = Gate()
    hosts(gate, range(14))
    hosts(gate, cleared, resolved=True)
    alarm(gate, "hosts")
    assert len(gate.rings) == rings


@pytest.mark.parametrize(("counted", "fate"), [(10, RANG), (11, ("suppress", "repeat"))])
def test_one_that_was_only_counted_rings_after_the_storm_unless_too_many_are_left(counted, fate):
    gate = Gate()
    hosts(gate, range(13 + counted))
    assert hosts(gate, [13]) == [("suppress", "repeat")]
    gate.wait(HOUR)
    gate.prefer()
    assert hosts(gate, [13]) == [fate]


@pytest.mark.parametrize("prefs", [{}, {"trial_until": at("12:00")}, {"quiet_until": at("12:00")}])
def test_the_eleventh_topic_waits_for_the_next_ring(prefs):
    gate = widespread(**prefs)
    gate.until("10:00:59")
    assert alarm(gate, "smoke", "smoke") == WAITING
    gate.until("10:05")
    assert gate.rings[10:] == ["10:01 smoke"]


@pytest.mark.parametrize(("start", "fate"), [("10:14:59", WAITING), ("10:15", RANG)])
def test_topics_count_for_a_quarter_of_an_hour(start, fate):
    gate = widespread()
    gate.until(start)
    assert [alarm(gate, "smoke"), alarm(gate, "leak")] == [RANG, fate]


def test_a_storms_line_and_a_repeat_do_not_wait_for_the_next_ring():
    gate = Gate()
    hosts(gate, range(4))
    alarm(gate, "leak", "leak", INSISTENT)
    gate.until("10:04:30")
    for number in range(8):
        alarm(gate, f"topic{number}")
    gate.until("10:05")
    assert (gate.rings[-1], alarm(gate, "hosts"), alarm(gate, "smoke")) == ("10:05 leak", GATHERED, WAITING)


def test_a_flood_between_two_rings_makes_one_ring_and_its_own_message_is_silent():
    gate = widespread()
    hosts(gate, range(5))
    gate.until("10:01")
    assert [(show.kind, len(show.items), show.rings) for _, show in gate.shows[10:]] == [
        ("nudge", 1, True),
        ("storm", 4, False),
    ]


def test_the_ring_names_every_topic_and_the_list_goes_on_silently():
    gate = Gate()
    gate.offer_together({str(number): {"topic": str(number % 12), "benefit": "critical"} for number in range(13)})
    assert [(len(show.items), show.rings) for _, show in gate.shows] == [(12, True), (1, False)]


@pytest.mark.parametrize(("due", "fate"), [("10:01", RANG), ("10:01:01", WAITING)])
def test_one_that_would_be_too_late_at_the_next_ring_does_not_wait(due, fate):
    assert alarm(widespread(), "smoke", due_at=at(due)) == fate


def test_those_that_cannot_wait_do_not_put_off_the_next_ring():
    gate = widespread()
    alarm(gate, "smoke", "smoke")
    for number in range(6):
        gate.wait(25 * SECOND)
        alarm(gate, f"hurry{number}", due_at=gate.now + 5 * SECOND)
    assert gate.item("smoke").shown_at == at("10:01")


def test_one_that_waited_for_a_ring_is_not_lost_if_the_ring_comes_late():
    gate = widespread()
    alarm(gate, "smoke", "smoke", due_at=at("10:01:01"))
    gate.now = at("10:01:02")
    gate.handle(Tick())
    assert gate.fate("smoke") == RANG


def test_one_that_waited_for_a_ring_still_stops_repeating_at_its_deadline():
    gate = widespread()
    alarm(gate, "smoke", "smoke", INSISTENT, due_at=at("10:08"))
    gate.wait(HOUR)
    assert gate.rings[10:] == ["10:01 smoke", "10:06 smoke"]


def test_none_waits_for_a_ring_that_was_planned_before_the_clock_was_set_back():
    gate = Gate()
    gate.handle(Tick())
    gate.until("15:00")
    for number in range(10):
        alarm(gate, f"topic{number}")
    gate.now = at("11:00")
    assert alarm(gate, "smoke") == RANG


def test_a_ring_names_every_topic_before_it_names_more_of_one():
    gate = widespread()
    for topic in "aaabbbcccddd":
        alarm(gate, topic)
    alarm(gate, "smoke", "smoke")
    gate.until("10:01")
    assert "smoke" in gate.rings[10]


def test_stored_storms_with_no_topic_muffle_nothing_and_are_forgotten():
    gate, now = Gate(), at("10:00").isoformat()
    row = {"recent": [now] * 3, "lead_id": "old", "started_at": now, "lines": 10, "open_ids": ["old"], "unlisted": 5}
    for source in ("test", *"abcdefghijk"):
        gate.state.storms.put(f"critical {source} ", codec(ROW_TYPES["storms"]).validate_python(row))
    assert [alarm(gate, f"topic{number}") for number in range(10)] == [RANG] * 10
    gate.wait(7 * DAY)
    gate.handle(Tick())
    assert not gate.state.storms
