"""When a rule applies."""

from dataclasses import replace
from datetime import UTC, datetime, time

import pytest

from gate import Busy, Lane, Preferences, after_quiet, topic_hour, topic_slot
from tests.support.gate import DAY, HOUR, MONDAY, SENT, TRUSTED, Gate, at

LUNCH = {"start": "12:00", "end": "13:00"}
WORKDAY_LUNCH = {"when": LUNCH | {"days": "weekdays"}}
OFF_WORK = {"when": [{"start": "18:00", "end": "00:00"}, {"days": "weekends"}]}
FRIDAY_NIGHT = {"when": {"days": "fri", "start": "22:00", "end": "10:00"}}
LATER = {"from": at("09:00", 2), "until": at("17:00", 4)}
BACKUP = {"what": {"topic": "backup"}}


def holding(*rules, **prefs):
    return Preferences.model_validate({"quiet_hours": None, "rules": [one | {"how": "hold"} for one in rules]} | prefs)


@pytest.mark.parametrize(
    ("rule", "moment", "end"),
    [
        (WORKDAY_LUNCH, at("11:59:59"), None),
        (WORKDAY_LUNCH, at("12:00"), at("13:00")),
        (WORKDAY_LUNCH, at("13:00"), None),
        (WORKDAY_LUNCH, at("12:30", 5), None),
        (OFF_WORK, at("18:00"), at("00:00", 1)),
        (OFF_WORK, at("19:00", 4), at("00:00", 7)),
        (FRIDAY_NIGHT, at("09:00", 4), None),
        (FRIDAY_NIGHT, at("09:00", 5), at("10:00", 5)),
        (LATER, at("08:59", 2), None),
        (LATER, at("09:00", 2), at("17:00", 4)),
        (LATER | WORKDAY_LUNCH, at("12:30", 1), None),
        (LATER | WORKDAY_LUNCH, at("12:30", 3), at("13:00", 3)),
        (LATER | WORKDAY_LUNCH, at("12:30", 7), None),
        (WORKDAY_LUNCH | {"until": at("12:30")}, at("12:00"), at("12:30")),
        ({"from": "2999-12-30T00:00:00Z"} | WORKDAY_LUNCH, at("12:00"), None),
    ],
)
def test_a_hold_lasts_to_the_end_of_its_window(rule, moment, end):
    assert after_quiet(holding(rule), moment) == (end or moment)


def test_a_window_adds_to_the_night():
    prefs = holding({"when": {"start": "06:00", "end": "09:00"}}, quiet_hours={"start": "23:00", "end": "07:00"})
    assert after_quiet(prefs, at("23:00")) == at("09:00", 1)


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 27, 23), (10, 30, 25)])
def test_a_day_on_which_the_clocks_change_is_held_whole(month, day, hours):
    prefs = holding({"when": {"days": "sun"}}, timezone="Europe/Berlin")
    midnight = datetime(2027, month, day + 1, tzinfo=prefs.zone).astimezone(UTC)
    assert after_quiet(prefs, midnight) - midnight == hours * HOUR


def test_a_window_that_a_change_of_the_clocks_skips_is_back_a_week_later():
    prefs = holding({"when": {"days": "sun", "start": "02:30", "end": "03:00"}}, timezone="Europe/Berlin")
    moments = [datetime(2027, *day, tzinfo=UTC) for day in ((3, 22, 12), (3, 28, 1, 15), (4, 4, 0, 45))]
    assert [after_quiet(prefs, moment) > moment for moment in moments] == [False, False, True]


@pytest.mark.parametrize(("during", "rings"), [("meetings", "11:00 a"), ("dentist", "10:30 a"), ("lunch", "10:00 a")])
def test_a_hold_can_last_for_meetings_or_for_one_event(during, rings):
    gate = Gate(rules=[{"when": {"during": during}, "how": "hold"}])
    meetings = ((at("10:00"), at("10:30")), (at("10:30"), at("11:00")))
    gate.handle(Busy(meetings, ((*meetings[0], "The dentist's"),)))
    gate.offer("a", scheduled=True)
    gate.until("12:00")
    assert gate.rings == [rings]


def test_a_meeting_that_is_cut_short_ends_its_hold():
    gate = Gate(rules=[{"when": {"during": "meetings", "days": "mon"}, "how": "hold"}])
    gate.handle(Busy(((at("10:00"), at("12:00")),)))
    gate.offer("a", scheduled=True)
    gate.until("10:20")
    gate.handle(Busy(()))
    assert gate.rings == ["10:20 a"]


@pytest.mark.parametrize("rule", [{"when": {}}, {"until": "2999-12-31T23:59:59Z"}])
@pytest.mark.parametrize("what", [{}, BACKUP])
def test_a_hold_with_no_end_in_sight_keeps_things_until_it_is_dropped_and_no_longer(rule, what):
    gate = Gate(rules=[rule | what | {"how": "hold"}])
    gate.offer_together({"a": {"topic": "backup"}, "minor": {"topic": "backup", "benefit": "low"}})
    gate.wait(40 * DAY)
    assert gate.rings == []
    gate.prefer(rules=[])
    gate.wait(3 * DAY)
    assert (gate.fate("a"), gate.state.held) == (SENT, {})


def test_a_mute_that_starts_later_lets_things_through_until_then():
    gate = Gate(rules=[BACKUP | {"from": at("12:00"), "how": "never"}])
    assert gate.offer(topic="backup") == SENT
    gate.until("12:00")
    assert gate.offer(topic="backup") == ("suppress", "muted")


@pytest.mark.parametrize(("end", "fate"), [("03:00", SENT), ("08:00", ("suppress", "muted"))])
def test_what_is_held_right_through_a_muted_window_is_not_lost_to_it(end, fate):
    gate = Gate("23:30", rules=[BACKUP | {"when": {"start": "01:00", "end": end}, "how": "never"}])
    gate.offer("a", topic="backup")
    gate.until("02:00", 1)
    gate.prefer()
    gate.until("09:00", 1)
    assert gate.fate("a") == fate


def test_what_is_held_goes_as_soon_as_a_window_lets_it_pass():
    passing = BACKUP | {"when": {"start": "05:00", "end": "06:00"}, "how": "always", "passes": "quiet_hours"}
    gate = Gate("01:00", rules=[passing])
    gate.offer("a", topic="backup")
    gate.until("07:00")
    assert gate.rings == ["05:00 a"]


@pytest.mark.parametrize(
    ("rules", "hour"),
    [
        ([OFF_WORK], "17:55"),
        ([OFF_WORK, {"when": {"start": "17:00", "end": "18:00"}}], "16:55"),
        ([OFF_WORK | {"unless": "nas"}], "17:55"),
    ],
)
def test_the_digest_comes_before_an_evening_off(rules, hour):
    gate = Gate(rules=[rule | {"how": "hold"} for rule in rules])
    gate.offer("a", replace(TRUSTED, lane=Lane.DIGEST))
    gate.until("23:00")
    assert gate.digests == [(f"{hour} a", {})]


def test_a_briefing_waits_for_all_the_windows_that_adjoin():
    prefs = holding({"when": {"start": "07:00", "end": "09:00"}}, quiet_hours={"start": "23:00", "end": "07:00"})
    assert topic_slot(prefs, "briefing", MONDAY.date(), usual=time(6)) == at("09:00")


@pytest.mark.parametrize(
    ("when", "days"),
    [({"when": {"days": "weekends"}}, [5, 6]), ({"from": at("15:00"), "until": at("10:00", 2)}, [1, 2])],
)
def test_a_workflows_hour_can_be_for_some_days(when, days):
    rule = {"what": {"topic": "briefing"}, "how": "timing", "at": "09:00"} | when
    prefs = Preferences.model_validate({"rules": [rule], "topics": {"briefing": {"at": "06:00"}}})
    hours = [topic_hour(prefs, "briefing", (MONDAY + day * DAY).date()) for day in range(7)]
    assert hours == [time(9 if day in days else 6) for day in range(7)]
