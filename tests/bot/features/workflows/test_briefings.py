from datetime import timedelta

import pytest

from bot.features.workflows import lookups
from tests.bot.features.workflows.life import PLACES, only, texts, times
from tests.bot.feeds.samples import all_day, event

MORNING = only("morning_calendar")
STAND_UP = event("Stand-up", "1 09:30", "RRULE:FREQ=DAILY", minutes=15)


async def test_the_briefing_gives_events_clashes_weather_and_commute(live, services):
    events = (event("Planning", "1 09:00", "LOCATION:Room 4"), STAND_UP)
    world = await live("1 06:50", *events, ann=MORNING | PLACES, **services.config)
    await world.until("07:20")
    assert times(world) == ["1 07:00"]
    for part in ("09:00–10:00 Planning · Room 4", "clash at 09:30", "rainy, 3 to 8°", "25 min away, so leave by 08:30"):
        assert part in world.last.text


async def test_an_empty_day_gets_no_briefing_and_no_forecast_is_fetched(live, services, calendar):
    world = await live("1 06:50", event("Later", "2 10:00"), ann=MORNING | PLACES, **services.config)
    await world.until("07:20")
    calendar(event("Added after breakfast", "1 15:00"))
    await world.until("08:00")
    assert (world.shown, services.requests) == ([], [])


@pytest.mark.parametrize("trouble", [400, b"<html>", "hang"])
async def test_the_briefing_goes_without_a_service_that_is_down(live, services, monkeypatch, trouble):
    monkeypatch.setattr(lookups, "WAIT_SECONDS", 0.2)
    services.trouble = {"forecast": trouble, "route": trouble}
    world = await live("1 06:55", STAND_UP, ann=MORNING | PLACES, **services.config)
    await world.until("07:05")
    assert times(world) == ["1 07:00"]
    assert ("Stand-up" in world.last.text, "°" in world.last.text, "away" in world.last.text) == (True, False, False)


async def test_yes_to_a_packed_day_brings_the_reminder_to_eat(live):
    world = await live(
        "1 06:55", event("Review", "1 09:00", minutes=210), event("Budget", "1 13:00", minutes=180), ann=MORNING
    )
    await world.until("07:05")
    assert world.last.text.endswith("Your only gap for lunch is at 12:30. Want a reminder to eat?")
    await world.say("yes")
    await world.restart(back_at="12:25")
    await world.until("12:35")
    assert world.nudges[1:] == [("12:30", "⏰ Eat something while you can")]


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Auckland"])
async def test_an_all_day_event_is_on_its_own_day_everywhere_with_no_time_and_no_clash(live, zone):
    meetings = (
        event("Call", "10 05:00", "RRULE:FREQ=HOURLY;INTERVAL=12"),
        event("Call", "8 05:00", "RRULE:FREQ=HOURLY;INTERVAL=12;COUNT=4", uid="early"),
    )
    world = await live("8 12:00", all_day("Day off", 10), *meetings, ann=MORNING | {"timezone": zone})
    local = world.now.astimezone(world.config.users["@ann:example.org"].zone)
    for day in (9, 10, 11):
        await world.restart(back_at=local.replace(day=day, hour=7))
    briefings = texts(world)[-3:]
    assert ["• Day off (all day)" in text for text in briefings] == [False, True, False]
    assert "clash" not in briefings[1]


async def test_the_hour_moves_by_chat_and_the_switches_stop_it(live):
    world = await live("1 06:00", STAND_UP, ann=MORNING)
    await world.say("move my briefing to 7:30")
    await world.until("08:00")
    await world.say("turn off all workflows")
    await world.restart(back_at="Tue 07:30")
    await world.say("stop the morning briefings")
    await world.say("turn on all workflows")
    await world.wait(minutes=20)
    assert times(world) == ["1 07:30"]


async def test_after_downtime_it_comes_once_from_a_fresh_reading_and_not_at_all_when_too_late(live, calendar):
    world = await live("1 05:00", event("Old plan", "1 12:00"), ann=MORNING)
    calendar(event("New plan", "1 12:00", "RRULE:FREQ=DAILY"))
    await world.restart(back_at="07:40")
    await world.restart(back_at="08:10")
    await world.restart(back_at="Tue 11:30")
    assert (times(world), "New plan" in world.last.text) == (["1 07:40"], True)


async def test_a_briefing_held_by_quiet_mode_comes_out_up_to_date(live):
    world = await live("1 06:50", event("Early", "1 07:30"), event("Late", "1 15:00"), ann=MORNING)
    await world.say("shush till 9am")
    await world.until("09:05")
    assert (times(world), "Early" in world.last.text, "Late" in world.last.text) == (["1 09:00"], False, True)


async def test_in_a_new_time_zone_the_briefing_is_for_the_day_that_it_is_there(live):
    world = await live("1 23:30", all_day("Monday's", 1), all_day("Tuesday's", 2), ann=MORNING)
    await world.say("I'm in Tokyo now")
    assert [("• Monday's" in text, "• Tuesday's" in text) for text in texts(world)] == [(False, True)]


async def test_opting_in_during_the_morning_brings_that_days_briefing(live):
    world = await live("1 08:00", STAND_UP, ann=MORNING | {"enabled": False})
    assert await world.rows("SELECT * FROM feeds") == []
    assert "Stand-up" in await world.say("start")


async def test_the_briefing_speaks_russian(live, services):
    world = await live("1 06:55", STAND_UP, ann=MORNING | PLACES | {"language": "ru"}, **services.config)
    await world.until("07:00")
    assert world.last.text.startswith("Доброе утро")
    assert "дождь, от 3 до 8°" in world.last.text


async def test_mondays_briefing_takes_the_mornings_place_and_shows_the_week(live):
    world = await live("1 06:55", STAND_UP, event("Board", "4 10:00"), ann=only("monday_briefing", "morning_calendar"))
    await world.until("07:30")
    await world.restart(back_at="Tue 07:00")
    assert ["Board at 10:00" in text for text in texts(world)] == [True, False]


async def test_the_evening_warns_of_an_early_start_once_it_is_given_an_hour(live):
    world = await live("1 19:50", event("Surgery", "2 07:30"), ann={"topics": {"event_reminders": {"muted": True}}})
    await world.until("20:05")
    assert world.shown == []
    await world.say("move my evening prep to 20:30")
    await world.wait(minutes=30)
    assert times(world) == ["1 20:30"]
    assert "early start tomorrow, at 07:30" in world.last.text
    assert world.last.text.endswith("Want a nudge at 22:00 to get to bed?")


async def test_the_evening_is_silent_before_a_free_day(live):
    world = await live("1 19:50", event("Today", "1 21:00"), event("Later", "3 09:00"), ann=only("evening_prep"))
    await world.wait(minutes=30)
    assert world.shown == []


async def test_people_with_no_feed_have_no_timers_and_one_whose_feed_is_removed_loses_them(live):
    world = await live("1 10:00", STAND_UP)
    timers = "SELECT DISTINCT user_id FROM timers WHERE kind IN ('poll', 'workflow')"
    assert await world.rows(timers) == [{"user_id": "@ann:example.org"}]
    await world.restart(ann={"name": "Ann"})
    await world.until(timedelta(minutes=20))
    assert (await world.rows(timers), await world.rows("SELECT * FROM calendar_events")) == ([], [])
