"""What a later report of a matter is: a repeat, a count, worse news, or a change that was asked for."""

from dataclasses import replace

import pytest

from commands.words import forms
from gate import Amend, Answer, Outcome
from gate.worse import is_worse
from tests.support.gate import DAY, HOUR, MINUTE, TRUSTED, Gate

AT_ONCE = replace(TRUSTED, settle=0 * MINUTE)


def disk(gate, name, text, **fields):
    return gate.offer(name, AT_ONCE, text=text, **{"key": "disk", "benefit": "high"} | fields)


@pytest.mark.parametrize(
    ("told", "new"),
    [
        ("The disk is 85% full", "The disk is 96% full"),
        ("Packet loss 10%", "Packet loss 40%"),
        ("12 GB free on /data", "3 GB free on /data"),
        ("UPS battery at 40%", "UPS battery at 15%"),
        ("The certificate expires in 14 days", "The certificate expires in 3 days"),
        ("Pool tank is DEGRADED", "Pool tank is FAULTED"),
        ("Freezer at -12°C", "Freezer at -4°C"),
        ("The tank is at 28.1 C", "The tank is at 36.5 C"),
        ("В подвале холодно: 9 градусов", "В подвале холодно: 2 градуса"),
        ("1 disk has errors", "2 disks have errors"),
        ("Load is 4.2", "Load is 12.5"),
        ("Диск заполнен на 85 %", "Диск заполнен на 97,5 %"),
        ("Сайт отвечает медленно", "Сайт недоступен"),
    ],
)
def test_worse_news_is_told_from_better(told, new):
    assert (is_worse(told, new, forms), is_worse(new, told, forms)) == (True, False)


@pytest.mark.parametrize(
    ("told", "new"),
    [
        ("The disk is 85% full", "The disk is 87% full"),
        ("nas is down for 5 minutes", "nas is down for 50 minutes"),
        ("No reply since 02:10", "No reply since 11:40"),
        ("10.0.0.2 is down", "10.0.0.20 is down"),
        ("node-1 is slow (attempt 1)", "node-4 is slow (attempt 3)"),
        ("Backup of 2027-03-01 is late", "Backup of 2027-03-09 is late"),
        ("nas is down", "nas is unreachable"),
        ("9" * 500, "9" * 900),
    ],
)
def test_other_changes_are_no_worse(told, new):
    assert not is_worse(told, new, forms)


def test_a_slow_drift_is_measured_from_what_the_person_was_shown():
    gate = Gate(daily_limit=10)
    for percent in (85, 88, 91, 94, 95):
        disk(gate, f"{percent}", f"The disk is {percent}% full")
        gate.wait(2 * HOUR)
    assert gate.rings == ["10:00 85", "16:00 94"]


def test_a_daily_reading_is_the_same_state_until_it_is_worse_or_two_days_old():
    gate = Gate()
    for day, percent in enumerate((24, 23, 22, 3)):
        disk(gate, f"{day}", f"Heating oil is low, {percent}% left")
        gate.wait(DAY)
    assert gate.rings == ["10:00 0", "10:00 2", "10:00 3"]


def test_the_same_text_is_counted_for_five_minutes_or_while_it_is_held_and_is_then_a_new_event():
    gate = Gate()
    for name, minutes in {"a": 1, "b": 9, "c": 20, "d": 120, "e": 0}.items():
        gate.offer(name, text="Someone is at the door", benefit="high")
        gate.wait(minutes * MINUTE)
    assert gate.rings == ["10:00 a", "11:00 c", "12:30 e"]
    assert [(one.item_id, one.times) for one in gate.of(Amend)] == [("a", 2), ("c", 2)]


def test_a_config_that_sets_same_text_keeps_its_window():
    gate = Gate(tuning={"same_text": "24h"})
    gate.offer(text="Washer is done")
    gate.wait(23 * HOUR)
    assert gate.offer(text="Washer is done") == ("suppress", "repeat")


def test_a_job_that_fails_every_night_is_told_every_morning_even_after_a_thumbs_up():
    gate = Gate("03:10")
    for night in range(4):
        gate.offer(f"{night}", text="The backup failed", key="backup", benefit="high")
        gate.wait(5 * HOUR)
        gate.answer("accepted", f"{night}")
        gate.wait(19 * HOUR - 3 * MINUTE)
    assert gate.rings == ["07:00 0", "07:00 1", "07:00 2", "07:00 3"]


def test_an_acknowledged_outage_stays_quiet_until_it_clears_or_gets_worse():
    gate, monitor = Gate(), replace(AT_ONCE, clears=True)
    report = {"key": "nas", "text": "nas is slow", "benefit": "high"}
    gate.offer("first", monitor, **report)
    gate.handle(Answer(gate.about("first"), Outcome.ACCEPTED, acknowledges=True))
    for _ in range(4):
        gate.wait(DAY)
        gate.offer(None, monitor, **report)
    gate.offer("worse", monitor, **report | {"text": "nas is down"})
    assert gate.rings == ["10:00 first", "10:00 worse"]


@pytest.mark.parametrize(("benefit", "rings"), [("high", 1), ("critical", 3)])
def test_with_no_all_clears_an_acknowledgement_outlasts_daily_reminders_but_no_new_emergency(benefit, rings):
    gate = Gate()
    for day in range(3):
        disk(gate, f"{day}", "The disk has failed", benefit=benefit)
        gate.handle(Answer(gate.about(gate.shows[-1][1].items[0].id), Outcome.ACCEPTED, acknowledges=True))
        gate.wait(DAY)
    assert len(gate.rings) == rings


def test_under_changes_each_new_wording_and_the_all_clear_ring_a_few_minutes_apart():
    gate = Gate(daily_limit=1, urgent_only=True, rules=[{"what": "disk", "how": "changes"}])
    for name, percent in {"a": 85, "b": 86, "c": 87, "d": 87}.items():
        disk(gate, name, f"The disk is {percent}% full")
        gate.wait(2 * MINUTE)
    disk(gate, "clear", "", resolved=True)
    assert gate.rings == ["10:00 a", "10:05 b", "10:08 clear"]
    assert gate.item("b").candidate.text == "The disk is 87% full"


def test_an_all_clear_that_waits_for_the_morning_is_withdrawn_if_it_is_no_longer_true():
    gate = Gate("22:00", rules=[{"what": "disk", "how": "all_clear"}])
    disk(gate, "down", "The disk is gone")
    gate.wait(3 * HOUR)
    disk(gate, "clear", "The disk is back", resolved=True)
    gate.wait(HOUR)
    disk(gate, "again", "The disk is gone")
    gate.wait(8 * HOUR)
    assert gate.rings == ["22:00 down", "07:00 again"]


def test_a_sender_with_no_keys_says_that_it_is_back_in_an_ordinary_message():
    gate = Gate(rules=[{"what": "nas", "how": "all_clear"}])
    gate.offer("slow", text="nas is slow", benefit="low")
    gate.offer("back", text="nas is up", benefit="low")
    assert gate.rings == ["10:00 back"]
