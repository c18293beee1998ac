"""Wishes that were once confirmed and not kept, in the words in which they were said."""

from bot.core.gatekeeper import offer
from commands.types import SetRule
from gate import Candidate
from tests.bot.chat.rules.helpers import do, hours, rings, rule_for, rules, stored
from tests.bot.feeds.samples import march
from tests.bot.stories.helpers import clock, digests
from tests.support.world import ANN


async def test_no_digest_on_sundays_leaves_the_other_days(world):
    await world.say("No digest on Sundays")
    for day in ("Sat", "Sun", "Mon"):
        await world.until(f"{day} 10:00")
        await world.offer(f"A tip for {day}", benefit="low")
    await world.until("23:00")
    assert [clock(digest)[:3] for digest in digests(world)] == ["Sat", "Mon"]


async def test_muting_the_ok_messages_leaves_the_failures(home):
    await home.say("Mute the backup OK messages")
    assert not await rings(home, "Backup OK: mail", "backups")
    assert await rings(home, "Backup FAILED: mail", "backups")


async def test_a_quiet_lunch_leaves_the_quiet_night(world):
    await world.say("Also keep quiet from 12:00 to 14:00")
    for when in ("13:00", "23:30"):
        await world.until(when)
        assert not await rings(world, f"Parcel at {when}", "parcels")


async def test_what_is_to_wake_the_person_does_so_though_its_source_may_send_no_emergencies(make_world):
    world = await make_world(sources={"ntfy": {"token": "ntfy", "users": [ANN]}})
    await world.offer("scrub of tank finished", source="ntfy", topic="zfs")
    await world.say("Wake me up for zfs")
    await world.until("02:00")
    await world.offer("pool tank is FAULTED", source="ntfy", topic="zfs", benefit="critical")
    assert world.nudges[-1] == ("02:00", "🚨 pool tank is FAULTED")


async def test_silencing_a_host_holds_its_emergency_and_an_open_outage_is_told_afterwards(home):
    await home.offer("Disk is 80% full", topic="disks", labels={"host": "nas"})
    assert "That goes for emergencies too." in await home.say("Silence nas for 2h")
    await home.offer("Host is down", topic="uptime", labels={"host": "nas"}, benefit="critical", key="down")
    await home.wait(hours=3)
    assert [at for at, text in home.nudges if "Host is down" in text] == ["12:30"]


async def test_muting_an_event_by_a_loose_spelling_stops_its_reminder(office):
    assert (await office.say("mute stand up")).startswith("I'll mute reminders of “Stand-up”.")
    await office.until("Tue 10:00")
    assert not any("“Stand-up”" in text for _, text in office.nudges)


async def test_undoing_a_mute_brings_back_what_it_ended(home):
    await home.say("quiet for an hour")
    await home.offer("The dryer is done", topic="laundry", scheduled=True)
    await home.say("mute laundry")
    await home.say("undo")
    await home.wait(hours=1)
    assert home.nudges[-1] == ("11:30", "The dryer is done")


async def test_the_oldest_of_two_thousand_topics_can_be_muted_by_its_name(world):
    await world.offer("Water the ferns", topic="greenhouse", benefit="low")
    await world.wait(minutes=1)
    jobs = [Candidate.model_validate({"text": f"Job {n}", "class": f"job_{n}", "benefit": "low"}) for n in range(2000)]
    await world.act(lambda person: offer(person, world.config.sources["homelab"].terms("homelab"), jobs))
    await world.say("mute greenhouse")
    assert await rules(world) == [stored("hold", when=hours("23:00", "7:00")), stored("never", {"topic": "greenhouse"})]


async def test_quiet_until_the_end_of_time_is_refused_without_a_traceback(home, caplog):
    assert "nothing has changed" in await home.say("Quiet until 9999-12-31")
    assert not [record for record in caplog.records if record.exc_info]
    assert await rules(home) == []


async def test_a_calendar_that_is_muted_for_a_trip_does_not_ring_in_the_other_zones_night(office):
    trip = {"since": march("3 00:00"), "until": march("5 00:00")}
    await do(office, SetRule(how="zone", timezone="America/New_York", **trip), rule_for("work", "never", **trip))
    await office.until("Fri 10:00")
    assert [clock(message) for message in office.rung if "“Stand-up”" in message.text] == ["Tue 09:00", "Fri 09:00"]
