import asyncio
import json
import logging

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.http import sums
from bot.store import statistics
from tests.bot.http.doors import send
from tests.support.world import ANN, BOB


async def scraped(world):
    status, page = await send(world, "GET", "/metrics", "admin")
    assert status == 200
    assert "example.org" not in page
    samples = (sample for family in text_string_to_metric_families(page) for sample in family.samples)
    return {" ".join([one.name.removeprefix("tactful_"), *one.labels.values()]): one.value for one in samples}


async def test_metrics_need_the_admin_token(world):
    assert [(await send(world, "GET", "/metrics", token))[0] for token in (None, "homelab")] == [401, 403]


async def test_a_share_of_nothing_is_absent_rather_than_zero(world):
    metrics = await scraped(world)
    assert (metrics["people"], metrics["nudges"], metrics["matrix_up"]) == (2, 0, 1)
    assert metrics.keys().isdisjoint({"nudges_answered_ratio", "satisfaction"})


async def test_the_statistics_count_what_happened(world):
    async def nudge(text, user):
        await world.wait(hours=1)
        await world.offer(text, user=user, benefit="critical")
        return world.last

    await world.react(await nudge("Liked", ANN), "👍")
    talked_about = await nudge("Talked about", ANN)
    await world.wait(minutes=30)
    await world.say("which disk is that?", reply_to=talked_about)
    await world.react(talked_about, "👍")
    await world.say("remind me in 5 minutes to stretch")
    for text, user in (("Ignored", ANN), ("Ignored", BOB), ("Ignored too", BOB)):
        await nudge(text, user)
    await world.wait(days=1)
    await world.say("never message me first", user=BOB)
    await nudge("Too new to count", ANN)
    await send(world, "POST", "/v1/hook/wrong", None)
    await world.rows("INSERT INTO ratings VALUES (?, ?, 5), (?, ?, 4)", ANN, world.now, BOB, world.now)
    call = {"id": "1", "user_id": ANN, "purpose": "draft", "prompt_tokens": 1, "completion_tokens": 1, "dollars": 0.5}
    await world.act(lambda person: person.tx.insert("model_calls", call | {"called_at": world.now}))

    expected = {
        "people_opted_in_ratio": 1 / 2,
        "nudges": 5,
        "nudges_answered_ratio": 2 / 5,
        "nudges_conversation_ratio": 1 / 5,
        "people_ignoring_ratio": 1 / 2,
        "satisfaction": 4.5,
        "cost_per_person_dollars": 0.25,
        "highest_cost_dollars": 0.5,
        "candidates critical homelab fire": 6,
        "http_requests_total /v1/candidates 200": 6,
        "http_requests_total /v1/hook/{token} 401": 1,
        "outbox_waiting": 0,
    }
    metrics = await scraped(world)
    assert {name: metrics.get(name) for name in expected} == pytest.approx(expected)
    await world.restart(back_at="2027-05-01 10:00")
    assert (await scraped(world))["nudges"] == 0


async def test_slow_sums_hold_up_no_scrape_and_are_not_done_again_at_once(world, monkeypatch):
    may_end, verdicts, runs = asyncio.Event(), statistics.verdicts, []

    async def slow(tx, now):
        runs.append(await may_end.wait())
        return await verdicts(tx, now)

    monkeypatch.setattr(statistics, "verdicts", slow)
    monkeypatch.setattr(sums, "CHEAP_SECONDS", 0)
    with monkeypatch.context() as hurried:
        hurried.setattr(sums, "PATIENCE_SECONDS", 0.1)
        early = await scraped(world)
    assert (early["matrix_up"], early.get("people")) == (1, None)
    may_end.set()
    assert [(await scraped(world))["people"] for _ in range(2)] == [2, 2]
    assert len(runs) == 1


async def test_the_log_has_one_event_for_each_thing_that_happened_and_no_texts(world, caplog):
    caplog.set_level(logging.INFO, "tactful")
    await world.offer("Private one", topic="disk")
    await world.offer("Private one", topic="disk")
    await world.react(world.last, "👍")
    await world.redact(world.last_event_id)
    await world.offer("Private two", benefit="low")
    await world.wait(hours=25)
    await world.say("never message me first")
    await world.say("turn nudges on")
    logged = [json.loads(record.message) for record in caplog.records if record.name == "tactful"]
    assert [event["event"].removeprefix("proactive_") for event in logged if "workflow" not in event["event"]] == [
        *("sent", "suppressed", "responded", "response_withdrawn", "held", "sent", "ignored"),
        *("preference_changed", "opted_out", "preference_changed", "opted_in"),
    ]
    assert logged[0].items() >= {"user": ANN, "source": "homelab", "topic": "disk", "kind": "nudge"}.items()
    assert "Private" not in caplog.text
