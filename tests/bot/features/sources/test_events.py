import asyncio

from bot.store import events
from tests.support.world import ANN, BOB

BOOKING = {"action": {"summary": "Book the train"}, "risk": {"reversibility": "irreversible"}}


async def page(world, source="homelab", **query):
    status, answer = await world.request("GET", "/v1/events", source, params=query)
    assert status == 200, answer
    return answer


async def heard(world, field, source="homelab", **query):
    return [event[field] for event in (await page(world, source, **query))["events"] if field in event]


async def waiting(request):
    """A request that has had the time to answer, and has not."""
    task = asyncio.create_task(request)
    assert not (await asyncio.wait([task], timeout=0.1))[0]
    return task


async def test_a_reply_goes_back_with_the_text_that_it_answers(world):
    answer = await world.offer("The disk is full", topic="disk", key="nas", benefit="critical")
    nudge = world.last
    assert "I've left your words for homelab" in await world.say("clear the old snapshots", reply_to=nudge)
    await world.react(nudge, "👍")
    found = await page(world)
    about = {
        "at": "2027-03-01T10:00:00+01:00",
        "candidate_id": answer["id"],
        "user": ANN,
        "class": "disk",
        "key": "nas",
    }
    reply, outcome = found["events"]
    assert reply == about | {
        "id": reply["id"],
        "type": "reply",
        "text": "clear the old snapshots",
        "in_reply_to": "The disk is full",
    }
    assert outcome == about | {"id": found["cursor"], "type": "outcome", "outcome": "accepted"}
    assert await page(world, after=found["cursor"]) == {"events": [], "cursor": found["cursor"]}


async def test_a_changed_or_withdrawn_answer_and_a_silence_are_events_too(world):
    await world.offer("The backup failed")
    nudge = world.last
    await world.react(nudge, "👍")
    liked = world.last_event_id
    await world.react(nudge, "👎")
    await world.redact(world.last_event_id)
    await world.redact(liked)
    await world.wait(hours=25)
    assert await heard(world, "outcome") == ["accepted", "dismissed", "accepted", None, "ignored"]


async def test_a_source_hears_only_of_its_own_part_of_a_shared_message(world):
    await world.until("06:00")
    await world.offer("From the homelab", benefit="high")
    await world.offer("From the agent", "agent", benefit="high")
    await world.until("07:00")
    (bundle,) = world.rung
    await world.say("which disk would that be", reply_to=bundle)
    await world.react(bundle, "👎", user=BOB)
    assert await heard(world, "in_reply_to") == ["From the homelab"]
    assert await heard(world, "in_reply_to", "agent") == ["From the agent"]
    assert await heard(world, "outcome", "agent") == []


async def test_answers_to_a_persons_own_reminders_go_nowhere(world):
    await world.say("remind me in 5 minutes to stretch")
    await world.wait(minutes=5)
    await world.react(world.rung[-1], "👍")
    assert await world.rows("SELECT * FROM events") == []


async def test_events_outlast_a_restart_and_cursors_outlast_pruning_and_a_clock_set_back(world):
    await world.offer("The backup failed")
    nudge = world.last
    await world.react(nudge, "👍")
    first = await page(world)
    await world.restart()
    assert await page(world) == first
    await world.wait(minutes=1)
    await world.act(lambda person: events.prune(person.tx, person.now))
    assert await page(world, after=first["cursor"]) == {"events": [], "cursor": first["cursor"]}
    await world.restart(back_at="2027-03-01 09:00")
    await world.react(nudge, "👎")
    assert await heard(world, "outcome", after=first["cursor"]) == ["dismissed"]


async def test_many_events_come_a_page_at_a_time_and_none_twice(world, monkeypatch):
    monkeypatch.setattr("bot.http.routes.events.PAGE", 2)
    await world.offer("The backup failed")
    for key in "👍👎👍":
        await world.react(world.rung[0], key)
    assert await heard(world, "outcome", after="") == ["accepted", "dismissed"]
    assert await heard(world, "outcome", after=(await page(world))["cursor"]) == ["accepted"]


async def test_a_long_poll_ends_with_its_sources_next_event_or_its_time(world):
    await world.offer("The backup failed")
    ours, theirs = await waiting(page(world, wait=30)), await waiting(page(world, "agent", wait=9999))
    await world.react(world.last, "👍")
    assert len((await asyncio.wait_for(ours, 10))["events"]) == 1
    assert await page(world, "agent", wait=0.05) == {"events": [], "cursor": "0"}
    assert not theirs.done()
    await world.http.server.app.shutdown()
    assert (await asyncio.wait_for(theirs, 10))["events"] == []


async def test_a_bad_cursor_or_wait_is_refused_by_name(world):
    for query in ("after=soon", "after=-1", f"after={2**63}", "wait=nan", "wait=-1", "cursor=5"):
        status, answer = await world.request("GET", f"/v1/events?{query}")
        assert status == 400
        assert answer["error"]["message"].startswith(query.partition("=")[0])


async def test_an_agent_waits_for_the_approval_and_no_longer(world):
    asked = await world.offer("The 09:12 is cheap", "agent", **BOOKING)
    request, path = world.last, f"/v1/candidates/{asked['id']}"
    assert (await world.request("GET", f"{path}?wait=0.05", "agent"))[1]["approval"] == "pending"
    waits = await waiting(world.request("GET", f"{path}?wait=30", "agent"))
    await world.offer("Something else", "agent")
    await world.react(world.last, "👍")
    assert not waits.done()
    await world.react(request, "✅")
    assert (await asyncio.wait_for(waits, 10))[1]["approval"] == "approved"
    assert (await asyncio.wait_for(world.request("GET", f"{path}?wait=30", "agent"), 10))[0] == 200
    assert await heard(world, "approval", "agent") == ["approved"]


async def test_an_approval_that_runs_out_is_an_event(world):
    await world.offer("The 09:12 is cheap", "agent", due_at="12:00", **BOOKING)
    await world.restart(back_at="13:00")
    assert await heard(world, "approval", "agent") == ["expired"]
