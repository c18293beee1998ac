from datetime import UTC, datetime, timedelta

import pytest

from gate.model.candidate import TaskTraits
from gate.model.tuning import Tuning
from gate.tasks import OpenTask, level_of

NOW = datetime(2027, 3, 1, tzinfo=UTC)
GUESS = {"inferred": True, "involvement": "low"}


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
    assert level_of(OpenTask(**{"text": "x", "traits": TaskTraits(**traits)} | facts), NOW, Tuning()) == level
