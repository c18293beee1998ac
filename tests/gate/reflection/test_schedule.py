from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from gate.model.preferences import Preferences
from gate.reflection.schedule import Activity, Due, Trigger, next_reflection, wind_down
from gate.reflection.tuning import ReflectionTuning

PREFS, TUNING = Preferences(timezone="Europe/Berlin"), ReflectionTuning()


def at(day, clock):
    return datetime.fromisoformat(f"2027-03-{day:02} {clock}").replace(tzinfo=ZoneInfo("Europe/Berlin")).astimezone(UTC)


def committed(moment, **more):
    return Activity(signs=[moment], commitments=[moment], **more)


@pytest.mark.parametrize(
    ("done_at", "now", "run_at"),
    [
        (at(1, "10:00"), at(1, "10:03"), at(1, "22:30")),
        (at(1, "22:29"), at(1, "22:30"), at(1, "22:32")),
        (at(1, "10:00"), at(2, "01:00"), at(2, "01:00")),
        (at(1, "10:00"), at(2, "01:30"), None),
        (at(2, "01:28"), at(2, "01:28"), None),
        (at(2, "01:40"), at(2, "01:43"), at(2, "22:30")),
        (at(28, "01:45"), at(28, "01:48"), at(28, "22:30")),
    ],
)
def test_a_busy_day_is_reflected_on_inside_its_own_window(done_at, now, run_at):
    assert next_reflection(committed(done_at), PREFS, TUNING, now) == (run_at and Due(Trigger.WIND_DOWN, run_at))


def test_a_run_before_midnight_is_the_run_of_the_hour_after_it_too():
    assert next_reflection(committed(at(2, "00:30"), last_run_at=at(1, "22:30")), PREFS, TUNING, at(2, "00:40")) is None


def test_a_run_is_forced_only_by_a_sign_that_comes_three_days_after_the_last():
    def forced(sign_at):
        return next_reflection(Activity(signs=[sign_at], last_run_at=at(1, "22:30")), PREFS, TUNING, at(9, "12:00"))

    assert forced(at(4, "22:29")) is None
    assert forced(at(9, "12:00")) == Due(Trigger.FORCED, at(9, "12:03"))


@pytest.mark.parametrize(
    ("first", "awake_hours", "days", "window"),
    [
        ("07:10", 14, 13, "22:30-01:30"),
        ("07:10", 14, 14, "20:30-23:30"),
        ("11:00", 15, 14, "01:30-04:30"),
        ("18:00", 14, 14, "07:30-10:30"),
    ],
)
def test_the_window_is_learned_from_when_the_day_ends(first, awake_hours, days, window):
    signs = [at(day, first) + timedelta(hours=hour) for day in range(1, days + 1) for hour in range(awake_hours + 1)]
    learned = wind_down(signs, PREFS, TUNING)
    assert f"{learned.start:%H:%M}-{learned.end:%H:%M}" == window
