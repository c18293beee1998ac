import asyncio

import pytest

from bot.matrix.retry_queue import SIDE_BY_SIDE, RetryQueue
from bot.matrix.server import ServerError

PEOPLE = [f"@{number}:example.org" for number in range(10_000)]


async def tried(error, fails_for):
    """For whom the job is tried before anything has to wait."""
    attempts = []

    async def job(person):
        attempts.append(person)
        if person in fails_for:
            raise error

    queue = RetryQueue(job)
    for person in PEOPLE * 2:
        queue.add(person)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(queue.run(), 0.05)
    return attempts


async def test_a_rate_limit_is_met_by_a_few_requests_not_by_one_for_each_person():
    limit = ServerError("HTTP 429", 429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 60_000})
    assert await tried(limit, PEOPLE) == PEOPLE[:SIDE_BY_SIDE]


async def test_people_whose_server_is_away_hold_up_nobody_else():
    assert await tried(ServerError("HTTP 502", 502), PEOPLE[:10]) == PEOPLE
