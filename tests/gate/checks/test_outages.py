from dataclasses import replace

import pytest

from gate import Basis, Busy, Lane
from tests.support.gate import DAY, HOUR, MINUTE, TRUSTED, Gate, at

MONITOR = replace(TRUSTED, clears=True)
TOLD = ("fire", "outage")


def down(gate, key, name=None, terms=MONITOR, **fields):
    return gate.offer(name or key, terms, **{"key": key, "topic": "uptime", "benefit": "high", "text": key} | fields)


def up(gate, key, terms=MONITOR):
    gate.offer(None, terms, key=key, resolved=True)


def history(gate, key, *minutes):
    """An episode a day, from 10:00."""
    for length in minutes:
        down(gate, key, f"{len(gate.decisions)}")
        gate.wait(length * MINUTE)
        up(gate, key)
        gate.wait(DAY - length * MINUTE)
    gate.effects.clear()


def test_it_meets_no_limit_meeting_or_urgent_only_and_uses_up_no_nudge():
    gate = Gate(daily_limit=1)
    for hour in range(4):
        down(gate, f"host{hour}")
        gate.wait(HOUR)
    gate.offer("parcel", benefit="high")
    gate.prefer(urgent_only=True)
    gate.handle(Busy(((gate.now, gate.now + 3 * HOUR),)))
    down(gate, "last")
    gate.wait(HOUR)
    assert gate.rings == ["10:05 host0", "11:05 host1", "12:05 host2", "13:05 host3", "14:00 parcel", "14:05 last"]
    assert (gate.fate("last"), gate.item("last").lane) == (TOLD, Lane.OUTAGE)


def test_what_is_held_becomes_an_outage_when_its_topic_has_its_first_all_clear():
    gate = Gate(daily_limit=1)
    gate.offer("parcel", benefit="high")
    down(gate, "mail", terms=TRUSTED)
    down(gate, "wiki", terms=TRUSTED)
    gate.wait(20 * MINUTE)
    assert gate.fate("mail") == ("hold", "daily_limit")
    up(gate, "wiki", TRUSTED)
    assert gate.rings == ["10:00 parcel", "10:20 mail"]


def test_one_that_rang_before_its_topics_first_all_clear_keeps_the_gap_too():
    gate, terms = Gate(), replace(TRUSTED, settle=0 * MINUTE)
    down(gate, "wiki", "first", terms)
    gate.wait(3 * MINUTE)
    up(gate, "wiki", terms)
    down(gate, "wiki", "again", terms)
    gate.wait(HOUR)
    assert gate.rings == ["10:00 first", "10:30 again"]


def test_a_ring_names_all_that_is_down_and_untold_and_the_next_is_half_an_hour_later():
    gate = Gate()
    down(gate, "a")
    gate.wait(4 * MINUTE)
    down(gate, "b")
    gate.wait(2 * MINUTE)
    down(gate, "c")
    down(gate, "d")
    assert gate.fate("c") == ("hold", "outage_gap")
    gate.wait(10 * MINUTE)
    up(gate, "d")
    gate.wait(HOUR)
    assert gate.rings == ["10:05 a b", "10:35 c"]


@pytest.mark.parametrize(
    ("lengths", "least", "most"),
    [
        ((), 5, 5),
        ((10, 12, 9, 11), 13, 20),
        ((200, 300, 150), 5, 5),
        ((8, 200, 300, 400), 5, 5),
        ((50, 45, 52), 53, 55),
    ],
)
def test_the_wait_outlasts_what_usually_clears_and_is_short_for_what_does_not(lengths, least, most):
    gate = Gate()
    history(gate, "wiki", *lengths)
    down(gate, "wiki")
    gate.wait(2 * HOUR)
    ((rang_at, _),) = gate.shows
    assert least * MINUTE <= rang_at - at("10:00", len(lengths)) == gate.item("wiki").wait.span <= most * MINUTE


def test_a_new_matter_waits_as_its_sources_others_would_and_a_month_of_calm_forgets_nothing():
    gate = Gate()
    history(gate, "wiki", 10, 12, 11)
    gate.wait(30 * DAY)
    down(gate, "mail")
    down(gate, "wiki")
    mail, wiki = gate.item("mail").wait, gate.item("wiki").wait
    assert (mail.basis, wiki.basis, wiki.within) == (Basis.SOURCE, Basis.OWN, 12 * MINUTE)
    assert min(mail.span, wiki.span) > 12 * MINUTE


@pytest.mark.parametrize(
    ("terms", "tuning"), [(replace(MONITOR, settle=2 * MINUTE), {}), (MONITOR, {"settle_high": "2m"})]
)
def test_a_wait_that_is_set_takes_the_place_of_the_learned_one(terms, tuning):
    gate = Gate(tuning=tuning)
    history(gate, "wiki", 30, 30, 30)
    down(gate, "wiki", terms=terms)
    gate.wait(HOUR)
    assert gate.rings == ["10:02 wiki"]


def test_noes_make_the_wait_long_and_silence_nothing():
    gate = Gate()
    for day in range(6):
        down(gate, "wiki", f"day{day}")
        gate.wait(3 * HOUR)
        gate.answer("irrelevant", f"day{day}")
        up(gate, "wiki")
        gate.wait(21 * HOUR)
    assert (gate.rings[0], gate.rings[-1], len(gate.rings)) == ("10:05 day0", "10:55 day5", 6)


def test_it_waits_out_the_night_but_what_began_in_the_evening_is_told_before_it():
    gate = Gate("22:35")
    down(gate, "a")
    gate.until("22:58")
    down(gate, "b")
    gate.until("23:10")
    down(gate, "c")
    gate.until("08:00", 1)
    assert gate.rings == ["22:59:30 a b", "07:00 c"]


def test_a_long_wait_ends_early_to_leave_room_for_the_evenings_last_ring():
    gate = Gate()
    history(gate, "wiki", 50, 50, 50)
    gate.until("21:50", 3)
    down(gate, "wiki")
    gate.until("22:40", 3)
    down(gate, "mail")
    gate.wait(HOUR)
    assert gate.rings == ["22:29:30 wiki", "22:59:30 mail"]


def test_after_two_days_of_quiet_it_rings_once_and_with_what_else_was_kept():
    gate = Gate(quiet_until=at("10:00", 2))
    gate.offer("parcel", benefit="high")
    for hour in range(52):
        down(gate, "nas", f"nas{hour}")
        gate.wait(HOUR)
    assert gate.rings == ["10:00 nas0 parcel"]


def test_a_rules_wait_replaces_any_other_and_no_other_ring_cuts_it_short():
    gate = Gate(rules=[{"what": "wiki", "how": "wait", "after_minutes": 90}])
    down(gate, "wiki")
    down(gate, "wiki pager", benefit="critical")
    down(gate, "mail")
    gate.wait(2 * HOUR)
    assert gate.rings == ["10:05 mail", "11:30 wiki pager", "11:30 wiki"]


def test_a_wait_with_no_subject_delays_no_emergency():
    gate = Gate(rules=[{"how": "wait", "after_minutes": 20}])
    down(gate, "wiki")
    down(gate, "smoke", benefit="critical")
    gate.wait(HOUR)
    assert gate.rings == ["10:00 smoke", "10:20 wiki"]


def test_the_digest_leads_with_what_is_open_until_it_is_acknowledged_or_muted():
    gate = Gate()
    for key in ("nas", "wiki", "mail"):
        down(gate, key)
    gate.wait(HOUR)
    up(gate, "mail")
    gate.prefer(rules=[{"what": "wiki", "how": "never"}])
    gate.until("21:00", 1)
    gate.answer("accepted", "nas")
    gate.wait(3 * DAY)
    digests = [[item.id for item in show.still_open] for _, show in gate.shows if not show.rings]
    assert digests == [["nas"], ["nas"]]


def test_a_small_thing_is_listed_once_and_is_routine_from_then_on():
    gate = Gate()
    for day in range(2):
        gate.offer(f"ok{day}", text=f"Backup OK in {day + 40}s", benefit="low")
        gate.offer(f"other{day}", text=("Toner is low", "A new release")[day], benefit="low")
        gate.wait(DAY)
    assert gate.digests == [("20:00 ok0 other0", {}), ("20:00 other1", {"general": 1})]


def test_one_that_was_only_counted_rings_when_it_is_reported_again_and_few_are_left():
    gate = Gate()
    hosts = [f"host{number:03}" for number in range(201)]
    for host in hosts:
        down(gate, host)
    gate.wait(HOUR)
    assert down(gate, hosts[-1], "too soon") == ("suppress", "repeat")
    up(gate, hosts[0])
    down(gate, hosts[-1], "again")
    gate.wait(HOUR)
    assert gate.fate("again") == TOLD
