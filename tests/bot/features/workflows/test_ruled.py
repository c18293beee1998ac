import pytest

from bot.store import feeds
from tests.bot.features.workflows.life import MAIL, only, texts, times
from tests.bot.feeds.samples import all_day, event, feed, mail, march
from tests.support.rules import add_rule, drop_rule
from tests.support.world import ANN, BOB

REMINDERS = only("event_reminders")
NO_STANDUP = {"what": {"event": "standup"}, "how": "never"}
KIM = {"what": {"sender": "Kim"}, "how": "always"}
NEWSLETTER = {"List_Unsubscribe": "<https://school.example>"}


@pytest.fixture
def two_calendars(calendar, tmp_path):
    def given(*at_home):
        (tmp_path / "home.ics").write_bytes(feed(*at_home))
        work, home = {"ics": str(calendar.path), "name": "Work"}, {"ics": str(tmp_path / "home.ics"), "name": "Home"}
        return {"calendars": [work, home]}

    return given


async def muted(world):
    return await world.rows("SELECT topic FROM decisions WHERE reason = 'muted'")


async def test_a_muted_standup_is_logged_and_does_not_take_the_next_meeting_with_it(live):
    run = [event("Standup", "1 10:00", minutes=15), event("Review", "1 10:15"), event("Retro", "1 11:15")]
    world = await live("1 09:00", *run, ann=REMINDERS | {"rules": [NO_STANDUP]})
    await world.until("11:20")
    assert times(world) == ["1 09:45"]
    assert ("Standup" in texts(world)[0], "Retro" in texts(world)[0]) == (False, True)
    assert await muted(world) == [{"topic": "event_reminders"}]


async def test_muting_the_first_of_a_run_that_is_waiting_frees_the_rest(live):
    world = await live("1 09:20", event("Standup", "1 10:00", minutes=15), event("Review", "1 10:15"), ann=REMINDERS)
    await world.say("shush till 9:40")
    await world.until("09:35")
    await add_rule(world, **NO_STANDUP)
    await world.until("10:20")
    assert world.nudges == [("09:45", "You have “Review” at 10:15.")]


async def test_a_muted_calendar_is_silent_but_for_what_another_has_too(live, two_calendars):
    both = event("Party", "1 14:00")
    ann = REMINDERS | two_calendars(both) | {"rules": [{"what": {"calendar": "work"}, "how": "never"}]}
    world = await live("1 09:00", event("Review", "1 10:00"), both, ann=ann)
    await world.until("14:00")
    assert world.nudges == [("13:30", "You have “Party” at 14:00.")]


async def test_stored_events_take_their_calendars_name_from_the_config(live, calendar):
    world = await live("1 09:00", event("Review", "2 10:00", "LOCATION:Room 4"), event("Gone", "1 07:00"))
    assert "Work" not in str(await world.rows("SELECT event FROM calendar_events"))
    await world.restart(ann={"calendars": [{"ics": str(calendar.path), "name": "Acme"}]})
    coming = await world.act(lambda one: feeds.coming_events(one.tx, one.id, one.configured.calendars, one.now))
    assert [(one.title, one.calendar) for one in coming] == [("Review", "Acme")]
    assert await world.rows("SELECT * FROM calendar_changes") == []


async def test_the_most_particular_lead_time_wins(live, two_calendars):
    leads = [
        {"what": {"topic": "event_reminders", "calendar": "Work"}, "how": "timing", "lead_minutes": 5},
        {"what": {"topic": "event_reminders", "event": "dentist"}, "how": "timing", "lead_minutes": 5 * 24 * 60},
        {"what": {"topic": "event_reminders"}, "when": {"days": "tue"}, "how": "timing", "lead_minutes": 60},
    ]
    ann = REMINDERS | two_calendars(event("Yoga", "1 11:00"), event("Swim", "2 11:00")) | {"rules": leads}
    world = await live("1 09:00", event("Review", "1 10:00"), event("Dentist", "6 15:00"), ann=ann)
    await world.until("Tue 12:00")
    assert times(world) == ["1 09:55", "1 10:30", "1 15:00", "2 10:00"]


async def test_a_new_lead_time_is_followed_at_once(live):
    world = await live("1 08:00", event("Review", "1 10:00"), ann=REMINDERS)
    await add_rule(world, what={"topic": "event_reminders", "event": "review"}, how="timing", lead_minutes=90)
    await world.until("10:00")
    assert times(world) == ["1 08:30"]


@pytest.mark.parametrize("how", [{"how": "wake"}, {"how": "always", "passes": "quiet_hours"}])
async def test_a_reminder_that_may_pass_quiet_hours_stays_in_them(live, how):
    world = await live("1 22:30", event("Swim", "2 07:15"), ann=REMINDERS | {"rules": [{"what": "swim"} | how]})
    await world.until("07:15")
    assert times(world) == ["2 06:45"]


async def test_a_reminder_is_not_moved_into_a_day_when_its_calendar_is_muted(live):
    weekends = {"what": {"calendar": "Work"}, "when": {"days": "weekends"}, "how": "never"}
    world = await live("7 22:30", event("Shift", "8 07:15"), ann=REMINDERS | {"rules": [weekends]})
    await world.until("07:15")
    assert times(world) == ["8 07:00"]


async def test_an_event_that_a_rule_asks_for_is_told_while_reminders_are_muted(live):
    ann = only() | {"rules": [{"what": {"event": "dentist"}, "how": "always"}]}
    world = await live("1 09:00", event("Review", "1 10:00"), event("Dentist", "1 11:00"), ann=ann)
    await world.until("11:00")
    assert (times(world), await muted(world)) == (["1 10:30"], [])


@pytest.mark.parametrize(("rules", "promises"), [([], True), ([NO_STANDUP], False)])
async def test_a_briefing_promises_no_reminder_that_is_muted(live, rules, promises):
    ann = only("morning_calendar", "event_reminders") | {"rules": rules}
    world = await live("2 06:50", event("Standup", "2 10:00"), ann=ann)
    await world.until("07:05")
    assert ("I'll" in world.last.text) is promises


async def test_mondays_briefing_follows_a_rule_for_the_mornings(live):
    later = {"what": {"topic": "morning_calendar"}, "when": {"days": "mon"}, "how": "timing", "at": "08:15"}
    world = await live("1 06:50", event("Review", "1 10:00"), ann=only("monday_briefing") | {"rules": [later]})
    await world.until("09:00")
    assert times(world) == ["1 08:15"]


async def test_a_change_to_a_muted_event_is_muted_too(live, calendar):
    ann = only("cancellation_protector") | {"rules": [{"what": {"calendar": "Work"}, "how": "never"}]}
    world = await live("1 09:00", event("Review", "1 15:00"), ann=ann)
    calendar(event("Review", "1 15:00", "STATUS:CANCELLED"))
    await world.until("10:00")
    assert (world.nudges, await muted(world)) == ([], [{"topic": "cancellation_protector"}])


async def test_a_hold_during_a_named_event_knows_the_event_as_soon_as_it_is_made(live):
    world = await live("1 10:00", all_day("Offsite", 1), ann=only())
    await add_rule(world, when={"during": "offsite"}, how="hold")
    await world.offer("Backup failed", benefit="high")
    await world.until("07:05")
    assert times(world) == ["2 07:00"]


async def test_anothers_reminder_is_known_by_who_set_it(make_world):
    no_bob = {"what": {"reminders_from": BOB}, "when": {"start": "10:00", "end": "12:00"}, "how": "hold"}
    world = await make_world(ann={"reminders_from": [BOB], "rules": [no_bob]})
    await world.say("remind Ann at 11 to call the plumber", user=BOB)
    await world.until("12:05")
    assert times(world) == ["1 12:00"]


@pytest.mark.parametrize("off", [only(), {"workflows": False}])
async def test_named_mail_is_told_though_calm_bulk_and_late_and_no_other_is(make_world, mailbox, off):
    mailbox.deliver(mail("From before"))
    world = await make_world(start=march("1 20:10"), ann=off | {"mail": MAIL, "rules": [KIM]})
    mailbox.deliver(mail("Photos", **NEWSLETTER))
    mailbox.deliver(mail("Urgent", sender="Sam <sam@example.org>"))
    mailbox.deliver(mail("Sale", sender="Shop <shop@example.org>", **NEWSLETTER))
    await world.until("09:00")
    assert times(world) == ["1 20:15"]
    assert texts(world)[0].startswith("Kim Lee has written to you: “Photos”.")
    senders = await world.act(lambda person: feeds.known_senders(person.tx, ANN))
    assert senders == [("Sam", "sam@example.org"), ("Kim Lee", "kim@example.org")]


async def test_a_rule_starts_the_watch_and_counts_only_for_later_mail_while_it_stands(make_world, mailbox):
    world = await make_world(ann=only() | {"mail": MAIL})
    mailbox.deliver(mail("Invoice 1"))
    rule = await add_rule(world, what="invoice", how="always")
    mailbox.deliver(mail("Invoice 2"))
    await world.until("10:20")
    await drop_rule(world, rule)
    mailbox.deliver(mail("Invoice 3"))
    await world.until("12:00")
    assert (["Invoice 2" in text for text in texts(world)], mailbox.logins) == ([True], 2)


async def test_held_mail_comes_when_the_hold_ends(make_world, mailbox):
    held = KIM | {"how": "hold", "when": {"start": "09:00", "end": "17:00"}}
    world = await make_world(ann={"mail": MAIL, "rules": [held]})
    mailbox.deliver(mail("Photos"))
    await world.until("17:30")
    assert times(world) == ["1 17:00"]


async def test_the_topic_alone_names_no_mail_and_a_muted_sender_is_silent(make_world, mailbox):
    rules = [{"what": {"topic": "email_urgency"}, "how": "always"}, {"what": {"sender": "sam"}, "how": "never"}]
    world = await make_world(ann={"mail": MAIL, "rules": rules})
    mailbox.deliver(mail("Photos"))
    mailbox.deliver(mail("Urgent", sender="sam@example.org"))
    await world.until("11:00")
    assert (world.nudges, await muted(world)) == ([], [{"topic": "email_urgency"}])
