import pytest

from commands.types import THIS, Named, SetRule
from gate import Subject
from tests.bot.chat.rules.helpers import do, named, rule_for, rules
from tests.bot.feeds.samples import mail


async def subjects_of(world, name, how="never", **fields):
    await do(world, SetRule(how=how, what=named(name, **fields)))
    return [subject.model_dump(exclude_defaults=True) for rule in await rules(world) for subject in rule.what]


@pytest.mark.parametrize(
    ("name", "fields", "expected"),
    [
        ("backup", {}, {"topic": "backups"}),
        ("bakcups", {}, {"topic": "backups"}),
        ("washing", {}, {"topic": "laundry"}),
        ("pesky backups", {}, {"topic": "backups"}),
        ("backup", {"news": "good"}, {"topic": "backups", "news": "good"}),
        ("homelab", {}, {"source": "homelab"}),
        ("hermes", {}, {"words": "hermes"}),
        ("logins", {"kind": "anything"}, {"words": "login"}),
        ("work", {}, {"calendar": "Work"}),
        ("standup", {}, {"event": "Stand-up"}),
        ("invoice", {"kind": "mail"}, {"topic": "email_urgency", "words": "invoice"}),
        ("pool degraded", {"literal": True}, {"words": "pool degraded"}),
    ],
)
async def test_a_name_is_found_among_all_that_the_person_has(office, name, fields, expected):
    assert await subjects_of(office, name, **fields) == [expected]


async def test_a_sender_is_stored_by_their_whole_name(office, mailbox):
    mailbox.deliver(mail("Urgent: the contract", written="1 10:30"))
    await office.wait(minutes=20)
    assert await subjects_of(office, "kim") == [{"sender": "Kim Lee"}]


async def test_a_name_that_fits_nothing_is_offered_as_a_word(home):
    assert await do(home, rule_for("zfs", "never")) == (
        "I haven't had anything about “zfs” yet. Shall I mute anything that mentions “zfs”?"
    )
    assert await rules(home) == []
    await home.say("yes")
    assert [rule.what for rule in await rules(home)] == [(Subject(words="zfs"),)]


async def test_a_source_that_is_only_a_part_of_the_name_is_a_guess(home):
    assert (await do(home, rule_for("homelab chatter", "never"))).endswith("Shall I mute everything from homelab?")


async def test_a_name_that_fits_two_unlike_things_is_asked_about_unless_both_are_only_let_through(office):
    await office.offer("A new lead", topic="client")
    assert (await do(office, rule_for("client", "never"))).startswith("“client” could mean more than one thing.")
    assert await subjects_of(office, "client", "always") == [{"topic": "client"}, {"event": "Client call"}]


@pytest.mark.parametrize(
    ("text", "subject"), [("Backup OK", Subject(topic="backups", news="good")), ("Laundry", Subject(topic="laundry"))]
)
async def test_this_is_the_topic_or_its_kind_of_news_where_it_has_both(home, text, subject):
    message = next(message for message in home.rung if text in message.text)
    await do(home, SetRule(how="never", what=(Named(topic=THIS),)), reply_to=message)
    assert [rule.what for rule in await rules(home)] == [(subject,)]


async def test_this_is_the_series_of_an_event(office):
    await office.until("Tue 09:05")
    await do(office, SetRule(how="never", what=(Named(topic=THIS),)), reply_to=office.rung[-1])
    assert [rule.what for rule in await rules(office)] == [(Subject(event="Stand-up"),)]


async def test_never_for_ones_own_reminder_cancels_it_but_a_mere_word_of_it_only_asks(home):
    await home.say("remind me every day at 8 to water the ferns")
    asked = await do(home, rule_for("ferns", "never"))
    assert asked.endswith("Shall I cancel the reminder about “water the ferns”?")
    assert (await do(home, SetRule(how="never", what=named("ferns", kind="reminder")))).startswith("Cancelled")
    await home.wait(days=1)
    assert await rules(home) == []
    assert not any("ferns" in message.text for message in home.rung)
