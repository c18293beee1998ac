"""Rules 1 and 2: consent, and candidates that are about the same thing."""

from tests.bot.stories.helpers import digests, fate


async def test_nothing_is_sent_to_someone_who_has_not_opted_in_but_their_own_reminder(make_world):
    world = await make_world(ann={"enabled": False})
    assert fate(await world.offer("Fire", benefit="critical")) == ("suppress", "not_opted_in")
    await world.say("remind me at 11 to call Sam")
    await world.until("22:00")
    assert world.nudges == [("11:00", "⏰ call Sam")]
    assert not digests(world)


async def test_muting_a_topic_by_the_name_that_people_use_also_ends_what_is_held(world):
    held = await world.offer("Backup failed", topic="backup_failed", key="nas")
    assert "I'll mute anything that mentions “backup”." in await world.say("mute the backup alerts")
    assert fate(await world.standing(held)) == ("suppress", "muted")
    assert fate(await world.offer("Again", topic="backup_failed")) == ("suppress", "muted")


async def test_an_alert_that_repeats_rings_once_in_48_hours(world):
    for _ in range(14):
        await world.offer("Disk is full", key="disk", benefit="high")
        await world.wait(hours=4)
    assert world.nudges == [("10:05", "Disk is full"), ("14:05", "Disk is full")]


async def test_a_report_after_six_hours_of_nothing_is_news(world):
    await world.offer("Disk is full", key="disk", benefit="critical")
    await world.wait(hours=6)
    assert fate(await world.offer("Disk is full", key="disk", benefit="critical")) == ("fire", "critical")


async def test_a_matter_that_gets_worse_or_moves_is_news(world):
    await world.offer("Disk at 90%", key="disk", benefit="high", due_at="Wed 10:00")
    assert fate(await world.offer("Disk at 90%", key="disk", benefit="high", due_at="Wed 10:00"))[1] == "repeat"
    assert fate(await world.offer("Disk at 90%", key="disk", benefit="high", due_at="Tue 10:00"))[1] == "min_gap"
    assert fate(await world.offer("Disk is full", key="disk", benefit="critical"))[0] == "fire"


async def test_new_wording_edits_the_message_and_does_not_ring(world):
    await world.offer("Disk at 97%", key="disk", benefit="critical")
    await world.offer("Disk at 99%", key="disk", benefit="critical")
    assert world.nudges == [("10:00", "🚨 Disk at 99%")]


async def test_the_same_key_from_another_source_is_another_matter(world):
    await world.offer("One", key="k", due_at="12:00")
    assert (await world.offer("Two", key="k", due_at="12:00", source="agent"))["reason"] != "repeat"


async def test_the_same_text_is_a_repeat_for_five_minutes(world):
    for fields in ({"text": "Washer is done"}, {"text": "Smoke!", "benefit": "critical"}):
        await world.offer(**fields)
        assert fate(await world.offer(**fields)) == ("suppress", "repeat")
    await world.wait(minutes=5)
    assert (await world.offer("Smoke!", benefit="critical"))["verdict"] == "fire"
    assert (await world.offer("Washer is done"))["reason"] != "repeat"


async def test_what_clears_while_it_settles_never_rings_but_is_counted(world):
    blip = await world.offer("Wi-Fi is down", topic="wifi", key="wifi")
    assert (*fate(blip), blip["next_at"]) == ("hold", "settling", "2027-03-01T10:30:00+01:00")
    await world.wait(minutes=20)
    await world.offer(key="wifi", resolved=True)
    await world.until("21:00")
    assert not world.rung
    assert fate(await world.standing(blip)) == ("suppress", "resolved")
    assert "✅ Came and went: “Wi-Fi is down”, for 20 min." in digests(world)[0].text


async def test_an_all_clear_edits_the_message_silently(world):
    await world.offer("NAS is down", key="nas", benefit="high")
    await world.wait(hours=1)
    await world.offer("NAS is up", key="nas", resolved=True)
    assert [message.text for message in world.shown] == ["✅ Cleared at 11:00: NAS is down"]


async def test_a_source_can_choose_its_settling_time(make_world):
    world = await make_world(sources={"homelab": {"token": "homelab", "users": ["@ann:example.org"], "settle": "0"}})
    assert (await world.offer("Door is open", key="door"))["verdict"] == "fire"


async def episode(world, minutes, benefit):
    answer = await world.offer("Link is down", key="link", benefit=benefit)
    await world.wait(minutes=minutes)
    await world.offer(key="link", resolved=True)
    await world.wait(minutes=10)
    return answer


async def test_a_flapping_alert_settles_for_half_an_hour(world):
    await episode(world, 2, "medium")
    assert (await episode(world, 20, "medium"))["next_at"] == "2027-03-01T10:42:00+01:00"
    assert not world.rung


async def test_a_flapping_emergency_rings_twice_and_then_only_if_it_stays(world):
    for _ in range(3):
        await episode(world, 2, "critical")
    assert len(world.rung) == 2
    assert world.rung[1].text == "✅ Cleared at 10:26: Link is down"
    await world.offer("Link is down", key="link", benefit="critical")
    assert world.rung[1].text == "🚨 Link is down\n(It had cleared, and came back at 10:36.)"
    await world.wait(minutes=30)
    assert world.nudges[2:] == [("11:06", "🚨 Link is down")]


async def test_six_episodes_that_nobody_heard_of_are_told_once_and_that_message_follows_the_matter(world):
    for _ in range(12):
        await episode(world, 2, "critical")
    (notice,) = world.rung[2:]
    assert notice.text == "✅ Clear since 12:14, but it has come and gone 6 times in a few hours: Link is down"
    await world.offer("Link is down", key="link", benefit="critical")
    assert notice.text.startswith("Link is down\n(It has come and gone 6 times")
    assert "came back at 12:24" in notice.text


async def test_an_outage_that_flaps_and_is_mostly_up_is_left_to_the_digest(world):
    for _ in range(12):
        await episode(world, 2, "high")
    await world.until("21:00")
    assert not world.rung
    assert "come and gone 6 times" in digests(world)[0].text
