import pytest

from tests.support.world import BOB, SHARED_ROOM


@pytest.fixture
async def nudge(world):
    return await world.offer("Backup failed", topic="backups", benefit="high")


async def outcome(world, answer):
    return (await world.standing(answer))["outcome"]


REACTIONS = {
    "accepted": ["👍", "👍\ufe0f", "👍🏽", "✅", "❤️", "🙏"],
    "dismissed": ["👎🏿"],
    "irrelevant": ["🚫", "❌", "🤷", "🤷‍♀️"],
}
REPLIES = {
    "accepted": ["+", "thanks", "Useful!", "ok"],
    "dismissed": ["-", "not useful", "no"],
    "irrelevant": ["irrelevant", "false alarm", "неактуально"],
}


async def test_each_reaction_and_reply_has_its_outcome_and_no_message_follows(world, nudge):
    message = world.last
    for expected in REACTIONS:
        for key in REACTIONS[expected]:
            await world.react(message, key)
            assert await outcome(world, nudge) == expected, key
            await world.redact(world.last_event_id)
        for text in REPLIES[expected]:
            await world.say(text, reply_to=message)
            assert await outcome(world, nudge) == expected, text
            assert world.reactions[-1] == (world.last_event_id, "👌")
            await world.redact(world.last_event_id)
        assert len(world.shown) == 1 or expected == "irrelevant"


async def test_two_forms_of_a_thumb_count_once(world, nudge):
    await world.react(world.last, "👍")
    once = (await world.offer("Next", topic="backups", dry_run=True))["score"]
    await world.react(world.last, "👍🏽")
    assert (await world.offer("Next", topic="backups", dry_run=True))["score"] == once > 0.8


async def test_the_last_answer_wins_and_taking_it_back_restores_the_one_before(world, nudge):
    await world.react(world.last, "👍")
    first = world.last_event_id
    await world.react(world.last, "👎")
    assert await outcome(world, nudge) == "dismissed"
    await world.redact(world.last_event_id)
    assert await outcome(world, nudge) == "accepted"
    await world.redact(first)
    assert await outcome(world, nudge) is None
    assert (await world.offer("Next", topic="backups", dry_run=True))["score"] == 0.8


async def test_a_day_of_silence_is_ignored_and_a_late_answer_replaces_that(world, nudge):
    assert await outcome(world, nudge) is None
    await world.wait(hours=24)
    assert await outcome(world, nudge) == "ignored"
    await world.wait(days=3)
    assert "haven't nudged you in the past day" in await world.say("-")
    await world.react(world.rung[0], "👍")
    assert await outcome(world, nudge) == "accepted"


async def test_a_bare_answer_means_the_last_nudge_and_after_other_talk_is_only_a_guess(world, nudge):
    later = await world.offer("Smoke", benefit="critical")
    await world.say("+")
    assert [await outcome(world, one) for one in (nudge, later)] == [None, "accepted"]
    await world.say("my reminders")
    assert "Shall I send fewer like" in await world.say("-")
    assert await outcome(world, nudge) is None
    await world.say("yes")
    assert await outcome(world, nudge) == "dismissed"


@pytest.mark.parametrize("text", ["I'll swap the disk tonight", "ugh", "what is this?", "no, leave that alone"])
async def test_a_reply_that_is_not_understood_teaches_nothing(world, nudge, text):
    await world.say(text, reply_to=world.last)
    assert await outcome(world, nudge) is None
    assert (world.last_event_id, "👌") not in world.reactions


async def test_not_now_in_a_thread_snoozes_its_root_and_is_answered_there(world, nudge):
    root = world.last
    await world.offer("Smoke", benefit="critical")
    assert await world.say("not now", thread=root) == "I'll bring it back today at 11:00."
    assert world.last.post.thread == root.event_id
    await world.restart()
    await world.until("12:00")
    assert world.nudges[2:] == [("11:00", "Backup failed")]
    assert await outcome(world, nudge) is None


async def test_a_snooze_comes_at_the_time_named_whatever_the_hour(world, nudge):
    await world.say("remind me again at 23:30", reply_to=world.last)
    await world.until("08:00")
    assert [(at, text.removeprefix("⏰ ")) for at, text in world.nudges[1:]] == [("23:30", "Backup failed")]


async def test_the_alarm_clock_snoozes_and_undo_takes_that_back(world, nudge):
    await world.react(world.last, "⏰")
    await world.say("undo")
    await world.until("13:00")
    assert len(world.rung) == 1


async def test_an_answer_to_a_bundle_covers_all_of_it_unless_it_has_a_number(world):
    await world.until("06:00")
    items = [await world.offer(text, topic=text) for text in ("a", "b", "c")]
    await world.until("07:00")
    await world.say("+")
    await world.say("2 is irrelevant")
    assert "no number 7" in await world.say("- 7")
    assert [await outcome(world, one) for one in items] == ["accepted", "irrelevant", "accepted"]


async def test_irrelevant_twice_running_brings_an_offer_to_mute(world, nudge):
    assert await world.say("irrelevant") == ""
    await world.wait(hours=2)
    await world.offer("Backup failed again", topic="backups", benefit="high")
    assert "Shall I mute it?" in await world.say("irrelevant")
    assert "I'll mute “backups”" in await world.say("yes")


async def test_done_closes_the_matter_so_that_the_next_report_is_news(world):
    await world.offer("Door is open", key="door", benefit="critical")
    await world.say("done")
    assert (await world.offer("Door is open", key="door", benefit="critical"))["verdict"] == "fire"


async def test_only_the_addressee_can_answer(world, nudge):
    place = {"user": BOB, "room_id": SHARED_ROOM, "direct": False}
    await world.react(world.rung[0], "👎", **place)
    await world.say("irrelevant", reply_to=world.rung[0], **place)
    await world.say("irrelevant", user=BOB)
    assert await outcome(world, nudge) is None


async def test_why_speaks_plainly_and_gives_the_numbers_on_request(world, nudge):
    assert await world.say("why?") == ("I sent “Backup failed” at 10:00 because homelab marked it as important.")
    await world.offer("Parcel is here", topic="parcels")
    held = await world.say("why didn't you tell me about the parcels?")
    assert held == (
        "I'm holding “Parcel is here” because I wrote to you only a short while ago. "
        "The earliest it could come is today at 11:00."
    )
    assert "makes a score of 0.80, against a threshold of 0.30" in await world.say("show me the numbers")


async def test_stats_speak_plainly_and_give_the_topics_on_request(world, nudge):
    await world.say("+")
    await world.offer("Tip", topic="tips", benefit="low")
    assert "You like “backups” best" in await world.say("stats")
    assert "• “tips”: 1 held back" in await world.say("show me the numbers")


async def test_why_finds_a_thing_by_a_word_in_it(world, nudge):
    await world.offer("Three containers have new images.", topic="updates")
    assert "I'm holding “Three containers" in await world.say("why didn't you tell me about the containers?")


@pytest.mark.parametrize(("text", "expected"), [("restart it", []), ("go ahead", ["accepted"]), ("no", ["dismissed"])])
async def test_what_one_says_to_an_agent_goes_back_to_it(world, nudge, text, expected):
    assert ("I've left your words for homelab" in await world.say(text, reply_to=world.last)) == (not expected)
    _, answer = await world.request("GET", "/v1/events")
    assert [event.get("text") or event["outcome"] for event in answer["events"]] == [text, *expected]


async def test_asking_why_of_one_item_leaves_the_numbers_as_they_were(world):
    await world.until("06:00")
    items = [await world.offer(text, topic=text) for text in ("a", "b")]
    await world.until("07:00")
    await world.say("why 2")
    await world.say("1 is irrelevant")
    assert [await outcome(world, one) for one in items] == ["irrelevant", None]


async def test_a_snooze_outlasts_a_short_mute(world, nudge):
    await world.say("snooze until 15:00")
    await world.say("mute backups for 1 hour")
    await world.until("16:00")
    assert world.nudges[1:] == [("15:00", "Backup failed")]
