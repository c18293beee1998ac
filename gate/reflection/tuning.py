"""Every constant of reflection. The config's `reflection` section is this model."""

from datetime import time, timedelta

from pydantic import Field

from gate.model.fields import FrozenModel, Period
from gate.model.preferences import Hours
from gate.model.tuning import Count, Share


class ReflectionTuning(FrozenModel):
    # When it runs.
    usual_wind_down: Hours = Field(default_factory=lambda: Hours(start=time(22, 30), end=time(1, 30)))
    days_to_learn: Count = 14
    idle: Period = timedelta(seconds=180)
    conversation_gap: Period = timedelta(minutes=30)
    conversations: Count = 3
    triaged: Count = 8
    commitments: Count = 1
    force_after: Period = timedelta(days=3)

    # What it may conclude.
    look_back: Period = timedelta(days=42)
    topic_noes: Count = 3
    """As many as make the gate doubt a topic. After that it is hardly sent, so there will be few more."""
    topic_chance: Share = 0.03
    wanted_misses: Count = 2
    silent_days: Count = 5
    stray_days: Share = 0.2
    habit_chance: Share = 0.001
    """Lower than `topic_chance`, since several hours and lengths are tried, and tried again every day."""
    long_characters: Count = 200

    # What it may do.
    proposals_a_day: Count = 3
    ask_again_after: Period = timedelta(days=30)
    unused_for: Period = timedelta(days=90)
