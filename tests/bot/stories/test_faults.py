"""Each fault loses nothing, blocks nothing else, and is explained in the log."""

import logging
from datetime import timedelta

import pytest

from bot.base.transport import Echoed, NotNowError
from bot.core import proactive, retention
from bot.store.engine.database import StoreError
from gate import score, turn
from tests.bot.stories.helpers import digests, fate
from tests.support.world import ANN, BOB


@pytest.fixture(autouse=True)
def _log(caplog):
    caplog.set_level(logging.INFO)


async def test_after_a_long_homeserver_outage_everything_comes_once_and_in_order(world, caplog):
    await world.say("remind me every day at 10:30 to stretch")
    world.rooms.healthy = False
    await world.offer("Parcel", benefit="high")
    await world.offer("Smoke", benefit="critical")
    await world.until("10:31")
    await world.restart(back_at="Thu 03:00")
    world.rooms.healthy = True
    await world.until("08:00")
    assert [(at, text.partition("\n")[0]) for at, text in world.nudges] == [
        ("03:00", "🚨 Smoke"),
        ("03:00", "⏰ stretch"),
        ("07:00", "Parcel"),
    ]
    assert [text for _, text in world.nudges if "I'm late with this. It was due on 1 March" not in text] == []
    assert "are waiting: the homeserver is down" in caplog.text


async def test_what_cleared_while_the_homeserver_was_down_does_not_ring(world):
    world.rooms.healthy = False
    await world.offer("Smoke", benefit="critical", key="smoke")
    await world.offer(key="smoke", resolved=True)
    world.rooms.healthy = True
    await world.wait(minutes=1)
    assert not world.rung
    assert world.last.text.startswith("✅ Cleared")


async def chatter(world):
    for _ in range(100):
        await world.say("help")


async def test_a_full_disk_takes_nothing_that_it_cannot_keep_and_recovers_by_itself(world, caplog):
    await world.say("remind me at 11 to call Sam")
    database = world.app.people.database
    await database.between_transactions(lambda tx: tx.run("PRAGMA max_page_count = 1"))
    taken = []
    while (answer := await world.request("POST", "/v1/candidates", json={"text": f"{len(taken)} " + "x" * 3000}))[
        0
    ] == 200:
        taken.append(answer[1])
    assert (answer[0], answer[1]["error"]["code"]) == (503, "unavailable")
    assert (await world.request("GET", "/health"))[0] == 503
    assert "The database cannot be written (database or disk is full)" in caplog.text
    with pytest.raises(StoreError):  # So the adapter offers the event again.
        await chatter(world)

    await database.between_transactions(lambda tx: tx.run("PRAGMA max_page_count = 100000"))
    await world.until("11:00")
    assert ("11:00", "⏰ call Sam") in world.nudges
    assert len(await world.rows("SELECT id FROM decisions WHERE source = 'homelab'")) == len(taken)
    assert (await world.request("GET", "/health"))[0] == 200


async def test_when_the_clock_steps_forward_what_was_due_comes_once(world):
    await world.say("remind me every day at 11 to stretch")
    held = await world.offer("Tip", benefit="low", due_at="Tue 10:00")
    world.now += timedelta(days=3)
    await world.wait(minutes=1)
    assert [text.partition("\n")[0] for _, text in world.nudges] == ["⏰ stretch"]
    assert (await world.standing(held))["verdict"] == "expired"


async def test_when_the_clock_steps_back_nothing_comes_twice_and_nothing_waits_for_it_to_catch_up(world):
    await world.say("remind me at 11 to call Sam")
    await world.until("Wed 12:00")
    for number in range(5):
        await world.offer(f"Host {number} is down", benefit="critical")
    await world.offer("One")
    await world.offer("Two", key="two", benefit="high")
    rung = len(world.rung)
    await world.restart(back_at="2027-03-01 10:30")
    await world.offer("Smoke", benefit="critical")
    await world.until("12:00")
    assert world.nudges[rung:] == [("10:30", "🚨 Smoke"), ("11:30", "Two")]


async def test_an_item_that_cannot_be_weighed_is_set_aside_and_the_rest_go_on(world, monkeypatch, caplog):
    await world.until("06:00")
    bad = await world.offer("Bad", topic="bad")
    await world.offer("Good")
    weigh = score.weigh
    monkeypatch.setattr(turn, "weigh", lambda item, *rest: 1 / 0 if item.topic == "bad" else weigh(item, *rest))
    await world.until("21:00")
    assert world.nudges == [("07:00", "Good")]
    assert fate(await world.standing(bad)) == ("suppress", "failed")
    assert f"Candidate {bad['id']} for @ann:example.org cannot be weighed" in caplog.text
    assert "Also kept back: “Bad”." in digests(world)[0].text


async def test_a_message_that_cannot_be_worded_goes_bare(world, monkeypatch, caplog):
    monkeypatch.setattr(proactive, "write", lambda *_: 1 / 0)
    await world.offer("Smoke", benefit="critical")
    assert world.nudges == [("10:00", "Smoke")]
    assert "could not be worded" in caplog.text


async def test_a_message_whose_sending_always_raises_makes_way(world, monkeypatch, caplog):
    post = world.rooms.post
    monkeypatch.setattr(world.rooms, "post", lambda one: 1 / 0 if one.text == "🚨 Bad" else post(one))
    await world.offer("Bad", benefit="critical")
    await world.offer("Good", benefit="critical")
    await world.wait(minutes=1)
    assert [text for _, text in world.nudges] == ["🚨 Good"]
    assert "Sending message" in caplog.text
    assert "Bad" in await world.say("what did I miss?")


async def test_a_timer_or_a_command_that_always_raises_blocks_nobody(world, monkeypatch, caplog):
    await world.say("remind me at 11 to call Sam")
    await world.offer("One", user=BOB)
    await world.offer("Two", user=BOB, due_at="14:00")
    with monkeypatch.context() as broken:
        broken.setitem(world.app.people.hooks.timers, "reminder", lambda *_: 1 / 0)
        broken.setitem(world.app.registry.handlers, "help", lambda *_: 1 / 0)
        assert "Something went wrong on my side" in await world.say("help")
        await world.until("11:01")
    await world.until("11:05")
    assert [(at, text[:10]) for at, text in world.nudges] == [
        ("10:00", "One"),
        ("11:00", "Two"),
        ("11:05", "⏰ call Sam"),
    ]
    assert "A reminder timer of @ann:example.org failed" in caplog.text


async def test_no_text_reaches_the_log(world, caplog):
    await world.offer("My secret diagnosis", benefit="high")
    await world.say("remind me at 11 about my secret plan")
    await world.until("12:00")
    assert "proactive_sent" in caplog.text
    assert "secret" not in caplog.text


async def test_rows_go_after_180_days_but_nothing_that_is_still_in_use(world):
    await world.offer("Old", benefit="high")
    await world.say("two a day at most")
    await world.say("remind me on 1 December to buy presents")
    kept = await world.offer("Far off", benefit="low", due_at="2028-06-01 10:00")
    await world.restart(back_at=timedelta(days=181))
    recent = await world.offer("Recent", benefit="high")
    await retention.prune(world.app.people)
    assert {row["id"] for row in await world.rows("SELECT id FROM decisions")} == {kept["id"], recent["id"]}
    assert await world.rows("SELECT * FROM inbox") == []
    assert "At most 2 nudges" in await world.say("settings")
    assert "buy presents" in await world.say("my reminders")


async def test_an_answer_counts_even_if_the_bot_never_learned_that_its_message_was_sent(world, monkeypatch):
    post = world.rooms.post

    async def lose_the_receipt(one):
        await post(one)
        raise NotNowError("the connection broke")

    with monkeypatch.context() as broken:
        broken.setattr(world.rooms, "post", lose_the_receipt)
        answer = await world.offer("Parcel")
    await world.hear(Echoed(post_id=world.last.post.id, room_id=world.last.room_id, event_id=world.last.event_id))
    await world.react(world.last, "👍")
    await world.wait(minutes=1)
    assert ((await world.standing(answer))["outcome"], len(world.shown)) == ("accepted", 1)


@pytest.mark.parametrize("far", ["2999-12-31T23:59:59-05:00", "2999-12-31T23:59:59-23:59", "1970-01-01T00:00:00+01:00"])
async def test_a_far_date_that_was_taken_can_be_read_back(world, far):
    await world.say("remind me at 11 to call Sam")
    status, held = await world.request("POST", "/v1/candidates", json={"text": "Far", "due_at": far, "user": ANN})
    assert status == 200
    assert (await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 1, "resets": far}}))[0] == 200
    await world.restart()
    assert (await world.standing(held))["id"] == held["id"]
    assert fate(await world.offer("Smoke", benefit="critical")) == ("fire", "critical")
    await world.until("11:00")
    assert world.nudges[-2:] == [("10:00", "🚨 Smoke"), ("11:00", "⏰ call Sam")]


@pytest.mark.parametrize("stored", ["3000-01-01T04:59:59Z", "1969-12-31T23:00:00Z"])
async def test_a_store_that_holds_a_far_date_opens(world, stored):
    near = "2031-01-01T00:00:00Z"
    await world.say("quiet mode")
    await world.request("POST", "/v1/candidates", json={"text": "Far", "due_at": near, "user": ANN})
    await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 1, "resets": near}})
    for table, column in (("gate_state", "value"), ("decisions", "item"), ("usage_readings", "usage")):
        assert await world.rows(f"UPDATE {table} SET {column} = replace({column}, ?, ?) RETURNING 1", near, stored)
    await world.restart()
    assert fate(await world.offer("Smoke", benefit="critical")) == ("fire", "critical")
    assert "Far" in await world.say("what did I miss?")


@pytest.mark.parametrize("far", ["9999-12-31T23:59:59-05:00", "0001-01-01T00:00:00+01:00", "3000-01-02T00:00:00Z"])
async def test_a_date_beyond_the_limits_is_refused(world, far):
    status, answer = await world.request("POST", "/v1/candidates", json={"text": "Far", "due_at": far, "user": ANN})
    assert (status, "outside the years 1970 to 2999" in str(answer)) == (422, True)
