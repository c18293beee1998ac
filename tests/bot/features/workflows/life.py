"""Fixtures that give Ann a calendar, a mailbox and places."""

import pytest

from bot.features.workflows import lookups
from bot.features.workflows.catalogue import WORKFLOWS
from bot.feeds.mail import imap
from tests.bot.feeds.samples import feed, march
from tests.bot.feeds.stand_ins import Mailbox, Services

MAIL = {"host": "127.0.0.1", "port": 1, "security": "none", "user": "ann@example.org", "password": "secret"}
PLACES = {"home": {"latitude": 52.52, "longitude": 13.41}, "work": {"latitude": 52.45, "longitude": 13.3}}


def only(*topics, **settings):
    """Preferences with just these workflows on. `settings` are for the first."""
    switches = {topic: {"muted": topic not in topics} for topic in WORKFLOWS}
    return {"topics": switches | {topic: {"muted": False, **settings} for topic in topics[:1]}}


def texts(world):
    return [text for _, text in world.nudges]


def times(world):
    """When it rang, as in "2 09:30"."""
    return [f"{(at := message.at.astimezone(march('1 00:00').tzinfo)).day} {at:%H:%M}" for message in world.rung]


@pytest.fixture
async def services(monkeypatch):
    monkeypatch.setitem(lookups.SPACING_SECONDS, "routing", 0)
    monkeypatch.setitem(lookups.SPACING_SECONDS, "weather", 0)
    async with Services() as running:
        yield running


@pytest.fixture
def mailbox(monkeypatch):
    monkeypatch.setattr(imap, "IMAPClient", box := Mailbox())
    return box


@pytest.fixture
def calendar(tmp_path):
    """`calendar(*events)` rewrites Ann's calendar."""

    def write(*events):
        write.path.write_bytes(feed(*events))

    write.path = tmp_path / "ann.ics"
    write()
    return write


@pytest.fixture
def live(make_world, calendar):
    """`await live("1 06:50", *events, ann={...})` starts a world then, in which Ann has that calendar."""

    async def start(when, *events, ann=None, **sections):
        calendar(*events)
        ann = {"calendars": [{"ics": str(calendar.path), "name": "Work"}], "addresses": ["ann@example.org"]} | (
            ann or {}
        )
        return await make_world(start=march(when), ann=ann, **sections)

    return start
