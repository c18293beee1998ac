"""What changes at 10 and at 30 uses."""

from tests.bot.features.workflows.life import MAIL, only, texts
from tests.bot.feeds.samples import event, mail, march

INSIGHTS = only("superpower_insight")


async def use(world, text, times):
    """Gives the last answer."""
    return [await world.say(text) for _ in range(times)][-1]


async def insight(world):
    before = len(world.rung)
    await world.wait(minutes=65)
    return "\n".join(texts(world)[before:])


async def test_the_calendar_adds_load_and_trends_and_then_offers_the_monday_briefing(live):
    events = (
        event("Planning", "-10 13:00", "RRULE:FREQ=WEEKLY", minutes=120),
        event("Offsite", "9 09:00", minutes=180),
    )
    world = await live("1 10:00", *events, ann=INSIGHTS)
    assert "14 days" not in await use(world, "how's my week?", 9)
    assert await insight(world) == ""
    assert "busier than the last: 7 h booked, against 4 h. You tend to be busiest on Thursdays." in await world.say(
        "how's my week?"
    )
    assert "Silver" in await insight(world)
    await use(world, "how's my week?", 19)
    assert await insight(world) == ""
    await world.say("how's my week?")
    assert (await insight(world)).endswith("every Monday morning. Shall I?")
    await world.say("yes")
    await world.restart(back_at=march("8 07:00"))
    assert "Offsite at 09:00" in texts(world)[-1]


async def test_mail_learns_who_matters_and_then_offers_to_scan(make_world, mailbox):
    world = await make_world(ann=only("superpower_insight", "cancellation_protector") | {"mail": MAIL})
    answered = [mailbox.deliver(mail("Question")) for _ in range(2)]
    await world.wait(minutes=15)
    for flags in answered:
        flags += [b"\\Seen", b"\\Answered"]
    mailbox.deliver(mail("Another question"))
    mailbox.deliver(mail("Hello", sender="max@example.org"))
    await world.wait(minutes=15)
    assert await use(world, "anything urgent in my mail?", 9) == "Nothing urgent in your 2 unread emails."
    assert "1 unread email needs you:\n• Kim Lee: “Another question”" in await world.say("anything urgent in my mail?")
    assert "Mail from Kim Lee usually matters" in await insight(world)
    await use(world, "anything urgent in my mail?", 20)
    assert "I could watch your mail" in await insight(world)
    await world.say("more proactive")
    await world.say("yes", reply_to=world.rung[-1])
    mailbox.deliver(mail("One more"))
    told = await insight(world)
    assert ("usually matters to you, has written: “One more”" in told, "Another question" in told) == (True, False)


async def test_habits_find_the_skip_day_and_then_offer_encouragement(make_world):
    world = await make_world(ann=INSIGHTS)
    await world.say("track habit: run")
    answers = {}
    for day in (1, 2, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16):
        await world.until(march(f"{day} 10:00"))
        answers[day] = await world.say("did my run")
    assert [day for day, answer in answers.items() if "tend to skip" in answer] == [16]
    assert ["You tend to skip “run” on Wednesdays" in text for text in texts(world)] == [True]
    await use(world, "my habits", 15)
    assert "cheer you on" in await insight(world)
    await world.say("yes")
    await world.until(march("17 21:00"))
    assert "kept up “run” for 6 days" in texts(world)[-1]


async def test_mood_adds_its_trend_and_then_offers_pattern_alerts(make_world):
    world = await make_world(ann=INSIGHTS)
    await use(world, "mood 3/5", 5)
    await world.wait(days=8)
    assert "averaged" not in await use(world, "mood 4/5", 4)
    assert "averaged 4 of 5 this past week, up from 3" in await world.say("mood 4/5")
    assert "Silver" in await insight(world)
    await use(world, "mood 4/5", 20)
    assert "a quiet word" in await insight(world)
    await world.say("yes")
    await use(world, "mood 1/5", 3)
    assert "findahelpline" in await insight(world)


async def test_gold_offers_nothing_that_is_on_already(make_world):
    world = await make_world(ann=only("superpower_insight", "mood_pattern"))
    await use(world, "mood 4/5", 30)
    assert (await insight(world)).endswith("already, so I'll keep at it.")
    assert await world.rows("SELECT * FROM questions") == []


async def test_whoever_asks_for_golds_offer_gets_it_at_once(live):
    world = await live("1 06:50", event("Board", "4 10:00"), ann=only())
    await world.say("send me a Monday briefing")
    await world.until("07:00")
    assert "Board at 10:00" in texts(world)[0]
