import pytest
from pydantic import ValidationError

from bot.config.models import Config
from tests.bot.chat.rules.helpers import rules
from tests.support.world import ANN, BOB, SHARED_ROOM, World, settings

SOURCES = {
    "homelab": {"token": "homelab", "users": [ANN, BOB], "rooms": [SHARED_ROOM], "critical": True, "scheduled": True}
}


@pytest.fixture
async def house(tmp_path):
    async with World(tmp_path, sources=SOURCES) as world:
        await post(world, "Laundry started")
        yield world


async def here(world, text, user=ANN, **fields):
    return await world.say(text, user, room_id=SHARED_ROOM, direct=False, mentioned=True, **fields)


async def post(world, text="Laundry is done", **fields):
    return await world.offer(text, **{"topic": "laundry", "room": SHARED_ROOM, "scheduled": True} | fields)


def rang(world, word="is done"):
    return [at for at, text in world.nudges if word in text]


LANES = pytest.mark.parametrize("lane", [{}, {"scheduled": False, "benefit": "high"}])


@LANES
async def test_a_member_s_quiet_and_mute_do_not_hold_the_room_s_messages(house, lane):
    assert "that room's rules" in await house.say("quiet")
    assert "that room's rules" in await house.say("mute laundry")
    await post(house, "Private matter is done", room=None, topic="other", **lane)
    await post(house, **lane)
    assert (rang(house), house.last.room_id) == (["10:00"], SHARED_ROOM)


@LANES
async def test_quiet_said_in_the_room_holds_it_for_everyone_and_changes_nobody_s_own(house, lane):
    before = await rules(house)
    assert "this room" in await here(house, "quiet until 5pm")
    await post(house, user=BOB, **lane)
    await post(house, "Your parcel is here", room=None, **lane)
    assert "shared room is set to quiet" in await house.say("what did I miss?", BOB)
    await house.restart()
    await house.until("18:00")
    assert (rang(house), rang(house, "parcel"), await rules(house)) == (["17:00"], ["10:00"], before)


@pytest.mark.parametrize(("wish", "lifting"), [("quiet", "resume"), ("mute laundry", "undo"), ("quiet", "drop rule 2")])
async def test_any_member_can_lift_it(house, wish, lifting):
    await here(house, wish)
    await post(house)
    await house.until("11:00")
    await here(house, lifting, BOB)
    assert rang(house) == ["11:00"]
    assert {one.room_id for one in house.shown} == {SHARED_ROOM}


async def test_the_room_has_its_own_night_in_its_own_zone(house):
    await house.say("no quiet hours")
    await here(house, "no messages in this room after 9pm")
    await house.say("I'm in New York", BOB)
    await house.until("21:30")
    await post(house, user=BOB, topic="dishes")
    await post(house, "Water leak", benefit="critical")
    await house.until("08:00")
    assert (rang(house), rang(house, "leak")) == (["07:00"], ["21:30"])


async def test_the_config_gives_a_room_rules_and_quiet_hours(house):
    room = {"quiet_hours": {"start": "09:00", "end": "11:00"}, "timezone": "Europe/London"}
    await house.restart(sources=SOURCES, rooms={SHARED_ROOM: room | {"rules": [{"what": "dryer", "how": "never"}]}})
    await post(house)
    await post(house, "The dryer is done")
    await house.until("13:00")
    assert rang(house) == ["12:00"]
    assert "dryer" in await here(house, "my rules")
    with pytest.raises(ValidationError, match="not for a room"):
        Config.model_validate(settings(rooms={SHARED_ROOM: {"rules": [{"how": "forward", "to": BOB}]}}))


async def test_a_room_s_answers_quote_nothing_private(house):
    await post(house, "Laundry at the clinic", room=None)
    await post(house, "Therapy moved to the clinic", room=None, topic="therapy_clinic")
    await house.say("mute therapy_clinic")
    await house.say("remind me at 5pm to take laundry to the clinic")
    for text in ("mute laundry", "mute therapy", "yes", "my rules", "resume", "undo", "undo", "undo"):
        await here(house, text)
        assert (house.last.room_id, "clinic" in house.last.text) == (SHARED_ROOM, False), text
    assert "clinic" in await house.say("my reminders")


async def test_undo_in_the_room_takes_back_a_reminder_that_was_set_there(house):
    await here(house, "quiet until 5pm")
    await here(house, "remind me at 11 to eat")
    await here(house, "undo")
    await post(house)
    await house.until("18:00")
    assert (rang(house, "eat"), rang(house)) == ([], ["17:00"])


async def test_editing_the_message_changes_the_room_s_rule(house):
    await here(house, "mute laundry")
    await here(house, "quiet until 11am", replaces=house.last_event_id)
    await post(house)
    await house.until("12:00")
    assert rang(house) == ["11:00"]


async def test_a_wish_about_one_s_own_briefing_stays_one_s_own(house):
    assert "direct chat" in await here(house, "mute the morning briefing")
    assert "briefing" not in await here(house, "my rules")


@pytest.mark.parametrize(("back_at", "comes_at"), [("12:00", "12:00"), ("23:30", "07:00")])
async def test_what_an_outage_delayed_waits_only_for_the_room_s_quiet(house, back_at, comes_at):
    await house.say("quiet for 2 days")
    house.rooms.healthy = False
    await post(house)
    house.now, house.rooms.healthy = house.moment(back_at), True
    await house.until("08:00")
    assert rang(house) == [comes_at]


async def test_a_private_reminder_that_is_named_in_the_room_is_not_read_back_there(house):
    await house.say("remind me at 5pm to call the clinic about the results")
    assert "every day" in await here(house, "make the clinic reminder every day")
    assert not [one.text for one in house.shown if one.room_id == SHARED_ROOM and "results" in one.text]
