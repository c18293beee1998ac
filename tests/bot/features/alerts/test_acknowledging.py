from tests.support.family import CLEO, IN_THE_ROOM, family, rung_for
from tests.support.world import ANN, BOB, SHARED_ROOM


def pager(**terms):
    return {"homelab": {"token": "homelab", "critical": True, "repeat_every": "5m", "rooms": [SHARED_ROOM]} | terms}


async def smoke_for(world, *users, **fields):
    for user in users:
        await world.offer("Smoke in the cellar", user=user, topic="smoke", **{"benefit": "critical"} | fields)


async def test_one_persons_acknowledgement_stops_it_for_all_and_taking_it_back_starts_it_again(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, BOB, key="cellar")
    anns, bobs = world.rung
    await world.wait(minutes=2)
    await world.react(bobs, "👍", BOB)
    thumb = world.last_event_id
    await world.wait(minutes=30)
    assert (len(world.rung), anns.text) == (2, "🚨 Smoke in the cellar\n(Bob acknowledged this at 10:02.)")
    assert "Bob acknowledged it at 10:02" in await world.say("what's firing?")
    await world.redact(thumb, BOB)
    await world.wait(minutes=5)
    assert (len(rung_for(world, ANN)), anns.text) == (2, "🚨 Smoke in the cellar")


async def test_in_words_it_says_what_it_has_done_and_who_will_see(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, BOB)
    assert await world.say("on it") == (
        "Noted: you have “Smoke in the cellar”. I'll ring again only if there's news. Bob will see that."
    )
    await world.wait(hours=1)
    assert len(world.rung) == 2


async def test_a_no_stops_only_ones_own(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, BOB, key="cellar")
    await world.react(world.last, "👎", BOB)
    await world.wait(minutes=5)
    assert [len(rung_for(world, user)) for user in (ANN, BOB)] == [2, 1]


async def test_strangers_who_share_a_source_and_people_with_a_dose_each_are_not_linked(make_world):
    strangers = await make_world(sources=pager())
    await smoke_for(strangers, ANN, BOB, key="cellar")
    patients = await make_world(users=family(), sources=pager(scheduled=True))
    await smoke_for(patients, ANN, BOB, key="dose", scheduled=True)
    for world in (strangers, patients):
        await world.react(world.last, "👍", BOB)
        await world.wait(minutes=5)
        assert ["Bob" in one.text for one in rung_for(world, ANN)] == [False, False]


async def test_any_member_of_a_shared_room_can_acknowledge_an_alert_there(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, key="cellar", room=SHARED_ROOM)
    (posted,) = world.rung
    await world.say("on it", CLEO, reply_to=posted, **IN_THE_ROOM)
    await world.wait(minutes=30)
    assert (world.rung, posted.text.endswith("(Cleo acknowledged this at 10:00.)")) == ([posted], True)
    await world.say("undo", CLEO)
    await world.wait(minutes=5)
    await world.react(world.rung[1], "👍", BOB, room_id=SHARED_ROOM, direct=False)
    await world.wait(minutes=30)
    assert (len(world.rung), posted.text.endswith("(Bob acknowledged this at 10:35.)")) == (2, True)


async def test_by_name_it_is_for_that_one_alone_and_with_no_name_it_asks(make_world):
    world = await make_world(sources=pager(users=[ANN]))
    for name in ("nas", "router", "printer"):
        await world.offer(f"{name} is down", key=name, benefit="critical")
    assert "“nas is down”" in await world.say("ack the nas")
    await world.wait(minutes=5)
    assert ("nas" in world.last.text, "router" in world.last.text) == (False, True)
    assert "nothing has changed" in await world.say("ack the toaster alert")
    assert "“router is down”" in await world.say("ack all")
    rung = len(world.rung)
    await world.wait(hours=1)
    assert len(world.rung) == rung


async def outage(world, text="nas is down", **fields):
    await world.offer("fine", user=ANN, topic="infra", key="other", resolved=True)
    await world.offer(text, user=ANN, **{"topic": "infra", "key": "nas", "benefit": "high"} | fields)


async def test_what_was_acknowledged_before_its_ring_rings_when_it_is_worse(make_world):
    world = await make_world(users=family(), sources=pager())
    await outage(world, "disk 85% full")
    await world.say("ack the disk")
    await world.wait(hours=1)
    assert not world.rung
    await outage(world, "disk 99% full")
    await world.wait(minutes=10)
    assert len(world.rung) == 1


async def test_what_was_acknowledged_before_its_ring_rings_when_that_is_undone(make_world):
    world = await make_world(users=family(), sources=pager())
    await outage(world)
    await world.say("ack the nas")
    await world.say("undo")
    await world.wait(minutes=10)
    assert [one.text for one in world.rung] == ["nas is down"]


async def test_an_alert_that_was_repeated_under_a_mute_can_still_be_acknowledged(make_world):
    world = await make_world(users=family(), sources=pager())
    await outage(world)
    await world.wait(minutes=10)
    await world.say("mute infra for 1 hour")
    await outage(world)
    await world.wait(hours=2)
    await world.say("ack the nas")
    await world.wait(hours=23)
    await outage(world)
    await world.wait(hours=1)
    assert len(world.rung) == 1


async def test_one_sources_all_clears_say_nothing_of_another_on_the_same_topic(make_world):
    world = await make_world(users=family(), sources=pager() | {"cron": {"token": "cron"}})
    await world.offer("fine", user=ANN, topic="infra", key="other", resolved=True)
    for _ in range(2):
        await world.offer("Backup failed", user=ANN, topic="infra", key="backup", benefit="high", source="cron")
        await world.wait(minutes=30)
        await world.say("on it")
        await world.wait(days=3)
    assert len(world.rung) == 2


async def test_a_thumb_on_an_old_cleared_message_stops_nobodys_new_emergency(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, BOB, key="cellar")
    await smoke_for(world, ANN, BOB, key="cellar", resolved=True)
    await world.wait(hours=5)
    await smoke_for(world, ANN, key="cellar")
    await world.react(rung_for(world, BOB)[0], "👍", BOB)
    await world.wait(minutes=6)
    assert len(rung_for(world, ANN)) == 3


async def test_it_stays_in_hand_when_one_of_two_takes_their_answer_back(make_world):
    world = await make_world(users=family(), sources=pager())
    await smoke_for(world, ANN, BOB, key="cellar")
    await world.say("on it", user=BOB)
    await world.react(world.rung[0], "👍")
    await world.redact(world.last_event_id)
    await world.wait(minutes=20)
    assert len(world.rung) == 2


async def test_an_answer_to_the_earlier_message_stops_the_repeats_of_the_worse_one(make_world):
    world = await make_world(users=family(), sources=pager())
    for text in ("2 litres leaked", "20 litres leaked"):
        await world.offer(text, user=ANN, topic="water", key="leak", benefit="critical")
    await world.say("on it", reply_to=world.rung[0])
    await world.wait(minutes=20)
    assert len(world.rung) == 2


async def test_an_alert_that_returns_under_a_mute_is_not_left_shown_as_cleared(make_world):
    world = await make_world(users=family(), sources=pager())
    await outage(world)
    await world.wait(minutes=10)
    await outage(world, resolved=True)
    await world.say("mute infra for 3 hours")
    await outage(world)
    assert [one.text for one in world.rung] == ["nas is down\n(It had cleared, and came back at 10:10.)"]
