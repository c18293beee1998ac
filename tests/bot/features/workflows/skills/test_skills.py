from bot.base.transport import Said
from tests.bot.features.workflows.life import MAIL, only
from tests.bot.feeds.samples import event, mail
from tests.support.world import ANN, BOB, SHARED_ROOM


async def test_the_calendar_answers_for_a_day_or_a_week_from_what_was_last_read(live, calendar):
    declined = event("All hands", "2 16:00", "ATTENDEE;PARTSTAT=DECLINED:mailto:ann@example.org")
    world = await live(
        "1 10:00",
        event("Dentist", "2 08:15", "LOCATION:Kantstr. 12"),
        declined,
        event("Board", "4 10:00", minutes=180),
        ann=only(),
    )
    calendar.path.unlink()
    assert await world.say("how's tomorrow?") == "Here's what you have tomorrow:\n• 08:15–09:15 Dentist · Kantstr. 12"
    assert "4 h booked, with the most on Thursday" in await world.say("how's my week?")
    assert await world.say("what's on today?") == "You have nothing more on today."
    assert "no calendar" in await world.say("how's my week?", user=BOB)


async def test_someone_who_has_not_opted_in_gets_an_answer_once_even_if_the_bot_stops_meanwhile(live):
    world = await live("1 10:00", event("Dentist", "2 08:15"), ann={"enabled": False})
    await world.app.receive(Said(text="how's tomorrow?", **world.event(ANN)))
    await world.app.scheduler.run_due()
    await world.restart()
    await world.wait(minutes=10)
    assert ["Dentist" in message.text for message in world.shown] == [True]


async def test_the_mail_skill_lists_what_presses_and_never_in_a_shared_room(make_world, mailbox):
    world = await make_world(ann=only() | {"mail": MAIL})
    assert await world.say("anything urgent in my mail?") == "You have no unread mail."
    for letter in (
        mail("Photos"),
        mail("Form", "Please sign by Friday"),
        mail("ASAP: keys"),
        mail("Urgent!", List_Id="<x>"),
    ):
        mailbox.deliver(letter)
    await world.say("anything urgent in my mail?", room_id=SHARED_ROOM, direct=False, mentioned=True)
    private, public = world.shown[-2:]
    assert (
        private.text == "2 unread emails need you:\n• Kim Lee: “ASAP: keys” (urgent)\n• Kim Lee: “Form” (due on Friday)"
    )
    assert (private.room_id != SHARED_ROOM, public.room_id, "Kim" in public.text) == (True, SHARED_ROOM, False)


async def test_habits_are_tracked_ticked_off_once_a_day_dropped_and_brought_back(world):
    await world.say("track habit: Run")
    await world.say("did my run")
    assert "already" in await world.say("did my run")
    await world.until("Wed 00:30")
    assert "2 days running" in await world.say("did my run")
    await world.say("stop tracking run")
    assert "not tracking any" in await world.say("my habits")
    await world.say("undo")
    assert "○○○○●●○ run, 2 days running" in await world.say("my habits")
    assert "not tracking any" in await world.say("my habits", user=BOB)


async def test_a_check_in_can_be_undone(world):
    for text in ("track habit: run", "did my run", "undo"):
        await world.say(text)
    assert (await world.say("my habits")).endswith("○○○○○○○ run")


async def test_moods_are_noted_on_any_scale_and_listed_in_the_persons_language(world):
    await world.say("mood 7/10")
    await world.say("mood 9/5")
    await world.say("настроение 2/5")
    assert (await world.say("моё настроение")).splitlines()[1:] == ["• 3.5/5 сегодня в 10:00", "• 2/5 сегодня в 10:00"]


async def test_asking_for_a_workflow_that_has_no_source_says_what_is_missing(world):
    assert "no mailbox" in await world.say("scan my mail")
