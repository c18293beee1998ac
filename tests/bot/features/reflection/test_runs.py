import json

import pytest

from bot.base.transport import Said
from bot.simulation.rooms import direct_room
from tests.bot.features.drafting.stand_in import HANG, serving
from tests.support.world import ANN, BERLIN

COMMITMENT = "remind me on 20 March at 9 to call the bank"


async def runs(world):
    rows = await world.rows("SELECT * FROM reflections WHERE finished_at IS NOT NULL ORDER BY id")
    return [(f"{row['started_at'].astimezone(BERLIN):%a %H:%M}", row["triggered_by"]) for row in rows]


async def talk(world, *times):
    for when in times:
        await world.until(when)
        await world.say("settings")


@pytest.mark.parametrize("text", [COMMITMENT, "add task: renew passport"])
async def test_one_commitment_is_enough_for_a_run_at_wind_down(world, text):
    await world.say(text)
    await world.until("Wed 12:00")
    assert await runs(world) == [("Mon 22:30", "wind_down")]


@pytest.mark.parametrize(("times", "ran"), [(("11:00", "12:00", "13:00"), 1), (("11:00", "11:10", "13:00"), 0)])
async def test_three_conversations_are_enough(world, times, ran):
    await talk(world, *times)
    await world.until("Tue 12:00")
    assert len(await runs(world)) == ran


@pytest.mark.parametrize(("items", "ran"), [(8, 1), (7, 0)])
async def test_eight_items_triaged_are_enough(world, items, ran):
    for number in range(items):
        await world.offer(f"Item {number}", scheduled=True)
        await world.react(world.last, "👍")
    await world.until("Tue 12:00")
    assert len(await runs(world)) == ran


async def test_it_waits_until_the_person_is_idle_across_midnight_and_runs_once(world):
    await world.until("23:57")
    await world.say(COMMITMENT)
    await talk(world, "23:59", "00:01")
    await world.until("00:30")
    await world.say(COMMITMENT.replace("bank", "vet"))
    await world.until("Tue 12:00")
    assert await runs(world) == [("Tue 00:04", "wind_down")]


async def test_the_person_can_set_the_window(world):
    await world.say(COMMITMENT)
    await world.wait(minutes=10)
    await world.say("I wind down from 20:00 to 21:00")
    await world.until("Tue 12:00")
    assert await runs(world) == [("Mon 20:00", "wind_down")]


async def test_after_three_days_a_run_is_forced_when_the_person_shows_up(world):
    await talk(world, "10:00")
    await world.wait(minutes=5)
    assert await world.rows("SELECT * FROM timers WHERE kind = 'reflection'") == []
    await world.offer("The disk is full", scheduled=True)
    await talk(world, "Sat 14:00")
    shown = len(world.shown)
    await world.until("Sun 21:00")
    assert await runs(world) == [("Sat 14:03", "forced")]
    assert "since 1 March 10:00" in (await world.rows("SELECT summary FROM reflections"))[0]["summary"]
    assert len(world.shown) == shown, "a run that found nothing says nothing"


async def test_results_ride_in_the_next_digest_and_never_ring(world):
    await world.say(COMMITMENT)
    await world.say("remember: my dentist is Dr. Wu")
    shown = len(world.shown)
    await world.until("Tue 19:59")
    assert len(world.shown) == shown
    await world.until("Tue 20:00")
    assert "I made 1 small edit" in world.last.text
    assert world.rung == []


async def test_reflect_now_needs_no_conditions_and_is_answered_with_one_message(world):
    await world.say("reflect now")
    assert len(world.shown) == 1
    assert await runs(world) == [("Mon 10:00", "requested")]


async def test_a_model_adds_tags_and_the_run_records_its_cost(make_world):
    async with serving("1: place\n2: quiet mode\n3: work") as (stand_in, model):
        world = await make_world(model=model | {"prices": {"input": 1500, "output": 0}})
        await world.say("remember: the spare key is under pot 4711")
        await world.say("remember: say quiet mode")
        assert "I made 1 small edit" in await world.say("reflect now")
        assert "under places" in await world.say("recent edits")
        assert "4711" not in json.dumps(stand_in.requests)
        assert await world.rows("SELECT cost_tokens, cost_dollars FROM reflections") == [
            {"cost_tokens": 1100, "cost_dollars": 1.5}
        ]

        await world.say("remember: the van is blue")
        assert "did this without it" in await world.say("reflect now")
        assert len(stand_in.requests) == 1


async def test_a_restart_in_mid_run_ends_it_once(make_world):
    async with serving(HANG) as (stand_in, model):
        world = await make_world(model=model)
        await world.say("remember: the van is blue")
        await world.say("remember: my dentist is Dr. Wu")
        place = {"room_id": direct_room(ANN), "direct": True}
        await world.app.receive(Said(text="reflect now", event_id="$asked", sender=ANN, at=world.now, **place))
        await stand_in.asked.wait()
        await world.restart()
        await world.wait(minutes=10)
    assert await runs(world) == [("Mon 10:00", "requested")]
    assert [one.text for one in world.shown if "I made 1 small edit" in one.text] == [world.last.text]
    assert len(stand_in.requests) == 1


async def test_a_run_that_fails_halfway_leaves_nothing_and_is_tried_again(world, monkeypatch):
    await world.say(COMMITMENT)
    await world.say("remember: my dentist is Dr. Wu")
    with monkeypatch.context() as broken:
        broken.setattr("bot.features.reflection.render.summary", None)
        await world.until("22:31")
    assert await world.rows("SELECT 1 FROM edits UNION ALL SELECT 1 FROM reflections") == []
    await world.restart(back_at="22:40")
    assert await runs(world) == [("Mon 22:40", "wind_down")]
