import pytest

from commands.types import THIS, Always, Mute, Named, Plain, Quiet, QuietHours, Reschedule, SetRule, Unclear, Unmute
from gate import MOST_RULES, Window
from tests.bot.chat.rules.helpers import do, hours, named, rings, rule_for, rules, stored
from tests.bot.features.workflows.life import only, texts
from tests.bot.feeds.samples import all_day, event, march
from tests.support.rules import prefs_of
from tests.support.world import BOB, SHARED_ROOM

MANY = [{"what": {"topic": f"t{number}"}, "how": "never"} for number in range(MOST_RULES - 1)]


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (rule_for("laundry", "timing", at="08:00"), "I can't choose the time for “laundry”"),
        (Reschedule(topic="laundry", time="08:00"), "I can't choose the time for “laundry”"),
        (SetRule(how="never", what=named("Kim", kind="sender")), "I don't read your mail"),
        (SetRule(how="hold", when=(Window(during="meetings"),)), "I have no calendar of yours"),
        (SetRule(how="hold", until_event="call"), "I have no calendar of yours"),
        (SetRule(how="never", what=named("bob", person="bob")), "Bob can't send you reminders"),
        (Quiet(until=march("1 09:00")), "That time is past"),
        (SetRule(how="wake"), "I can't make a rule of that"),
        (SetRule(how="never", what=(Named(),)), "I can't make a rule of that"),
        (rule_for("logins", "never", unless=named("login")), "I didn't understand the exception"),
        (rule_for("logins", "never", unless=(Named(),)), "I didn't understand the exception"),
    ],
)
async def test_a_wish_that_cannot_be_kept_is_refused_with_the_reason(home, command, why):
    assert (await do(home, command)).startswith(why)
    assert await rules(home) == []


async def test_a_source_that_may_not_write_to_the_person_needs_the_admin(home):
    assert "add you to its `users` in the config" in await do(home, rule_for("agent", "wake"), user=BOB)


@pytest.mark.parametrize("exception", [named("root"), named("root", literal=True), named("root login")])
async def test_an_exception_for_what_has_not_come_yet_is_kept(home, exception):
    answer = await do(home, rule_for("login", "never", unless=exception))
    assert answer.startswith("I'll mute “logins”, except anything that mentions “root”.")
    assert await rings(home, "SSH login by root on hermes", "logins")
    assert not await rings(home, "SSH login by deploy on zeus", "logins")


async def test_the_rule_past_the_limit_is_refused_and_so_is_all_of_its_message(make_home):
    home = await make_home(rules=MANY)
    assert "You have 200 rules" in await do(home, SetRule(how="never", what=named("laundry", "logins")))
    assert len(await rules(home)) == MOST_RULES - 1
    await do(home, Mute(topic="laundry"))
    assert "that's the limit" in await do(home, Mute(topic="logins"))
    assert (await do(home, Always(topic="laundry"))).startswith("I'll always tell you about “laundry”")
    assert len(await rules(home)) == MOST_RULES


@pytest.mark.parametrize("always", [False, True])
async def test_always_drops_the_topics_mute(make_home, always):
    home = await make_home(topics={"laundry": {"muted": True, "always": always}})
    assert "That replaces your rule to mute “laundry”" in await do(home, Always(topic="laundry"))
    assert not (await prefs_of(home)).topic("laundry").muted
    assert await rings(home, "The dryer is done", "laundry", scheduled=False, benefit="low")


async def test_a_guess_about_this_keeps_its_subject_until_yes(home):
    about_laundry = home.rung[-1]
    await home.offer("Door is open", topic="door", scheduled=True)
    asked = await do(home, Unclear(guesses=(Mute(topic=THIS),)), reply_to=about_laundry)
    assert asked.endswith("Shall I mute “laundry”?")
    await home.say("yes")
    assert await rules(home) == [stored("never", {"topic": "laundry"})]


async def test_a_guess_whose_time_has_passed_is_not_confirmed(home):
    await do(home, Unclear(guesses=(Quiet(until=march("1 10:40")),)))
    await home.wait(minutes=20)
    assert (await home.say("yes")).startswith("That time is past")


async def test_a_guess_at_daytime_quiet_hours_says_that_they_are_one_more_rule(world):
    asked = await do(world, Unclear(guesses=(QuietHours(start="12:00", end="13:00"),)))
    assert asked.endswith("Shall I keep quiet every day 12:00–13:00?")
    assert "Your quiet hours at night stay as they are." in await world.say("yes")


async def test_times_come_from_an_event(office):
    assert (await do(office, SetRule(how="hold", until_event="call"))).startswith("I'll keep quiet until 12:00.")
    assert "keep quiet during “Stand-up”." in await do(office, SetRule(how="hold", during_event="standup"))
    assert "I can't find “opera”" in await do(
        office, SetRule(how="hold", during_event="opera", since=march("9 00:00"), until=march("9 01:00"))
    )


async def test_a_zone_that_starts_later_comes_and_goes(home):
    trip = SetRule(how="zone", timezone="America/New_York", since=march("3 00:00"), until=march("7 00:00"))
    assert "I'll go by New York time from Wednesday through Saturday." in await do(home, trip)
    zones = []
    for when in ("Tue 23:00", "Wed 12:00", "Sun 01:00"):
        await home.until(when)
        zones.append((await prefs_of(home)).timezone)
    assert zones == ["Europe/Berlin", "America/New_York", "Europe/Berlin"]


async def test_yes_to_the_offer_before_leave_makes_its_rule(live):
    world = await live("2 15:00", all_day("Vacation", 3, days=3), ann=only("travel_support"))
    await world.until("17:00")
    assert (await world.say("yes")).startswith("I'll keep quiet from tomorrow through Friday.")
    await world.until("Thu 12:00")
    assert not await rings(world, "Build passed", "ci")


async def test_a_shared_room_hears_of_its_own_rules_and_of_nobody_s(home):
    await do(home, rule_for("laundry", "wake"))
    own = [Quiet(until=march("1 13:00")), Unclear(guesses=(Mute(topic="backups"),)), Plain(intent="show_rules")]
    for command in own:
        answer = await do(home, command, room=SHARED_ROOM)
        assert (home.last.room_id, "room" in answer.lower(), "laundry" in answer) == (SHARED_ROOM, True, False)
    await do(home, Unclear(guesses=(Reschedule(topic="logins", time="08:00"),)), room=SHARED_ROOM)
    assert home.last.text == "I've answered in our direct chat."


@pytest.mark.parametrize(
    ("said", "ann", "moved"),
    [
        ("вечернюю сводку", {"rules": [{"what": "laundry", "how": "digest"}]}, "дайджест"),
        ("план на завтра", {"rules": [{"what": "laundry", "how": "digest"}]}, "план на завтра"),
        ("вечернюю сводку", {}, "план на завтра"),
        ("вечернюю сводку", {"rules": [{"what": "laundry", "how": "digest"}]} | only("evening_prep"), "план на завтра"),
    ],
)
async def test_the_evening_summary_is_the_digest_to_someone_who_gets_only_that(live, said, ann, moved):
    world = await live("1 10:00", ann=ann | {"language": "ru"})
    answer = await do(world, Reschedule(topic="evening_prep", time="21:30"), text=f"перенеси {said} на 21:30")
    assert answer.startswith(f"Договорились: присылать {moved} в 21:30.")


async def test_a_workflow_that_is_off_is_switched_on_by_an_hour_and_otherwise_said_to_be_off(live):
    world = await live("1 10:00", event("Dentist", "2 11:00"))
    weekends = SetRule(how="never", what=(Named(topic="evening_prep"),), when=(Window(days="weekends"),))
    assert "I don't send the evening preview at present" in await do(world, weekends)
    assert "I've switched the evening preview on." in await do(world, Reschedule(topic="evening_prep", time="19:00"))
    await world.until("19:01")
    assert "Dentist" in texts(world)[-1]


@pytest.mark.parametrize(
    ("command", "lack"),
    [
        (SetRule(how="never", what=(Named(topic="morning_calendar"),), when=hours("6:00", "9:00")), "calendar"),
        (Unmute(topic="event_reminders"), "calendar"),
        (Always(topic="email_urgency"), "mailbox"),
    ],
)
async def test_a_rule_about_a_workflow_with_nothing_to_read_says_so(home, command, lack):
    assert f"I have no {lack} of yours yet" in await do(home, command)
