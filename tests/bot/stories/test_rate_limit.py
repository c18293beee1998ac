"""Everyone's messages share the account's one rate limit."""

from datetime import timedelta

import pytest

from bot.base.transport import NotNowError, RateLimitedError
from tests.support.world import ANN

PEOPLE = [ANN, *(f"@person{number}:example.org" for number in range(5))]
TURN = timedelta(seconds=5)


@pytest.fixture
async def limited(make_world):
    """Six people with three nudges each, at Synapse's default: ten events at once, then one every five seconds."""
    world = await make_world(
        users={user: {"enabled": True} for user in PEOPLE},
        sources={"homelab": {"token": "homelab", "critical": True, "scheduled": True}},
    )
    world.roomless, world.slowest, free_at = set(), None, world.now - 9 * TURN

    send = world.rooms.post

    async def take_a_turn(post):
        nonlocal free_at
        if post.user in world.roomless:
            raise NotNowError("no room")
        if world.now < free_at:
            # Whoever comes back first gets the turn, and here whoever has an emergency comes back last.
            late_seconds = 0.1 * (post.user == world.slowest or "Smoke" in post.text)
            raise RateLimitedError("too many requests", (free_at - world.now).total_seconds() + late_seconds)
        free_at = max(free_at, world.now - 9 * TURN) + TURN
        return await send(post)

    world.rooms.post = take_a_turn
    for number in range(18):
        await world.offer(f"Chore {number}", user=PEOPLE[number % 6], scheduled=True)
    return world


@pytest.mark.parametrize("user", PEOPLE[::5])
async def test_an_emergency_takes_the_next_turn_and_the_rest_follows(limited, user):
    limited.slowest = user
    await limited.wait(seconds=7)
    offered_at = limited.now
    await limited.offer("Smoke", user=user, benefit="critical")
    await limited.wait(minutes=10)
    [smoke] = [message for message in limited.rung if "Smoke" in message.text]
    assert smoke.at - offered_at <= TURN
    assert (len(limited.rung), len(limited.reactions)) == (19, 54)


async def test_emergencies_for_everyone_take_the_next_turns(limited):
    for user in PEOPLE:
        await limited.offer("Smoke", user=user, benefit="critical")
    await limited.until(7.5 * TURN)
    assert sum(message.text == "🚨 Smoke" for message in limited.rung) == 6


async def test_an_emergency_that_cannot_be_sent_holds_nobody_up(limited):
    await limited.offer("Smoke", user=ANN, benefit="critical")
    limited.roomless.add(ANN)
    await limited.wait(minutes=10)
    assert sum(message.user != ANN for message in limited.rung) == 15
