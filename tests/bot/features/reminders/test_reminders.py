from datetime import timedelta
from itertools import pairwise

import pytest

from tests.support.world import ANN, BERLIN, BOB


def rings(world):
    return [f"{message.at.astimezone(BERLIN):%d %H:%M%z}" for message in world.rung]


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_daily_reminder_follows_the_wall_clock_when_it_changes(world, restarts):
    await world.until("2027-03-26 12:00")
    await world.say("remind me every day at 8 to stretch")
    await world.until("2027-03-27 20:00")
    if restarts:
        await world.restart()
    await world.until("2027-03-28 12:00")
    assert rings(world) == ["27 08:00+0100", "28 08:00+0200"]


async def test_an_hour_that_the_clocks_skip_or_repeat_rings_once(world):
    await world.until("2027-03-26 12:00")
    await world.say("remind me every day at 2:30am to turn the kiln")
    await world.until("2027-03-29 12:00")
    assert rings(world) == ["27 02:30+0100", "28 03:30+0200", "29 02:30+0200"]
    await world.restart(back_at="2027-10-30 12:00")
    before = len(world.rung)
    await world.until("2027-10-31 12:00")
    assert rings(world)[before:] == ["31 02:30+0200"]


async def test_one_that_fell_due_while_the_bot_was_down_comes_once_and_says_so(world):
    await world.until("09:00")
    await world.say("remind me at 10:00 to call Sam")
    await world.until("09:55")
    await world.restart(back_at="10:20")
    await world.restart()
    assert world.nudges == [("10:20", "⏰ call Sam\n(I'm late with this. It was due at 10:00.)")]


async def test_a_daily_one_missed_three_days_running_comes_once(world):
    await world.say("remind me every day at 11 to stretch")
    await world.restart(back_at="Thu 10:00")
    await world.until("12:00")
    assert rings(world) == ["04 10:00+0100", "04 11:00+0100"]


async def test_one_that_was_asked_for_while_the_bot_was_down_counts_from_when_it_was_typed(world):
    typed_at = world.now
    await world.restart(back_at="10:30")
    await world.say("remind me in 45 minutes to call Sam", at=typed_at)
    await world.until("12:00")
    assert world.nudges == [("10:45", "⏰ call Sam")]


async def test_it_comes_at_its_time_whatever_the_hour_or_the_mode(world):
    await world.say("quiet mode")
    await world.say("remind me at 3am to check the oven")
    await world.until("04:00")
    assert world.nudges == [("03:00", "⏰ check the oven")]


async def test_with_no_time_it_asks_when_and_a_time_needs_no_text(world):
    assert await world.say("remind me to call Sam") == "When should I remind you? It'll say “call Sam”."
    assert await world.say("tomorrow at 9") == "Got it: “call Sam” tomorrow at 09:00."
    assert await world.say("remind me in 20 minutes") == "Got it: a nudge today at 10:20."


async def test_they_can_be_listed_asked_about_moved_cancelled_and_restored(world):
    await world.say("remind me on Friday at 9 about the dentist")
    await world.say("remind me every weekday at 18:00 to feed the cat")
    assert await world.say("what reminders do I have?") == (
        "Coming up:\n1. “feed the cat” on weekdays, next today at 18:00\n2. “the dentist” on Friday at 09:00"
    )
    assert "cat" not in await world.say("when is my dentist reminder?")
    assert "on Friday at 11:00" in await world.say("move the dentist reminder to 11:00")
    assert (await world.say("cancel the cat reminder")).startswith("Cancelled: “feed the cat”")
    await world.say("undo")
    await world.until("Fri 12:00")
    assert [at for at, _ in world.nudges] == [*["18:00"] * 4, "11:00"]


async def test_it_asks_which_when_several_match(world):
    await world.say("remind me at 11 to call the bank")
    await world.say("remind me at 12 to pay the bank")
    await world.wait(minutes=20)  # Until then, it is the one just spoken of.
    assert (await world.say("cancel the bank reminder")).startswith("Which one do you mean?")
    assert "pay the bank" in await world.say("yes 2")
    await world.until("13:00")
    assert world.nudges == [("11:00", "⏰ call the bank")]


async def test_a_bare_cancel_means_the_one_answered_or_else_the_one_just_spoken_of(world):
    for text in ("at 11 to eat", "at 12 to walk", "at 13:00 to nap"):
        await world.say(f"remind me {text}")
    assert (await world.say("cancel that reminder")).startswith("Cancelled: “nap”")
    assert (await world.say("cancel", reply_to=world.shown[0])).startswith("Cancelled: “eat”")
    assert (await world.say("cancel that reminder")).startswith("Which one")


async def test_one_that_has_come_can_be_snoozed(world):
    await world.say("remind me at 11 to call Sam")
    await world.until("11:00")
    await world.say("snooze 10 minutes")
    await world.until("13:00")
    assert [at for at, _ in world.nudges] == ["11:00", "11:10"]


async def test_until_done_insists_and_in_a_minute_is_not_done(world):
    await world.say("remind me at 11 to take my pill until I say done")
    await world.until("11:20")
    await world.say("the kettle is on", reply_to=world.rung[-1])
    await world.until("11:35")
    await world.say("done")
    await world.until("15:00")
    assert [at for at, _ in world.nudges] == ["11:00", "11:15", "11:30"]


async def test_a_repeat_follows_a_change_of_zone_and_a_single_one_keeps_its_moment(world):
    await world.say("remind me every day at 20:00 to stretch")
    await world.say("remind me at 15:00 to join the call")
    await world.say("I'm in Tokyo now")
    await world.until("21:00")
    assert world.nudges == [("12:00", "⏰ stretch"), ("15:00", "⏰ join the call")]


async def test_another_person_is_reminded_only_if_they_have_agreed(world):
    assert "Bob hasn't agreed" in await world.say("remind Bob at 11 to buy milk")
    await world.say("Ann may send me reminders", user=BOB)
    await world.say("remind Bob at 11 to buy milk")
    assert "Bob is in quiet time then, so it will wait until tomorrow 07:00" in await world.say(
        "remind Bob at 3am to wake up"
    )
    await world.until("08:00")
    assert world.nudges == [("11:00", "⏰ From Ann: buy milk"), ("07:00", "⏰ From Ann: wake up")]
    assert ANN not in {message.user for message in world.rung}


async def test_every_eight_hours_is_eight_hours_whatever_the_clocks_or_the_zone_do(world):
    await world.until("2027-03-27 10:00")
    await world.say("remind me every 8 hours to take the antibiotic")
    await world.until("18:10")
    await world.say("I'm in Tokyo now")
    await world.until("2027-03-29 00:00")
    assert len(world.rung) == 4
    assert {later.at - earlier.at for earlier, later in pairwise(world.rung)} == {timedelta(hours=8)}


async def test_the_31st_is_the_last_day_of_a_shorter_month(world):
    await world.say("remind me every month on the 31st to pay the rent")
    await world.until("2027-06-01 00:00")
    assert [ring[:2] for ring in rings(world)] == ["31", "30", "31"]


async def test_a_dose_that_has_come_does_not_come_again_after_an_undo_or_an_edit(world):
    await world.say("remind me every day at 12:00 to take my pil", event_id="$typed")
    await world.say("move the pil reminder to 13:00")
    await world.until("13:05")
    assert "next tomorrow at 12:00" in await world.say("undo")
    assert "next tomorrow at 12:00" in await world.say(
        "remind me every day at 12:00 to take my pill", replaces="$typed"
    )
    await world.until("23:00")
    assert len(world.rung) == 1


async def test_thanks_for_something_else_is_not_done(world):
    await world.say("remind me at 11 to take my pill until I say done")
    await world.until("11:00")
    await world.say("remind me at 18:00 to call Sam")
    await world.say("thanks")
    await world.until("11:20")
    assert len(world.rung) == 2


async def test_another_persons_series_does_not_pile_up_overnight(world):
    await world.say("Bob may send me reminders")
    await world.until("23:30")
    await world.say("remind Ann every hour to drink water", user=BOB)
    await world.until("07:10")
    assert len(world.rung) == 1


async def test_remind_me_in_ten_minutes_after_a_ring_brings_that_back(world):
    await world.say("remind me at 11 to take my pill")
    await world.until("11:00")
    await world.say("remind me in 10 minutes")
    await world.until("12:00")
    assert world.nudges[1:] == [("11:10", "⏰ take my pill")]


async def test_the_answer_to_when_can_be_edited(world):
    await world.say("remind me to call mum")
    await world.say("at 5pm", event_id="$typed")
    await world.say("at 6pm", replaces="$typed")
    await world.until("19:00")
    assert world.nudges == [("18:00", "⏰ call mum")]
