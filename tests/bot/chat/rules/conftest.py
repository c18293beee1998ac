import pytest

from tests.bot.chat.rules.helpers import SEEN
from tests.bot.features.workflows.life import MAIL, calendar, live, mailbox  # noqa: F401
from tests.bot.feeds.samples import event


async def _with_a_past(world):
    for topic, text in SEEN:
        await world.offer(text, topic=topic, scheduled=True)
    await world.wait(minutes=30)
    return world


@pytest.fixture
def make_home(make_world):
    """It is Monday 10:30. Ann has no quiet hours, and has had the messages of `SEEN`."""

    async def create(**ann):
        return await _with_a_past(await make_world(ann={"quiet_hours": None} | ann))

    return create


@pytest.fixture
async def home(make_home):
    return await make_home()


@pytest.fixture
async def office(live, mailbox):  # noqa: F811
    """The same, with a calendar called Work and a mailbox."""
    events = event("Stand-up", "2 09:30", "RRULE:FREQ=DAILY", minutes=15), event("Client call", "1 11:00")
    return await _with_a_past(await live("1 10:00", *events, ann={"quiet_hours": None, "mail": MAIL}))
