import pytest

from bot.store import questions
from commands.types import Named, SetRule
from tests.bot.features.workflows.life import only, texts, times
from tests.bot.feeds.samples import all_day, event, feed, march
from tests.support.world import ANN

TRAVEL = only("travel_support", "event_reminders")
WED_TO_FRI = {"since": march("3 00:00"), "until": march("6 00:00")}


@pytest.fixture
def with_home(calendar, tmp_path):
    def given(*events, names=("Work", "Home")):
        (tmp_path / "other.ics").write_bytes(feed(*events))
        paths = (calendar.path, tmp_path / "other.ics")
        return TRAVEL | {
            "calendars": [{"ics": str(path), "name": name} for path, name in zip(paths, names, strict=True)]
        }

    return given


async def offered(world):
    asked = await world.act(lambda person: questions.still_open(person.tx, ANN, person.now))
    return [command for question in asked for command in question.commands]


@pytest.mark.parametrize("title", ["Vacation", "Annual leave", "🌴 OOO", "Out of office", "Ann on leave", "Отпуск"])
async def test_leave_brings_an_offer_of_quiet_the_day_before(live, title):
    world = await live("1 10:00", all_day(title, 3, days=3), ann=TRAVEL)
    await world.until("Tue 17:00")
    assert times(world) == ["2 16:00"]
    assert texts(world)[0].startswith(
        f"“{title}” starts tomorrow, and its last day is 5 March. While it lasts, shall I"
    )
    assert await offered(world) == [SetRule(how="hold", **WED_TO_FRI)]


@pytest.mark.parametrize(
    "entry",
    [
        all_day("Bob on leave", 3),
        all_day("Vacation: Bob", 3),
        all_day("Bank holiday", 3),
        all_day("Holiday party", 3),
        all_day("Отпуск Олега", 3),
        all_day("Bob in Tokyo", 3),
        all_day("Conference", 3, "LOCATION:Paris"),
        all_day("Vacation", 3, "ORGANIZER:mailto:bob@example.org", "ATTENDEE:mailto:ann@example.org"),
        event("Out of office", "3 14:00"),
    ],
)
async def test_what_is_not_the_persons_own_time_away_brings_none(live, entry):
    world = await live("2 15:00", entry, ann=only("travel_support"))
    await world.until("Wed 15:00")
    assert world.nudges == []


async def test_a_calendar_of_public_holidays_brings_none(live, with_home):
    world = await live("2 15:00", ann=with_home(all_day("Holiday", 3), names=("Work", "Holidays in Germany")))
    await world.until("Wed 15:00")
    assert world.nudges == []


@pytest.mark.parametrize("names", [("Work", "Home"), ("Acme", "Ann")])
async def test_with_several_calendars_it_is_the_work_one_that_goes_silent(live, with_home, names):
    days = [all_day("Vacation", day).replace("UID:Vacation", f"UID:{day}") for day in (3, 4, 5)]
    world = await live("2 15:00", ann=with_home(*days, names=names))
    await world.until("17:00")
    assert await offered(world) == [SetRule(how="never", what=[Named(name=names[0], kind="calendar")], **WED_TO_FRI)]
    await world.until("Sat 10:00")
    assert [text.endswith(f"reminders from the “{names[0]}” calendar?") for text in texts(world)] == [True]


@pytest.mark.parametrize(
    "entry",
    [
        all_day("Trip to New York", 3, days=3),
        all_day("Командировка в Нью-Йорк", 3, days=3),
        all_day("Conference", 3, "LOCATION:Javits Center\\, New York\\, NY 10001", days=3),
    ],
)
async def test_a_trip_to_another_zone_brings_an_offer_of_that_zone(live, entry):
    world = await live("2 15:00", entry, ann=TRAVEL)
    await world.until("17:00")
    assert await offered(world) == [SetRule(how="zone", timezone="America/New_York", **WED_TO_FRI)]


async def test_leave_in_another_zone_is_still_one_offer(live):
    world = await live("2 15:00", all_day("Отпуск в Токио", 3, days=3), ann=TRAVEL | {"language": "ru"})
    await world.until("17:00")
    assert [command.how for command in await offered(world)] == ["hold", "zone"]
    assert texts(world) == [
        "«Отпуск в Токио» у тебя начинается завтра, последний день — 5 марта. Хочешь, на это время я помолчу"
        " (кроме экстренного и твоих напоминаний) и перейду на часовой пояс «Токио»?"
    ]


async def test_there_is_none_where_rules_cover_it_already(live, with_home):
    days = {"from": march("3 00:00"), "until": march("6 00:00")}
    rules = [{"what": {"calendar": "Work"}, "how": "never"} | days, {"how": "zone", "timezone": "Asia/Tokyo"} | days]
    world = await live("2 15:00", ann=with_home(all_day("Vacation in Tokyo", 3, days=3)) | {"rules": rules})
    await world.until("Wed 15:00")
    assert world.nudges == []


async def test_it_is_made_once_through_a_restart_and_a_move(live, calendar):
    world = await live("2 22:00", all_day("Vacation", 3, days=3), ann=TRAVEL)
    await world.until("10:00")
    await world.restart()
    calendar(all_day("Vacation", 5, days=3))
    await world.until("Sat 10:00")
    assert times(world) == ["3 09:00"]
