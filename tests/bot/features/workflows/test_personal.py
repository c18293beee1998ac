"""The workflows that need no feed."""

import json

from tests.bot.features.workflows.life import only, texts, times
from tests.bot.feeds.samples import event, march


async def spoken(world, topic):
    """When it was sent, in a nudge or a digest, and what it said."""
    rows = await world.rows("SELECT sent_at, offered FROM decisions WHERE topic = ? AND sent_at IS NOT NULL", topic)
    return [(row["sent_at"], json.loads(row["offered"])["text"]) for row in rows]


async def test_a_deadline_is_told_two_days_ahead_with_a_next_step_and_done_closes_it(world):
    await world.say("add task: renew passport by Friday 15:00")
    await world.until("Wed 15:05")
    assert world.nudges == [
        (
            "15:00",
            "Your task “renew passport” is due on Friday at 15:00. Want a reminder tomorrow at 09:00 to make a start?",
        )
    ]
    await world.say("done", reply_to=world.last)
    assert "no open tasks" in await world.say("my tasks")


async def test_a_task_that_is_done_undated_or_only_just_added_gets_no_countdown(world):
    for text in (
        "add task: renew passport by Friday 15:00",
        "add task: tidy up",
        "add task: call the bank by tomorrow 15:00",
        "done with the passport task",
    ):
        await world.say(text)
    await world.until("Sat 10:00")
    assert await spoken(world, "deadline_countdown") == []


async def test_a_birthday_is_told_the_day_before_every_year(world):
    await world.say("remember that Sam's birthday is on 3 March")
    await world.until("Tue 10:05")
    await world.say("yes")
    await world.until("2028-03-02 10:05")
    assert times(world) == ["2 10:00", "3 09:00", "2 10:00"]
    assert texts(world)[0].startswith("It's Sam's birthday tomorrow.")


async def test_a_birthday_that_is_forgotten_is_not_told(world):
    await world.say("remember that Sam's birthday is on 3 March")
    await world.say("undo")
    await world.until("Thu 10:00")
    assert world.nudges == []


async def test_sundays_recap_gives_done_slipped_coming_and_a_chart_and_asks_for_a_rating_monthly(live):
    world = await live("6 10:00", event("Board", "10 10:00"), ann=only("weekly_recap"))
    for text in ("add task: tidy up", "done with the tidy up task", "add task: pay rent by 12:00"):
        await world.say(text)
    await world.offer("Disk is full", topic="disk", benefit="critical")
    await world.react(world.last, "👍")
    await world.restart(back_at="Sun 19:00")
    recap = next(text for text in texts(world) if "your week" in text)
    for part in (
        "finished “tidy up”",
        "deadline: “pay rent”",
        "“Board” on Wednesday",
        "█ “disk”: 1 sent, 1 liked, 0 held",
        "from 1 to 5?",
    ):
        assert part in recap
    await world.say("4/5")
    assert await world.rows("SELECT score FROM ratings") == [{"score": 4}]
    await world.restart(back_at=march("14 19:00"))
    assert ["1 to 5" in text for text in texts(world) if "your week" in text] == [True, False]


async def test_an_empty_week_gets_no_recap(make_world):
    world = await make_world(ann=only("weekly_recap"))
    await world.until("Sun 23:00")
    assert world.shown == []


async def test_a_streak_about_to_break_is_told_at_nine_and_done_saves_it(make_world):
    world = await make_world(ann=only("streak_saver"))
    await world.say("track habit: run")
    for _ in range(3):
        await world.say("did my run")
        await world.wait(days=1)
    await world.until("21:05")
    assert times(world) == ["4 21:00"]
    assert "4 days running" in await world.say("done")


async def test_a_chat_streak_counts_too_but_one_that_is_short_safe_or_broken_does_not(make_world):
    world = await make_world(ann=only("streak_saver"))
    for day in (1, 2, 4, 5, 6, 7):
        await world.until(march(f"{day} 12:00"))
        await world.say("mood 4/5")
    await world.until(march("10 22:00"))
    assert times(world) == ["8 21:00"]
    assert "4 days running" in texts(world)[0]


async def test_three_low_moods_running_get_one_gentle_word_that_no_model_sees(make_world):
    world = await make_world(ann=only("mood_pattern"))
    for mood in ("2/5", "3/10", "1/5", "2/5", "2/5"):
        await world.say(f"mood {mood}")
        await world.wait(days=1)
    assert times(world) == ["3 11:00"]
    assert "findahelpline.com" in texts(world)[0]
    assert await world.rows("SELECT * FROM compositions") == []


async def test_low_moods_with_a_better_one_between_or_taken_back_are_no_pattern(make_world):
    world = await make_world(ann=only("mood_pattern"))
    for text in ("mood 2/5", "mood 2/5", "mood 4/5", "mood 2/5", "mood 1/5", "mood 1/5", "undo"):
        await world.say(text)
        await world.wait(minutes=10)
    await world.wait(days=1)
    assert world.nudges == []
