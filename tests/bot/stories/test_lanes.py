"""Rules 3 and 4: emergencies, and what the person asked for."""

import re

import pytest

from tests.bot.stories.helpers import fate
from tests.support.world import ANN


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


@pytest.fixture
async def insistent(make_world):
    """At 02:00, with a source whose emergencies repeat every ten minutes."""
    source = {"token": "homelab", "users": [ANN], "critical": True, "repeat_every": "10m"}
    world = await make_world(sources={"homelab": source})
    await world.until("02:00")
    return world


async def test_an_emergency_that_outlasts_the_storm_that_hid_it_rings(world):
    for number in range(14):
        await world.offer(f"Alarm {number}", key=str(number), benefit="critical")
    assert (await world.offer("Alarm 13", key="13", benefit="critical"))["reason"] == "repeat"
    await world.wait(minutes=20)
    await world.offer("Alarm 13", key="13", benefit="critical")
    assert world.nudges[4:] == [("10:20", "🚨 Alarm 13")]


async def test_a_storm_that_is_reported_again_and_again_does_not_ring_again(world):
    for _ in range(3):
        for number in range(40):
            await world.offer(f"Alarm {number}", key=str(number), benefit="critical")
        await world.wait(minutes=20)
    assert len(world.rung) == 4


async def test_a_sleepy_snooze_does_not_end_an_emergencys_insistence(insistent):
    await insistent.offer("Leak", benefit="critical")
    await insistent.react(insistent.last, "⏰")
    await insistent.until("03:25")
    assert [at for at, _ in insistent.nudges] == ["02:00", "03:00", "03:10", "03:20"]


@pytest.mark.parametrize("answer", ["done", "in an hour"])
async def test_undo_brings_its_insistence_back(insistent, answer):
    await insistent.offer("Leak", benefit="critical", key="leak")
    await insistent.say(answer)
    await insistent.say("undo")
    await insistent.until("02:15")
    assert [at for at, _ in insistent.nudges] == ["02:00", "02:10"]


async def test_never_an_emergency_stops_one_that_is_repeating(insistent):
    await insistent.offer("Backup failed", topic="backups", benefit="critical")
    await insistent.say("backups are never an emergency")
    await insistent.until("06:00")
    assert len(insistent.rung) == 1


async def test_a_dose_under_the_same_key_is_another_dose(world):
    for _ in range(3):
        await world.offer("Give Mia her antibiotic", scheduled=True, key="dose")
        assert (await world.offer("Give Mia her antibiotic", scheduled=True, key="dose"))["reason"] == "repeat"
        await world.wait(hours=4)
    assert len(world.rung) == 3


async def test_an_emergency_rings_after_a_storm_that_has_cleared_but_a_flickering_flood_does_not(world):
    for number in range(30):
        await world.offer(f"Alarm {number}", key=str(number), benefit="critical")
        await world.offer(key=str(number), resolved=True)
    assert len(world.rung) == 5


async def test_one_done_ends_all_the_emergencies_that_a_repeat_counts(insistent):
    for number in range(5):
        await insistent.offer(f"Alarm {number}", benefit="critical")
    await insistent.wait(minutes=10)
    await insistent.say("done")
    await insistent.wait(hours=1)
    assert len(insistent.rung) == 5


async def test_done_on_an_old_message_leaves_the_new_episode_alone(insistent):
    await insistent.offer("Leak", key="leak", benefit="critical")
    await insistent.offer(key="leak", resolved=True)
    await insistent.until("05:00")
    await insistent.offer("Leak", key="leak", benefit="critical")
    await insistent.say("done", reply_to=insistent.rung[0])
    await insistent.until("05:10")
    await insistent.say("done")
    await insistent.offer(key="leak", resolved=True)
    assert insistent.nudges[-1] == ("05:10", "✅ Cleared at 05:10: Leak")


@pytest.mark.parametrize("hosts", [5, 14, 200])
async def test_an_emergency_on_another_topic_rings_through_a_storm(world, hosts):
    for number in range(hosts):
        await world.offer(f"Host {number} is down", topic="host_down", key=str(number), benefit="critical")
    assert fate(await world.offer("Smoke", topic="smoke_alarm", benefit="critical")) == ("fire", "critical")
    assert world.nudges[4:] == [("10:00", "🚨 Smoke")]


async def test_past_ten_topics_rings_are_a_minute_apart_and_name_what_is_new(world):
    for number in range(24):
        last = await world.offer(f"Alarm <{number}>", topic=f"topic{number}", benefit="critical")
        await world.wait(seconds=10 * (number >= 9))
    assert fate(last) == ("hold", "storm")
    await world.restart()
    await world.wait(minutes=1)
    assert [at for at, _ in world.nudges[9:]] == ["10:00", "10:01", "10:02", "10:03"]
    assert [int(n) for _, text in world.nudges for n in re.findall(r"<(\d+)>", text)] == list(range(24))
    await world.wait(minutes=15)
    for topic in ("smoke", "leak"):
        assert fate(await world.offer(topic, topic=topic, benefit="critical")) == ("fire", "critical")


async def test_a_storm_that_begins_between_two_rings_is_named_in_the_next(world):
    for number in range(10):
        await world.offer(f"Alarm {number}", topic=f"topic{number}", benefit="critical")
    for number in range(30):
        await world.offer(f"Host {number} is down", topic="host_down", benefit="critical")
    await world.offer("Smoke", topic="smoke_alarm", benefit="critical")
    await world.wait(minutes=5)
    [(at, text)] = world.nudges[10:]
    assert (at, "Smoke" in text, "Host 0 is down" in text) == ("10:01", True, True)
