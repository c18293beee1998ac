"""Reminders that are counted from an event."""

from datetime import date

from commands.types import Remind, Tie
from tests.bot.features.reminders.helpers import rings, run, take
from tests.bot.features.workflows.life import only
from tests.bot.feeds.samples import event, march


def lessons(*times):
    return [event("Swimming", when, uid=f"lesson {when.split()[0]}") for when in times]


async def before_the_dentist(live):
    world = await live("1 10:00", event("Dentist", "2 15:00"), ann=only())
    assert "tomorrow at 14:00 (1 h before “Dentist”" in await world.say("remind me an hour before the dentist to floss")
    return world


async def before_each_lesson(live, **tie):
    world = await live("1 10:00", *lessons("2 17:00", "4 17:00", "6 17:00"), ann=only())
    tie = Tie(title="Swimming", start=march("2 17:00"), minutes=-60, every=True, **tie)
    await run(world, Remind(at=march("2 16:00"), text="pack", event=tie))
    return world


async def after_the_change(world):
    """What is said once the calendar has been read again."""
    before = len(world.shown)
    await world.wait(minutes=20)
    return "\n".join(message.text for message in world.shown[before:])


async def test_it_follows_its_event_and_says_so(live, calendar):
    world = await before_the_dentist(live)
    calendar(event("Dentist", "3 11:00"))
    assert (
        await after_the_change(world)
        == "“Dentist” is now on Wednesday at 11:00, so “floss” will come on Wednesday at 10:00."
    )
    await world.until("Thu 10:00")
    assert rings(world) == ["3 10:00"]


async def test_it_comes_at_once_if_the_event_is_now_too_near(live, calendar):
    world = await before_the_dentist(live)
    calendar(event("Dentist", "1 11:00"))
    await world.until("Wed 10:00")
    assert [at[:4] for at in rings(world)] == ["1 10"]


async def test_one_that_has_rung_comes_again_for_the_new_time_unless_it_was_done(live, calendar):
    world = await before_the_dentist(live)
    await world.until("Tue 14:05")
    calendar(event("Dentist", "3 15:00"))
    await world.until("Wed 14:05")
    await world.react(world.rung[-1], "✅")
    calendar(event("Dentist", "4 15:00"))
    await world.until("Fri 10:00")
    assert rings(world) == ["2 14:00", "3 14:00"]


async def test_it_goes_with_a_cancelled_event_and_says_so(live, calendar):
    world = await before_the_dentist(live)
    calendar(event("Dentist", "2 15:00", "STATUS:CANCELLED"))
    assert "I've dropped the reminder “floss”" in await after_the_change(world)
    await world.until("Wed 10:00")
    assert len(world.rung) == 1


async def test_it_stays_while_the_calendar_cannot_be_read(live, calendar):
    world = await before_the_dentist(live)
    calendar.path.unlink()
    await world.until("Wed 10:00")
    assert ("14:00", "⏰ floss") in world.nudges


async def test_one_for_each_lesson_ends_on_its_last_day(live, calendar):
    world = await before_each_lesson(live, last_day=date(2027, 3, 4))
    assert "and no more after Thursday" in world.last.text
    calendar(*lessons("2 17:00", "4 17:00", "6 17:00", "8 17:00"))
    await world.until("2027-03-09 10:00")
    assert rings(world) == ["2 16:00", "4 16:00"]


async def test_one_for_each_lesson_follows_a_later_one_that_moves_or_is_cancelled(live, calendar):
    world = await before_each_lesson(live)
    await world.until("Wed 10:00")
    calendar(*lessons("2 17:00", "4 19:00", "6 17:00"))
    assert "so “pack” will come tomorrow at 18:00" in await after_the_change(world)
    await world.until("Fri 10:00")
    calendar(
        *lessons("2 17:00", "4 19:00", "8 17:00"), event("Swimming", "6 17:00", "STATUS:CANCELLED", uid="lesson 6")
    )
    assert "“Swimming” tomorrow is no longer in your calendar" in await after_the_change(world)
    await world.until("2027-03-09 10:00")
    assert rings(world) == ["2 16:00", "4 18:00", "8 16:00"]


async def test_a_lesson_that_moves_past_the_last_day_is_not_promised_a_ring(live, calendar):
    world = await before_each_lesson(live, last_day=date(2027, 3, 2))
    calendar(event("Swimming", "3 17:00", uid="lesson 2"))
    assert "so “pack” won't come that time" in await after_the_change(world)


async def test_what_was_done_for_a_lesson_stays_done_when_its_hour_changes(live, calendar):
    world = await before_each_lesson(live)
    await world.until("Tue 14:00")
    await take(world)
    calendar(*lessons("2 19:00", "4 17:00", "6 17:00"))
    await world.until("Fri 10:00")
    assert rings(world) == ["4 16:00"]
