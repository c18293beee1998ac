from datetime import date

import pytest
from pydantic import ValidationError

from bot.config.feeds import Calendar, Feeds, Place, Routing, Weather
from bot.config.models import Config
from bot.feeds import checks, routes, weather
from bot.feeds.calendar import reader
from bot.feeds.calendar.events import Span
from bot.feeds.errors import FeedError, Trouble
from tests.bot.feeds.samples import BERLIN, event, feed
from tests.bot.feeds.stand_ins import Services
from tests.support.world import settings

HOME, WORK = Place(latitude=52.52123, longitude=13.41), Place(latitude=52.45, longitude=13.3)


@pytest.fixture
async def services():
    async with Services() as running:
        yield running


async def read(unless=None, **calendar):
    return await reader.read_calendar(
        Calendar(**calendar), Feeds(), Span.of_days(date(2027, 3, 1), 7, BERLIN), BERLIN, unless
    )


async def test_a_feed_that_only_has_new_stamps_is_not_worked_out_again(services):
    services.feed = feed(event("Dentist", "2 10:00"))
    first = await read(ics=f"{services.url}/feed.ics", user="ann", password="secret")
    services.feed = services.feed.replace(b"DTSTAMP:2027", b"DTSTAMP:2028")
    assert [one.title for one in first.events] == ["Dentist"]
    assert services.asked("feed")[0].headers["Authorization"] == "Basic YW5uOnNlY3JldA=="
    assert await read(first.fingerprint, ics=f"{services.url}/feed.ics") is None


@pytest.mark.parametrize("kind", ["ics", "caldav"])
@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        (401, Trouble.PASSWORD),
        (404, Trouble.NOT_FOUND),
        (500, Trouble.REFUSED),
        ("hang", Trouble.TIMEOUT),
        ("huge", Trouble.TOO_BIG),
    ],
)
async def test_a_failure_has_a_reason_that_does_not_give_the_address_away(services, monkeypatch, kind, answer, trouble):
    monkeypatch.setattr(reader, "PATIENCE_SECONDS", 0.2 if answer == "hang" else 20)
    services.trouble["feed"] = bytes(21 * 1024 * 1024) if answer == "huge" else answer
    with pytest.raises(FeedError) as failure:
        await read(**{kind: f"{services.url}/feed.ics?token=hush"})
    assert failure.value.trouble is trouble
    assert "hush" not in str(failure.value)


async def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.ics").write_bytes(bytes(21 * 1024 * 1024))
    with pytest.raises(FeedError, match="20 MB"):
        await read(ics=str(tmp_path / "big.ics"))


async def test_the_weather_service_learns_no_exact_address(services):
    days = await weather.forecast(Weather(base_url=f"{services.url}/v1/"), HOME, "Europe/Berlin")
    assert days[date(2027, 3, 2)] == weather.Forecast("rain", 3, 8, 0)
    assert (
        dict(services.asked("forecast")[0].query).items() >= {"latitude": "52.52", "timezone": "Europe/Berlin"}.items()
    )


async def test_a_day_without_figures_and_a_place_nobody_knows_are_left_out(services):
    service, services.weather_code = Weather(base_url=services.url, geocoding_url=services.url), None
    assert await weather.forecast(service, HOME, "UTC") == {}
    assert await weather.locate(service, "Narnia", "en") is None


async def test_a_route_is_asked_for_longitude_first(services):
    assert await routes.travel_minutes(Routing(base_url=services.url), HOME, WORK) == 25
    assert services.asked("route")[0].match_info["points"] == "13.41,52.52123;13.3,52.45"


async def test_doctor_says_what_works_and_how_to_fix_the_rest(services, tmp_path):
    services.trouble["route"] = 400
    ann = {"calendars": [{"ics": f"{services.url}/feed.ics"}, {"ics": "gone.ics"}], "home": HOME, "work": WORK}
    found = await checks.check(Config.model_validate(settings(ann, **services.config), context={"folder": tmp_path}))
    assert [(one.name.split(" of ")[0], one.ok) for one in found] == [
        ("calendar 1", True),
        ("calendar 2", False),
        ("weather", True),
        ("routing", False),
    ]
    assert "Check the path" in found[1].fix


def test_the_config_takes_webcal_links_and_refuses_a_calendar_of_two_kinds():
    assert Calendar(ics="WEBCAL://example.org/a.ics").location == "https://example.org/a.ics"
    with pytest.raises(ValidationError, match="either ics"):
        Calendar(ics="a.ics", caldav="https://example.org")
