import asyncio

import pytest

from bot.base.transport import Said
from bot.feeds.calendar import reader
from tests.bot.features.workflows.life import MAIL, only, texts, times
from tests.bot.feeds.samples import event, feed, mail, march
from tests.support.world import ANN

DENTIST = event("Dentist", "1 09:00", "LOCATION:Kantstr. 12")


@pytest.mark.parametrize(
    ("trouble", "reason"), [(401, "refuses the login"), (b"<html>", "not a whole calendar"), ("hang", "takes too long")]
)
async def test_a_failing_calendar_is_no_empty_day_and_no_cancellation_and_is_reported_once(
    make_world, services, monkeypatch, trouble, reason
):
    services.feed = feed(DENTIST)
    world = await make_world(
        start=march("1 06:30"), ann={"calendars": [{"ics": f"{services.url}/feed.ics", "name": "Home"}]}
    )
    monkeypatch.setattr(reader, "PATIENCE_SECONDS", 0.05 if trouble == "hang" else 20)
    services.trouble["feed"] = trouble
    await world.until("08:00")
    await world.restart()
    await world.until("08:40")
    briefing, report, reminder = world.rung
    assert times(world) == ["1 07:00", "1 07:15", "1 08:30"]
    assert ("Dentist" in briefing.text, "may be out of date" in briefing.text, "Dentist" in reminder.text) == (
        True,
    ) * 3
    assert ("“Home”" in report.text, reason in report.text) == (True, True)

    monkeypatch.setattr(reader, "PATIENCE_SECONDS", 20)
    services.trouble.clear()
    await world.until("08:50")
    assert (len(world.rung), report.edits) == (3, 1)


async def test_a_short_outage_is_not_reported_and_the_briefing_follows_it(make_world, services):
    services.feed, services.trouble["feed"] = feed(DENTIST), 503
    ann = only("morning_calendar") | {"calendars": [{"ics": f"{services.url}/feed.ics"}]}
    world = await make_world(start=march("1 06:50"), ann=ann)
    await world.until("07:05")
    assert "can't read your calendar" in await world.say("what's on today?")
    services.trouble.clear()
    await world.until("08:00")
    assert (times(world), "Dentist" in world.last.text) == (["1 07:15"], True)


async def test_a_server_that_hangs_holds_up_neither_chat_nor_reminders_nor_another_calendar(live, services, calendar):
    both = [{"ics": f"{services.url}/feed.ics"}, {"ics": str(calendar.path)}]
    world = await live("1 08:10", DENTIST, ann=only("event_reminders") | {"calendars": both})
    await world.until("08:20")
    services.trouble["feed"], asked = "hang", len(services.requests)
    world.now = world.moment("08:30")
    await world.app.scheduler.run_due()
    while len(services.requests) == asked:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await world.app.receive(Said(text="help", **world.event(ANN)))
    await world.app.delivery.idle()
    assert [message.text[:18] for message in world.shown] == ["You have “Dentist”", "Tell me in your ow"]


async def test_a_wrong_mail_password_is_reported_once_and_no_mail_is_lost_meanwhile(make_world, mailbox):
    world = await make_world(ann={"mail": MAIL})
    mailbox.password = "changed"
    mailbox.deliver(mail("Urgent"))
    await world.until("13:00")
    assert "refuses the login" in await world.say("anything urgent in my mail?")
    mailbox.password = "secret"
    await world.until("13:20")
    assert times(world) == ["1 10:45", "1 13:15"]
    assert "app password" in texts(world)[0]


async def test_a_calendar_too_full_for_a_month_is_still_read_for_the_next_days(live, monkeypatch):
    monkeypatch.setattr("bot.feeds.calendar.ics.MAX_OCCURRENCES", 10)
    world = await live("1 08:20", event("Daily", "1 09:00", "RRULE:FREQ=DAILY"), ann=only("event_reminders"))
    await world.until("08:40")
    assert times(world) == ["1 08:30"]
