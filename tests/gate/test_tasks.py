from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from gate import (
    Lane,
    OpenTask,
    TaskTraits,
    Tuning,
    is_due_back,
    level_of,
    next_look,
    next_morning,
    offered_on,
    returning_on,
)
from tests.support.gate import DAY, HOUR, SECOND, TRUSTED, at

NOW, UTC = at("10:00"), ZoneInfo("UTC")
GUESS = {"inferred": True, "involvement": "low"}


def task(traits=None, **facts):
    return OpenTask(**{"text": "x", "traits": TaskTraits(**traits or {})} | facts)


def due(days, seconds=0):
    return {"due_at": NOW + timedelta(days=days, seconds=seconds)}


@pytest.mark.parametrize(
    ("traits", "facts", "level"),
    [
        ({"relevance": "invalidated", **GUESS}, {}, "alert"),
        ({}, due(-30), "alert"),
        ({}, due(2), "alert"),
        ({}, due(2, 1), "triage"),
        ({}, due(14), "triage"),
        ({}, due(14, 1), "digest"),
        ({}, {"snoozes": 2}, "digest"),
        ({}, {"snoozes": 3}, "triage"),
        ({}, {"snoozes": 3, **due(1)}, "alert"),
        ({"relevance": "needs_check", **GUESS}, {}, "triage"),
        (GUESS, {"text": "x" * 80}, "search_only"),
        (GUESS, {"text": "x" * 81}, "digest"),
        (GUESS, {"link": "https://example.org"}, "digest"),
        (GUESS, due(100), "digest"),
        (GUESS | {"involvement": "medium"}, {}, "digest"),
        (GUESS | {"inferred": False}, {}, "digest"),
    ],
)
def test_each_level_on_both_sides_of_its_boundaries(traits, facts, level):
    assert level_of(task(traits, **facts), NOW, Tuning()) == level


@pytest.mark.parametrize(
    ("facts", "last", "days"), [(due(1), "alerted_at", 1), (due(10), "listed_at", 3), ({}, "listed_at", 7)]
)
def test_each_level_comes_back_after_its_own_span_even_if_a_day_was_an_hour_short(facts, last, days):
    shown_at = NOW - days * DAY + HOUR
    assert is_due_back(task(**facts, **{last: shown_at}), NOW, Tuning())
    assert not is_due_back(task(**facts, **{last: shown_at + SECOND}), NOW, Tuning())


@pytest.mark.parametrize(
    ("one", "terms"),
    [
        (task(GUESS), (None, None, "search_only")),
        (task(listed_at=NOW), (None, None, "repeat")),
        (task(snoozed_until=NOW + SECOND, **due(1)), (None, None, "repeat")),
        (task(), (Lane.DIGEST, "digest", None)),
        (task(listed_at=NOW, **due(1)), (None, "alert", None)),
    ],
)
def test_a_task_that_is_sent_again_is_shown_only_if_it_is_due_back(one, terms):
    offered = offered_on(one, TRUSTED, NOW, Tuning())
    assert (offered.lane, offered.level, offered.unshown) == terms


@pytest.mark.parametrize(
    ("facts", "lane"), [({}, Lane.DIGEST), (due(1), None), ({"snoozed_until": NOW}, Lane.REQUESTED)]
)
def test_a_task_comes_back_in_the_digest_unless_it_is_an_alert_or_was_snoozed(facts, lane):
    assert returning_on(task(**facts), "test", NOW, Tuning()).lane is lane


@pytest.mark.parametrize(
    ("one", "look"),
    [
        (task(GUESS), None),
        (task(GUESS, snoozed_until=at("03:00", 2)), at("03:00", 2)),
        (task(listed_at=NOW), at("09:00", 7)),
        (task(listed_at=NOW, **due(16)), at("09:00", 3)),
        (task(listed_at=NOW, **due(3)), at("09:00", 2)),
        (task(due_at=at("18:00")), at("16:00")),
        (task(due_at=at("11:00")), at("10:30")),
        (task(due_at=at("18:00"), alerted_at=NOW), at("09:00", 1)),
        (task(due_at=NOW), at("09:00", 1)),
    ],
)
def test_a_task_is_next_looked_at_in_the_morning_or_while_there_is_still_time(one, look):
    assert next_look(one, UTC, NOW, Tuning()) == look


def test_the_next_morning_is_local_and_never_now():
    assert next_morning(at("09:00"), UTC, at("08:00")) == at("09:00")
    assert next_morning(at("09:00"), UTC, at("09:00")) == at("09:00", 1)
    assert next_morning(NOW, ZoneInfo("America/New_York"), NOW) == at("14:00")
