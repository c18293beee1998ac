import ssl
from datetime import date

import httpx
import pytest

from bot.config.feeds import Calendar, Feeds
from bot.feeds.calendar.events import Span
from bot.feeds.calendar.reader import read_calendar
from bot.feeds.errors import FeedError, Trouble
from tests.bot.feeds.samples import BERLIN, all_day, event, feed, march
from tests.e2e.feeds.servers import PASSWORD, radicale

SERIES = (
    event("Sync", "1 10:00", "RRULE:FREQ=WEEKLY", "EXDATE;TZID=Europe/Berlin:20270308T100000"),
    event("Sync", "16 14:00", "RECURRENCE-ID;TZID=Europe/Berlin:20270315T100000"),
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with radicale(tmp_path_factory.mktemp("radicale"), ["ann", "bob"]) as running:
        running.login = {"user": "ann", "password": PASSWORD, "ca_file": running.ca_file}
        with client(running, "ann") as dav:
            for name, events in {"work": SERIES, "home": [all_day("Day off", 10)]}.items():
                dav.request("MKCALENDAR", f"{name}/").raise_for_status()
                dav.put(f"{name}/event.ics", content=feed(*events)).raise_for_status()
        yield running


def client(server, user):
    trust = ssl.create_default_context(cafile=server.ca_file)
    return httpx.Client(base_url=f"{server.url}/{user}/", auth=(user, PASSWORD), verify=trust)


async def read(server, path, **changes):
    calendar = Calendar(caldav=server.url + path, **server.login | changes)
    reading = await read_calendar(calendar, Feeds(), Span.of_days(date(2027, 3, 1), 23, BERLIN), BERLIN)
    return [f"{one.title} {one.start.astimezone(BERLIN):%d %H:%M}" for one in reading.events]


async def test_a_calendars_address_gives_that_calendar_with_its_exceptions(server):
    assert await read(server, "/ann/work") == ["Sync 01 10:00", "Sync 16 14:00", "Sync 22 10:00"]


@pytest.mark.parametrize("path", ["", "/ann/", "/.well-known/caldav"])
async def test_the_servers_or_the_accounts_address_gives_every_calendar(server, path):
    assert await read(server, path) == ["Sync 01 10:00", "Day off 10 00:00", "Sync 16 14:00", "Sync 22 10:00"]


@pytest.mark.parametrize(
    ("path", "changes", "trouble"),
    [
        ("/ann/work/", {"password": "wrong"}, Trouble.PASSWORD),
        ("/ann/work/", {"ca_file": None}, Trouble.CERTIFICATE),
        ("/ann/typo/", {}, Trouble.NOT_FOUND),
    ],
)
async def test_what_is_wrong_is_named(server, path, changes, trouble):
    with pytest.raises(FeedError) as failure:
        await read(server, path, **changes)
    assert failure.value.trouble is trouble


async def test_an_event_deleted_on_the_server_is_told_and_gets_no_reminder(server, make_world):
    with client(server, "bob") as dav:
        dav.request("MKCALENDAR", "work/").raise_for_status()
        dav.put("work/1.ics", content=feed(event("Dentist", "1 11:00"))).raise_for_status()
        calendar = {"caldav": f"{server.url}/bob/work/", **server.login, "user": "bob"}
        world = await make_world(start=march("1 10:00"), ann={"calendars": [calendar]})
        dav.delete("work/1.ics").raise_for_status()
    await world.until("10:31")
    assert [text[:28] for _, text in world.nudges] == ["“Dentist” today at 11:00 has"]
