from tests.bot.features.workflows.life import only, texts, times
from tests.bot.feeds.samples import all_day, event, march

REMINDERS = only("event_reminders")


async def test_a_reminder_gives_the_place_the_link_and_what_to_prepare(live):
    notes = "DESCRIPTION:Quarterly look back. Please bring the Q1 numbers.\\nhttps://zoom.us/j/123"
    world = await live("1 09:00", event("Review", "1 10:00", "LOCATION:Room 4", notes), ann=REMINDERS)
    await world.until("09:35")
    await world.say("yes")
    await world.until("10:30")
    assert times(world) == ["1 09:30", "1 09:58"]
    for part in ("“Review” at 10:00 (Room 4)", "Please bring the Q1 numbers", "https://zoom.us/j/123"):
        assert part in texts(world)[0]


async def test_exceptions_to_a_series_are_followed(live):
    weekly = event("Sync", "1 10:00", "RRULE:FREQ=WEEKLY", "EXDATE;TZID=Europe/Berlin:20270308T100000")
    moved = event("Sync", "16 14:00", "RECURRENCE-ID;TZID=Europe/Berlin:20270315T100000")
    world = await live("1 09:00", weekly, moved, ann=REMINDERS)
    for start in ("1 09:20", "8 09:20", "15 09:20", "16 13:20", "22 09:20"):
        await world.restart(back_at=march(start))
        await world.wait(minutes=20)
    assert times(world) == ["1 09:30", "16 13:30", "22 09:30"]


async def test_declined_cancelled_and_all_day_events_get_no_reminder_but_anothers_no_changes_nothing(live):
    world = await live(
        "1 22:00",
        all_day("Day off", 2),
        event("Declined", "1 22:40", "ATTENDEE;PARTSTAT=DECLINED:MAILTO:Ann@example.org", minutes=5),
        event("Cancelled", "1 22:50", "STATUS:CANCELLED", minutes=5),
        event("Still on", "1 23:10", "ATTENDEE;PARTSTAT=DECLINED:mailto:kim@example.org"),
        ann=REMINDERS | {"quiet_hours": None},
    )
    await world.until("00:10")
    assert world.nudges == [("22:40", "You have “Still on” at 23:10.")]


async def test_cancelling_an_event_withdraws_the_reminder_that_is_waiting(live, calendar):
    world = await live("1 09:20", event("Call", "1 10:00"), ann=REMINDERS)
    await world.say("shush till 9:50")
    await world.until("09:35")
    calendar(event("Call", "1 10:00", "STATUS:CANCELLED"))
    await world.until("10:05")
    assert world.nudges == []
    assert {"reason": "resolved"} in await world.rows("SELECT reason FROM decisions WHERE topic = 'event_reminders'")


async def test_a_run_of_meetings_gets_one_reminder_and_one_added_to_it_later_its_own(live, calendar):
    run = [event("One", "1 10:00"), event("Two", "1 11:00", minutes=30)]
    world = await live("1 09:20", *run, ann=REMINDERS)
    await world.until("09:40")
    calendar(*run, event("Three", "1 11:30"))
    await world.until("11:35")
    assert times(world) == ["1 09:30", "1 11:00"]
    assert "back to back until 11:30:\n• 11:00–11:30 Two" in texts(world)[0]


async def test_an_appointment_in_the_middle_of_a_long_event_gets_its_own(live):
    world = await live("1 08:30", event("Workshop", "1 09:05", minutes=480), event("Dentist", "1 10:00"), ann=REMINDERS)
    await world.until("09:35")
    assert times(world) == ["1 08:35", "1 09:30"]


async def test_a_reminder_that_would_fall_in_quiet_hours_comes_before_them(live):
    world = await live("1 22:30", event("Swim", "2 07:15"), ann=REMINDERS)
    await world.until("23:00")
    await world.restart(back_at="07:00")
    assert world.nudges == [("22:45", "You have “Swim” tomorrow at 07:15.")]


async def test_the_lead_is_the_persons_and_an_event_in_two_calendars_is_told_once(live, calendar, tmp_path):
    calendar(event("Call", "1 10:00", uid="other"))
    (tmp_path / "other.ics").write_bytes(calendar.path.read_bytes())
    both = {"calendars": [{"ics": str(calendar.path)}, {"ics": str(tmp_path / "other.ics")}]}
    world = await live("1 09:20", event("Call", "1 10:00"), ann=only("event_reminders", lead_minutes=10) | both)
    await world.until("10:00")
    assert world.nudges == [("09:50", "You have “Call” at 10:00.")]


async def test_ordinary_nudges_wait_for_a_meeting_to_end_and_emergencies_do_not(live):
    focus = event("Focus", "1 11:00", "TRANSP:TRANSPARENT")
    world = await live("1 10:10", event("Planning", "1 10:00"), focus, ann={"workflows": False})
    assert (await world.offer("Backup failed", benefit="high"))["reason"] == "in_meeting"
    await world.offer("Water leak", benefit="critical")
    await world.until("11:05")
    assert times(world) == ["1 10:10", "1 11:00"]
