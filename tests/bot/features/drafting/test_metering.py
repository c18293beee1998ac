import json
import logging

import pytest

from tests.bot.features.drafting.stand_in import SENT, SOUND, TEMPLATE, completion, composing
from tests.support.world import ANN, BOB

# With the stand-in's 1,000 tokens in and 100 out, a call costs $1.
DEAR = {"input": 500, "output": 5000}


async def test_each_call_is_metered_by_person_and_purpose(with_model, caplog):
    caplog.set_level(logging.INFO, "tactful")
    world, _ = await with_model(SOUND, prices=DEAR)
    await world.act(composing())
    (call,) = await world.rows("SELECT user_id, purpose, prompt_tokens, completion_tokens, dollars FROM model_calls")
    assert list(call.values()) == [ANN, "drafting", 1000, 100, 1]
    (event,) = [json.loads(line) for line in caplog.messages if "proactive_cost_per_user" in line]
    assert (event["user"], event["tokens"], event["month_dollars"]) == (ANN, 1100, 1)


async def test_an_answer_with_no_usage_is_estimated(with_model):
    world, _ = await with_model(completion(SOUND))
    await world.act(composing())
    (call,) = await world.rows("SELECT * FROM model_calls")
    assert world.last.text == SENT
    assert call["prompt_tokens"] > 100
    assert call["completion_tokens"] > 10


async def test_at_a_persons_ceiling_templates_take_over_until_the_month_ends(with_model):
    world, model = await with_model(SOUND, prices=DEAR)
    for key in "abc":
        await world.act(composing(key=key))
    await world.restart()
    await world.act(composing(key="d"))
    assert [text for _, text in world.nudges] == [SENT, SENT, SENT, TEMPLATE]
    assert "budget" in await world.say("why?")
    await world.act(composing(), user=BOB)
    assert world.last.text == SENT
    await world.restart(back_at="2027-04-01 10:00")
    await world.act(composing(key="e"))
    assert (world.last.text, len(model.requests)) == (SENT, 5)


async def test_the_days_total_binds_everyone_and_presses_on_the_gate(with_model):
    world, _ = await with_model(SOUND, prices=DEAR, ceilings={"total_day": 1})
    costly = {"text": "A draft is ready", "cost_tokens": 150, "user": BOB, "dry_run": True}
    assert (await world.offer(**costly))["threshold"] == pytest.approx(0.3)
    await world.act(composing())
    await world.act(composing(), user=BOB)
    assert world.last.text == TEMPLATE
    assert (await world.offer(**costly))["threshold"] == pytest.approx(3)
    await world.wait(days=1)
    assert (await world.offer(**costly))["threshold"] == pytest.approx(0.3)


async def test_under_quota_pressure_the_model_is_left_alone(with_model):
    world, model = await with_model(SOUND)
    assert (await world.request("PUT", "/v1/usage", json={"weekly": {"pct": 90}}))[0] == 200
    await world.act(composing())
    assert (world.last.text, model.requests) == (TEMPLATE, [])
