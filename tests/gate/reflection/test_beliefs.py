import random
from datetime import UTC, datetime, time, timedelta

import pytest

from gate.model.item import Outcome
from gate.model.preferences import Preferences
from gate.reflection.beliefs import Belief, Observed, hour_patterns, length_patterns, topic_patterns
from gate.reflection.tuning import ReflectionTuning

PREFS, TUNING = Preferences(), ReflectionTuning()
FIRST = datetime(2027, 3, 1, tzinfo=UTC)
NOW = FIRST + timedelta(days=30)
YES, NO, SILENCE = Outcome.ACCEPTED, Outcome.DISMISSED, Outcome.IGNORED


def daily(topic, outcome, days, hour=12, after_minutes=10, **more):
    return [
        Observed(
            topic=topic,
            nudged_at=sent,
            outcome=outcome,
            answered_at=None if outcome is SILENCE else sent + timedelta(minutes=after_minutes),
            **more,
        )
        for sent in (FIRST + timedelta(days=day, hours=hour) for day in range(days))
    ]


def found(history, signs=(), prefs=PREFS, now=NOW):
    signs = sorted([*signs, *filter(None, (one.answered_at for one in history))])
    patterns = hour_patterns(history, signs, prefs, TUNING, now) + topic_patterns(history, prefs, TUNING, now)
    return [(one.belief, one.topic or one.at) for one in patterns + length_patterns(history, prefs, TUNING)]


LIKED = daily("parcels", YES, 10, hour=14)


@pytest.mark.parametrize(
    ("history", "patterns"),
    [
        (daily("backups", NO, 3) + LIKED, [(Belief.UNWANTED, "backups")]),
        (daily("backups", NO, 2) + LIKED, []),
        (daily("backups", NO, 1) * 3 + LIKED, []),
        (daily("backups", NO, 9) + daily("backups", YES, 1) + LIKED, []),
        (daily("backups", NO, 9) + daily("backups", YES, 1, hour=14) + LIKED, [(Belief.UNWANTED, "backups")]),
        (daily("backups", NO, 4) + daily("bills", NO, 4), []),
        (daily("backups", NO, 3, critical=True) + LIKED, [(Belief.NO_EMERGENCY, "backups")]),
        (daily("backups", NO, 5) + daily("backups", SILENCE, 1, critical=True) + LIKED, []),
        (daily("backups", NO, 1500) + LIKED, [(Belief.UNWANTED, "backups")]),
        (daily("door", YES, 2, shown=False), [(Belief.WANTED, "door")]),
        (daily("news", NO, 8, characters=300) + daily("news", YES, 8), [(Belief.BRIEF, None)]),
        (daily("news", NO, 9, characters=300) + LIKED, [(Belief.UNWANTED, "news")]),
        (daily("briefing", YES, 6, hour=7, after_minutes=130) + LIKED, [(Belief.LATE_START, time(9))]),
        (daily("briefing", YES, 4, hour=7, after_minutes=130) + LIKED, []),
        (daily("briefing", SILENCE, 20, hour=7) + daily("parcels", SILENCE, 20), []),
        (daily("late", SILENCE, 6, hour=22) + daily("dusk", YES, 9, hour=20), [(Belief.EARLY_END, time(21))]),
    ],
)
def test_a_pattern_needs_evidence_that_sets_it_apart(history, patterns):
    assert found(history) == patterns


def test_someone_who_reads_early_without_answering_is_there():
    history = daily("briefing", SILENCE, 10, hour=7) + LIKED
    assert found(history) != []
    assert found(history, signs=[FIRST + timedelta(days=day, hours=7.1) for day in range(10)]) == []


def test_a_hundred_people_who_answer_at_random_get_under_one_false_pattern_a_month():
    false = 0
    for seed in range(100):
        dice, history = random.Random(seed), []
        weights = (dice.random(), dice.random(), dice.random())
        for sent in (FIRST + timedelta(days=day, hours=dice.uniform(7, 23)) for day in range(30) for _ in range(3)):
            (outcome,) = dice.choices((YES, NO, SILENCE), weights)
            answered_at = None if outcome is SILENCE else sent + timedelta(minutes=dice.expovariate(1 / 30))
            about = {"topic": dice.choice("abcdef"), "characters": dice.randrange(400)}
            history.append(Observed(nudged_at=sent, outcome=outcome, answered_at=answered_at, **about))
        false += len(
            {one for day in range(3, 31, 3) for one in found(history[: 3 * day], now=FIRST + timedelta(days=day))}
        )
    assert false / 100 < 0.5
