from tests.bot.features.workflows.life import only
from tests.bot.feeds.samples import event
from tests.support.world import BOB

DENTIST = event("Dentist", "2 08:15", "LOCATION:Kantstr. 12")


async def test_a_day_is_told_with_its_reminders_and_whether_an_hour_is_free(live):
    world = await live("1 10:00", DENTIST, ann=only())
    await world.say("remind me tomorrow at 7 to take the bins out")
    await world.say("remind me on Friday at 7 to water the plants")
    answer = await world.say("what do I have tomorrow?")
    assert ("Dentist" in answer, "bins" in answer, "plants" in answer) == (True, True, False)
    assert "you have “Dentist”, until 09:15" in await world.say("am I free tomorrow at 9?")
    assert "free at 15:00" in await world.say("am I free tomorrow at 3?")


async def test_someone_with_no_calendar_hears_that_and_their_reminders(live):
    world = await live("1 10:00", DENTIST, ann=only())
    await world.say("remind me tomorrow at 8 to call the garage", user=BOB)
    answer = await world.say("what do I have tomorrow?", user=BOB)
    assert ("garage" in answer, "no calendar" in answer, "Dentist" in answer) == (True, True, False)


async def test_one_thing_is_looked_for_in_the_calendar_then_among_reminders_and_tasks(live):
    world = await live("1 10:00", DENTIST, event("Stand-up", "3 09:30"), ann=only())
    await world.say("remind me on Friday at 7 to water the plants")
    await world.say("add renew passport by Friday to my to-do list")
    assert "tomorrow, 08:15–09:15. The place is Kantstr. 12" in await world.say("where is the dentist?")
    assert "Wednesday" in await world.say("when is standup")
    assert "Dentist" in await world.say("what's next?")
    assert "Friday at 07:00" in await world.say("when do I water the plants?")
    assert "renew passport (due" in await world.say("when is the passport due?")
    assert "no “haircut”" in await world.say("when is my haircut appointment?")


async def test_a_calendar_that_cannot_be_read_is_named_and_nobody_is_called_free(live, calendar):
    world = await live("1 10:00", DENTIST, ann={"enabled": False})
    calendar.path.unlink()
    for question in ("when is my dentist appointment?", "am I free tomorrow at 3?"):
        await world.say(question)
        await world.wait(minutes=1)
        answer = world.shown[-1].text
        assert ("your calendar “" in answer, "free" in answer, "in your calendar for" in answer) == (True, False, False)


async def test_a_workflow_says_when_it_comes_or_that_it_does_not(live):
    world = await live("1 10:00", DENTIST)
    assert "07:00" in await world.say("what time is the morning briefing?")
    assert "not sending" in await world.say("when does the weekly recap come?")
    assert "Дайджест приходит в 20:00" in await world.say("во сколько приходит вечерняя сводка?")
