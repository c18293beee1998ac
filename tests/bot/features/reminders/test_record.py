from datetime import date

import pytest

from commands.types import ShowRecord
from tests.bot.features.reminders.helpers import rings, run, take, the_one


@pytest.fixture(autouse=True)
async def _a_pill(world):
    await world.say("remind me every day at 8:00 and 20:00 to take my pill")


async def asked(world, **when):
    return await run(world, ShowRecord(things=((await the_one(world)).thing,), **when))


async def test_took_it_before_the_ring_stops_that_ring_alone(world):
    await world.until("19:00")
    assert await world.say("took my pill") == (
        "Done: “take my pill”, so it won't ring today at 20:00. The next is tomorrow at 08:00."
    )
    await world.until("Tue 09:00")
    assert rings(world) == ["2 08:00"]


async def test_took_it_after_the_ring_closes_that_one_and_saying_it_twice_closes_no_other(world):
    await world.until("20:30")
    assert "which was due today at 20:00" in await take(world)
    assert (await take(world)).startswith("Yes, you marked “take my pill” as done today at 20:30.")
    await world.until("Tue 09:00")
    assert rings(world) == ["1 20:00", "2 08:00"]


async def test_undo_brings_back_a_ring_that_was_closed_early(world):
    await world.until("19:00")
    await take(world)
    assert "no longer marked as done" in await world.say("undo")
    await world.until("21:00")
    assert rings(world) == ["1 20:00"]


@pytest.mark.parametrize(
    ("reaction", "answer"),
    [
        (None, "Not that I know of. “take my pill” rang today at 20:00, and you haven't answered."),
        ("✅", "Yes, you marked “take my pill” as done today at 20:05."),
        ("👍", "I can't be sure. You answered “take my pill” today at 20:05, but not with “done”."),
        ("⏰", "Not yet. You put “take my pill” off today at 20:05."),
    ],
)
async def test_did_i_take_it_says_no_more_than_the_bot_was_told(world, reaction, answer):
    await world.until("20:05")
    if reaction:
        await world.react(world.rung[-1], reaction)
    assert await world.say("did I take my pill?") == answer


async def test_yesterdays_done_is_not_todays(world):
    await world.until("20:05")
    await take(world)
    await world.until("07:00")
    answer = await asked(world)
    assert answer.startswith("Not today")
    assert "yesterday at 20:05" in answer
    assert "still to come, today at 08:00" in answer


async def test_a_snoozed_dose_is_listed_and_once_taken_does_not_come_back(world):
    await world.until("20:05")
    await world.say("snooze 30 minutes")
    assert "1. “take my pill” today at 20:35" in await world.say("my reminders")
    await world.say("took my pill")
    await world.until("23:00")
    assert rings(world) == ["1 20:00"]


async def test_one_that_fell_due_while_the_bot_was_down_is_not_said_to_have_rung(world):
    await world.restart(back_at="Tue 09:00")
    assert "was due yesterday at 20:00, and never rang" in await asked(world, first_day=date(2027, 3, 1))


async def test_a_count_tells_missed_from_skipped(world):
    await world.say("skip the pill on Wednesday")
    for when in ("Mon 20:05", "Tue 08:05", "Thu 08:05"):
        await world.until(when)
        await take(world)
    assert await world.say("how often did I miss my pill this week?") == (
        "“take my pill”: done 3 of 4 times since 1 March."
        " 1 was missed or not marked as done: on Tuesday at 20:00. 2 more were skipped on purpose."
    )


async def test_a_skip_that_is_undone_is_not_in_the_record(world):
    await world.say("skip the pill tomorrow")
    await world.say("undo")
    await world.until("Tue 21:00")
    assert "skipped" not in await asked(world, counts=True)
