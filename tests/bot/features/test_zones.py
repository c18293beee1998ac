import pytest

from tests.bot.feeds.samples import march
from tests.support.rules import add_rule, drop_rule, prefs_of, set_values, undo

HOME, NEW_YORK, TOKYO = "Europe/Berlin", "America/New_York", "Asia/Tokyo"
TRIP = {"how": "zone", "timezone": NEW_YORK, "from": march("3 00:00"), "until": march("6 00:00")}


async def zones_at(world, *moments):
    found = []
    for moment in moments:
        await world.until(march(moment))
        found.append((await prefs_of(world)).timezone)
    return found


async def test_the_zone_changes_at_the_start_and_the_end_and_reminders_follow(world):
    await world.say("remind me every day at 8:00 to take my pill")
    await add_rule(world, **TRIP)
    assert await zones_at(world, "2 23:59", "3 00:00", "5 23:59", "6 00:00") == [HOME, NEW_YORK, NEW_YORK, HOME]
    await world.until("09:00")
    assert [at for at, _ in world.nudges] == ["08:00", "14:00", "14:00", "14:00", "08:00"]
    assert await world.rows("SELECT * FROM preferences WHERE name = 'timezone'") == []


@pytest.mark.parametrize(("back_at", "zone"), [("4 12:00", NEW_YORK), ("7 12:00", HOME)])
async def test_a_rule_in_the_config_is_followed_after_downtime(make_world, back_at, zone):
    world = await make_world(ann={"rules": [TRIP]})
    await world.restart(back_at=march(back_at))
    assert await zones_at(world, back_at) == [zone]
    await world.restart(back_at=march("8 12:00"))
    assert await zones_at(world, "8 12:00") == [HOME]


async def test_taking_it_out_of_the_config_ends_it(make_world):
    world = await make_world(ann={"rules": [{"how": "zone", "timezone": TOKYO}]})
    assert await zones_at(world, "1 10:01") == [TOKYO]
    await world.restart(ann={})
    assert await zones_at(world, "1 10:02") == [HOME]


async def test_dropping_and_undoing_one_that_applies_at_once_give_back_the_stated_zone(world):
    await set_values(world, {"timezone": TOKYO})
    rule = await add_rule(world, how="zone", timezone=NEW_YORK, until=march("6 00:00"))
    seen = await zones_at(world, "1 10:01")
    await drop_rule(world, rule)
    for _ in range(3):
        seen += await zones_at(world, "1 10:01")
        await undo(world)
    assert seen + await zones_at(world, "1 10:01") == [NEW_YORK, TOKYO, NEW_YORK, TOKYO, HOME]


async def test_a_zone_that_the_person_sets_meanwhile_stays(world):
    await add_rule(world, **TRIP)
    await world.until(march("4 12:00"))
    await set_values(world, {"timezone": TOKYO})
    await add_rule(world, what="nas", how="never")
    await world.restart()
    assert await zones_at(world, "5 12:00", "7 12:00") == [TOKYO, TOKYO]


async def test_a_side_trip_and_the_next_leg_both_lead_home(world):
    await add_rule(world, **TRIP | {"timezone": "America/Chicago", "from": march("4 00:00"), "until": march("5 00:00")})
    await add_rule(world, **TRIP)
    await add_rule(world, **TRIP | {"timezone": TOKYO, "from": march("6 00:00"), "until": march("7 00:00")})
    seen = await zones_at(world, *(f"{day} 12:00" for day in range(3, 8)))
    assert seen == [NEW_YORK, "America/Chicago", NEW_YORK, TOKYO, HOME]
