"""Rules 8 and 9: holding, the quota, the digest; and trial mode."""

from tests.bot.stories.helpers import clock, digests, fate


async def set_usage(world, pct, resets="Sun 00:00"):
    usage = {"window_5h": {"pct": pct, "resets": world.moment(resets).isoformat()}}
    assert (await world.request("PUT", "/v1/usage", json=usage))[0] == 200


async def test_a_nudge_held_overnight_survives_a_restart(world):
    await world.until("23:30")
    await world.offer("Passport photos are due", benefit="high", due_at="11:00")
    await world.until("03:00")
    await world.restart()
    await world.until("08:00")
    assert world.nudges == [("07:00", "Passport photos are due")]


async def test_of_two_alerts_at_night_the_one_that_cleared_never_interrupts(world):
    await world.until("02:00")
    for name in "XY":
        await world.offer(f"{name} is down", key=name, benefit="high")
    await world.until("03:00")
    await world.offer("Y is up", key="Y", resolved=True)
    await world.until("12:00")
    assert world.nudges == [("07:00", "X is down\n(since 02:00)")]
    assert "✅ Cleared: Y is down (came at 02:00; not sent because it cleared up by itself" in await world.say(
        "what did I miss?"
    )


async def test_it_is_held_for_three_quarters_of_its_time_and_ends_with_the_reason_that_held_it(world):
    await world.offer("One")
    held = await world.offer("Two", due_at="10:40")
    await world.until("10:29")
    assert (await world.standing(held))["verdict"] == "hold"
    await world.until("10:30")
    assert fate(await world.standing(held)) == ("expired", "min_gap")


async def test_it_is_always_weighed_once_when_quiet_ends_if_that_is_in_time(world):
    await world.until("23:00")
    await world.offer("Bins go out", due_at="07:30")
    too_late = await world.offer("Night bus", due_at="06:30")
    await world.until("08:00")
    assert world.nudges == [("07:00", "Bins go out")]
    assert fate(await world.standing(too_late)) == ("expired", "quiet_hours")


async def test_an_outage_outlasts_a_long_quiet_mode(world):
    await world.say("quiet until Thursday")
    await world.offer("NAS is down", benefit="high")
    await world.until("Thu 08:00")
    assert [(clock(message), message.text) for message in world.shown[1:]] == [
        ("Thu 07:00", "NAS is down\n(This came in on 1 March at 10:00.)")
    ]


async def test_what_arrives_overdue_is_urgent_and_kept(world):
    await world.offer("One")
    await world.offer("Rent was due", due_at="2027-02-20 09:00")
    await world.until("12:00")
    assert world.nudges[-1] == ("11:00", "Rent was due")


async def test_something_urgent_is_deferred_until_the_quota_resets(world):
    await set_usage(world, 100, resets="11:50")
    held = await world.offer("Call starts", due_at="12:00", cost_tokens=400)
    assert (*fate(held), held["next_at"]) == ("hold", "deferred", "2027-03-01T11:50:00+01:00")
    await world.until("12:00")
    assert world.nudges == [("11:50", "Call starts")]


async def test_an_easier_reading_releases_what_the_quota_held_also_after_a_restart(world):
    await set_usage(world, 95)
    await world.restart()
    assert fate(await world.offer("Idea", cost_tokens=100)) == ("hold", "quota")
    await set_usage(world, 10)
    assert world.nudges == [("10:00", "Idea")]


async def crowd(world, count):
    await world.say("one a day at most")
    await world.offer("First")
    return [await world.offer(f"Item {number}", topic=f"topic{number % 6}") for number in range(count)]


async def test_the_digest_is_silent_lists_ten_and_counts_the_rest(world):
    held = await crowd(world, 13)
    keeps = await world.offer("Next month", due_at="2027-04-01 10:00")
    await world.until("22:00")
    (digest,) = digests(world)
    assert (clock(digest), digest.rings) == ("Mon 20:00", False)
    assert "10. Item 9\n11. Also kept back: “Item 10”; “Item 11”; “Item 12”." in digest.text
    assert (await world.standing(held[0]))["verdict"] == "digest"
    assert (await world.standing(keeps))["verdict"] == "hold"


async def test_silence_after_a_digest_is_nothing_and_an_answer_needs_a_number(world):
    first, second = await crowd(world, 2)
    await world.until("20:00")
    await world.react(digests(world)[0], "👍")
    assert "Which one" in await world.say("+", reply_to=digests(world)[0])
    await world.say("2 is irrelevant")
    await world.wait(days=2)
    assert [(await world.standing(one))["outcome"] for one in (first, second)] == [None, "irrelevant"]


async def test_the_digest_comes_before_early_quiet_hours(make_world):
    world = await make_world(ann={"quiet_hours": {"start": "19:00", "end": "07:00"}})
    await crowd(world, 1)
    await world.until("23:00")
    assert [clock(digest) for digest in digests(world)] == ["Mon 18:55"]


async def test_there_is_no_digest_in_quiet_mode_or_with_nothing_to_say(world):
    await world.until("21:00")
    await crowd(world, 1)
    await world.say("quiet until Wednesday")
    await world.until("Tue 23:00")
    assert not digests(world)


async def test_trial_mode_delivers_everything_and_says_what_it_would_have_held(make_world):
    world = await make_world(ann={"trial_until": "2027-03-02T10:00:00+01:00"})
    await world.offer("One")
    assert fate(await world.offer("Two")) == ("fire", "trial")
    assert (
        world.last.text
        == "Two\n(Trial mode: I would have held this, because I had written to you only a short while before.)"
    )
    await world.until("03:00")
    await world.offer("Three")
    assert world.last.text.startswith("Three")
    assert not world.last.rings
    await world.until("10:00")
    await world.offer("Four", benefit="high")
    assert (await world.offer("Five"))["verdict"] == "hold"


async def test_trial_mode_is_never_quieter_about_what_matters(make_world):
    world = await make_world(ann={"trial_until": "2027-03-02T10:00:00+01:00"})
    for number in range(6):
        await world.offer(f"Tip {number}", benefit="low")
    await world.offer("NAS is down", key="nas", benefit="high")
    assert world.rung[-1].text.startswith("NAS is down")
    await world.until("02:00")
    await world.offer("Router is down", key="router", benefit="high")
    await world.until("08:00")
    assert [(clock(one), one.rings) for one in world.shown if "Router" in one.text] == [
        ("Tue 02:00", False),
        ("Tue 07:00", True),
    ]
