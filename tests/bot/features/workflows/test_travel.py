import pytest

from tests.bot.features.workflows.life import MAIL, PLACES, only, texts, times
from tests.bot.feeds.samples import all_day, event, mail

TRAVEL, PROTECTOR = only("travel_support"), only("cancellation_protector")
KIM = "ATTENDEE:mailto:kim@example.org"


async def test_a_travel_day_gives_the_itinerary_the_weather_there_and_when_to_leave(live, services):
    flight = event("Flight to Lisbon (TP 533)", "1 12:10", "GEO:52.366;13.503", minutes=215)
    world = await live("1 07:50", flight, all_day("Hotel Alfama", 1, days=3), ann=TRAVEL | PLACES, **services.config)
    await world.until("08:05")
    for part in ("off to Lisbon today", "Hotel Alfama", "clear, 11 to 19° there", "airport by 10:10", "leave by 09:45"):
        assert part in world.last.text
    await world.say("yes")
    await world.until("10:00")
    assert times(world) == ["1 08:00", "1 09:45"]


async def test_an_early_train_is_told_the_evening_before(live):
    world = await live("1 17:50", event("Поезд в Казань", "2 06:40"), ann=TRAVEL | {"language": "ru"})
    await world.until("18:30")
    assert times(world) == ["1 18:00"]
    assert "завтра поездка:\n• 06:40–07:40 Поезд в Казань" in world.last.text


async def test_events_that_only_sound_like_travel_are_not_a_travel_day(live):
    titles = ("Book flight to Rome", "Flight simulator demo", "Train the new hire", "Trip planning", "In-flight review")
    world = await live("1 07:50", *(event(title, "1 14:00") for title in titles), ann=TRAVEL)
    await world.until("08:30")
    assert world.shown == []


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        (event("Sync", "2 10:00", KIM), event("Sync", "2 10:00", "STATUS:CANCELLED"), "has been cancelled"),
        (event("Sync", "2 10:00", KIM), event("Sync", "2 14:00", KIM), "tomorrow has moved from 10:00 to 14:00"),
        (event("Sync", "2 10:00", KIM), event("Sync", "3 10:00", KIM, uid="new"), "is now on Wednesday at 10:00"),
        (event("Flight to Rome", "25 10:00"), "", "on 25 March at 10:00 has gone from your calendar"),
        (
            event("Sync", "2 10:00", KIM, "RRULE:FREQ=DAILY;COUNT=4"),
            event("Sync", "2 11:00", KIM, "RRULE:FREQ=DAILY;COUNT=4"),
            "to 11:00. 3 later dates have changed too",
        ),
    ],
    ids=["cancelled", "shifted", "moved under a new UID", "vanished", "a whole series"],
)
async def test_a_change_to_a_trip_or_meeting_is_told_once_even_across_a_restart(live, calendar, before, after, told):
    world = await live("1 09:00", before, ann=PROTECTOR)
    calendar(after)
    await world.restart(back_at="09:20")
    await world.restart(back_at="10:40")
    assert [told in text for text in texts(world)] == [True]


async def test_the_persons_own_edits_new_uids_and_a_broken_event_are_no_cancellations(live, calendar):
    own = "ORGANIZER:mailto:ann@example.org"
    before = [event("Gym", "2 18:00"), event("Mine", "2 09:00", KIM, own), event("Declined", "2 11:00", KIM)]
    world = await live("1 09:00", *before, event("Sync", "2 10:00", KIM), event("Call", "2 15:00", KIM), ann=PROTECTOR)
    calendar(
        event("Mine", "3 09:00", KIM, own),
        event("Declined", "2 11:00", KIM, "ATTENDEE;PARTSTAT=DECLINED:mailto:ann@example.org"),
        event("Sync", "2 10:00", KIM, uid="fresh"),
        event("Call", "2 15:00", KIM).replace("20270302T15", "garbled"),
    )
    await world.until("09:40")
    assert await world.rows("SELECT * FROM decisions") == []
    assert "Call" in await world.say("how's tomorrow?")


async def test_a_calendar_that_is_suddenly_empty_is_not_a_wave_of_cancellations(live, calendar):
    world = await live("1 09:00", *(event(f"Call {day}", f"{day} 10:00", KIM) for day in range(2, 7)), ann=PROTECTOR)
    calendar()
    await world.until("09:40")
    assert await world.rows("SELECT * FROM decisions") == []


async def test_an_airlines_mail_is_told_once_also_in_the_evening(live, mailbox):
    world = await live("1 21:00", ann=only("cancellation_protector", "email_urgency") | {"mail": MAIL})
    mailbox.deliver(mail("Urgent: your flight LH 123 has been cancelled", sender="Air <noreply@air.example>"))
    await world.until("21:20")
    await world.restart(back_at="08:00")
    assert times(world) == ["1 21:15"]
    assert "about a cancellation" in world.last.text


async def test_the_end_of_free_cancellation_is_told_the_day_before_though_the_mail_was_read(live, mailbox):
    mailbox.deliver(mail("Booking confirmed", "Free cancellation until 20 March 18:00."), b"\\Seen")
    world = await live("1 10:00", ann=PROTECTOR | {"mail": MAIL})
    await world.restart(back_at="2027-03-19 09:50")
    await world.until("10:20")
    assert times(world) == ["19 10:00"]
    assert "Free cancellation ends tomorrow at 18:00" in world.last.text
