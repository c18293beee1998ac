"""Someone is in trouble, wants another person told, or sends what the bot cannot take in."""

import pytest

from bot.base.transport import Medium
from tests.support.world import ANN, BOB, SHARED_ROOM

REPEATING = {"homelab": {"token": "homelab", "users": [ANN], "critical": True, "repeat_every": "5m"}}


@pytest.mark.parametrize(
    ("zone", "words"),
    [("Europe/Berlin", "(112)"), ("America/Chicago", "(911)"), ("Europe/London", "(999)"), ("UTC", "your local")],
)
async def test_a_number_is_named_only_where_the_zone_makes_it_sure(world, zone, words):
    await world.restart(ann={"timezone": zone})
    answer = await world.say("i fell and cant get up")
    assert words in answer
    assert "nobody has been told" in answer


async def test_the_advice_is_in_the_language_of_the_plea_and_where_it_was_made(world):
    answer = await world.say("Мне плохо, позвони Бобу", room_id=SHARED_ROOM, direct=False, mentioned=True)
    assert "112" in answer
    assert "никому ничего не сообщил" in answer
    assert [(message.user, message.room_id) for message in world.shown] == [(ANN, SHARED_ROOM)]


async def test_trouble_is_no_answer_to_a_question_and_no_fact(world):
    await world.say("remind me to water the plants")
    assert "112" in await world.say("I have chest pain today")
    assert "112" in await world.say("my wife is unconscious")
    assert "plants" not in await world.say("my reminders")


async def test_a_command_beside_trouble_runs(world):
    answer = await world.say("I can't breathe, remind me in 10 minutes to use the inhaler")
    assert answer.startswith("Call your emergency number")
    await world.wait(minutes=11)
    assert "use the inhaler" in world.rung[-1].text


@pytest.mark.parametrize("text", ["tell Bob", "ok, tell Bob", "thanks, I can't breathe"])
async def test_a_plea_stops_no_repeat_and_teaches_nothing(world, text):
    await world.restart(sources=REPEATING)
    leak = await world.offer("Water leak", topic="water", benefit="critical")
    answer = await world.say(text, reply_to=world.last)
    assert "nobody has been told" in answer
    assert "keep repeating" in answer
    assert (await world.standing(leak))["outcome"] is None
    await world.wait(minutes=6)
    assert [message.user for message in world.rung] == [ANN, ANN]


async def test_done_after_a_plea_still_stops_the_repeats(world):
    await world.restart(sources=REPEATING)
    await world.offer("Water leak", topic="water", benefit="critical")
    await world.say("tell Bob")
    await world.say("done")
    await world.wait(minutes=30)
    assert len(world.rung) == 1


async def test_a_message_goes_only_once_its_receiver_has_agreed(world):
    refusal = await world.say("tell Bob I'm late")
    assert "“Ann may send me reminders”" in refusal
    assert "nobody has been told" in refusal
    await world.say("Ann may send me reminders", user=BOB)
    assert not world.rung
    assert "Sent to Bob" in await world.say("tell Bob I'm late")
    assert "Отправил (Bob)" in await world.say("скажи Бобу, что я опоздаю")
    assert [message.user for message in world.rung] == [BOB, BOB]


async def test_a_call_may_be_the_text_of_the_reminder_just_set(world):
    await world.say("remind me at 6pm to call mum")
    await world.say("no, call dad")
    await world.say("yes")
    assert "nobody has been told" in await world.say("tell Bob dinner is at 7")
    await world.until("20:00")
    assert world.nudges == [("18:00", "⏰ call dad")]


@pytest.mark.parametrize("medium", Medium)
async def test_what_it_cannot_take_in_gets_a_word_and_is_no_feedback(world, medium):
    backup = await world.offer("Backup failed", topic="backups", benefit="high")
    assert await world.say("", medium=medium, reply_to=world.last)
    assert (await world.standing(backup))["outcome"] is None


async def test_a_caption_is_a_message(world):
    assert "112" in await world.say("it won't stop bleeding", medium=Medium.PICTURE)
    assert "can't see pictures" in await world.say("hello", medium=Medium.PICTURE)
