"""Every constant of the gate. The config's `gate` section is this model."""

from datetime import time, timedelta
from typing import Annotated

from pydantic import Field

from gate.model.fields import ClockTime, Duration, FrozenModel, Period

Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]
NotNegative = Annotated[float, Field(ge=0)]
Count = Annotated[int, Field(ge=1)]


class Benefits(FrozenModel):
    critical: Share = 1.0
    high: Share = 0.7
    medium: Share = 0.4
    low: Share = 0.15


class Signals(FrozenModel):
    """The urgency that each signal gives a candidate with no `due_at`."""

    has_deadline_today: Share = 0.9
    meeting_in_30min: Share = 0.9
    has_urgent_email: Share = 0.8
    calendar_conflict_detected: Share = 0.7
    travel_day: Share = 0.6
    has_deadline_this_week: Share = 0.5
    streak_about_to_break: Share = 0.4
    nothing_special: Share = 0.1


class Tuning(FrozenModel):
    # The score.
    benefits: Benefits = Field(default_factory=Benefits)
    signals: Signals = Field(default_factory=Signals)
    full_cost_tokens: Count = 3000
    min_cost: Positive = 0.05
    full_urgency_within: Duration = timedelta(hours=1)
    near_horizon: Period = timedelta(hours=24)
    urgency_at_horizon: Share = 0.4
    urgency_decay: Period = timedelta(hours=168)
    min_urgency: Share = 0.2
    urgent: Share = 0.8

    # Worth telling.
    threshold: NotNegative = 0.3
    threshold_under_pressure: NotNegative = 2.7
    usage_max_age: Period = timedelta(hours=2)
    annoyance: NotNegative = 0.25
    """What an unwanted item costs: 0.2 for itself, and a third of the 0.15 that an interruption costs."""
    noes_to_doubt: Count = 3

    # Learning.
    half_life: Period = timedelta(days=30)
    band_prior_answers: Positive = 4
    silence_prior_answers: Positive = 5
    ignored_after: Period = timedelta(hours=24)
    irrelevant_run: Count = 2

    # Matters.
    repeat_gap: Duration = timedelta(hours=6)
    scheduled_repeat_gap: Duration = timedelta(hours=1)
    repeat_span: Duration = timedelta(hours=48)
    episode_gap: Duration = timedelta(hours=18)
    """Under a day, so that a job which fails every night has failed anew."""
    same_text: Duration | None = None
    same_text_in_lane: Duration = timedelta(minutes=5)
    matter_memory: Period = timedelta(days=7)
    alert_memory: Period = timedelta(days=180)
    settle_high: Duration | None = None
    settle: Duration = timedelta(minutes=30)
    short_episode: Duration = timedelta(minutes=30)
    flap_memory: Duration = timedelta(hours=1)
    critical_flaps: Count = 2
    untold_episodes: Count = 6
    untold_window: Period = timedelta(hours=3)

    # Outages.
    least_wait: Duration = timedelta(minutes=5)
    longest_wait: Duration = timedelta(minutes=55)
    ring_worth: Period = timedelta(hours=1)
    """How much later a lasting outage may be told, to save one ring."""
    disliked: Share = 0.4
    outage_gap: Duration = timedelta(minutes=30)
    ring_lines: Annotated[int, Field(ge=1, le=200)] = 200

    # Storms.
    storm_after: Count = 3
    storm_window: Period = timedelta(minutes=15)
    storm_lines: Annotated[int, Field(ge=1, le=20)] = 10
    storm_topics: Count = 10
    storm_gap: Duration = timedelta(minutes=1)

    # Limits.
    cooldown: Duration = timedelta(hours=24)
    ignored_run: Count = 2
    attentive_share: Share = 0.5
    attentive_nudges: Count = 20
    away_after: Period = timedelta(days=7)

    # The price of attention.
    price: NotNegative = 8
    price_window: Period = timedelta(days=7)
    more_proactive_discount: Share = 0.5
    bundle_size: Annotated[int, Field(ge=1, le=10)] = 3
    places_per_topic: Count = 2

    # Holding.
    review_every: Period = timedelta(minutes=15)
    hold_share: Share = 0.75
    hold_undated: Period = timedelta(hours=24)
    hold_for_digest: Period = timedelta(days=7)
    snooze: Period = timedelta(hours=1)
    insist_for: Duration = timedelta(hours=1)
    insist_later_every: Period = timedelta(hours=1)

    # The digest.
    digest_at: ClockTime = time(20)
    digest_before_quiet: Period = timedelta(minutes=5)
    digest_size: Annotated[int, Field(ge=1, le=20)] = 10
    routine_memory: Period = timedelta(days=14)

    # Actions.
    consent_for: Period = timedelta(hours=24)
    result_wait: Duration = timedelta(minutes=30)
    review_for: Period = timedelta(days=7)
    permission_uses_a_day: Count = 5

    # Tasks.
    task_alert_within: Duration = timedelta(days=2)
    task_triage_within: Duration = timedelta(days=14)
    task_snoozes: Count = 3
    task_title_characters: Count = 80
    task_alert_every: Period = timedelta(days=1)
    task_triage_every: Period = timedelta(days=3)
    task_digest_every: Period = timedelta(days=7)
    task_snooze: Period = timedelta(days=1)
