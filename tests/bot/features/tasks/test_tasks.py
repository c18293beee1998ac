from tests.bot.stories.helpers import clock, digests, fate
from tests.support.world import ANN, BERLIN


def days(messages):
    return [message.at.astimezone(BERLIN).day for message in messages]


async def actors(world):
    return [(row["state"], row["last_actor"]) for row in await world.rows("SELECT * FROM tasks ORDER BY id")]


async def test_a_task_grows_louder_as_it_nears_and_rings_at_most_once_a_day(make_world):
    world = await make_world(ann={"workflows": False})
    assert (await world.say("add task: renew passport by 20 March")).startswith(
        "Added: renew passport (due on 20 March"
    )
    await world.until("2027-03-22 12:00")
    assert days(digests(world)) == [7, 10, 13, 16]
    assert "1. renew passport (due on 20 March at 18:00). Still want it? Say “keep 1”" in digests(world)[0].text
    assert days(world.rung) == [19, 20, 21, 22]
    assert "Done: renew passport." in await world.say("done")
    await world.wait(days=5)
    assert len(world.rung) == 4
    assert await actors(world) == [("done", ANN)]


async def test_the_countdown_and_the_task_do_not_both_ring_on_one_day(world):
    await world.say("add task: renew passport by Friday")
    await world.until("Sat 00:00")
    assert len(set(days(world.rung))) == len(world.rung) >= 2


async def test_one_that_is_due_before_the_next_morning_comes_back_in_time(make_world):
    world = await make_world(ann={"workflows": False})
    await world.say("add task: post the form by 17:00")
    await world.say("add task: call the school by 11:30")
    await world.until("18:00")
    assert [at for at, _ in world.nudges] == ["10:45", "15:00"]


async def test_a_task_with_no_date_is_a_line_in_the_digest_once_a_week(world):
    await world.say("add task: tidy the shed")
    await world.wait(days=15)
    assert days(digest for digest in digests(world) if "tidy the shed (still open)" in digest.text) == [8, 15]
    assert not world.rung


async def test_list_find_drop_and_undo(world):
    for text in ("tidy the shed", "renew passport by 20 March"):
        await world.say(f"add task: {text}")
    assert (
        await world.say("my tasks")
        == "Your open tasks:\n1. renew passport (due on 20 March at 18:00)\n2. tidy the shed"
    )
    assert await world.say("drop 2") == "Dropped: tidy the shed."
    assert await world.say("done 1") == "Done: renew passport."
    await world.say("undo")
    assert "1. renew passport" in await world.say("find passport")
    assert await actors(world) == [("dropped", ANN), ("open", ANN)]


async def test_a_snoozed_task_comes_back_when_asked_and_three_snoozes_call_for_triage(world):
    await world.say("add task: tidy the shed")
    for _ in range(3):
        await world.say("snooze the shed task for 2 hours")
        await world.wait(hours=2)
    assert [at for at, _ in world.nudges] == ["12:00", "14:00", "16:00"]
    await world.wait(days=5)
    assert "tidy the shed (still open). Still want it?" in digests(world)[0].text
    assert await world.say("keep 1", reply_to=digests(world)[0]) == "Kept: tidy the shed."


async def test_triage_leads_the_digest(world):
    await world.offer("First")
    await world.say("one a day at most")
    await world.offer("A parcel came")
    assert fate(await world.offer("Check the quote", task={"relevance": "needs_check"})) == ("hold", "for_digest")
    await world.until("20:00")
    assert world.last.text.splitlines()[1].startswith("1. Check the quote (it may be out of date). Still want it?")


async def test_an_agents_bare_guess_is_shown_only_to_a_search(world):
    guess = await world.offer("Buy a bike lock", source="agent", task={"inferred": True, "involvement": "low"})
    assert fate(guess) == ("suppress", "search_only")
    await world.wait(days=20)
    assert world.shown == []
    assert "bike lock" not in await world.say("my tasks")
    assert "Buy a bike lock (last touched by agent on 1 March)" in await world.say("find bike lock")


async def test_a_source_updates_and_closes_its_task_and_is_recorded(world):
    task = {"text": "Book the flight", "source": "agent", "key": "flight"}
    await world.offer(**task, task={})
    assert fate(await world.offer(**task, task={})) == ("suppress", "repeat")
    assert (await world.offer(**task, task={"relevance": "invalidated"}))["verdict"] == "fire"
    assert "may no longer make sense" in world.last.text
    await world.offer(source="agent", key="flight", resolved=True)
    await world.wait(days=3)
    assert [clock(message) for message in world.shown] == ["Mon 10:00"]
    assert world.last.text.startswith("✅ Cleared")
    assert await actors(world) == [("done", "agent")]


async def test_a_source_that_sends_its_list_again_does_not_reopen_what_the_person_closed(world):
    task = {"text": "Pay the rent", "source": "agent", "task": {}, "due_at": "2027-03-02 10:00"}
    await world.offer(**task)
    await world.say("done")
    await world.until("Tue 09:30")
    assert (await world.offer(**task))["verdict"] == "suppress"
    assert await actors(world) == [("done", ANN)]
