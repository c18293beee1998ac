from dataclasses import replace

import pytest

from gate import Busy, Lane, Tier
from tests.support.gate import DAY, TRUSTED, Gate, at

FOR_THE_DIGEST = replace(TRUSTED, lane=Lane.DIGEST)


def priced_out(**options):
    """No ordinary nudge is worth its price, but for one that is high and undated."""
    gate = Gate(tuning={"price": 9999}, **options)
    gate.state.summary.nudged_at = (gate.now - DAY,)
    return gate


def test_it_lists_what_will_not_keep_and_then_what_is_small_and_new():
    gate = priced_out()
    gate.offer("fading", due_at=at("10:00", 1))
    gate.offer("keeps", due_at=at("10:00") + 34 * DAY / 18)  # Its last weighing is at the next digest.
    gate.offer("minor", topic="small", benefit="low")
    gate.until("21:00", 2)
    assert gate.digests == [("20:00 fading minor", {}), ("20:00 keeps", {})]
    assert (gate.fate("fading"), gate.rings) == (("digest", "price"), [])


def test_what_it_has_listed_is_told_and_so_a_repeat():
    gate = priced_out()
    gate.offer(key="k")
    gate.until("15:00")
    gate.offer(key="k")
    gate.until("20:30")
    assert (gate.offer(key="k"), gate.state.matters[gate.item("0000").matter].told) == (("suppress", "repeat"), True)


def test_moving_its_hour_does_not_bring_a_second_one_that_day():
    gate = Gate()
    gate.offer("a", FOR_THE_DIGEST)
    gate.until("20:00")
    gate.offer("b", FOR_THE_DIGEST)
    gate.prefer(topics={"digest": {"at": "21:00"}})
    gate.wait(2 * DAY)
    assert [when for when, _ in gate.shows] == [at("20:00"), at("21:00", 1)]


def test_one_that_was_missed_is_not_sent_on_another_day():
    gate = Gate()
    gate.offer("a", FOR_THE_DIGEST)
    gate.now = at("09:00", 1)
    gate.prefer()
    gate.wait(DAY)
    assert [when for when, _ in gate.shows] == [at("20:00", 1)]


def test_with_the_digest_muted_its_lines_expire_after_a_week():
    gate = Gate(topics={"digest": {"muted": True}})
    gate.offer("a", FOR_THE_DIGEST)
    gate.until("09:59", 7)
    assert gate.fate("a") == ("hold", "for_digest")
    gate.until("10:00", 7)
    assert (gate.fate("a"), gate.digests) == (("expired", "for_digest"), [])


@pytest.mark.parametrize(("fading", "listed"), [(8, "hhhhhfffff"), (3, "hhhhhhhfff"), (1, "hhhhhhhhfl")])
def test_lines_that_ask_something_come_first_but_leave_half_to_what_will_not_keep(fading, listed):
    gate = priced_out()
    gate.offer("l", FOR_THE_DIGEST)
    gate.offer_together({f"h{number}": {"benefit": "high"} for number in range(8)}, FOR_THE_DIGEST)
    gate.offer_together({f"f{number}": {} for number in range(fading)})
    gate.until("20:00")
    assert "".join(item.id[0] for item in gate.shows[0][1].items) == listed


@pytest.mark.parametrize(("start", "digests"), [("19:30", [("20:00 a", {})]), ("19:31", [])])
def test_what_an_agent_has_done_is_listed_whatever_its_score_once_it_is_ready(start, digests):
    gate = Gate(start)
    gate.offer("a", replace(TRUSTED, tier=Tier.REVIEW), cost_tokens=3000)
    gate.until("20:00")
    assert gate.digests == digests


@pytest.mark.parametrize(("benefit", "rings", "digests"), [("high", ["20:30 a"], []), ("medium", [], ["20:00 a"])])
def test_what_will_ring_once_the_gap_is_over_does_not_sink_into_it(benefit, rings, digests):
    gate = priced_out(start="19:30")
    gate.offer(benefit="high")
    gate.offer("a", benefit=benefit)
    gate.until("21:00")
    assert (gate.rings[1:], [line for line, _ in gate.digests]) == (rings, digests)


@pytest.mark.parametrize(
    ("meeting_ends", "ttl", "verdict"), [("21:00", None, "fire"), ("21:01", None, "digest"), ("20:00", "1h", "fire")]
)
def test_it_is_left_to_ring_only_if_that_is_within_a_gap_and_in_time(meeting_ends, ttl, verdict):
    gate = Gate("19:30", topics={"general": {"ttl": ttl}})
    gate.offer()
    gate.handle(Busy(((gate.now, at(meeting_ends)),)))
    gate.offer("a", benefit="high")
    gate.until("22:00")
    assert gate.fate("a")[0] == verdict


def test_what_went_unseen_while_it_was_muted_is_not_counted_afterwards():
    gate = Gate(topics={"digest": {"muted_until": at("12:00", 1)}})
    gate.offer(benefit="low")
    gate.until("12:00", 1)
    gate.offer("a", FOR_THE_DIGEST)
    gate.wait(DAY)
    assert gate.digests == [("20:00 a", {})]


def test_one_that_is_left_out_on_sundays_keeps_their_count_for_monday():
    gate = Gate(rules=[{"what": {"topic": "digest"}, "when": {"days": "sun"}, "how": "never"}])
    gate.until("10:00", 6)
    gate.offer(key="k")
    gate.offer(key="k", resolved=True)
    gate.until("21:00", 7)
    assert [(when, show.blips.count) for when, show in gate.shows] == [(at("20:00", 7), 1)]


def test_after_a_long_mute_it_comes_again_with_no_other_event():
    gate = Gate(topics={"digest": {"muted_until": at("12:00", 12)}})
    gate.until("10:00", 8)
    gate.offer("a", FOR_THE_DIGEST)
    gate.until("21:00", 12)
    assert gate.digests == [("20:00 a", {})]
