import pytest

from tests.bot.features.workflows.life import only
from tests.bot.feeds.samples import all_day, event, feed
from tests.support.world import BOB

DENTIST = event("Dentist", "2 08:15", "LOCATION:Kantstr. 12")


async def test_a_day_is_told_with_its_reminders_and_whether_an_hour_is_free(live):
    world = await live("1 10:00", DENTIST, ann=only())
    await world.say("remind me tomorrow at 7 to take the bins out")
    await world.say("remind me on Friday at 7 to water the plants")
    answer = await world.say("what do I have tomorrow?")
    assert ("Dentist" in answer, "bins" in answer, "plants" in answer) == (True, True, False)
    assert "you have “Dentist”, 08:15–09:15" in await world.say("am I free tomorrow at 9?")
    assert "free tomorrow at 15:00" in await world.say("am I free tomorrow at 3?")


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


THURSDAY = (event("Stand-up", "4 09:30", minutes=15), event("Client call", "4 15:00"), event("Choir", "4 19:00"))


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("am I free Thursday at 3?", {"Client call"}),
        ("am I free Thursday at 2?", {"free", "Client call"}),
        ("am I free Thursday at 9pm?", {"free"}),
        ("am I free Thursday afternoon?", {"Client call"}),
        ("what do I have on Thursday morning", {"Stand-up"}),
        ("am I free between 2 and 4 on Thursday?", {"Client call"}),
        ("am I free on Thursday between 7 and 9pm?", {"Choir"}),
        ("am I free on Thursday from 4 to 6?", {"free", "Choir"}),
        ("what do I have on Thursday after 5?", {"Choir"}),
        ("что у меня в четверг с 2 до 4?", {"Client call"}),
        ("что у меня в четверг до 12?", {"Stand-up"}),
    ],
)
async def test_an_hour_or_a_stretch_is_answered_by_itself(live, question, named):
    world = await live("1 10:00", *THURSDAY, ann=only())
    answer = await world.say(question)
    assert {word for word in ("Stand-up", "Client call", "Choir", "free") if word in answer} == named


async def test_a_follow_up_keeps_the_hours_and_a_whole_question_does_not(live):
    world = await live("1 10:00", *THURSDAY, ann=only())
    await world.say("am I free Wednesday afternoon?")
    assert "Choir" not in await world.say("and Thursday?")
    assert "Choir" in await world.say("what's on Thursday?")
    assert "Choir" not in await world.say("when is standup on Thursday")


async def test_nobody_is_called_free_beside_something_that_lasts_all_day(live):
    world = await live("1 10:00", all_day("Offsite", 4), ann=only())
    answer = await world.say("am I free Thursday at 3?")
    assert ("Offsite" in answer, "free" in answer) == (True, False)


async def test_a_day_has_the_tasks_that_are_due_then(live):
    world = await live("1 10:00", ann=only())
    await world.say("add renew passport by Friday to my to-do list")
    assert "passport" in await world.say("what do I have on Friday?")
    assert "passport" not in await world.say("what do I have on Thursday?")


async def test_what_is_next_is_the_sooner_and_the_next_event_is_always_named(live):
    world = await live("1 10:00", DENTIST, ann=only())
    await world.say("remind me on Friday at 7 to water the plants")
    assert "plants" not in await world.say("what's next?")
    await world.say("remind me at 4pm to call the garage")
    first, second = (await world.say("what's next?")).splitlines()
    assert ("garage" in first, "Dentist" in second) == (True, True)


async def test_a_day_or_a_week_picks_the_occurrence(live):
    world = await live("1 10:00", DENTIST, event("Swimming", "2 17:00", "RRULE:FREQ=WEEKLY"), ann=only())
    assert "9 March" in await world.say("when is swimming next week?")
    assert (await world.say("is the dentist on Friday?")).startswith("Not on Friday: “Dentist” is tomorrow")


@pytest.mark.parametrize(
    "question",
    [
        "am I free tomorrow at 3?",
        "am I free tomorrow afternoon?",
        "what do I have on Friday?",
        "what do I have next week?",
        "what do I have on 20 May?",
        "when is my haircut appointment?",
        "what's next?",
    ],
)
async def test_a_stale_calendar_is_named_first_and_never_taken_for_empty(live, calendar, tmp_path, question):
    (family := tmp_path / "family.ics").write_bytes(feed())
    calendars = [{"ics": str(calendar.path), "name": "Work"}, {"ics": str(family), "name": "Family"}]
    world = await live("1 10:00", ann=only() | {"calendars": calendars})
    family.unlink()
    await world.wait(minutes=20)
    answer = await world.say(question)
    assert answer.startswith("I can't read your calendar “Family”")
    assert "free" not in answer
    assert ("When I last could" in answer) == ("May" not in question)
