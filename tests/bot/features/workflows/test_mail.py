import pytest

from tests.bot.features.workflows.life import MAIL, only, texts, times
from tests.bot.feeds.samples import mail, march


@pytest.fixture
def watch(make_world, mailbox):
    return lambda when, **topic: make_world(start=march(when), ann=only("email_urgency", **topic) | {"mail": MAIL})


async def test_urgent_mail_is_told_once_and_its_text_is_kept_nowhere(watch, mailbox):
    world = await watch("1 10:00")
    mailbox.deliver(mail("Contract", "Please call me right away about the merger."))
    await world.until("11:30")
    assert times(world) == ["1 10:15"]
    assert "Kim Lee sent you something that looks urgent: “Contract”" in world.last.text
    assert "merger" not in str(await world.rows("SELECT * FROM letters"))


async def test_yes_to_a_deadline_sets_a_reminder_ahead_of_it(watch, mailbox):
    world = await watch("1 10:00")
    mailbox.deliver(mail("Slides", "Could you send them by Wednesday 14:00?"))
    await world.until("10:20")
    assert world.last.text.endswith("due on Wednesday at 14:00: “Slides”. Want a reminder on Wednesday at 12:00?")
    await world.say("yes")
    await world.restart(back_at="Wed 12:00")
    assert texts(world)[1:] == ["⏰ Mail from Kim Lee: Slides"]


async def test_bulk_calm_read_old_and_far_off_mail_is_not_told(watch, mailbox):
    mailbox.deliver(mail("URGENT: from last month", written="-20 09:00"))
    world = await watch("1 10:00")
    mailbox.deliver(mail("URGENT: sale ends", "Please order by tomorrow", List_Unsubscribe="<https://shop.example>"))
    mailbox.deliver(mail("Photos", "Nothing urgent."))
    mailbox.deliver(mail("URGENT: seen on the phone"), b"\\Seen")
    mailbox.deliver(mail("Form", "Please return it by 30 April."))
    await world.until("10:40")
    assert await world.rows("SELECT * FROM decisions") == []


async def test_the_nights_mail_waits_until_eight_and_only_if_it_is_still_unread(watch, mailbox):
    world = await watch("1 20:10")
    mailbox.deliver(mail("Urgent: one"))
    flags = mailbox.deliver(mail("Urgent: two"))
    await world.until("20:40")
    flags.append(b"\\Seen")
    await world.restart(back_at="07:40")
    await world.until("08:20")
    assert (times(world), "one" in world.last.text, "two" in world.last.text) == (["2 08:00"], True, False)


async def test_mail_that_is_read_while_its_nudge_waits_is_not_told(watch, mailbox):
    world = await watch("1 10:00")
    await world.say("shush till 11")
    flags = mailbox.deliver(mail("Urgent"))
    await world.until("10:20")
    flags.append(b"\\Seen")
    await world.until("11:20")
    assert world.nudges == []


async def test_the_mailbox_is_opened_only_as_often_as_asked_and_not_at_all_when_muted(watch, mailbox):
    world = await watch("1 10:00", interval_minutes=60)
    await world.until("12:10")
    await world.say("mute urgent mail")
    await world.until("15:00")
    assert mailbox.logins == 3
