import pytest


@pytest.mark.parametrize(
    ("question", "told"),
    [
        ("what is my daily limit?", "a day"),
        ("when does the digest come?", "20:00"),
        ("what are my quiet hours?", "23:00–07:00"),
        ("is quiet mode on?", "isn't on"),
        ("what's muted?", "haven't muted"),
        ("what's my time zone?", "for you now"),
        ("my rules", "Your rules"),
    ],
)
async def test_a_question_about_one_setting_gets_that_one(world, question, told):
    answer = await world.say(question)
    assert (told in answer, "Nudges are on" in answer) == (True, False)


async def test_a_setting_named_beside_the_question_does_not_narrow_it(world):
    assert "Nudges are on" in await world.say("mute the digest and show my settings")
    assert "a day" in await world.say("what are my rules and settings")


async def test_the_setting_that_was_told_can_be_changed_in_a_word(world):
    await world.say("what is my daily limit?")
    assert "At most 2 " in await world.say("bring it down to 2")
    await world.say("when does the digest come?")
    await world.say("make it 7")
    assert "19:00" in await world.say("when does the digest come?")


async def test_resume_says_whether_quiet_was_on_and_what_still_waits(world):
    assert "wasn't on" in await world.say("resume")
    await world.offer("Build broke", benefit="high")
    await world.say("quiet for 2 hours")
    await world.offer("Form is due", benefit="high", topic="forms")
    answer = await world.say("resume")
    assert ("Quiet mode is off" in answer, "“Form is due” still waits, at least until" in answer) == (True, True)


async def test_the_tasks_answer_to_their_everyday_name(world):
    assert "milk" in await world.say("add milk to my to-do list")
    assert "1. milk" in await world.say("what's on my to-do list?")
    assert "…." not in await world.say(f"add task: {'sort the old photos and ' * 9}")
