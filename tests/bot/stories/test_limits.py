"""Rules 5 to 7: worth telling, room for it, and the price of attention."""

from bot.core.gatekeeper import run_gate
from gate.model.events import Busy
from tests.bot.stories.helpers import answered, digests, fate


async def test_a_minor_thing_is_held_until_its_topic_has_proved_welcome(world):
    assert fate(await world.offer("Tip 1", topic="tips", benefit="low")) == ("hold", "minor")
    await world.say("what did I miss?")
    await world.say("+ 1")
    assert (await world.offer("Tip 2", topic="tips", benefit="low"))["verdict"] == "fire"
    assert "wrong to hold back 1" in await world.say("stats")


async def test_one_thumb_down_never_buries_a_topic_but_three_do(world):
    for number in range(3):
        await answered(world, f"Update {number}", "👎", topic="updates")
    assert fate(await world.offer("Update 3", topic="updates", benefit="high")) == ("hold", "unwanted")


async def test_urgent_only_holds_what_is_not_urgent_even_if_it_is_scheduled(world):
    await world.say("only urgent stuff")
    assert fate(await world.offer("Someday", benefit="high")) == ("hold", "urgent_only")
    assert fate(await world.offer("Briefing", scheduled=True)) == ("hold", "urgent_only")
    assert (await world.offer("Train leaves", due_at="11:00"))["verdict"] == "fire"
    assert "Briefing" in await world.say("back to normal")


async def test_the_gap_and_the_limit_hold_and_the_last_nudge_is_kept_for_something_high(world):
    await world.offer("One")
    second = await world.offer("Two", due_at="13:00")
    assert (*fate(second), second["next_at"]) == ("hold", "min_gap", "2027-03-01T11:00:00+01:00")
    await world.until("13:00")
    assert fate(await world.offer("Three", due_at="14:00")) == ("hold", "daily_limit")
    await world.until("15:00")
    assert (await world.offer("Four", benefit="high"))["verdict"] == "fire"
    await world.until("17:00")
    fifth = await world.offer("Five", benefit="high")
    assert (*fate(fifth), fifth["next_at"]) == ("hold", "daily_limit", "2027-03-02T10:00:00+01:00")


async def test_one_a_day_does_not_mean_none(world):
    await world.say("one a day at most")
    assert (await world.offer("Parcel"))["verdict"] == "fire"


async def test_the_reason_is_the_first_that_applies_and_the_time_is_when_all_have_gone(world):
    await world.until("22:30")
    await world.offer("One")
    await world.say("quiet for 45 minutes")
    held = await world.offer("Two")
    assert (held["reason"], held["next_at"]) == ("quiet_mode", "2027-03-02T07:00:00+01:00")


async def test_ordinary_nudges_wait_for_the_end_of_meetings_that_run_on(world):
    meetings = tuple(
        (world.moment(start), world.moment(end)) for start, end in [("10:00", "11:00"), ("11:00", "11:30")]
    )
    await world.act(lambda person: run_gate(person, Busy(meetings)))
    assert fate(await world.offer("Parcel")) == ("hold", "in_meeting")
    await world.until("12:00")
    assert world.nudges == [("11:30", "Parcel")]


async def attentive_then_gone(world):
    for number in range(5):
        await answered(world, f"Read {number}", "👍")
    for number in range(2):
        await world.offer(f"Unread {number}", benefit="high")
        await world.wait(hours=2)
    await world.wait(hours=23)


async def test_two_unseen_nudges_start_a_cooldown_that_a_read_receipt_ends(world):
    await attentive_then_gone(world)
    assert fate(await world.offer("Third", benefit="high")) == ("hold", "cooldown")
    assert await world.read() == "Third"


async def test_someone_who_never_answers_is_never_cooled_down(world):
    for number in range(10):
        assert (await world.offer(f"News {number}", benefit="high"))["verdict"] == "fire"
        await world.wait(days=1)


async def test_after_a_week_with_no_sign_only_the_digest_and_the_lanes_go_on(world):
    await attentive_then_gone(world)
    await world.wait(days=6)
    assert fate(await world.offer("Outage", benefit="high")) == ("hold", "cooldown")
    assert (await world.offer("Dose", scheduled=True))["verdict"] == "fire"
    await world.until("21:00")
    assert "Outage" in digests(world)[-1].text
    assert "haven't heard from you in a week" in digests(world)[-1].text


async def busy_week(world):
    """Uses up a third of the week's allowance, which makes the price 2.67."""
    for number in range(7):
        await world.offer(f"Outage {number}", topic="outages", benefit="high")
        await world.wait(hours=12)
    await world.until("12:00")


async def test_small_things_wait_for_company_and_go_as_one_numbered_nudge(world):
    await busy_week(world)
    for text in ("Bins", "Parcel"):
        assert fate(await world.offer(text, topic=text))[1] == "price"
    await world.offer("Form", topic="school", due_at="Sun 12:00")
    assert world.last.text == "3 things:\n1. Form\n2. Bins\n3. Parcel"


async def test_an_outage_pays_no_price_and_others_ride_with_it(world):
    await busy_week(world)
    await world.offer("Bins")
    await world.offer("NAS is down", benefit="high")
    assert world.last.text == "2 things:\n1. NAS is down\n2. Bins"


async def test_more_proactive_lowers_the_price(world):
    await busy_week(world)
    await world.offer("Bins")
    assert "Bins" in await world.say("be more proactive")


async def test_each_topic_gets_two_places_before_any_gets_a_third(world):
    await world.until("06:00")
    for number in range(3):
        await world.offer(f"Mail {number}", topic="mail", benefit="high")
    await world.offer("Bins", topic="house")
    await world.until("07:00")
    assert world.last.text.splitlines()[1:4] == ["1. Mail 0", "2. Mail 1", "3. Bins"]
