"""Setting a series, and changing it."""

from datetime import date, time, timedelta

import pytest

from commands.series.edits import Selection, whole_day
from commands.types import Plain
from tests.bot.features.reminders.helpers import edit, rings, run, take
from tests.bot.features.workflows.life import only
from tests.support.world import BOB, SHARED_ROOM

TWICE_A_DAY = "remind me every day at 8:00 and 20:00 to take my pill"
MORNING, EVENING = (Selection(clocks=frozenset([time(hour)])) for hour in (8, 20))


@pytest.mark.parametrize(
    ("said", "text", "expected"),
    [
        (
            "remind me every hour from 9am to 5pm on weekdays to stretch",
            "stretch",
            [f"{day} {hour:02}:00" for day in (1, 2, 3, 4, 5, 8, 9) for hour in range(9, 18)][2:],
        ),
        ("remind me every day at 8 to stretch for 7 days", "stretch", [f"{day} 08:00" for day in range(2, 9)]),
        ("remind me every day at 9 to stretch until Wednesday", "stretch", ["2 09:00", "3 09:00"]),
        ("remind me thyroid pill weekdays 6:45", "thyroid pill", [f"{day} 06:45" for day in (2, 3, 4, 5, 8, 9)]),
    ],
)
async def test_hours_and_ends_are_kept_and_are_no_part_of_the_text(world, said, text, expected):
    await world.say(said)
    await world.until("2027-03-09 23:00")
    assert rings(world) == expected
    assert {message.text for message in world.rung} == {f"⏰ {text}"}


async def test_two_in_one_message_are_two(world):
    await world.say("remind me at 5 to call mum and at 7 to take out the bins")
    await world.until("20:00")
    assert world.nudges == [("17:00", "⏰ call mum"), ("19:00", "⏰ take out the bins")]


@pytest.mark.parametrize(
    "said",
    ["remind me every second to blink", "remind me every 30 seconds to blink", "напоминай каждую секунду моргать"],
)
async def test_more_often_than_once_a_minute_is_refused(world, said):
    answer = await world.say(said)
    assert "more often than once a minute" in answer or "Чаще раза в минуту" in answer
    assert await world.rows("SELECT * FROM reminders") == []


async def test_the_clinic_one_to_6_is_not_a_minute_to_six(world):
    await world.say("remind me at 13:00 to call the clinic")
    assert "today at 18:00" in await world.say("move the clinic one to 6")


async def test_the_agenda_has_each_dose_of_the_time_asked_about(live):
    world = await live("1 10:00", ann=only())
    await world.say(TWICE_A_DAY)
    await world.until("07:00")
    assert "“take my pill” today at 20:00." in await world.say("what's on tonight?")
    assert "“take my pill” tomorrow at 08:00 and at 20:00." in await world.say("what's on tomorrow?")


async def test_skipped_days_are_read_back_in_russian(world):
    await world.say("напоминай каждый день в 20:00 пить таблетку")
    answer = await edit(
        world, lambda it: it.skip(Selection([(whole_day(date(2027, 3, 2))[0], whole_day(date(2027, 3, 6))[1])]))
    )
    assert "с завтрашнего дня до субботы включительно" in answer


async def test_in_a_shared_room_it_is_the_rooms_quiet_time_that_is_waited_out(world):
    await world.say("Ann may send me reminders", BOB)
    await world.say("quiet hours 12:00-14:00", BOB)
    answer = await world.say("remind Bob at 13:00 to buy milk", room_id=SHARED_ROOM, direct=False, mentioned=True)
    assert answer == "Got it: “buy milk” for Bob today at 13:00."
    await world.until("15:00")
    assert rings(world) == ["1 13:00"]


async def test_a_taken_dose_does_not_cost_the_next_one_when_all_are_moved(world):
    await world.say(TWICE_A_DAY)
    await world.until("08:10")
    await take(world)
    await world.until("11:00")
    await edit(world, lambda it: it.retime(Selection(), timedelta(hours=2)))
    await world.until("23:00")
    assert rings(world) == ["1 20:00", "2 08:00", "2 22:00"]


async def test_a_taken_dose_stays_taken_through_several_changes_and_no_other_does(world):
    await world.say(TWICE_A_DAY)
    await world.until("08:10")
    await take(world)
    await edit(world, lambda it: it.retime(MORNING, [time(9)]))
    await edit(world, lambda it: it.retime(EVENING, [time(21)]))
    await world.until("23:00")
    assert rings(world) == ["1 20:00", "2 08:00", "2 21:00"]


@pytest.mark.parametrize(
    ("then", "again"), [([], True), (["done"], False), (["tick"], False), (["done", "undo"], True)]
)
async def test_a_dose_that_rang_and_was_moved_to_later_comes_again_unless_it_is_taken(world, then, again):
    await world.say(TWICE_A_DAY)
    await world.until("20:05")
    today = Selection([whole_day(date(2027, 3, 1))], clocks=EVENING.clocks)
    await edit(world, lambda it: it.move_once(today, [time(23)]))
    steps = {
        "done": lambda: take(world),
        "tick": lambda: world.react(world.rung[0], "✅"),
        "undo": lambda: run(world, Plain(intent="undo")),
    }
    for step in then:
        await steps[step]()
    await world.until("07:00")
    assert rings(world) == ["1 20:00", *["1 23:00"] * again]


async def test_a_course_that_is_paused_still_has_all_its_doses(world):
    await world.say("remind me every day at 11 to take my pill")
    await edit(world, lambda it: it.end(count=4))
    await world.until("12:00")
    await edit(world, lambda it: it.skip(Selection()))
    await world.until("Thu 12:00")
    assert "last on Sunday at 11:00" in await edit(world, lambda it: it.resume(Selection()))
    await world.until("2027-03-10 12:00")
    assert rings(world) == ["1 11:00", "5 11:00", "6 11:00", "7 11:00"]


@pytest.mark.parametrize("city", ["New York", "Tokyo"])
async def test_a_course_by_the_hour_keeps_its_doses_on_a_flight(world, city):
    await world.say("remind me every 4 hours to take the drops")
    await world.until("14:30")
    await edit(world, lambda it: it.end(count=3))
    await world.say(f"I'm in {city} now")
    await world.until("Wed 12:00")
    assert rings(world) == ["1 14:00", "1 18:00", "1 22:00", "2 02:00"]


async def test_one_on_home_time_stays_there_and_another_follows_the_person(world):
    await world.say("remind me every day at 20:00 to call mum")
    assert "on Berlin time" in await world.say("keep it on home time")
    await world.say("remind me every day at 21:00 to stretch")
    await world.say("I'm in New York now")
    assert "“call mum” every day on Berlin time, next today at 14:00" in await world.say("my reminders")
    await world.until("Tue 10:00")
    assert world.nudges == [("20:00", "⏰ call mum"), ("03:00", "⏰ stretch")]


async def test_a_time_that_a_flight_passes_over_does_not_ring_as_late_and_that_is_said(world):
    await world.say("remind me every day at 12:00 to take my pill")
    assert "so I've skipped “take my pill” this once" in await world.say("I'm in Tokyo now")
    await world.until("Tue 10:00")
    assert rings(world) == ["2 04:00"]
