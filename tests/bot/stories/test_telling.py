"""Whoever has a message passed on is told truly whether it went, waits or was refused."""

import pytest

from commands.types import Named, SetRule, Tell
from gate import How
from tests.bot.chat.rules.helpers import do
from tests.support.family import CLEO, family, rung_for, seen_by
from tests.support.world import ANN, BOB

DINNER = "tell Bob dinner is ready"
SENT = "Sent to Bob: “dinner is ready”"
REFUSALS = {
    "withdrawn": lambda world: world.say("Ann may not send me reminders", user=BOB),
    "switched off": lambda world: world.say("never message me first", user=BOB),
    "muted": lambda world: do(world, SetRule(how=How.NEVER, what=(Named(name="ann", person="ann"),)), user=BOB),
}


@pytest.fixture
async def house(make_world):
    return await make_world(users=family())


async def test_sent_is_said_once_it_has_arrived(house):
    await house.say(DINNER)
    assert [(one.user, one.text) for one in house.shown] == [(BOB, "💬 From Ann: dinner is ready"), (ANN, SENT)]
    assert "can't take it back" in await house.say("undo")


async def test_it_waits_out_his_night_and_a_restart(house):
    await house.until("23:30")
    assert "Not sent yet" in await house.say(DINNER)
    assert "07:00" in house.last.text
    await house.restart(back_at="03:00")
    await house.until("06:59")
    assert not house.rung
    await house.until("09:00")
    assert [clock for clock, _ in house.nudges] == ["07:00"]
    assert seen_by(house, ANN).count(SENT) == 1


async def test_one_that_waits_can_be_taken_back(house):
    await house.say("quiet until 5pm", user=BOB)
    await house.say(DINNER)
    assert "Cancelled" in await house.say("undo")
    await house.until("18:00")
    assert not house.rung
    assert SENT not in seen_by(house, ANN)


@pytest.mark.parametrize("refusal", REFUSALS)
@pytest.mark.parametrize("when", ["before", "while it waits", "before its time"])
async def test_a_refusal_says_that_nobody_was_told(house, refusal, when):
    if when == "while it waits":
        await house.say("quiet until 5pm", user=BOB)
        await house.say(DINNER)
    elif when == "before its time":
        await house.say("tell Bob at 5pm that dinner is ready")
    await REFUSALS[refusal](house)
    if when == "before":
        await house.say(DINNER)
    await house.restart()
    await house.until("22:00")
    assert not house.rung
    assert seen_by(house, ANN).count("nobody has been told") == 1
    assert SENT not in seen_by(house, ANN)


async def test_each_receiver_is_accounted_for(house):
    await REFUSALS["switched off"](house)
    await house.say("tell everyone dinner is ready")
    told = seen_by(house, ANN)
    assert "Sent to Cleo" in told
    assert "couldn't give “dinner is ready” to Bob" in told
    assert "nobody" not in told


async def test_while_the_homeserver_is_down_it_is_neither_sent_nor_taken_back(house):
    house.rooms.healthy = False
    await house.say(DINNER)
    await house.say("undo")
    await house.restart(back_at="10:10")
    assert not await house.rows("SELECT 1 FROM messages WHERE text LIKE 'Sent to%'")
    house.rooms.healthy = True
    await house.until("11:00")
    assert len(rung_for(house, BOB)) == 1
    assert "can't take it back" in seen_by(house, ANN)
    assert (house.last.text, seen_by(house, ANN).count(SENT)) == (SENT, 1)


async def test_one_that_fell_due_while_the_bot_was_down_goes_once(house):
    await house.say("tell Bob at 5pm that dinner is ready")
    await house.restart(back_at="17:30")
    await house.until("19:00")
    assert [clock for clock, _ in house.nudges] == ["17:30"]
    assert house.last.text == SENT


@pytest.mark.parametrize("reply", ["yes", "no", "on my way", "ok, coming"])
async def test_a_reply_goes_back_to_the_sender(house, reply):
    await house.say("tell Bob are you coming")
    await house.say(reply, user=BOB, reply_to=house.rung[0])
    assert [one.text for one in rung_for(house, ANN)] == [f"💬 From Bob: {reply}"]


@pytest.mark.parametrize("reply", ["done", "snooze 1h", "why?", "mute this"])
async def test_a_reply_that_is_for_the_bot_does_not(house, reply):
    await house.say(DINNER)
    await house.say(reply, user=BOB, reply_to=house.rung[0])
    assert not rung_for(house, ANN)


@pytest.mark.parametrize(("accepted", "heard"), [([BOB], "From Bob: on my way"), ([], "Bob has seen it")])
async def test_the_answer_to_a_call_for_help_comes_at_night(make_world, accepted, heard):
    house = await make_world(users=family(reminders_from=accepted))
    await house.until("03:00")
    await house.say("I fell, tell Bob")
    await house.say("on my way", user=BOB, reply_to=house.rung[0])
    assert heard in rung_for(house, ANN)[0].text


@pytest.mark.parametrize("refusal", ["withdrawn", "switched off"])
async def test_a_call_for_help_that_is_refused_is_offered_to_the_others(house, refusal):
    await REFUSALS[refusal](house)
    answer = await house.say("I fell, tell Bob")
    assert "nobody has been told" in answer
    assert "your words to Cleo" in answer
    await house.say("yes")
    assert [one.user for one in house.rung] == [CLEO]


@pytest.mark.parametrize(("urgent", "reason"), [(False, "pass it on to you"), (True, "pass it on as an emergency")])
async def test_why_is_answered_at_both_ends(house, urgent, reason):
    await do(house, Tell(person="bob", text="come home", urgent=urgent))
    his = await house.say("why?", user=BOB)
    assert "From Ann" in his
    assert reason in his
    assert "You asked me to pass a message on" in await house.say("why?")
