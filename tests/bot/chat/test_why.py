"""The answer to "why?" is about the thing meant."""

import pytest


@pytest.fixture
async def morning(world):
    """An afternoon's message, an emergency at night, something held, and then the person's own reminder."""
    await world.say("remind me every day at 6:45am to take my thyroid pill")
    await world.say("remind me on Friday at 9 to call the dentist")
    await world.until("15:05")
    await world.offer("The class trip needs a signature", topic="school", benefit="high")
    await world.until("02:00")
    await world.offer("The freezer is too warm", topic="kitchen", benefit="critical")
    await world.until("03:30")
    await world.offer("Backup of nas failed", topic="storage", benefit="high")
    await world.until("06:50")


async def test_a_question_finds_its_thing_by_the_night_a_time_or_a_word(world, morning):
    for question, named in {
        "why did you wake me?": "“The freezer is too warm” at 02:00",
        "you woke me up last night. why?": "freezer",
        "what was so pressing that it couldn't wait till morning": "freezer",
        "why did you ping me at 3 yesterday": "trip needs a signature” yesterday at 15:05",
        "why did you bug me about the freezer": "freezer",
        "why didn't you tell me about the backup?": "I'm holding “Backup of nas failed”",
        "why didn't I hear anything from homelab": "Backup",
        "why didn't you tell me about the trip?": "That one I did pass on",
        "why didn't you warn me about the smoke alarm": "can't find anything about “smoke alarm”",
        "I wasn't reminded about the dentist, why not?": "still to come, on Friday at 09:00",
        "why did you ring at 11?": "Nothing of mine rang at that time",
        "зачем ты меня разбудил?": "freezer",
        "что это было в два часа ночи?": "freezer",
        "почему ты не сказал про бэкап": "Backup",
    }.items():
        answer = await world.say(question)
        assert named in answer, question
        assert "thyroid" not in answer, question


async def test_a_time_in_the_question_puts_nothing_off(world, morning):
    await world.say("what was that at 2am?")
    await world.until("Wed 03:00")
    assert sum("thyroid" in text for _, text in world.nudges) == 1


async def test_a_reply_is_about_the_message_replied_to(world, morning):
    trip = world.rung[0]
    assert "That came from homelab, under “school”." in await world.say("what is this?", reply_to=trip)
    assert "class trip" in await world.say("why did you send me this rubbish", reply_to=trip)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        (["👍"], "You told me at 10:10 that it was useful."),
        (["👎"], "You turned it down at 10:10."),
        (["done"], "You marked it done at 10:10."),
        (["⏰"], "You snoozed it, so it comes back today at 11:10."),
        (["⏰", "👍"], "You snoozed it at 10:10. You told me at 10:10 that it was useful."),
    ],
)
async def test_it_says_how_the_person_answered(world, answers, told):
    await world.offer("Backup failed", benefit="high")
    nudge = world.last
    await world.until("10:10")
    for answer in answers:
        await (world.say(answer, reply_to=nudge) if answer.isalpha() else world.react(nudge, answer))
    sent = "I sent “Backup failed” at 10:00 because homelab marked it as important."
    assert await world.say("why?", reply_to=nudge) == f"{sent} {told}"


async def test_only_what_came_back_is_said_to_have(world):
    await world.offer("Backup failed", benefit="high")
    await world.react(world.last, "⏰")
    await world.until("11:30")
    assert (await world.say("why?")).endswith("You snoozed it, and I brought it back at 11:00.")


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("two a day at most", "how I read your message"),
        ("blorp", "rather own up than guess"),
        ("remind me to buy milk", "wasn't sure what you meant"),
        ("settings", "only my answer"),
    ],
)
async def test_a_bare_why_after_an_answer_is_about_that_answer(world, said, reason):
    await world.offer("Backup failed", benefit="high")
    await world.say(said)
    assert reason in await world.say("why?")
    assert "Backup failed" in await world.say("why did you send that?")


async def test_stats_count_rings_and_not_the_things_in_them(world):
    await world.until("06:00")
    for text in ("One", "Two", "Three"):
        await world.offer(text, topic=text, benefit="high")
    await world.until("07:30")
    assert len(world.rung) == 1
    assert "I interrupted you once to pass on 3 of them." in await world.say("stats")
    assert "• “Two”: 1 sent" in await world.say("show me the numbers")
    await world.until("Wed 08:00")
    assert await world.say("how many times did you ping me today?") == "Nothing has come in for you today."
