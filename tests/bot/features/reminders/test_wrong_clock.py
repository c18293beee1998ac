"""The machine's clock jumps, and is put right a little later."""

from datetime import timedelta

import pytest

from tests.bot.features.reminders.helpers import rings, take
from tests.bot.features.workflows.life import only
from tests.bot.feeds.samples import event
from tests.support.world import BERLIN

JUMPS = pytest.mark.parametrize("hours", [11, 30, 24 * 365, -5, -24 * 365])


async def jump(world, hours, lasting=timedelta(minutes=5), restarts=False):
    """What was shown by the wrong clock is put out of sight."""
    right = world.now + lasting
    world.now += timedelta(hours=hours)
    await world.wait(minutes=5)
    world.greetings = list(world.rooms.messages.values())
    world.now = right
    await (world.restart() if restarts else world.settle())


@JUMPS
@pytest.mark.parametrize("restarts", [False, True])
async def test_reminders_come_at_their_true_times(world, hours, restarts):
    await world.say("remind me every day at 8:00 and 20:00 to take my pill")
    await world.say("remind me tomorrow at 12:00 to call Sam")
    await world.say("remind me every 8 hours 3 times to take the drops")
    await jump(world, hours, restarts=restarts)
    await world.until("Wed 09:00")
    assert rings(world) == ["1 18:00", "1 20:00", "2 02:00", "2 08:00", "2 10:00", "2 12:00", "2 20:00", "3 08:00"]
    assert await world.rows("SELECT * FROM occurrences WHERE state != 'rang'") == []


@JUMPS
async def test_what_has_rung_or_was_taken_does_not_come_again(world, hours):
    await world.say("remind me every day at 11:00 and 14:00 to take my pill")
    await world.until("13:00")
    await take(world, hours=(14,))
    await jump(world, hours)
    await world.until("Tue 12:00")
    assert rings(world) == ["2 11:00"]


@JUMPS
async def test_what_fell_due_while_the_clock_was_wrong_comes_late(world, hours):
    await world.say("remind me every day at 11:00 to take my pill")
    await jump(world, hours, lasting=timedelta(hours=2))
    await world.until("Tue 12:00")
    assert rings(world) == ["1 12:00", "2 11:00"]


@JUMPS
async def test_a_snoozed_one_still_comes_back(world, hours):
    await world.say("remind me at 11:00 to call Sam")
    await world.until("11:00")
    await world.say("snooze 30 minutes")
    before = len(world.rooms.messages)
    await jump(world, hours)
    await world.until("13:00")
    assert sum(one.rings for one in list(world.rooms.messages.values())[before:]) == 1


@JUMPS
async def test_the_calendar_is_still_read_and_its_workflows_run(live, calendar, hours):
    dentist = event("Dentist", "2 15:00")
    world = await live("1 10:00", dentist, ann=only("morning_calendar", "event_reminders"))
    await world.say("remind me 2 hours before the dentist to floss")
    await jump(world, hours)
    calendar(dentist, event("Board", "3 11:00"))
    await world.until("Wed 12:00")
    told = [(f"{one.at.astimezone(BERLIN):%a}", one.text) for one in world.rung]
    assert [day for day, text in told if "floss" in text] == ["Tue"]
    assert [day for day, text in told if "Board" in text] == ["Wed", "Wed"]


@JUMPS
async def test_a_task_still_comes_back_before_it_is_due(world, hours):
    await world.say("add task: pay the rent by Friday")
    await jump(world, hours)
    await world.until("Fri 23:00")
    assert any("pay the rent" in message.text for message in world.rung)


@JUMPS
async def test_a_trip_still_begins_and_ends_on_its_days(world, hours):
    await world.say("remind me every day at 12:00 to take my pill")
    await world.say("I'm in New York from Tuesday to Wednesday")
    await jump(world, hours)
    await world.until("Thu 20:00")
    assert rings(world) == ["1 12:00", "2 18:00", "3 18:00", "4 12:00"]
