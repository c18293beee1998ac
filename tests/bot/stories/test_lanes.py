"""Rules 3 and 4: emergencies, and what the person asked for."""

import re

from tests.bot.stories.helpers import fate
from tests.world import ANN


async def test_an_emergency_passes_quiet_time_and_uses_up_nothing(world):
    await world.say("quiet mode")
    await world.until("03:00")
    assert fate(await world.offer("Smoke in the kitchen", benefit="critical", cost_tokens=3000)) == ("fire", "critical")
    await world.until("10:00")
    await world.offer("Water in the cellar", benefit="critical")
    assert (await world.offer("Parcel is here"))["verdict"] == "fire"
    assert world.nudges[0] == ("03:00", "🚨 Smoke in the kitchen")


async def test_a_source_cannot_use_a_lane_that_it_was_not_granted(world):
    await world.until("03:00")
    assert fate(await world.offer("Wake up", source="agent", benefit="critical")) == ("hold", "quiet_hours")
    await world.until("07:30")
    assert fate(await world.offer("Briefing", source="agent", scheduled=True)) == ("hold", "min_gap")


async def test_500_emergencies_in_a_minute_ring_four_times_and_each_can_be_found(world):
    for number in range(500):
        await world.offer(f"Host <{number}> is down", key=f"host{number}", benefit="critical")
        await world.wait(seconds=0.12)
    assert len(world.rung) == 4
    assert "497 so far" in world.rung[-1].text
    assert "487 more" in world.rung[-1].text
    await world.say("what did I miss?")
    while "“next”" in world.last.text:
        await world.say("next")
    assert len({number for message in world.shown for number in re.findall(r"<(\d+)>", message.text)}) == 500


async def test_a_storm_from_one_source_does_not_muffle_another_or_the_next_hour(make_world):
    world = await make_world(
        sources={name: {"token": name, "users": [ANN], "critical": True} for name in ("homelab", "house")}
    )
    for number in range(20):
        await world.offer(f"Host {number} is down", benefit="critical")
    await world.offer("Smoke", source="house", benefit="critical")
    await world.wait(minutes=16)
    await world.offer("UPS is empty", benefit="critical")
    assert world.nudges[4:] == [("10:00", "🚨 Smoke"), ("10:16", "🚨 UPS is empty")]


async def test_only_the_person_can_take_a_topic_off_the_critical_lane(world):
    for number in range(2):
        await world.offer(f"Backup {number} failed", topic="backups", benefit="critical")
        offer = await world.say("irrelevant")
    assert "Shall I stop treating it as an emergency?" in offer
    await world.until("03:00")
    assert (await world.offer("Backup 2 failed", topic="backups", benefit="critical"))["verdict"] == "fire"
    await world.say("backups are never an emergency")
    assert fate(await world.offer("Backup 3 failed", topic="backups", benefit="critical")) == ("hold", "quiet_hours")


async def test_an_emergency_repeats_until_it_is_answered(make_world):
    world = await make_world(
        sources={"homelab": {"token": "homelab", "users": [ANN], "critical": True, "repeat_every": "5m"}}
    )
    await world.offer("Smoke", benefit="critical")
    await world.wait(minutes=11)
    await world.react(world.rung[-1], "👍")
    await world.wait(hours=1)
    assert [at for at, _ in world.nudges] == ["10:00", "10:05", "10:10"]


async def test_every_dose_comes_whatever_the_limit_the_gap_and_the_thumbs(world):
    await world.say("one a day at most")
    for _ in range(5):
        assert fate(await world.offer("Give Mia her antibiotic", scheduled=True, benefit="low")) == (
            "fire",
            "requested",
        )
        await world.react(world.rung[-1], "👎")
        await world.wait(minutes=20)


async def test_what_is_scheduled_waits_out_quiet_hours(world):
    await world.until("06:00")
    await world.offer("Briefing", scheduled=True)
    await world.until("08:00")
    assert world.nudges == [("07:00", "Briefing")]


async def test_always_tell_me_skips_the_gap_and_a_ttl_drops_what_has_gone_stale(make_world):
    world = await make_world(ann={"topics": {"doorbell": {"ttl": "10m"}}})
    assert "always tell you" in await world.say("always tell me about the doorbell")
    await world.offer("Something else", benefit="high")
    assert fate(await world.offer("Ding", topic="doorbell", benefit="low")) == ("fire", "requested")
    await world.until("02:00")
    night = await world.offer("Dong", topic="doorbell")
    await world.until("08:00")
    assert fate(await world.standing(night)) == ("expired", "quiet_hours")
