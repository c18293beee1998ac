import pytest

from bot.core.retention import prune
from bot.core.whereabouts import home_zone
from tests.bot.features.workflows.life import PLACES, only, texts, times
from tests.bot.feeds.samples import all_day, event, march
from tests.support.world import ANN

REMINDERS, BRIEFING = only("event_reminders"), only("morning_calendar") | PLACES
SCHOOL_RUN = event("School run", "1 07:45", "RRULE:FREQ=DAILY", minutes=20)
SWIMMING = event("Swimming", "2 17:00", "RRULE:FREQ=WEEKLY", "LOCATION:City pool")
MEETING = event("Meeting", "2 16:00")


def rings(world, title):
    return [at for at, text in zip(times(world), texts(world), strict=True) if title in text]


async def test_in_another_zone_what_is_at_home_is_left_out_said_once_and_findable(live):
    here = (
        event("Sync", "2 15:00", "RRULE:FREQ=WEEKLY", "LOCATION:https://meet.example.org/a"),
        event("Dinner", "3 01:00", "LOCATION:Katz's"),
        event("Take insulin", "2 13:45", "RRULE:FREQ=WEEKLY", minutes=5),
    )
    at_home = event("Haircut", "3 16:00", "LOCATION:Kantstr. 12\\, Berlin")
    world = await live("1 14:00", SCHOOL_RUN, SWIMMING, at_home, *here, ann=REMINDERS)
    await world.say("I'm in New York")
    assert "School run (back home)" in await world.say("what do I have tomorrow?")
    await world.restart(back_at="2027-03-02 09:00")
    await world.until(march("4 12:00"))
    assert times(world) == ["1 14:00", "2 13:15", "2 14:30", "3 00:30"]
    assert "skip reminders" in texts(world)[0]
    await world.say("my timezone is Berlin")
    await world.until(march("5 12:00"))
    assert rings(world, "School run") == ["5 07:15"]


async def test_a_stay_that_is_known_ahead_is_told_the_day_before_and_ends_by_itself(live):
    world = await live("1 10:00", SCHOOL_RUN, ann=REMINDERS)
    await world.say("I'm in New York from Wednesday to Thursday")
    await world.until(march("5 12:00"))
    assert times(world) == ["2 07:15", "2 17:00", "5 07:15"]


async def test_someone_who_has_moved_gets_their_reminders_back(live):
    world = await live("1 10:00", SWIMMING, ann=REMINDERS)
    await world.say("I'm in London")
    await world.restart(back_at="2027-03-16 12:00")
    await world.until("18:00")
    assert rings(world, "Swimming") == ["16 16:30"]


async def test_the_words_that_the_notice_gives_keep_the_reminders(live):
    world = await live("1 10:00", SWIMMING, ann=REMINDERS)
    await world.say("I'm in London")
    await world.say(texts(world)[0].rpartition("“")[2].rstrip("”."))
    await world.until(march("2 18:00"))
    assert rings(world, "Swimming") == ["2 16:30"]


@pytest.mark.parametrize(
    "trip",
    [
        [all_day("Business trip to Munich", 2, days=3)],
        [event("Flight to Lisbon", "2 13:00"), event("Flight to Berlin", "4 13:00")],
        [event("Flight to Lisbon", "2 13:00"), all_day("Hotel Alfama", 2, days=2), event("Flight home", "4 13:00")],
    ],
)
async def test_a_trip_in_the_calendar_lasts_from_setting_off_to_coming_back(live, trip):
    world = await live("1 10:00", SCHOOL_RUN, *trip, ann=REMINDERS)
    await world.until(march("5 12:00"))
    assert rings(world, "School run") == ["2 07:15", "5 07:15"]
    assert rings(world, "skip reminders") == ["1 17:00"]


@pytest.mark.parametrize("other", [all_day("Vacation", 2, days=3), event("Flight to Lisbon", "2 13:00")])
async def test_leave_with_no_place_and_a_flight_with_no_way_back_cost_no_reminder(live, other):
    world = await live("2 10:00", SCHOOL_RUN, other, ann=REMINDERS)
    await world.until(march("3 12:00"))
    assert rings(world, "School run") == ["3 07:15"]


@pytest.mark.parametrize(("place", "weather"), [("Lisbon", True), ("Porto", False)])
async def test_the_weather_is_of_the_town_that_they_named_or_is_left_out(live, services, place, weather):
    world = await live("1 19:00", SCHOOL_RUN, SWIMMING, MEETING, ann=BRIEFING, **services.config)
    await world.say(f"I'm in {place}")
    await world.until(march("2 08:05"))
    text = world.last.text
    assert ("Meeting" in text, "Swimming" in text, "leave by" in text) == (True, False, False)
    assert ("In Lisbon it'll be" in text, "Open-Meteo" in text) == (weather, weather)
    assert all(request.query["latitude"] != "52.52" for request in services.asked("forecast"))


async def test_the_weather_on_a_trip_is_the_stays(live, services):
    hotel = all_day("Hotel Alfama", 1, "GEO:38.71;-9.13", days=3)
    world = await live("2 06:50", hotel, event("Meeting", "2 10:00"), ann=BRIEFING, **services.config)
    await world.until("07:05")
    assert ("11 to 19°" in world.last.text, "leave by" in world.last.text) == (True, False)


async def test_the_morning_of_a_flight_has_no_way_to_work(live, services):
    day = (event("Stand-up", "1 09:30"), event("Flight to Lisbon", "1 13:00"))
    world = await live("1 06:50", *day, ann=BRIEFING, **services.config)
    await world.until("07:05")
    assert ("3 to 8°" in world.last.text, "leave by" in world.last.text) == (True, False)


async def test_a_home_that_was_only_stated_outlasts_its_record(make_world):
    world = await make_world(users={ANN: {"enabled": True}}, sources={})
    await world.say("my timezone is Berlin")
    await world.restart(back_at="2028-03-01 12:00")
    await world.say("I'm in Tokyo")
    await prune(world.app.people)
    assert await world.act(home_zone) == "Europe/Berlin"
