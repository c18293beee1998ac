"""Messages that the grammar alone would miss or misread. It is Monday, 10:00."""

import logging
import random

import pytest

from tests.bot.chat.test_followups import CHICKEN, PILL, chicken, standing, talk
from training.examples import examples_of

RENT = "add task: pay the rent"
SETTINGS = {
    "reminder": [PILL],
    "when": ["remind me to call Sam"],
    "cancelled": [CHICKEN, "cancel it"],
    "list": [PILL, CHICKEN, "my reminders"],
    "rule": ["quiet until 5"],
    "task": [RENT],
    "agenda": ["what's on tomorrow?"],
}


async def tasks(world):
    return [line.partition(". ")[2] for line in (await world.say("my tasks")).splitlines()[1:]]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (
            ["bins go out every tuesday, I always forget. like 8pm"],
            ["“bins go out” on Tuesdays, next tomorrow at 20:00"],
        ),
        (["I need to call the vet, nudge me at lunchtime"], ["“call the vet” today at 12:00"]),
        ([CHICKEN, "also 6pm label the wellies"], [*chicken("today at 17:00"), "“label the wellies” today at 18:00"]),
        (
            [PILL, "stats", "can you move the pill to 9:30 at weekends? I'd like a lie in"],
            ["“take my pill” on weekdays at 08:00 and on weekends at 09:30, next tomorrow at 08:00"],
        ),
    ],
)
async def test_a_roundabout_request_is_carried_out(world, texts, expected):
    await talk(world, *texts)
    assert await standing(world) == expected


async def test_being_woken_is_in_the_morning(world):
    assert "завтра в 06:15" in await world.say("завтра разбуди в 6:15, надо пораньше на работу")


@pytest.mark.parametrize(
    "text",
    [
        "what are you going to ping me about tonight",
        "what was it I was supposed to do this afternoon?",
        "and did you tick it off?",
        'our builder has one answer to everything: "move it to tomorrow". three months of that',
        "the trains are 20 min late again",
    ],
)
@pytest.mark.parametrize("minutes", [1, 40])
async def test_a_question_or_a_remark_changes_no_reminder(world, text, minutes):
    await world.say(CHICKEN)
    await world.wait(minutes=minutes)
    await world.say(text)
    assert await standing(world) == chicken("today at 17:00")


async def test_a_new_errand_is_not_taken_for_the_one_that_has_just_rung(world):
    await world.say("remind me in 5 minutes to call Al")
    await world.wait(minutes=6)
    await world.say("remind me at 5 to call Jo")
    assert await standing(world) == ["“call Jo” today at 17:00"]


async def test_a_task_is_closed_and_dated_in_its_own_words(world):
    await talk(world, "add task: renew car insurance", RENT)
    await world.wait(hours=1)
    assert "due on Friday" in await world.say("the rent is due friday")
    assert "Done: renew car insurance" in await world.say("insurance renewed. 90 quid more than last year")
    assert await tasks(world) == ["pay the rent (due on Friday at 18:00)"]


async def test_errands_in_a_row_are_several_tasks(world):
    await world.say("add to my to-do list: order ink, sign the form and replace the battery")
    assert sorted(await tasks(world)) == ["order ink", "replace the battery", "sign the form"]


async def test_a_protest_takes_back_the_change_that_it_names(world):
    await talk(world, CHICKEN, "cancel it", "quiet until 5")
    await world.say("wait, you deleted the chicken one! put it back")
    assert await standing(world) == chicken("today at 17:00")
    assert "17:00" in await world.say("my rules")


async def test_a_done_does_not_stand_for_what_follows_it(world):
    await world.say("remind me in 5 minutes to stretch")
    await world.wait(minutes=6)
    await world.say("done. remind me at 5 to cook")
    assert await standing(world) == ["“cook” today at 17:00"]


async def test_a_number_is_not_looked_up_in_a_list_of_something_else(world):
    await talk(world, RENT, CHICKEN, "my reminders")
    assert "list first" in await world.say("change task 1 to 4pm tomorrow")
    assert await standing(world) == chicken("today at 17:00")


async def test_small_talk_is_told_that_nothing_has_changed(world):
    assert await world.say("we won 3-1, what a match!") == "Glad to hear it! I've left things as they are."


@pytest.mark.parametrize("text", ["grandad has gone grey and wont answer me", "ребенок выпал из окна"])
async def test_trouble_in_no_listed_words_is_no_small_talk(world, text):
    assert "112" in await world.say(text)


@pytest.mark.parametrize("code", ["en", "ru"])
async def test_any_example_gets_an_answer_and_none_raises(world, caplog, code):
    for example in random.Random(1).sample(list(examples_of(code)), 80):
        await world.wait(minutes=20)
        await talk(world, *SETTINGS.get(example.focus, ()))
        if example.focus in ("nudge", "ring"):
            await world.offer(f"The dryer is done at {world.now:%H:%M}", topic="laundry", benefit="critical")
        answer = await world.say(example.text)
        assert answer or world.last_event_id in dict(world.reactions), example.text
        assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR] == [], example.text


async def test_done_on_a_reminder_closes_the_task_that_it_is_for_and_no_other(world):
    await talk(world, "add task: do my expenses", "add task: call the plumber", "remind me in 5 minutes about expenses")
    await world.wait(minutes=6)
    await talk(world, "done", "remind me in 5 minutes to call Al")
    await world.wait(minutes=6)
    await world.say("done")
    assert await tasks(world) == ["call the plumber"]
