from datetime import UTC, datetime, time

import pytest

from gate import LATE, Preferences, after_quiet, quiet_backlog, topic_slot
from tests.support.gate import MONDAY, at

LIE_IN = {"weekend_quiet_hours": {"start": "01:00", "end": "10:00"}}
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6


@pytest.mark.parametrize(
    ("prefs", "moment", "end"),
    [
        ({}, at("22:59:59"), at("22:59:59")),
        ({}, at("23:00"), at("07:00", 1)),
        ({}, at("07:00"), at("07:00")),
        ({"quiet_hours": None}, at("03:00"), at("03:00")),
        ({"quiet_hours": {"start": "13:00", "end": "15:00"}}, at("14:00"), at("15:00")),
        ({"timezone": "Asia/Kolkata"}, at("17:30"), at("01:30", 1)),
        ({"quiet_until": at("09:00")}, at("03:00"), at("09:00")),
        ({"quiet_until": at("23:30")}, at("12:00"), at("07:00", 1)),
        ({"quiet_until": at("09:00")}, at("12:00"), at("12:00")),
        (LIE_IN, at("23:30", FRIDAY), at("23:30", FRIDAY)),
        (LIE_IN, at("08:00", SATURDAY), at("10:00", SATURDAY)),
        (LIE_IN, at("23:30", SUNDAY), at("07:00", SUNDAY + 1)),
        ({"weekend_quiet_hours": None}, at("03:00", SUNDAY), at("03:00", SUNDAY)),
        ({"weekend_quiet_hours": {"start": "12:00", "end": "23:30"}}, at("13:00", SUNDAY), at("07:00", SUNDAY + 1)),
    ],
)
def test_quiet_time_ends_when_every_stretch_that_adjoins_it_has(prefs, moment, end):
    assert after_quiet(Preferences.model_validate(prefs), moment) == end


@pytest.mark.parametrize(("month", "day", "hour_in_utc"), [(3, 28, 5), (10, 31, 6)])
def test_quiet_hours_follow_the_wall_clock_when_it_changes(month, day, hour_in_utc):
    night = datetime(2027, month, day, tzinfo=UTC)
    assert after_quiet(Preferences(timezone="Europe/Berlin"), night) == night.replace(hour=hour_in_utc)


@pytest.mark.parametrize(
    ("chosen", "slot"), [(None, "08:00"), ("06:00", "07:00"), ("22:59", "22:59"), ("23:00", "22:45")]
)
def test_a_morning_briefing_waits_for_quiet_hours_and_an_evening_one_comes_before_them(chosen, slot):
    prefs = Preferences.model_validate({"topics": {"briefing": {"at": chosen}}})
    assert topic_slot(prefs, "briefing", MONDAY.date(), usual=time(8)) == at(slot)


def test_late_messages_wait_only_in_quiet_time():
    assert quiet_backlog(Preferences(), at("22:59")) is None
    assert quiet_backlog(Preferences(), at("23:00")) == (at("23:00") - LATE, at("07:00", 1))
