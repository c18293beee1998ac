"""Preferences that are short ways to write a rule."""

import pytest
from pydantic_core import to_jsonable_python

from gate import Candidate, How, Preferences, Rule, book_of, effective, rules_of, values_with, values_without
from tests.support.gate import at

BARE = Preferences(quiet_hours=None)
BACKUP = {"what": {"topic": "backup"}}
ENDS = {"until": at("12:00", 1)}


def changed(prefs, values):
    return effective(prefs, to_jsonable_python(values))


def with_rule(prefs, fields, clock="10:00"):
    return changed(prefs, values_with(prefs, Rule.model_validate(fields), at(clock)))


@pytest.mark.parametrize(
    ("fields", "is_short"),
    [
        ({"how": "hold"} | ENDS, True),
        ({"how": "urgent_only"}, True),
        ({"how": "urgent_only"} | ENDS, True),
        (BACKUP | {"how": "never"}, True),
        (BACKUP | {"how": "never"} | ENDS, True),
        (BACKUP | {"how": "always"}, True),
        (BACKUP | {"how": "no_emergency"}, True),
        (BACKUP | {"how": "timing", "at": "09:00"}, True),
        (BACKUP | {"how": "timing", "lead_minutes": 5}, True),
        ({"what": {"topic": "a/b"}, "how": "never"}, True),
        ({"how": "hold", "from": at("12:00")} | ENDS, False),
        ({"how": "hold", "unless": "nas"} | ENDS, False),
        ({"how": "hold", "when": {"start": "12:00", "end": "13:00"}}, False),
        ({"how": "zone", "timezone": "Asia/Tokyo"} | ENDS, False),
        (BACKUP | {"how": "never", "unless": {"news": "bad"}}, False),
        (BACKUP | {"how": "always"} | ENDS, False),
        (BACKUP | {"how": "always", "passes": "quiet_mode"}, False),
        ({"what": {"topic": "backup", "news": "good"}, "how": "never"}, False),
        ({"what": [{"topic": "backup"}, {"topic": "ci"}], "how": "never"}, False),
    ],
)
def test_a_rule_reads_back_as_it_was_written_and_can_be_dropped(fields, is_short):
    prefs = with_rule(BARE, fields)
    [rule] = rules_of(prefs)
    assert (rule.id, not prefs.rules) == (Rule.model_validate(fields).id, is_short)
    assert rules_of(changed(prefs, values_without(prefs, rule))) == []


def test_dropping_one_leaves_all_the_others():
    topic = {"muted": True, "always": True, "emergency": False, "at": "09:00", "lead_minutes": 5}
    prefs = Preferences.model_validate(
        {"quiet_until": at("12:00"), "urgent_only": True, "weekend_quiet_hours": {"start": "01:00", "end": "10:00"}}
        | {"topics": {"backup": topic}, "rules": [{"what": "nas", "how": "wake"}]}
    )
    rules = rules_of(prefs)
    assert len(rules) == 9
    for rule in rules:
        assert rules_of(changed(prefs, values_without(prefs, rule))) == [one for one in rules if one is not rule]


def test_a_mute_with_an_end_takes_the_place_of_one_for_good():
    prefs = with_rule(with_rule(BARE, BACKUP | {"how": "never"}), BACKUP | {"how": "never"} | ENDS)
    assert [rule.until for rule in rules_of(prefs)] == [ENDS["until"]]


@pytest.mark.parametrize("hows", [["digest", "never"], ["never", "digest"], ["never", "digest", "never"]])
def test_the_newer_wins_though_one_has_a_short_form(hows):
    prefs = BARE
    for hour, how in enumerate(hows, start=10):
        prefs = with_rule(prefs, BACKUP | {"how": how}, f"{hour}:00")
    case = book_of(prefs).covering(Candidate.model_validate({"text": "Hello", "class": "backup"}), "test")
    assert (list(case.ruling(at("15:00")).rules), len(rules_of(prefs))) == ([How(hows[-1])], 2)
