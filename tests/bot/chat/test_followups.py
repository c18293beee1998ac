"""Messages that lean on what was just said. It is Monday, 10:00."""

import pytest

from tests.support.world import BOB, SHARED_ROOM

CHICKEN = "remind me at 5pm to defrost the chicken"
PILL = "remind me every day at 8am to take my pill"
THREE = ["remind me at 11 to eat", "remind me at 12 to walk the dog", "remind me at 15:00 to pay rent", "my reminders"]
EAT, WALK, RENT = "“eat” today at 11:00", "“walk the dog” today at 12:00", "“pay rent” today at 15:00"
OVEN = "напомни в 17:00 выключить духовку"


async def talk(world, *texts):
    return [await world.say(text) for text in texts]


async def standing(world):
    return [line.partition(". ")[2] for line in (await world.say("my reminders")).splitlines()[1:]]


def chicken(when):
    return [f"“defrost the chicken” {when}"]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([CHICKEN, "no wait 6"], chicken("today at 18:00")),
        ([CHICKEN, "not 5, 4:30"], chicken("today at 16:30")),
        ([CHICKEN, "make it Friday"], chicken("on Friday at 17:00")),
        ([CHICKEN, "half an hour earlier"], chicken("today at 16:30")),
        ([CHICKEN, "I'm still out at 5, so let's say 7"], chicken("today at 19:00")),
        ([CHICKEN, "every Monday actually"], chicken("on Mondays, next today at 17:00")),
        ([CHICKEN, "no 6", "no, 7", "undo"], chicken("today at 18:00")),
        ([CHICKEN, "no 6", "put it back"], chicken("today at 17:00")),
        ([CHICKEN, "and tomorrow too"], chicken("today at 17:00") + chicken("tomorrow at 17:00")),
        ([CHICKEN, "and the prawns"], [*chicken("today at 17:00"), "“defrost the prawns” today at 17:00"]),
        ([CHICKEN, "not the chicken, the fish"], ["“defrost the fish” today at 17:00"]),
        ([CHICKEN, "oh never mind, we're eating out"], []),
        ([CHICKEN, "cancel it", "no, I need it back"], chicken("today at 17:00")),
        (
            [CHICKEN, "and the prawns", "move both to 6"],
            [*chicken("today at 18:00"), "“defrost the prawns” today at 18:00"],
        ),
        (["remind me in 20 minutes to stir", "no, 30"], ["“stir” today at 10:30"]),
        (["remind me on Friday at 8 to vote", "in the evening I mean"], ["“vote” on Friday at 20:00"]),
        ([PILL, "not on weekends"], ["“take my pill” on weekdays, next tomorrow at 08:00"]),
        ([PILL, "just once"], ["“take my pill” tomorrow at 08:00"]),
        ([PILL, "skip tomorrow"], ["“take my pill” every day, but not tomorrow, next on Wednesday at 08:00"]),
        ([PILL, "stats", "move the pill to 6:45am"], ["“take my pill” every day, next tomorrow at 06:45"]),
        (["remind me to call Sam", "she naps till three, so 3:30 would be safe"], ["“call Sam” today at 15:30"]),
        (["remind me to call Sam", "my reminders", "ok, at 4 then"], ["“call Sam” today at 16:00"]),
        (["remind me to call Sam", "forget it", "at 4"], []),
        (["remind me at 3 to call Sam", "move the Sam reminder", "to 4"], ["“call Sam” today at 16:00"]),
        ([*THREE, "cancel 2"], [EAT, RENT]),
        ([*THREE, "cancel 1", "and 3"], [WALK]),
        ([*THREE, "cancel 1", "sorry, I meant 2"], [EAT, RENT]),
        ([*THREE, "the first two can go"], [RENT]),
        ([*THREE, "2", "delete it"], [EAT, RENT]),
        ([*THREE, "cancel 1 and move 3 to 4pm"], [WALK, "“pay rent” today at 16:00"]),
        ([*THREE, "cancel it", "the dog one"], [EAT, RENT]),
    ],
)
async def test_a_follow_up_is_about_what_was_just_said(world, texts, expected):
    await talk(world, *texts)
    assert await standing(world) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ой нет, лучше в шесть", "«выключить духовку» сегодня в 18:00"),
        ("перенеси на пятницу", "«выключить духовку» в пятницу в 17:00"),
        ("на полчаса раньше", "«выключить духовку» сегодня в 16:30"),
        ("не духовку, а утюг", "«выключить утюг» сегодня в 17:00"),
        ("и так каждый день", "«выключить духовку» каждый день, ближайшее сегодня в 17:00"),
    ],
)
async def test_in_russian_too(world, text, expected):
    await talk(world, OVEN, text)
    assert (await world.say("мои напоминания")).splitlines()[1:] == [f"1. {expected}"]


@pytest.mark.parametrize(
    "text",
    [
        "the cat had me up at 5 again",
        "and the weather is awful",
        "you remind me of my grandad, he was up at 6 every day too",
        "my sister's concert was moved to Friday, at 7, and she had already had her hair done",
        "cancel my gym membership",
        "what would happen if I moved it to 6?",
        "no problem",
    ],
)
async def test_chat_after_a_reminder_changes_nothing(world, text):
    await talk(world, CHICKEN, text)
    assert await standing(world) == chicken("today at 17:00")


@pytest.mark.parametrize(("answer", "left"), [("both", 0), ("2", 1), ("the evening one", 1), ("neither", 2)])
async def test_which_one_takes_its_natural_answers(world, answer, left):
    await talk(world, PILL, "remind me every day at 8pm to take my pill", "cancel the pill reminder", answer)
    assert len(await standing(world)) == left


async def test_a_correction_leaves_an_unanswered_dose_alone_even_if_it_rings_in_between(world):
    await talk(world, "remind me at 10:01 to take my pill", CHICKEN)
    await world.wait(minutes=2)
    await world.say("oh no better at 4")
    await world.until("19:00")
    assert world.nudges == [("10:01", "⏰ take my pill"), ("16:00", "⏰ defrost the chicken")]


async def test_the_focus_and_the_list_outlast_a_restart_and_a_miss(world):
    await talk(world, *THREE, "cancel 1")
    await world.restart()
    await talk(world, "blorp", "move 3 to 4pm")
    await world.restart()
    await world.say("no, 5")
    assert await standing(world) == [WALK, "“pay rent” today at 17:00"]


@pytest.mark.parametrize("between", [lambda world: world.wait(hours=1), lambda world: world.say("blorp the frob")])
async def test_after_a_while_or_a_miss_a_bare_time_is_only_a_guess(world, between):
    await world.say(CHICKEN)
    await between(world)
    assert (await world.say("at 6")).endswith("Shall I change it to “defrost the chicken” today at 18:00?")
    await world.say("no, at 7")
    assert await standing(world) == chicken("today at 19:00")


async def test_a_reply_wins_over_the_focus(world):
    await world.say(CHICKEN)
    first = world.last
    await world.say("remind me at 12 to walk the dog")
    await world.say("make it 6", reply_to=first)
    assert await standing(world) == [WALK, *chicken("today at 18:00")]


async def test_an_edit_of_a_follow_up_counts_from_where_the_first_did(world):
    await world.say(CHICKEN)
    await world.say("an hour later", event_id="$shift")
    await world.say("two hours later", replaces="$shift")
    assert await standing(world) == chicken("today at 19:00")


async def test_each_room_has_its_own_focus(world):
    await world.say(CHICKEN)
    await world.say("no wait 6", room_id=SHARED_ROOM, direct=False, mentioned=True)
    await world.say("no wait 6", user=BOB)
    assert await standing(world) == chicken("today at 17:00")


async def test_a_reason_for_a_snooze_is_not_the_text_of_a_new_reminder(world):
    await world.say("remind me at 11 to ring the surgery")
    await world.until("11:05")
    await talk(world, "it was engaged, remind me in half an hour", "nah 20 min")
    await world.until("13:00")
    assert world.nudges == [("11:00", "⏰ ring the surgery"), ("11:25", "⏰ ring the surgery")]


async def test_a_line_of_what_was_missed_can_be_opened_and_made_a_reminder(world):
    await world.say("quiet until 6pm")
    await world.offer(text := "The flowers are at the gate. " + "They need water. " * 9 + "Ring 555.", benefit="high")
    assert "555" not in await world.say("what did I miss?")
    assert await world.say("tell me more about 1") == text
    await world.say("remind me about it in an hour")
    await world.until("12:00")
    assert [(at, said[:20]) for at, said in world.nudges] == [("11:00", "⏰ The flowers are at")]


async def test_a_number_means_a_task_after_the_list_of_tasks(world):
    await talk(world, "add task: oil the gate", "and wash the van", "by Friday", "my tasks", "cancel 2")
    assert (await world.say("my tasks")).splitlines()[1:] == ["1. wash the van (due on Friday at 18:00)"]


async def test_a_question_for_a_missing_value_takes_the_value_alone(world):
    assert await world.say("change my quiet hours") == "From when to when?"
    assert "22:00–08:00" in await world.say("10pm to 8")
    await talk(world, "two a day at most", "no, 4")
    assert "At most 4" in await world.say("settings")


async def test_a_yes_may_have_more_words_and_another_wish(world):
    await talk(world, "mute the frobnicator", "yes please, and remind me at 11 to eat")
    assert "frobnicator" in await world.say("my rules")
    assert await standing(world) == [EAT]


async def test_this_host_is_not_its_whole_topic(world):
    await world.offer("testbox is down", topic="uptime", key="testbox", scheduled=True)
    await world.say("ignore this host", reply_to=world.last)
    offers = [await world.offer(f"{host} is slow", topic="uptime", scheduled=True) for host in ("testbox", "proxy")]
    assert [one["verdict"] for one in offers] == ["suppress", "fire"]


async def test_hours_for_one_night_leave_the_usual_ones_standing(world):
    await talk(world, "set my quiet hours to 9pm to 7am", "only for tonight, not permanently")
    await world.until("Tue 12:00")
    assert "23:00–07:00" in await world.say("my rules")


async def test_taking_back_a_snooze_reaction_takes_back_the_snooze(world):
    await world.offer("The dryer is done", benefit="high")
    await world.react(world.last, "⏰")
    assert "no longer snoozed" in await world.redact(world.last_event_id)
    await world.wait(hours=3)
    assert len(world.rung) == 1


async def test_thanks_is_not_for_an_old_nudge_and_undo_is_for_the_setting(world):
    nudge = await world.offer("The dryer is done", benefit="high")
    await talk(world, "only urgent stuff", "thanks")
    assert world.reactions[-1] == (world.last_event_id, "🙂")
    await world.say("undo")
    assert "urgent" not in await world.say("my rules")
    assert (await world.standing(nudge))["outcome"] is None


async def test_an_ok_after_help_does_not_pass_for_starting(make_world):
    world = await make_world(ann={"enabled": False})
    await world.say("help")
    assert (await world.say("ok")).startswith("Shall I start?")
    await world.say("ok")
    assert (await world.offer("Smoke", benefit="critical"))["verdict"] == "fire"
