"""What a rule covers."""

import pytest

from commands.words import forms
from gate import OWN, REMINDERS, Candidate, How, OfferTerms, Preferences, book_of, is_muted
from tests.support.gate import MONDAY, RANG, SENT, TRUSTED, Gate

UUID = "3f2a9c1e-77b0-4d1a-9e55-0c2b7a1f9d34"
KIM = {"labels": {"sender": "Kim Lee", "address": "kim@example.org"}, "source": OWN}


def covers(what, unless=(), source="homelab", topic="general", text="Hello", **fields):
    prefs = Preferences.model_validate({"rules": [{"what": what, "unless": unless, "how": "never"}]})
    candidate = Candidate.model_validate({"class": topic, "text": text} | fields)
    return How.NEVER in book_of(prefs, forms).covering(candidate, source).ruling(MONDAY).rules


@pytest.mark.parametrize(
    ("what", "covered", "other"),
    [
        ({"topic": "backup"}, {"topic": "Backup"}, {"topic": "backups", "text": "backup"}),
        ({"source": "CI"}, {"source": "ci"}, {"topic": "ci"}),
        ({"calendar": "work"}, {"labels": {"calendar": "Work"}}, {"labels": {"event": "work"}}),
        ({"event": "standup"}, {"labels": {"event": "Daily Stand-up"}}, {"text": "standup"}),
        ({"sender": "kim"}, KIM, {"labels": {"sender": "Kimberly"}, "text": "kim"}),
        ({"sender": "kim@example.org"}, KIM, {"labels": {"address": "kim@example.com"}}),
        ({"labels": {"host": "nas"}}, {"labels": {"host": "NAS", "job": "x"}}, {"labels": {"job": "nas"}}),
        ({"labels": {"mount": "/"}}, {"labels": {"mount": "/"}}, {"labels": {"mount": "/var"}}),
        ({"labels": {"a": "1", "b": "2"}}, {"labels": {"a": "1", "b": "2"}}, {"labels": {"a": "1"}}),
        ("nas", {"text": "nas-01.lan is down"}, {"text": "nasty weather"}),
        ("nas", {"labels": {"host": "nas"}}, {"labels": {"nas": "host"}}),
        ("nas-01", {"text": "NAS01 is down"}, {"text": "nas-02 is down, 01 left"}),
        ("backups", {"topic": "backup_done"}, {"topic": "back"}),
        ("disk full", {"text": "Full disks"}, {"text": "The disk is fine"}),
        ("memory", {"text": "HighMemoryUsage"}, {"text": "Memo"}),
        ("бэкапы", {"text": "Ошибка бэкапа"}, {"text": "Ошибка"}),
        ("10.0.0.1", {"text": "10.0.0.1:9100 is down"}, {"text": "10.0.0.11 is down"}),
        ("10.0.1.11", {"text": "10.0.1.11 is down"}, {"text": "10.0.11.1 is down"}),
        (UUID, {"text": f"Job {UUID} failed"}, {"text": f"Job {UUID[:-2]}99 failed"}),
        ("ok", {"text": "Backup OK"}, {"text": "Backup done"}),
        ({"news": "good"}, {"text": "Backup OK"}, {"text": "Backup not OK"}),
        ({"news": "bad"}, {"text": "2 OK, 1 failed"}, {"text": "Backup started"}),
        ({"news": "bad"}, {"text": "OK", "benefit": "critical"}, {"text": "OK", "benefit": "high"}),
        ({"benefit": "low"}, {"benefit": "low"}, {}),
        ({"reminder": "pills"}, {"source": REMINDERS, "text": "Take a pill"}, {"text": "Take a pill"}),
        ({"reminders_from": "@bob:x"}, {"source": REMINDERS, "labels": {"from": "@bob:x"}}, {"source": REMINDERS}),
        ({"topic": "backup", "words": "nas"}, {"topic": "backup", "text": "nas"}, {"text": "backup nas"}),
        (["nas", {"topic": "ci"}], {"topic": "ci"}, {}),
        ("nas", {"source": OWN, "labels": {"event": "Fix nas"}}, {"source": OWN, "text": "Today: fix the nas"}),
        ("nas", {"text": "Check the nas"}, {"source": REMINDERS, "text": "Check the nas"}),
        ({"benefit": "medium"}, {}, {"source": REMINDERS}),
    ],
)
def test_a_subject_covers_what_it_names_and_not_its_like(what, covered, other):
    assert (covers(what, **covered), covers(what, **other)) == (True, False)


@pytest.mark.parametrize("what", [(), {"topic": "backup"}])
def test_an_exception_takes_away(what):
    found = [covers(what, {"news": "bad"}, topic="backup", text=text) for text in ("Backup OK", "Backup FAILED")]
    assert found == [True, False]


def test_a_rule_goes_by_the_benefit_that_was_offered_for_as_long_as_the_item_is_held():
    rules = [
        {"what": {"source": "test", "benefit": "high"}, "how": "wake"},
        {"what": {"source": "test"}, "how": "never"},
        {"what": {"source": "plain"}, "unless": {"benefit": "critical"}, "how": "never"},
    ]
    gate = Gate("03:00", rules=rules)
    gate.offer_together({"a": {"benefit": "high"}}, TRUSTED)
    gate.offer("b", OfferTerms(name="plain"), benefit="critical")
    gate.until("07:00")
    assert (gate.fate("a"), gate.fate("b")) == (RANG, SENT)


@pytest.mark.parametrize(
    ("rule", "muted"),
    [
        ({"what": {"topic": "events"}}, True),
        ({}, True),
        ({"what": {"benefit": "medium"}}, False),
        ({"what": {"topic": "events", "calendar": "work"}}, False),
        ({"what": {"topic": "events"}, "unless": {"calendar": "work"}}, False),
        ({"unless": {"topic": "other"}}, True),
    ],
)
def test_a_topic_is_muted_only_if_all_of_it_is(rule, muted):
    assert is_muted(Preferences.model_validate({"rules": [rule | {"how": "never"}]}), "events", MONDAY) is muted
