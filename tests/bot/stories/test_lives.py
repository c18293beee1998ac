"""Days in the lives of the people that Tactful is for."""

from tests.bot.stories.helpers import digests


async def test_an_admin_with_noisy_alerts_hears_of_the_one_real_outage(world):
    for round_ in range(40):
        await world.offer("Ping is slow", topic="latency", key="ping", benefit="medium")
        await world.wait(minutes=10)
        await world.offer(key="ping", resolved=True)
        await world.offer(f"Image {round_} can be updated", topic="updates", benefit="low")
        await world.wait(minutes=20)
    await world.offer("The NAS is down", topic="storage", key="nas", benefit="high")
    await world.until("07:00")
    assert "The NAS is down" in world.last.text
    assert world.nudges[-1][0] == "07:00"
    assert len(world.rung) <= 2


async def test_an_outage_that_expired_unheard_is_news_when_it_is_reported_again(make_world):
    world = await make_world(ann={"topics": {"digest": {"muted": True}}})
    await world.say("only urgent stuff")
    for _ in range(7):
        await world.offer("The NAS is down", key="nas", benefit="high")
        await world.wait(hours=4)
    await world.say("back to normal")
    await world.offer("The NAS is down", key="nas", benefit="high")
    await world.wait(minutes=5)
    assert [text for _, text in world.nudges] == ["The NAS is down"]


async def test_a_parent_gets_the_school_form_in_time_on_a_day_full_of_chatter(world):
    for hour in range(10, 17):
        await world.offer(f"Class chat at {hour}", topic="class_chat")
        await world.wait(hours=1)
    await world.offer("Sign the trip form", topic="school", benefit="high", due_at="08:00")
    assert "Sign the trip form" in world.last.text
    assert len(world.rung) == 3


async def test_an_agent_that_overstates_everything_gets_three_nudges_and_a_digest_a_day(world):
    await world.until("07:00")
    for number in range(96):
        await world.offer(f"Urgent idea {number}", source="agent", topic=f"idea{number % 4}", benefit="critical")
        await world.wait(minutes=15 if number < 95 else 0)
    assert len(world.rung) == 3
    assert len(digests(world)) == 1
    assert (await world.offer("Smoke", benefit="critical"))["verdict"] == "fire"
