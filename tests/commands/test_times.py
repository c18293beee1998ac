from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from commands import parse_when
from tests.commands.reading import BERLIN, NOW, only, read

# In Berlin, 02:00-03:00 is skipped on 28 March 2027 and comes twice on 31 October.
BEFORE_SPRING = datetime(2027, 3, 27, 12, tzinfo=BERLIN)
BEFORE_AUTUMN = datetime(2027, 10, 30, 12, tzinfo=BERLIN)


def reminder(when, now=NOW):
    return only(f"remind me {when} to call Sam", now)


@pytest.mark.parametrize(
    ("when", "at"),
    [
        ("at 5", "03-10 17:00"),
        ("at 9", "03-10 21:00"),
        ("tomorrow at 9", "03-11 09:00"),
        ("tomorrow at 5", "03-11 17:00"),
        ("on Wednesday at 6pm", "03-10 18:00"),
        ("next Friday", "03-19 09:00"),
        ("in 3 days", "03-13 09:00"),
        ("in an hour and a half", "03-10 11:45"),
        ("in 1.5 hours", "03-10 11:45"),
        ("at quarter to five", "03-10 16:45"),
        ("two days from today", "03-12 09:00"),
        ("on May twenty-first", "05-21 09:00"),
        ("tonight at 1", "03-11 01:00"),
        ("on 2027-04-02", "04-02 09:00"),
        ("at 15:00 UTC", "03-10 16:00"),
        ("on Friday at three, no sorry, at four", "03-12 16:00"),
        ("on the first Monday of every month", "04-05 09:00"),
    ],
)
def test_a_time_is_its_next_occurrence(when, at):
    assert reminder(when).at.strftime("%m-%d %H:%M") == at


@pytest.mark.parametrize("when", ["", "at 5 or 6", "on 30 February", "after work", "at 25:00", "on Monday and Friday"])
def test_a_time_that_is_missing_impossible_or_open_is_asked_about(when):
    assert reminder(when).intent == "unclear"


def test_days_go_by_the_wall_clock_across_a_clock_change():
    assert reminder("tomorrow evening", BEFORE_SPRING).at.isoformat() == "2027-03-28T18:00:00+02:00"
    assert only("shush until tomorrow", BEFORE_AUTUMN).until.isoformat() == "2027-10-31T07:00:00+01:00"


@pytest.mark.parametrize("now", [BEFORE_SPRING, BEFORE_AUTUMN])
def test_hours_go_by_the_stopwatch_across_a_clock_change(now):
    assert reminder("in 20 hours", now).at.astimezone(UTC) == now.astimezone(UTC) + timedelta(hours=20)


def test_a_repeat_that_starts_in_a_skipped_hour_keeps_its_time():
    daily = reminder("every day at 2:30am", BEFORE_SPRING)
    assert daily.at.isoformat() == "2027-03-28T03:30:00+02:00"
    assert rrulestr(daily.repeat, dtstart=daily.at).after(daily.at).isoformat() == "2027-03-29T02:30:00+02:00"


def test_a_change_of_zone_holds_for_the_rest_of_the_message():
    _, quiet = read("I'm in Tokyo now, shush till 8pm")
    assert quiet.until == datetime(2027, 3, 10, 20, tzinfo=ZoneInfo("Asia/Tokyo"))


def test_a_second_reminder_shares_the_day_of_the_first():
    cat, dog = read("remind me tomorrow at 6pm to feed the cat and at 7pm to walk the dog")
    assert (cat.text, dog.text, dog.at - cat.at) == ("feed the cat", "walk the dog", timedelta(hours=1))


def test_the_answer_to_when_is_a_time_and_nothing_else():
    assert parse_when("завтра в 7 вечера", NOW, BERLIN).at == datetime(2027, 3, 11, 19, tzinfo=BERLIN)
    assert parse_when("every Monday at 8", NOW, BERLIN).repeat == "FREQ=WEEKLY;BYDAY=MO"
    assert parse_when("I have 5 apples", NOW, BERLIN) is None
