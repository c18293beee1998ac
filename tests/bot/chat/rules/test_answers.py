import pytest

from commands.types import Mute, Named, Plain, Quiet, SetRule, Why, Workflows
from gate import Window
from tests.bot.chat.rules.helpers import do, hours, named, rings, rule_for
from tests.bot.features.workflows.life import texts
from tests.bot.feeds.samples import event, feed, march

NOON = march("1 12:00")
WEDNESDAY_TO_FRIDAY = {"since": march("3 00:00"), "until": march("6 00:00")}


@pytest.mark.parametrize(
    ("command", "english", "russian"),
    [
        (
            rule_for("backups", "never", unless=(Named(news="bad"),)),
            "mute “backups”, except failures and other trouble",
            "не присылать сообщения по теме «backups», исключая ошибки и сбои",
        ),
        (
            SetRule(how="hold", **WEDNESDAY_TO_FRIDAY),
            "keep quiet from Wednesday through Friday",
            "молчать со среды до конца пятницы",
        ),
        (
            rule_for("homelab", "hold", when=(*hours("18:00", "0:00"), Window(days="weekends"))),
            "hold everything from homelab every day after 18:00 and on weekends",
            "придерживать всё от homelab каждый день после 18:00 и по выходным",
        ),
        (
            rule_for("hermes", "maintenance", until=NOON),
            "hold anything that mentions “hermes” for maintenance until 12:00",
            "на время работ придерживать сообщения со словом «hermes» до 12:00",
        ),
        (
            SetRule(how="urgent_only", when=hours("9:00", "12:00", days="mon tue wed thu sat sun")),
            "keep to urgent things every day but Fridays 09:00–12:00",
            "присылать только срочное каждый день (но не по пятницам) с 09:00 до 12:00",
        ),
        (
            rule_for("laundry", "always", passes=("quiet_hours",)),
            "always tell you about “laundry”, even at night",
            "всегда присылать сообщения по теме «laundry», даже ночью",
        ),
    ],
)
async def test_the_whole_rule_is_read_back(make_home, command, english, russian):
    assert (await do(await make_home(), command)).startswith(f"I'll {english}.")
    assert (await do(await make_home(language="ru"), command)).startswith(f"Договорились: {russian}.")


@pytest.mark.parametrize(
    ("command", "caught"),
    [
        (rule_for("backups", "never"), "covered 2 messages, such as “Backup FAILED: db” and “Backup OK: web”."),
        (rule_for("backups", "never", unless=(Named(news="bad"),)), "covered “Backup OK: web”."),
        (rule_for("backups", "never", when=hours("18:00", "20:00")), "Nothing like that came last week."),
    ],
)
async def test_a_new_subject_shows_what_it_would_have_caught(home, command, caught):
    assert (await do(home, command)).endswith(caught)


async def test_only_a_source_with_all_clears_is_promised_a_word_afterwards(home):
    await home.offer("Ping lost", topic="uptime", key="ping")
    assert "Afterwards" not in await do(home, Mute(topic="laundry", until=NOON))
    assert "Afterwards I'll tell you of any alert that hasn't cleared." in await do(
        home, Mute(topic="uptime", until=NOON)
    )


async def test_a_stronger_rule_is_named_only_where_it_is_likely_to_matter(home):
    await do(home, rule_for("hermes", "wake"))
    stronger = "to wake you for anything that mentions “hermes” still comes first"
    assert stronger in await do(home, Mute(topic="logins"))
    assert stronger not in await do(home, Mute(topic="laundry"))
    assert stronger in await do(home, Quiet(until=NOON))


async def test_a_hold_on_a_sender_does_not_promise_what_a_mute_of_mail_stops(office):
    await do(office, Mute(topic="email_urgency"))
    assert await do(office, SetRule(how="hold", what=named("Kim", kind="sender"), until=NOON)) == (
        "I'll hold mail from Kim until 12:00. Your rule to mute urgent mail still comes first, though."
    )


async def test_an_event_that_is_always_told_comes_while_its_workflow_is_off(office):
    await do(office, Mute(topic="event_reminders"))
    assert "at present" not in await do(office, rule_for("standup", "always"))
    assert "that your rules ask for by name still come" in await do(office, Workflows(on=False))
    await office.until("Tue 09:05")
    assert "Stand-up" in texts(office)[-1]


async def test_muting_travel_says_that_the_offer_before_leave_goes_too(office):
    assert "Nor will I offer a rule before leave" in await do(office, Mute(topic="travel_support"))


async def test_an_event_in_two_calendars_is_said_to_come_until_both_are_muted(make_world, tmp_path):
    (path := tmp_path / "work.ics").write_bytes(feed(event("Board", "2 10:00")))
    (other := tmp_path / "home.ics").write_bytes(path.read_bytes())
    world = await make_world(
        ann={"calendars": [{"ics": str(path), "name": "Work"}, {"ics": str(other), "name": "Home"}]}
    )
    await world.wait(minutes=1)
    assert "“Board” is in another calendar too" in await do(world, rule_for("work", "never"))
    assert "another calendar" not in await do(world, rule_for("home", "never"))


async def test_resume_says_what_still_keeps_things_back(home):
    await do(home, Quiet(until=NOON), SetRule(how="digest"))
    assert await do(home, Plain(intent="resume")) == (
        "Quiet mode is off. Your rule to put everything in the digest still stands."
    )


@pytest.mark.parametrize(
    ("command", "benefit", "cited"),
    [
        (rule_for("laundry", "hold", until=NOON), "high", "That's your rule to hold “laundry” until 12:00."),
        (rule_for("laundry", "never"), "high", "That's your rule to mute “laundry”."),
        (rule_for("laundry", "digest"), "high", "That's your rule to put “laundry” in the digest."),
        (rule_for("laundry", "urgent_only"), "medium", "That's your rule to send “laundry” only if it's urgent."),
        (rule_for("laundry", "always"), "low", "That's your rule to always tell you about “laundry”."),
        (rule_for("laundry", "wake"), "low", "That's your rule to wake you for “laundry”."),
        (
            rule_for("laundry", "no_emergency"),
            "critical",
            "because of your rule to never treat “laundry” as an emergency.",
        ),
        (
            rule_for("laundry", "maintenance", until=NOON),
            "critical",
            "your rule to hold anything that mentions “laundry”",
        ),
        (SetRule(how="hold", when=hours("10:00", "12:00")), "high", "your rule to keep quiet every day 10:00–12:00."),
    ],
)
async def test_why_cites_the_rule(home, command, benefit, cited):
    await do(home, command)
    await rings(home, "The dryer has stopped", "laundry", scheduled=False, benefit=benefit)
    assert cited in await do(home, Why(topic="laundry"))


async def test_why_cites_a_lead_time(office):
    await do(office, rule_for("standup", "timing", lead_minutes=5))
    await office.until("Tue 09:26")
    assert (await do(office, Why())).endswith("That's your rule to send reminders of “Stand-up” 5 min ahead.")
