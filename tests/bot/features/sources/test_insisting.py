"""`expect_every` and `repeat_every`."""

import pytest

from tests.support.world import ANN, BOB


def homelab(**terms):
    return {"homelab": {"token": "homelab", "users": [ANN, BOB], "critical": True, **terms}}


async def test_a_source_that_falls_silent_is_reported_once_and_the_report_is_edited_when_it_is_back(make_world):
    world = await make_world(sources=homelab(expect_every="1h"))
    await world.until("11:05")
    await world.offer("HEARTBEAT_OK", user=BOB)
    await world.until("12:00")
    await world.offer("Only asking", dry_run=True)
    await world.until("13:00")
    await world.restart()
    await world.wait(days=3)
    (report,) = world.rung
    assert (report.user, world.nudges[0][0]) == (ANN, "12:11")
    assert report.text.startswith("I haven't heard from homelab for 1 h 6 min")

    await world.offer("HEARTBEAT_OK")
    assert report.text.startswith("✅")
    await world.wait(hours=2)
    assert len(world.rung) == 2


async def test_a_source_that_never_posts_is_reported_although_the_bot_restarts_daily(make_world):
    world = await make_world(sources=homelab(expect_every="2d"))
    for day in ("Tue", "Wed"):
        await world.until(f"{day} 04:00")
        await world.restart()
    await world.until("Wed 12:00")
    assert [at for at, _ in world.nudges] == ["11:00"]


async def test_the_bots_own_downtime_is_not_the_sources_silence(make_world):
    world = await make_world(sources=homelab(expect_every="10m"))
    await world.restart(back_at="15:00")
    await world.until("15:10")
    assert world.shown == []
    await world.until("15:20")
    assert len(world.rung) == 1


@pytest.mark.parametrize(
    ("sources", "told"), [(homelab(), []), ({}, []), (homelab(expect_every="1h", users=[BOB]), [BOB])]
)
async def test_the_watch_follows_the_config(make_world, sources, told):
    world = await make_world(sources=homelab(expect_every="1h"))
    await world.restart(sources=sources)
    await world.wait(hours=3)
    assert [message.user for message in world.shown] == told


@pytest.mark.parametrize("ending", ["answered", "resolved"])
async def test_an_emergency_repeats_until_it_is_answered_or_resolved(make_world, ending):
    world = await make_world(sources=homelab(repeat_every="10m"))
    await world.offer("Not an emergency", benefit="high")
    await world.until("03:00")
    await world.offer("Water in the cellar", benefit="critical", key="cellar")
    await world.until("03:15")
    await world.restart()
    await world.until("03:25")
    await (world.react(world.last, "👍") if ending == "answered" else world.offer(key="cellar", resolved=True))
    await world.wait(hours=2)
    assert [at for at, _ in world.nudges] == ["10:00", "03:00", "03:10", "03:20"]
